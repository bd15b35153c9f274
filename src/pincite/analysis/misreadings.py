"""Lists the words of a reviewed analysis that reviewers say OCR misread."""

from dataclasses import dataclass

from pincite.analysis.remarks import fields_of
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis


@dataclass(frozen=True, slots=True)
class Misreading(Span):
    """A stretch of `Document.text`, which no review changes."""

    value: str
    """What the page has there, in the normal form of `value_kind`."""
    value_kind: str


def misreadings_of(analysis: Analysis) -> list[Misreading]:
    """In the order of the text. Every other word stands, whatever reviewers say of its fact."""
    found = {
        Misreading(quote.start, quote.end, field.value, field.value_kind)
        for field in fields_of(analysis)
        for quote in field.evidence[: field.decision.misread]
        if quote.end
    }
    return sorted(found, key=lambda each: each.start)
