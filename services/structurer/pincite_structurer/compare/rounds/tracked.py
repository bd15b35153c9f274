"""A version's tracked changes at offsets of its text, and that text with some of them undone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.content_pb2 import TrackedChange
from pincite_structurer.compare.differences import Edit, is_empty
from pincite_structurer.compare.version import Version
from pincite_structurer.document.clauses.markers import marker_at

_SOLID, _NOT_SPACE = re.compile(r"\S"), re.compile(r"[^ ]")


@dataclass(frozen=True, slots=True)
class Rewrite(Span):
    """A stretch of one text, and the words that another has there."""

    words: str


@dataclass(frozen=True, slots=True)
class Tracked(Rewrite):
    """The words that were put in. `words` are those that were struck out."""

    author: str


def tracked_in(version: Version) -> list[Tracked]:
    changes, text = version.body.tracked_changes, version.text
    if not changes:
        return []
    # The parser counts its own text, to which OCR may have added that of pictures.
    read = {at for piece in version.body.placed for at in range(piece.start, piece.end)}
    offsets = [found.start() for found in _SOLID.finditer(text) if found.start() not in read]
    return [
        _tracked(change, offsets, len(text)) for change in changes if change.end <= len(offsets)
    ]


def _tracked(change: TrackedChange, offsets: Sequence[int], length: int) -> Tracked:
    if change.start < change.end:
        start, end = offsets[change.start], offsets[change.end - 1] + 1
    elif change.opens_paragraph:
        start = end = offsets[change.start] if change.start < len(offsets) else length
    else:
        start = end = offsets[change.start - 1] + 1
    return Tracked(start, end, change.deleted, change.author)


def rewrite_of(edit: Edit, versions: Sequence[Version], side: int) -> Rewrite:
    """What turns one side of a difference into the other. Whole lines end in a line feed."""
    own, other, text = edit[side], edit[1 - side], versions[1 - side].text
    is_line = is_empty(own) and is_whole(other, text)
    return Rewrite(own.start, own.end, other.of(text) + "\n" * is_line)


def is_whole(span: Span, text: str) -> bool:
    """Whether a stretch is one or more whole lines."""
    edges = text[max(span.start - 1, 0) : span.start], text[span.end : span.end + 1]
    return not is_empty(span) and all(edge in ("", "\n") for edge in edges)


def touches(one: Span, other: Span, text: str) -> bool:
    """Whether two stretches overlap, or have only spaces between them."""
    return _NOT_SPACE.search(text, min(one.end, other.end), max(one.start, other.start)) is None


def adjoin(one: Span, other: Span, text: str) -> bool:
    """Whether two stretches overlap, or have only spaces and line ends between them."""
    return _SOLID.search(text, min(one.end, other.end), max(one.start, other.start)) is None


def widened(span: Span, others: Iterable[Span], text: str) -> Span:
    """A stretch, grown until none of the others lies partly in it."""
    ordered = sorted(others, key=lambda other: other.start)
    for other in (*ordered, *reversed(ordered)):
        if touches(span, other, text):
            span = Span(min(span.start, other.start), max(span.end, other.end))
    return span


def rewritten(text: str, span: Span, rewrites: Iterable[Rewrite]) -> str:
    """A stretch, with those of the rewrites that lie in it."""
    pieces, done = [], span.start
    for each in sorted(filter(span.covers, rewrites), key=lambda each: (each.start, each.end)):
        opening = "\n" * each.words.endswith("\n")
        pieces += [text[done : each.start], opening + each.words]
        done = max(done, each.end)
    return "".join([*pieces, text[done : span.end]])


def letters(text: str, *, numbered: bool = False) -> str:
    """A text without white space, blanks and, unless `numbered`, the numbers that open lines."""
    return "".join(fold(text).replace("_", "").split()) if numbered else "".join(line_keys(text))


def line_keys(text: str) -> list[str]:
    """Each line's letters, without its number, which Word does not keep with struck words."""
    keys = []
    for line in map(str.strip, text.split("\n")):
        marker = None if "\t" in line else marker_at(line, 0, len(line))
        keys.append(letters(line[marker.end :] if marker else line, numbered=True))
    return list(filter(None, keys))


def lines_of(span: Span, text: str) -> Span:
    """The whole lines that a stretch lies in."""
    return Span(text.rfind("\n", 0, span.start) + 1, max(text.find("\n", span.end), span.end))
