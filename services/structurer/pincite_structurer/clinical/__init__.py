"""Reads what a guideline, procedure, consent form or drug leaflet lays down."""

from pincite_structurer.clinical.review import clinical_steps

__all__ = ["clinical_steps"]
