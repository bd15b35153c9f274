"""Divides a stretch that has its own numbering into its notes, clauses and signatures."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pincite_structurer.document.clauses.lines import SHORT_LINE
from pincite_structurer.document.clauses.markers import is_strong
from pincite_structurer.document.clauses.outline import Clause, ClauseRole
from pincite_structurer.document.clauses.runs import DWARFS, ClauseRun, find_runs
from pincite_structurer.document.clauses.sequences import Sequences
from pincite_structurer.document.clauses.survey import Survey
from pincite_structurer.document.clauses.unnumbered import clauses_by_headings

SHORTEST_TERMS = 400
"""Characters. A shorter list below the signatures is a part of them, such as a registry's form."""
RUNS_COMPARED = 3
"""A run is weighed against the next few, as a cover may have both notes and warnings."""


def division(survey: Survey, start: int, end: int) -> list[Clause]:
    """The clauses of a stretch. They open with a preface only if that has numbered notes."""
    signatures = list(_signatures(survey, start, end))
    stretches = {span[0]: find_runs(survey, *span) for span in pairwise([start, *signatures, end])}
    runs = [run for stretch in stretches.values() for run in stretch]
    lead = _count_notes(survey, runs, signatures)
    body_start = runs[lead].start if runs else start
    signatures = [at for at in signatures if at > body_start]
    body_end = signatures[0] if signatures else end
    notes, main = runs[:lead], [run for run in runs[lead:] if run.start < body_end]
    found = clauses_by_headings(survey, start, body_end, main)
    if not found:
        first_line = next(iter(survey.lines_in(start, body_start)), None)
        opening = min(first_line.start, runs[0].start) if first_line and runs else start
        found = [preface(survey, opening, body_start, notes)] if notes else []
        found += clauses_of(survey, main)
    for at, stop in pairwise([*signatures, end]):
        found += _signed(survey, at, stop, stretches[at], sum(run.size for run in main))
    return found


def preface(survey: Survey, start: int, end: int, notes: Sequence[ClauseRun]) -> Clause:
    return survey.stretch(ClauseRole.PREFACE, start, end, clauses_of(survey, notes))


def clauses_of(survey: Survey, runs: Sequence[ClauseRun]) -> list[Clause]:
    return [clause for run in runs for clause in survey.clauses(run.nodes, run.end)]


def _signatures(survey: Survey, start: int, end: int) -> Iterator[int]:
    """The first signature line after each run of clauses."""
    heads = survey.heads_in(start, end)
    sequences = Sequences(heads)
    sure = [head.start for head in heads if not head.doubtful]
    first, last = (bisect_left(survey.signatures, at) for at in (start + 1, end))
    # With no clauses to come after, a signature must at least be in the second half.
    heads_at_last = 0 if sure else -1
    for at in survey.signatures[first:last]:
        heads_before = bisect_left(sure, at)
        is_late = bool(sure) or 2 * at > start + end
        if heads_before > heads_at_last and is_late and not sequences.run_across(at):
            heads_at_last = heads_before
            yield at


def _count_notes(survey: Survey, runs: Sequence[ClauseRun], signatures: Sequence[int]) -> int:
    """How many of the runs, from the first, are notes, recitals or a covering letter's points."""
    contents = [start for start, _ in survey.contents]
    for index, run in enumerate(runs[:-1]):
        later = max(runs[index + 1 : index + 1 + RUNS_COMPARED], key=lambda each: each.size)
        is_signed = _any_within(signatures, run)
        is_minor = run.is_notes or (run.is_list and not later.is_list and not is_signed)
        if is_minor and (run.size < 3 * later.size or (later.is_opened and not is_signed)):
            continue
        is_outranked = is_strong(later.nodes[0].series) and not is_strong(run.nodes[0].series)
        is_left_behind = (
            later.is_opened or run.is_list or is_outranked or _any_within(contents, run)
        )
        if is_signed or later.size < run.size * (1 if is_left_behind else DWARFS):
            return index
    return max(len(runs) - 1, 0)


def _any_within(offsets: Sequence[int], run: ClauseRun) -> bool:
    return bisect_left(offsets, run.start) < bisect_right(offsets, run.end)


def _signed(
    survey: Survey, start: int, end: int, runs: Sequence[ClauseRun], main_size: int
) -> list[Clause]:
    """A signature block, then any terms that go on after it or are attached without a label."""
    runs = [run for run in runs if len(run.nodes) > 1 and not (run.is_list or run.is_notes)]
    if not runs or not (is_strong(runs[0].nodes[0].series) or runs[0].size > SHORTEST_TERMS):
        return [survey.stretch(ClauseRole.SIGNATURES, start, end)]
    above = reversed(survey.lines_in(start + 1, runs[0].start))
    heading = next(
        (line for line in above if line.stands_out and len(line.text) < SHORT_LINE), None
    )
    cut = heading.start if heading else runs[0].start
    clauses = clauses_of(survey, runs)
    if end - cut < main_size and not survey.says("clauses.terms", start, runs[0].start):
        annex = survey.stretch(ClauseRole.ANNEX, cut, end, clauses)
        clauses = [replace(annex, title=heading.text.strip()) if heading else annex]
    return [survey.stretch(ClauseRole.SIGNATURES, start, cut), *clauses]
