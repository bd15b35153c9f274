"""Builds clauses from headings that have no numbers, where no numbering spans the text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pincite.v1.document_pb2 import BLOCK_KIND_HEADING
from pincite_structurer.document.clauses.lines import SHORT_LINE, ClauseLine, between
from pincite_structurer.document.clauses.markers import DECIMAL, is_strong
from pincite_structurer.document.clauses.nesting import nest
from pincite_structurer.document.clauses.outline import Clause, ClauseRole
from pincite_structurer.document.clauses.runs import ClauseRun
from pincite_structurer.document.clauses.survey import Survey

FEWEST_HEADINGS = 3
DEEPEST = 5

_BRACKETED = re.compile("【[^【】]{2,16}】[:：]?")


def clauses_by_headings(
    survey: Survey, start: int, end: int, runs: Sequence[ClauseRun]
) -> list[Clause]:
    lines = survey.lines_in(start, end)
    numbered = {head.start for head in survey.heads_in(start, end) if not head.doubtful}
    is_caption = survey.packs.pattern("clauses.caption").match
    set_as_headings = [
        line
        for line in lines
        if line.block.kind == BLOCK_KIND_HEADING or _BRACKETED.fullmatch(line.text)
    ]
    headings = [
        line
        for line in set_as_headings
        if line.start not in numbered and len(line.text) < SHORT_LINE and not is_caption(line.text)
    ]
    if not start:  # the lines at the very top are the title, but for the last of several
        on_top = sum(line is heading for line, heading in zip(lines, headings, strict=False))
        del headings[: max(on_top - 1, min(on_top, 1))]
    styled = {line.start for line in set_as_headings}
    if len(headings) < FEWEST_HEADINGS or any(
        _is_scheme(run, headings, styled, end - start) for run in runs
    ):
        return []
    return _under(survey, headings, end, depth=1)


def _is_scheme(
    run: ClauseRun, headings: Sequence[ClauseLine], styled: set[int], length: int
) -> bool:
    """Whether a run numbers the text's own divisions, and not a list under one heading."""
    first, last = run.nodes[0], run.nodes[-1]
    if len(run.nodes) < 3:
        return len(run.nodes) == 2 and is_strong(first.series)
    return (
        is_strong(first.series)
        or first.head.start in styled
        or any(child.series == DECIMAL for node in run.nodes for child in node.children)
        or bool(between(headings, run.start, last.head.start))
        or 2 * (last.head.start - run.start) > length
    )


def _under(survey: Survey, headings: Sequence[ClauseLine], end: int, depth: int) -> list[Clause]:
    tops: list[ClauseLine] = []
    for line in headings:
        if not tops or depth == DEEPEST or line.block.level <= tops[-1].block.level:
            tops.append(line)
    found = []
    for line, stop in zip(tops, [*(top.start for top in tops[1:]), end], strict=False):
        below = _under(survey, between(headings, line.end, stop), stop, depth + 1)
        own_end = below[0].start if below else stop
        items = survey.clauses(nest(survey.heads_in(line.end, own_end)), own_end)
        clause = survey.stretch(ClauseRole.CLAUSE, line.start, stop, (*items, *below))
        title = line.text.strip(" :：._【】")
        found.append(replace(clause, title=title, text_start=min(line.end, clause.end)))
    return found
