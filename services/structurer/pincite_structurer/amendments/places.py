"""Where in the text a reviewer's value stands."""

from pincite.v1.document_pb2 import Evidence
from pincite.values import Span
from pincite_structurer.subject import Subject


def span_of(evidence: Evidence) -> Span | None:
    """None for a quote from noise, or for none at all."""
    return Span(evidence.start, evidence.end) if evidence.HasField("start") else None


def unplaced(subject: Subject) -> Span:
    """For a value that the text does not have. It quotes nothing, and is in no sentence."""
    return Span(len(subject.body.text), len(subject.body.text))
