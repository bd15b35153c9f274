"""A proposed change to the text."""

from dataclasses import dataclass

from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb


@dataclass(frozen=True, slots=True)
class Change(Span):
    """New words for a span. An empty span is an insertion, and a line break starts a paragraph."""

    text: str

    @classmethod
    def over(cls, span: Span, text: str) -> "Change":
        return cls(span.start, span.end, text)

    @classmethod
    def from_proto(cls, edit: pb.Edit) -> "Change":
        return cls(edit.start, edit.end, edit.text)

    def to_proto(self) -> pb.Edit:
        return pb.Edit(start=self.start, end=self.end, text=self.text)

    @property
    def adds_paragraphs(self) -> bool:
        return self.start == self.end and "\n" in self.text


class NoEditError(Exception):
    """The cure cannot be written into this text safely, so the finding only comments."""
