"""What a check says of one thing that it looked at. A check that says nothing does not apply."""

from collections.abc import Callable, Iterable, Mapping, Sized
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.document.prose import Stretch

Quotable = Span | Evidence | None
"""A stretch of the body, or a ready quote of text outside it. None is left out."""
Wording = Stretch | Fragment
"""Words that are quoted for what they say, as against the values in them."""


@dataclass(frozen=True, slots=True)
class Label:
    """A value in a message that is one of the packs' `texts`, and so follows the language."""

    name: str


@dataclass(frozen=True, slots=True)
class Proposal:
    """How to cure a fault. Its words are filled in, and in the contract's own language."""

    class Fallback(NamedTuple):
        value: str
        wording: str
        note: str

    edit: str
    """How the wording goes in, as a playbook's `edit`."""
    wording: str = ""
    standard: str = ""
    """The value that is wanted, such as "30%" or "30日"."""
    value: Span | None = None
    """The figure or the words at fault."""
    sentence: Span | None = None
    """The sentence at fault or, for what is missing, one that shows the gap."""
    heading: str = ""
    near: tuple[str, ...] = ()
    """The kinds of provision that a new clause belongs after, best first."""
    fallbacks: tuple[Fallback, ...] = ()
    comment: str = ""
    """For the other side."""
    note: str = ""
    """For the client alone, in the language of the report."""


@dataclass(frozen=True, slots=True)
class Result:
    verdict: pb.Verdict.ValueType
    used: tuple[Span | Evidence, ...] = ()
    """Every value that it rests on. If OCR doubts one, the result becomes "cannot tell"."""
    message: str = ""
    """A key of the rule's `messages`."""
    values: Mapping[str, object] = field(default_factory=dict)
    """For the message. A Span stands for its words, a Decimal for an amount, a list for a list."""
    burdens: str = ""
    """The party that the risk falls on, by side, role or name."""
    favours: str = ""
    """The party that gains by it, where that is easier to tell."""
    is_mild: bool = False
    is_absence: bool = False
    proposal: Proposal | None = None

    def against(self, party: str) -> "Result":
        return replace(self, burdens=party)

    def favouring(self, party: str) -> "Result":
        return replace(self, favours=party)

    def milder(self) -> "Result":
        """Lowers the result one step below the rule's severity."""
        return replace(self, is_mild=True)

    def by_absence(self) -> "Result":
        """Marks a result as resting on silence, so that an unread part makes it "cannot tell"."""
        return replace(self, is_absence=True)


BoundCheck = Callable[[], Iterable[Result]]


def passed(*used: Quotable) -> Result:
    return Result(pb.VERDICT_PASS, _given(used))


def failed(message: str, /, *used: Quotable, **values: object) -> Result:
    return Result(pb.VERDICT_FAIL, _given(used), message, values)


def cannot_tell(message: str, /, *used: Quotable, **values: object) -> Result:
    return Result(pb.VERDICT_CANNOT_TELL, _given(used), message, values)


def unread(parts: Sized) -> Result:
    return cannot_tell("unread", count=len(parts))


def _given(used: tuple[Quotable, ...]) -> tuple[Span | Evidence, ...]:
    return tuple(source for source in used if source is not None)
