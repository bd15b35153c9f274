"""Finds the numbered list that follows some words, and where each of its items ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite.text.sentences import trimmed
from pincite.text.spans import Span
from pincite_structurer.document.clauses.markers import DECIMAL, RANKS, marker_at, ordinal_of
from pincite_structurer.document.inoperative.source import Source

_FIRST_ITEM_REACH = 160  # characters from a lead-in to its list: the rest of a sentence or two
_LONGEST_ITEM = 2500  # characters; a number further on belongs to another list
_MAY_START = re.compile(r"[\n\t:;。][ ]*(?:or |或者?)?|[ ，,](?=[(①-⑳]|[a-h1-9][.、)]|option)|\. ")
_LONGEST_TITLE = 24  # characters
_STOPS = ("。", ";", ".")


class ListNumber(NamedTuple):
    start: int
    series: str
    ordinals: tuple[int, ...]

    def follows(self, other: "ListNumber") -> bool:
        *parents, last = other.ordinals
        return (self.series, self.ordinals) == (other.series, (*parents, last + 1))


class ListItem(NamedTuple):
    span: Span
    ordinals: tuple[int, ...]


def list_after(source: Source, lead: Span) -> list[ListItem]:
    """The items of the list that a lead-in opens, if it has two or more."""
    line = source.line_at(lead.end)
    below = next(source.lines(line.end + 1, len(source.text)), line)
    words = len(source.folded[lead.end : line.end].rstrip())
    reach = below.end if words <= _FIRST_ITEM_REACH else lead.end + _FIRST_ITEM_REACH
    first = next(numbers_in(source, lead.end, reach), None)
    if (
        first is None
        or first.series in RANKS
        or (first.ordinals[-1] > 1 and first.series != DECIMAL)
    ):
        return []
    return list_from(source, first, _limit(source, lead.start, first.start))


def list_from(source: Source, first: ListNumber, limit: int) -> list[ListItem]:
    numbers, inner = [first], None
    for number in numbers_in(source, first.start + 1, limit):
        last = numbers[-1]
        if number.start - last.start > _LONGEST_ITEM or number.series in RANKS:
            break
        if inner and number.follows(inner):
            inner = number
        elif number.follows(last) and not _is_outer(source, number, first):
            numbers.append(number)
            inner = None
        elif number.series == first.series and number.ordinals[:-1] == first.ordinals[:-1]:
            if inner or number.ordinals[-1] > 1:
                break
            inner = number  # an item may hold a list that is numbered like its own
    if len(numbers) < 2:
        return []
    spans = [trimmed(source.text, a.start, b.start) for a, b in pairwise(numbers)]
    start = numbers[-1].start
    spans.append(trimmed(source.text, start, last_item_end(source, start, spans, limit)))
    return [ListItem(span, number.ordinals) for span, number in zip(spans, numbers, strict=True)]


def numbers_in(source: Source, start: int, end: int) -> Iterator[ListNumber]:
    """The numbers that open a line, a cell or a phrase."""
    for pause in _MAY_START.finditer(source.folded, start, end):
        if number := number_at(source, pause.end()):
            yield number


def number_at(source: Source, start: int) -> ListNumber | None:
    end = source.line_at(start).end
    if named := source.match("named_option", start, end):
        return ListNumber(start, named["word"], (ordinal_of(named["key"]),))
    marker = marker_at(source.folded, start, end)
    if marker is None or (marker.doubtful and source.text[start - 1] != "\n"):
        return None
    return ListNumber(start, *marker.readings[0])


def last_item_end(source: Source, start: int, others: Sequence[Span], limit: int) -> int:
    """Where a last item ends. What follows it binds, so it is kept as short as it can be."""
    line = Span(start, min(source.line_at(start).end, limit))
    clause = source.outline.clause_at(start + 1)
    is_clause = clause is not None and line.start <= clause.start < line.end
    words = line.of(source.folded).rstrip()
    are_long = any("\n" in other.of(source.text) for other in others)
    if clause and is_clause and clause.children and clause.children[0].series != clause.series:
        *_, innermost = clause.walk()
        return min(source.line_at(innermost.start).end, limit)
    is_title = len(words) <= _LONGEST_TITLE and not words.endswith((*_STOPS, "_"))
    if words.endswith(":") or (are_long and is_title):  # it heads what follows
        most = max(other.end - other.start for other in others) * 2 if others else 0
        end = line.end
        for below in source.lines(line.end + 1, limit):
            if number_at(source, below.start) or (end > line.end and below.end - start > most):
                break
            end = below.end
        return end
    stops = [end for end in source.sentence_ends(start, line.end) if source.folded[end - 1] != ";"]
    sentences = max((len(source.sentence_ends(o.start, o.end)) for o in others), default=len(stops))
    return stops[max(sentences, 1) - 1] if len(stops) >= max(sentences, 1) else line.end


def _limit(source: Source, lead: int, first: int) -> int:
    """The end of the innermost clause that holds both a lead-in and its list."""
    holders = [clause for clause in source.outline.path_at(lead) if first < clause.end]
    return holders[-1].end if holders else min(first + 4 * _LONGEST_ITEM, len(source.text))


def _is_outer(source: Source, number: ListNumber, first: ListNumber) -> bool:
    """Whether a number that would continue a list is that of a clause above the list."""
    path, own = source.outline.path_at(number.start), source.outline.path_at(first.start)
    return 0 < len(path) < len(own) and path[-1].start == number.start
