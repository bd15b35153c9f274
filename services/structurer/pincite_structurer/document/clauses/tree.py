"""Builds the clause tree: annexes are set apart, then parts, then each one's clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pincite.text.folding import simplified
from pincite.text.spans import Span
from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses.annexes import find_annexes
from pincite_structurer.document.clauses.breaks import find_breaks
from pincite_structurer.document.clauses.divisions import division, preface
from pincite_structurer.document.clauses.markers import CHAPTER, PART
from pincite_structurer.document.clauses.nesting import Node, nest
from pincite_structurer.document.clauses.outline import Clause, ClauseRole, Outline
from pincite_structurer.document.clauses.references import find_references
from pincite_structurer.document.clauses.runs import find_runs
from pincite_structurer.document.clauses.survey import Survey
from pincite_structurer.packs import Packs

LEAD_SHARE = 0.4
"""Parts that begin later in the text than this are parts of something else."""


def build_outline(body: Body, packs: Packs) -> Outline:
    written, text = body.text, simplified(body.text)
    survey = Survey.of(replace(body, text=text), packs)
    annexes = find_annexes(survey)
    end = annexes[0].start if annexes else len(text)
    main = list(_parts(survey, end)) or division(survey, 0, end)
    clauses = (*_with_front_matter(survey, main, end), *annexes)
    breaks = tuple(find_breaks(clauses, packs))
    if text != written:
        restore = partial(_as_written, text=text, written=written)
        clauses = tuple(map(restore, clauses))
        breaks = tuple(replace(b, before=restore(b.before), after=restore(b.after)) for b in breaks)
    return Outline(clauses, tuple(find_references(text, Outline(clauses), packs)), breaks)


def _as_written(clause: Clause, text: str, written: str) -> Clause:
    """Gives a clause's number and title their Traditional characters back."""
    head = Span(clause.start, max(clause.text_start, clause.start + len(clause.number)))
    spelling = str.maketrans(head.of(text), head.of(written))
    return replace(
        clause,
        number=clause.number.translate(spelling),
        title=clause.title.translate(spelling),
        children=tuple(_as_written(child, text, written) for child in clause.children),
    )


def _parts(survey: Survey, end: int) -> Iterator[Clause]:
    """The parts, with the preface before them, if they are the text's outermost level."""
    parts = nest([head for head in survey.heads_in(0, end) if head.series == PART])
    # Notes on use often list the parts first.
    while parts and len(parts[-1].children) >= len(parts):
        parts = parts[-1].children
    if len(parts) < 2 or (start := parts[0].head.start) > LEAD_SHARE * end:
        return
    if sum(head.series == CHAPTER for head in survey.heads_in(0, start)) > 1:
        return
    yield preface(survey, 0, start, find_runs(survey, 0, start))
    for part in survey.clauses([Node(p.head, p.series, p.ordinals) for p in parts], end):
        children = tuple(division(survey, part.text_start, part.end))
        holds_clauses = children or survey.says("clauses.annex_word", part.start, part.text_start)
        yield replace(
            part, role=ClauseRole.PART if holds_clauses else ClauseRole.CLAUSE, children=children
        )


def _with_front_matter(survey: Survey, main: Sequence[Clause], end: int) -> Iterator[Clause]:
    """What precedes the first clause is preface, but for the contents. Prose alone is neither."""
    notes: Sequence[Clause] = ()
    if main and main[0].role == ClauseRole.PREFACE:
        notes, main = main[0].children, main[1:]
    has_clauses = bool(main) and main[0].role != ClauseRole.SIGNATURES
    limit = main[0].start if main else end
    position = 0
    for start, stop in [*(span for span in survey.contents if span[0] < limit), (limit, limit)]:
        if has_clauses and survey.text[position:start].strip():
            piece = survey.stretch(ClauseRole.PREFACE, position, start)
            inside = (_cut(note, piece.end) for note in notes if position <= note.start < start)
            yield replace(piece, children=tuple(inside))
        if start < stop:
            yield survey.stretch(ClauseRole.CONTENTS, start, stop)
        position = stop + 1
    yield from main


def _cut(clause: Clause, end: int) -> Clause:
    children = tuple(_cut(child, end) for child in clause.children if child.start < end)
    text_start = min(clause.text_start, end)
    return replace(clause, end=min(clause.end, end), text_start=text_start, children=children)
