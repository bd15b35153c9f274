"""References that lead nowhere, and clause numbers that skip or repeat.

Both rest on the clause tree. Where that may have missed a number, they cannot tell.
"""

import re
from collections.abc import Iterator

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.document.clauses.outline import Clause, ClauseRole, NumberingBreak
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

# A drafter makes a slip or two. More faults than this mean that the numbering was misread.
_MOST_SLIPS = 3
_HEADING = 60  # characters quoted of a clause's first line
_MAY_START = re.compile(r"[\n\t。；：]|[.;:,)] +(?:and |or )?| (?=\(?\w{1,2}[.)])")
_FIGURES = re.compile(r"[0-9]+(?:\.[0-9]+)*")


def reference_dangling(contract: CheckContext) -> Iterator[Result]:
    outline, prose = contract.context.outline, contract.prose
    has_annexes = any(clause.role is ClauseRole.ANNEX for clause in outline.walk()) or any(
        reference.to_annex and reference.target for reference in outline.references
    )
    dangling: dict[str, list[Span]] = {}
    for reference in outline.references:
        mention = Span(reference.start, reference.end)
        if reference.target:
            yield passed(mention)
        elif reference.to_annex and not has_annexes:
            # Annexes often travel as files of their own, and public filings leave them out.
            absent = failed("not_attached", mention, mention=mention).milder().by_absence()
            yield absent if contract.under_chinese_law else cannot_tell("no_annexes", mention)
        else:
            dangling.setdefault(mention.of(prose.folded), []).append(mention)
    annexes = {reference.start for reference in outline.references if reference.to_annex}
    for mentions in dangling.values():
        first = mentions[0]
        is_annex = first.start in annexes
        is_heading = any(_is_heading(prose.around(mention)) for mention in mentions)
        is_misread = max(len(dangling), len(outline.breaks)) > _MOST_SLIPS
        if is_misread or is_heading or (not is_annex and _is_run_in(contract, first)):
            yield cannot_tell("outline", first)
        else:
            used = (*map(prose.sentence_of, mentions), *mentions)
            message = "annex" if is_annex else "clause"
            yield failed(message, *used, mention=first).by_absence()


def _is_run_in(contract: CheckContext, mention: Span) -> bool:
    """Whether what is mentioned seems to stand in the text, as a heading run into a paragraph."""
    figures = _FIGURES.search(contract.prose.folded, mention.start, mention.end)
    if figures is None or contract.context.body.language == "zh":
        return False
    run_in = re.compile(rf"(?:[.:;\n] ?|[A-Z]{{2}} ){re.escape(figures[0])}(?:\.1)?\.? [A-Z“\"(]")
    return run_in.search(contract.context.body.text) is not None


def _is_heading(mention: Stretch) -> bool:
    """Whether a number heads a paragraph, unlike "this Section 3" or "Part II, Schedule H"."""
    near = mention.prose.around(mention, _HEADING, _HEADING)
    before, after = near.before(mention), near.after(mention)
    opens_line = before.text.endswith("\n") and not after.opens_with("numbering.goes_on")
    is_capitals = mention.of(mention.prose.values.text)[:2].isupper()
    return opens_line or is_capitals or before.says("numbering.not_missing")


def numbering_broken(contract: CheckContext) -> Iterator[Result]:
    outline = contract.context.outline
    for each in outline.breaks:
        clauses = (each.before, each.after)
        numbers = [Span(clause.start, clause.start + len(clause.number)) for clause in clauses]
        used = (*(_first_line(contract, clause) for clause in clauses), *numbers)
        if len(outline.breaks) > _MOST_SLIPS or _has_other_numbers(contract, each):
            yield cannot_tell("outline", *used)
        elif each.skipped:
            result = failed("gap", *used, before=each.before.number, after=each.after.number)
            yield result.by_absence()
        else:
            yield failed("repeat", *used, number=each.after.number)
    if not outline.breaks and any(clause.number for clause in outline.walk()):
        yield passed()


def _has_other_numbers(contract: CheckContext, gap: NumberingBreak) -> bool:
    """Whether the missing number stands inside a paragraph between, or the start of a new list."""
    *parents, last = gap.before.ordinals
    wanted = (*parents, last + 1 if gap.skipped else last - 1)
    text = contract.context.body.text
    for start in _MAY_START.finditer(text, gap.before.text_start, gap.after.start):
        marker = marker_at(text, start.end(), gap.after.start)
        readings = marker.readings if marker else ()
        is_own = any(start.end() == child.start for child in gap.before.children)
        if not is_own and (gap.before.series, wanted) in readings:
            return True
    return False


def _first_line(contract: CheckContext, clause: Clause) -> Span:
    line = contract.prose.paragraph_at(Span(clause.start, clause.start))
    return contract.prose.stretch(clause.start, min(line.end, clause.start + _HEADING))
