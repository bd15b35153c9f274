"""Extracts what a guideline, procedure, consent form or drug leaflet requires."""

from pincite_structurer.clinical.review import clinical_steps

__all__ = ["clinical_steps"]
