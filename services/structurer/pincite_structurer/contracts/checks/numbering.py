"""References that lead nowhere, and clause numbers that skip or repeat.

Both rest on the clause tree. Where that may have missed a number, they cannot tell.
"""

import re
from collections.abc import Iterator

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.annexes import titled_annexes
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.document.clauses.outline import (
    Clause,
    ClauseRole,
    NumberingBreak,
    Reference,
)
from pincite_structurer.document.inoperative import Reason
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

# A drafter makes a slip or two. More faults than this mean that the numbering was misread.
_MOST_SLIPS = 3
_HEADING = 60  # characters quoted of a clause's first line
_CONTENTS_APART = 2000  # characters, more than lie between two clauses that share a number
_HEADING_WORD = re.compile(r"[a-z]+")
_PAGE_NUMBER = re.compile(r"[a-z]{3} +[0-9]{1,3} +[0-9]{1,2}\.[0-9]{1,2} +[a-z]")
_MAY_START = re.compile(r"[\n\t。；：\u3000] *|  +|[.;:,)] +(?:and |or )?| (?=\(?\w{1,2}[.)])")
_NUMERALS = "一二三四五六七八九十"
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)*|\b(?:[IVX]+|[A-Z])\b")


def reference_dangling(contract: CheckContext) -> Iterator[Result]:
    context, prose = contract.context, contract.prose
    references = [
        r for r in context.outline.references if not context.inoperative.spans.at(r.start)
    ]
    has_annexes = any(clause.role is ClauseRole.ANNEX for clause in context.outline.walk()) or any(
        reference.to_annex and reference.target for reference in references
    )
    dangling: dict[str, list[Reference]] = {}
    absent: dict[str, Span] = {}
    for reference in references:
        mention = Span(reference.start, reference.end)
        if reference.target:
            yield passed(mention)
        elif reference.to_annex and not has_annexes:
            absent.setdefault(mention.of(prose.folded), mention)
        else:
            dangling.setdefault(mention.of(prose.folded), []).append(reference)
    for title, is_held in titled_annexes(contract):
        if is_held:
            yield passed(title)
        else:
            absent[title.of(prose.folded)] = title
    # Annexes often travel as files of their own, and public filings leave them out.
    if (named := list(absent.values())) and contract.under_chinese_law:
        yield failed("not_attached", *named, mention=named).milder().by_absence()
    elif named:
        yield cannot_tell("no_annexes", *named)
    is_misread = max(len(dangling), len(_breaks(contract))) > _MOST_SLIPS
    for alike in dangling.values():
        mentions = [Span(reference.start, reference.end) for reference in alike]
        is_heading = any(_is_heading(prose.around(mention)) for mention in mentions)
        if is_misread or is_heading or _is_run_in(contract, alike[0]):
            yield cannot_tell("outline", mentions[0])
        else:
            used = (*map(prose.sentence_of, mentions), *mentions)
            message = "annex" if alike[0].to_annex else "clause"
            yield failed(message, *used, mention=mentions[0]).by_absence()


def _is_run_in(contract: CheckContext, reference: Reference) -> bool:
    """Whether what is mentioned seems to stand in the text, as a heading run into a paragraph."""
    text = contract.context.body.text
    number = _NUMBER.search(text, reference.start, reference.end)
    if contract.context.body.language == "zh":
        mention = re.escape(text[reference.start : reference.end])
        run_in = rf"(?:[。；] *|\s\s|\u3000){mention}[\s、：]"
        if number and not reference.to_annex:  # 第6条 may be printed as 6．
            run_in += rf"|\n *{re.escape(number[0])}[．.、](?![0-9])"
        return re.search(run_in, text) is not None
    if number is None:
        return False
    printed = re.escape(number[0])
    if not reference.to_annex:
        run_in = rf"(?:[.:;)\n] *|[A-Z]{{2}} |  ){printed}(?:\.1)?\.? +[A-Z“\"(]"
        return re.search(run_in, text) is not None
    # Schedules and exhibits are separate series, and a filing often has one without the other.
    word = text[reference.start : number.start()].strip().lower()
    series = {c.series for c in contract.context.outline.clauses if c.role is ClauseRole.ANNEX}
    label = rf"[A-Z]{{5}} +{printed}\b|(?:\n|  )[A-Z][a-z]+ {printed}\b(?! +[a-z(]|[.,;])"
    return word not in series or re.search(label, text) is not None


def _is_heading(mention: Stretch) -> bool:
    """Whether a number heads a paragraph, unlike "this Section 3" or "Part II, Schedule H"."""
    near = mention.prose.around(mention, _HEADING, _HEADING)
    before, after = near.before(mention), near.after(mention)
    opens_line = before.text.endswith("\n") and not after.opens_with("numbering.goes_on")
    is_capitals = mention.of(mention.prose.values.text)[:2].isupper()
    return opens_line or is_capitals or before.says("numbering.not_missing")


def numbering_broken(contract: CheckContext) -> Iterator[Result]:
    outline, breaks = contract.context.outline, _breaks(contract)
    is_misread = len(breaks) > _MOST_SLIPS or any(_is_listed_before(contract, b) for b in breaks)
    for each in breaks:
        clauses = (each.before, each.after)
        numbers = [Span(clause.start, clause.start + len(clause.number)) for clause in clauses]
        used = (*(_first_line(contract, clause) for clause in clauses), *numbers)
        if is_misread or _has_other_numbers(contract, each):
            yield cannot_tell("outline", *used)
        elif each.skipped:
            result = failed("gap", *used, before=each.before.number, after=each.after.number)
            yield result.by_absence()
        else:
            yield failed("repeat", *used, number=each.after.number)
    if not breaks and any(clause.number for clause in outline.walk()):
        yield passed()


def _breaks(contract: CheckContext) -> list[NumberingBreak]:
    """Leaves out the numbers that a second language or a sample repeats or skips."""
    inoperative = contract.context.inoperative
    repeated = (Reason.SECOND_LANGUAGE, Reason.SAMPLE, Reason.GUIDANCE)
    return [
        each
        for each in contract.context.outline.breaks
        if inoperative.reason_at(each.after.start) not in repeated
        and (each.skipped or inoperative.reason_at(each.before.start) not in repeated)
    ]


def _is_listed_before(contract: CheckContext, repeat: NumberingBreak) -> bool:
    """Whether contents were taken for clauses: a heading has a page number, or comes twice."""
    first, second = (
        _HEADING_WORD.search(contract.prose.folded, clause.start + len(clause.number))
        for clause in (repeat.before, repeat.after)
    )
    if _PAGE_NUMBER.search(_first_line(contract, repeat.before).of(contract.prose.folded)):
        return True
    is_alike = first and second and first[0] == second[0]
    is_apart = repeat.after.start - repeat.before.start > _CONTENTS_APART
    return bool(contract.prose.is_english and not repeat.skipped and is_alike and is_apart)


def _has_other_numbers(contract: CheckContext, gap: NumberingBreak) -> bool:
    """Whether the missing number stands inside a paragraph between, or the start of a new list."""
    *parents, last = gap.before.ordinals
    wanted = (*parents, last + 1 if gap.skipped else last - 1)
    text = contract.context.body.text
    between = text[gap.before.text_start : gap.after.start]
    if gap.skipped and not parents and wanted[0] <= len(_NUMERALS):
        is_in_chinese = gap.before.number[0] in _NUMERALS
        if is_in_chinese and f"\n{_NUMERALS[wanted[0] - 1]}" in between:  # it lacks its 、
            return True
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
