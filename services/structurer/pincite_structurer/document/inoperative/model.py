"""What is not in force in a document, and why."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite.v1 import document_pb2 as pb

_WORDS = re.compile(r"[^\n\t]+")


class Reason(Enum):
    NOT_CHOSEN = pb.INOPERATIVE_REASON_NOT_CHOSEN
    CHOICE_LEFT_BLANK = pb.INOPERATIVE_REASON_CHOICE_LEFT_BLANK
    GUIDANCE = pb.INOPERATIVE_REASON_GUIDANCE
    SAMPLE = pb.INOPERATIVE_REASON_SAMPLE
    SECOND_LANGUAGE = pb.INOPERATIVE_REASON_SECOND_LANGUAGE


@dataclass(frozen=True, slots=True)
class Exclusion(Span):
    """Words that are not in force."""

    reason: Reason


@dataclass(frozen=True, slots=True)
class Option(Span):
    """One of a menu's options, with its number or box."""

    is_picked: bool


@dataclass(frozen=True, slots=True)
class Menu(Span):
    """A choice that a form offers, from the words that put it to the end of its options."""

    prompt: Span
    """The words that put the choice, with its slot. Empty for tick boxes that have none."""
    options: tuple[Option, ...]
    is_exclusive: bool
    """Whether the form asks for exactly one option. Tick boxes seldom say."""

    @property
    def picked(self) -> list[Option]:
        return [option for option in self.options if option.is_picked]


class Translation(NamedTuple):
    """A paragraph of a bilingual contract in the language that is read, and in the other."""

    first: Span
    second: Span


@dataclass(frozen=True)
class Inoperative:
    spans: Found[Exclusion] = field(default_factory=Found)
    menus: Sequence[Menu] = ()
    """In order. Those inside words that are not in force are left out."""
    translations: Sequence[Translation] = ()
    language: str = ""
    """The language in which a bilingual contract is read. Empty for any other."""
    prevailing: Mapping[str, Span] = field(default_factory=dict)
    """The languages that a bilingual contract says prevail, with the words that say so."""

    def reason_at(self, offset: int) -> Reason | None:
        span = self.spans.at(offset)
        return span.reason if span else None

    def blanked(self, text: str) -> str:
        """The text with spaces for what is not in force."""
        return blanked(text, self.spans)

    def to_proto(self) -> list[pb.InoperativeSpan]:
        return [
            pb.InoperativeSpan(start=span.start, end=span.end, reason=span.reason.value)
            for span in self.spans
        ]


def blanked(text: str, spans: Iterable[Span]) -> str:
    """The text with spaces for spans that are in order. Offsets, lines and cells are kept."""
    pieces, position = [], 0
    for span in spans:
        spaces = _WORDS.sub(lambda words: " " * len(words[0]), span.of(text))
        pieces += [text[position : span.start], spaces]
        position = span.end
    return "".join([*pieces, text[position:]])
