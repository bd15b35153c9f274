"""Finds what a list is for. One headed only 禁忌证 says nothing without the title above it."""

from collections.abc import Sequence

from pincite.text.spans import Found, Span
from pincite_structurer.clinical import heads
from pincite_structurer.clinical.lines import ClinicalLine
from pincite_structurer.clinical.lists import ListSection
from pincite_structurer.clinical.source import ClinicalSource

CAPTION_LINES = 60
"""How far above a list its caption may stand: past the other lists of the same table."""


def scope_of(
    section: ListSection, source: ClinicalSource, lines: Sequence[ClinicalLine], items: Found[Span]
) -> Span | None:
    """The title that a list is for, never one of the lists' `items` that the tree puts it under."""
    own = lines[section.line]
    if source.match("caption", own.start, own.end):
        return own.words
    path = source.outline.path_at(own.start)
    clauses = [c for c in path if not items.first(c.start, source.line_at(c.start).end)]
    if section.head.kind in (heads.INDICATIONS, heads.CONTRAINDICATIONS):
        floor = clauses[-1].start if clauses else 0
        for line in reversed(lines[max(section.line - CAPTION_LINES, 0) : section.line]):
            if line.start >= floor and source.is_all("scope", line):
                return line.words
    for clause in reversed(clauses):
        title = source.bare(clause.start, clause.text_start)
        if clause.title and clause.start < own.start and not source.has("criteria", title):
            return title
    return None
