"""Where in the text a reviewer's value stands."""

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.document.context import ReviewContext


def span_of(evidence: Evidence) -> Span | None:
    """None for a quote from noise, or for none at all."""
    return Span(evidence.start, evidence.end) if evidence.HasField("start") else None


def unplaced(context: ReviewContext) -> Span:
    """For a value that the text does not have. It quotes nothing, and is in no sentence."""
    return Span(len(context.body.text), len(context.body.text))
