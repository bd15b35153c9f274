"""The document under review, as extractors and checks get it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from pincite.text.folding import simplified
from pincite.text.lexicon import Tags
from pincite.text.sentences import SentenceIndex, overlap
from pincite.text.spans import Found, Span
from pincite.v1.amendments_pb2 import Amendment
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD, PageInfo
from pincite.values import Values
from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses import Outline
from pincite_structurer.document.inoperative import Inoperative, find_inoperative
from pincite_structurer.packs import Packs
from pincite_structurer.packs.patterns import has_han, without_han

_OF_THE_WORDS = ("text", "simplified", "sentences", "unread_pages", "_has_han")
_OF_THE_VALUES = ("values", "shared")


@dataclass(frozen=True, slots=True)
class CorrectedFigure(Span):
    value: Decimal | None
    """None where a reviewer rejected it."""


@dataclass(frozen=True)
class ReviewContext:
    """A structured document with the options and packs that it is reviewed by."""

    body: Body
    outline: Outline
    type: str
    language: str
    """The language of labels and messages. The text's own is `body.language`."""
    options: ReviewOptions
    packs: Packs
    amendments: Sequence[Amendment] = ()
    """What reviewers changed or confirmed. The checks go by it."""
    rereadings: Mapping[Span, Span] = field(default_factory=dict)
    """Values that OCR misread, and what reviewers read in their place."""
    reworded: Mapping[Span, str] = field(default_factory=dict)
    """Reviewers' values, and what messages show for each, since it is not a quote."""
    corrected_cells: Found[CorrectedFigure] = field(default_factory=Found)
    """What reviewers gave for the figures of price tables."""
    inoperative: Inoperative = field(default_factory=Inoperative)
    """What is not in force. `text`, `values` and `sentences` have spaces in its place."""

    def in_force(self) -> "ReviewContext":
        """The context in which a contract's readers see only the words that are in force."""
        if not self.is_a("contract"):
            return self
        found = find_inoperative(self.body.text, self.outline, self.packs)
        body = replace(self.body, language=found.language) if found.language else self.body
        return replace(self, body=body, inoperative=found)

    def changed(self, **changes: Any) -> "ReviewContext":
        """A copy with reviewers' changes, which keeps whatever was read and still holds."""
        new, known = replace(self, **changes), vars(self)
        is_reread = new.rereadings != self.rereadings
        kept = _OF_THE_WORDS if is_reread else _OF_THE_WORDS + _OF_THE_VALUES
        vars(new).update({name: known[name] for name in kept if name in known})
        if Tags in self.shared:
            new.shared[Tags] = self.shared[Tags]
        if self.inoperative.spans:
            vars(new)["whole"] = self.whole.changed(**changes)
        return new

    def is_corrected(self, span: Span) -> bool:
        """Whether a reviewer gave another value for some of these words."""
        return any(overlap(span, each) for each in self.reworded)

    @cached_property
    def whole(self) -> "ReviewContext":
        """The context with every word, for the few readers that need what is not in force."""
        return replace(self, inoperative=Inoperative()) if self.inoperative.spans else self

    @cached_property
    def text(self) -> str:
        """The words in force, at the offsets of `body.text`."""
        return self.inoperative.blanked(self.body.text)

    @cached_property
    def simplified(self) -> str:
        """`text` in Simplified characters, for the packs' patterns that keep case and width."""
        return simplified(self.text)

    @cached_property
    def shared(self) -> dict[object, Any]:
        """What higher layers work out once for a document, such as its statements."""
        return {}

    @cached_property
    def values(self) -> Values:
        """The body's amounts, dates and the like, scanned once for everyone."""
        return Values(self.text, self.rereadings)

    @cached_property
    def sentences(self) -> SentenceIndex:
        return SentenceIndex(self.text)

    @cached_property
    def unread_pages(self) -> list[PageInfo]:
        return [page for page in self.body.pages if page.source == PAGE_SOURCE_UNREAD]

    def possible(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Drops the Chinese words if the text has no Chinese, which makes searches faster."""
        return words if self._has_han else without_han(words)

    @cached_property
    def _has_han(self) -> bool:
        return has_han(self.body.text)

    def is_a(self, type_name: str) -> bool:
        """Whether the document has this type, or one that is based on it."""
        return type_name in self.packs.lineage(self.type)
