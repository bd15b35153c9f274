"""Finds what a form says to those who fill it in, and the annexes that are only samples."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite_structurer.document.clauses import ClauseRole
from pincite_structurer.document.inoperative.lists import list_after
from pincite_structurer.document.inoperative.source import Source

_SLOT_REACH = 14  # characters from a blank to the bracket that comments on it: a unit or a noun
_LEAST_MAIN_SHARE = 0.2  # of the text, before a sample; with less, the sample is the document


def guidance(source: Source) -> Iterator[Span]:
    for found in source.find_all("bracketed_note"):
        is_beside_blank = source.search("blank", found.start() - _SLOT_REACH, found.start())
        if found["anywhere"] or is_beside_blank:
            yield Span(*found.span())
    for found in source.find_all("note_label"):
        line = source.line_at(found.end() - 1)
        if source.folded[found.end() : line.end].strip():
            if found["sure"] or _speaks_of_the_form(source, line):
                yield line
        elif items := list_after(source, line):
            notes = Span(line.start, items[-1].span.end)
            is_apart = source.outline.role_at(line.start) is not ClauseRole.CLAUSE
            if (found["sure"] or is_apart) and source.search("of_the_form", line.end, notes.end):
                yield notes


def _speaks_of_the_form(source: Source, line: Span) -> bool:
    """A plain 注 or "Note" may bind. It does not if it tells how to fill in a blank near by."""
    near = (source.line_at(max(line.start - 1, 0)).start, source.line_at(line.end + 1).end)
    return bool(source.search("advice", line.start, line.end) and source.search("blank", *near))


def samples(source: Source) -> Iterator[Span]:
    """The text of each annex whose title calls it a form for later use."""
    annexes = [clause for clause in source.outline.clauses if clause.role is ClauseRole.ANNEX]
    if annexes and annexes[0].start >= _LEAST_MAIN_SHARE * len(source.text):
        for annex in annexes:
            if annex.text_start < annex.end and source.search(
                "sample", annex.start, annex.text_start
            ):
                following = source.packs.pattern("inoperative.next_annex").search(
                    source.text, annex.text_start, annex.end
                )
                yield Span(annex.text_start, following.start() if following else annex.end)
