"""What a list is for. One that is headed only 禁忌证 says nothing without the title above it."""

from collections.abc import Sequence

from pincite.values import Span
from pincite_structurer.clinical import heads
from pincite_structurer.clinical.lines import Line
from pincite_structurer.clinical.lists import Section
from pincite_structurer.clinical.source import ClinicalSource

CAPTION_LINES = 60
"""How far above a list its caption may stand: past the other lists of the same table."""
CHAPTER_DEPTH = 2
"""A caption does not reach out of a clause so near the top of the tree."""


def scope_of(section: Section, source: ClinicalSource, lines: Sequence[Line]) -> Span | None:
    own = lines[section.line]
    if source.match("caption", own.start, own.end):
        return own.words
    path = source.outline.path_at(own.start)
    if section.head.kind in (heads.INDICATIONS, heads.CONTRAINDICATIONS):
        floor = path[:CHAPTER_DEPTH][-1].start if path else 0
        for line in reversed(lines[max(section.line - CAPTION_LINES, 0) : section.line]):
            if line.start >= floor and source.is_all("scope", line):
                return line.words
    # Under an unnumbered head, the innermost clause is mostly the last item of the list before.
    above = [clause for clause in path if clause.start < own.start]
    for clause in reversed(above if own.marks else above[:CHAPTER_DEPTH]):
        title = source.bare(clause.start, clause.text_start)
        if clause.title and clause.children and not source.has("criteria", title):
            return title
    return None
