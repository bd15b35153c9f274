"""Finds where a new clause belongs: with the clause on its subject, or at the end of the terms."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

from pincite.text.folding import fold
from pincite.text.scripts import HAN
from pincite.text.sentences import lines
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.clauses.markers import CHAPTER, RANKS
from pincite_structurer.document.clauses.outline import Clause, ClauseRole

_TELLING_WORD = re.compile(f"[{HAN}]{{2}}|[a-z]{{6}}")  # its stem, for an English word
_CLOSING_CLAUSES = 3  # at the end of a contract: general terms, entry into force, and annexes
_ON_THE_SUBJECT = 0.5  # share of a clause that a provision fills if the clause is about it


@dataclass(frozen=True, slots=True)
class Place:
    offset: int
    """The end of the paragraph that the new ones follow."""
    sibling: Clause | None = None
    """The clause whose number and look the new one follows. With none, it is a plain paragraph."""


def place_for(contract: CheckContext, heading: str, near: Sequence[str]) -> Place:
    """No place lies before a sibling, so no number or cross-reference of the contract moves."""
    clauses = _main_clauses(contract)
    if not clauses:
        return Place(_end_of(contract, Span(0, _end_of_terms(contract))))
    last = clauses[-1]
    # New clauses follow the last one, which therefore takes no subclauses beside them.
    subjects = chain(
        _titled_like(contract, clauses[:-1], heading), _on_subject(contract, clauses[:-1], near)
    )
    if subject := next(subjects, None):
        return Place(_end_of(contract, subject), _last_subclause(contract, subject))
    general = contract.context.packs.pattern("checks.edits.general")
    for clause in clauses[-_CLOSING_CLAUSES:]:
        if general.search(clause.title.lower()) and (
            subclause := _last_subclause(contract, clause)
        ):
            return Place(_end_of(contract, clause), subclause)
    return Place(_end_of(contract, last), last)


def has_heading(clause: Clause, text: str) -> bool:
    """Whether its title is more than a short sentence above an unnumbered paragraph."""
    return bool(clause.title) and not text[clause.start : clause.text_start].rstrip().endswith("。")


@memoized
def _main_clauses(contract: CheckContext) -> list[Clause]:
    """The longest run of clauses between prefaces and signatures, with chapters opened."""
    runs: list[list[Clause]] = [[]]
    for clause in _opened(contract.context.outline.clauses):
        if clause.role is ClauseRole.CLAUSE:
            runs[-1].append(clause)
        else:
            runs.append([])
    return max(runs, key=lambda run: run[-1].end - run[0].start if run else 0)


def _opened(clauses: Sequence[Clause]) -> Iterator[Clause]:
    for clause in clauses:
        holds_articles = clause.series == CHAPTER and any(
            c.series in RANKS for c in clause.children
        )
        if clause.children and (clause.role is ClauseRole.PART or holds_articles):
            yield from _opened(clause.children)
        else:
            yield clause


def _titled_like(
    contract: CheckContext, clauses: Sequence[Clause], heading: str
) -> Iterator[Clause]:
    """The clauses whose title has the heading's first telling word, such as 验收 of 验收标准."""
    plain = contract.context.packs.pattern("checks.edits.plain_words").sub(" ", fold(heading))
    if word := _TELLING_WORD.search(plain):
        text = contract.context.body.text
        yield from (c for c in clauses if has_heading(c, text) and word[0] in fold(c.title))


def _on_subject(
    contract: CheckContext, clauses: Sequence[Clause], kinds: Sequence[str]
) -> Iterator[Clause]:
    for kind in kinds:
        filled = Counter[int]()
        for passage in (each for each in contract.provisions if each.kind == kind):
            first = bisect_right(clauses, passage.start, key=attrgetter("end"))
            for index in range(first, bisect_left(clauses, passage.end, key=attrgetter("start"))):
                clause = clauses[index]
                filled[index] += min(passage.end, clause.end) - max(passage.start, clause.start)
        for index in sorted(filled, key=lambda index: (-filled[index], index)):
            clause = clauses[index]
            if filled[index] >= _ON_THE_SUBJECT * (clause.end - clause.start):
                yield clause


def _last_subclause(contract: CheckContext, clause: Clause) -> Clause | None:
    """Its last subclause, unless those are a list's items or their numbers go on in the next."""
    if not clause.children or not clause.children[-1].ordinals:
        return None
    last = clause.children[-1]
    folded = contract.context.values.folded
    lead_in = folded[clause.text_start : clause.own_end].rstrip()
    before_last = folded[clause.start : last.start].rstrip()
    is_list = lead_in.endswith(":") or before_last.endswith((";", "; and", "; or"))
    if is_list or contract.context.inoperative.reason_at(last.end - 1):
        return None
    later = (each for each in contract.context.outline.walk() if each.start >= clause.end)
    following = next((each for each in later if each.series == last.series), None)
    goes_on = following and following.ordinals == (*last.ordinals[:-1], last.ordinals[-1] + 1)
    return None if goes_on else last


def _end_of_terms(contract: CheckContext) -> int:
    after = (ClauseRole.SIGNATURES, ClauseRole.ANNEX)
    starts = (c.start for c in contract.context.outline.clauses if c.role in after and c.start)
    return next(starts, len(contract.context.text))


def _end_of(contract: CheckContext, clause: Clause | Span) -> int:
    """The end of a clause's last paragraph, short of unnumbered closing words and signatures."""
    context, text = contract.context, contract.context.body.text
    path = context.outline.path_at(clause.end - 1) if isinstance(clause, Clause) else ()
    last = path[-1] if path else None
    first = (
        clause.start if last is None else last.text_start if has_heading(last, text) else last.start
    )
    paragraphs = lines(text, Span(clause.start, clause.end))
    closing = context.packs.pattern("checks.edits.closing")
    # A clause keeps the first paragraph of its text, whatever that says.
    while len(paragraphs) > 1 and paragraphs[-1].start > first + 1:
        if not closing.search(paragraphs[-1].of(context.whole.values.folded)):
            break
        paragraphs.pop()
    end = text.find("\n", paragraphs[-1].end) if paragraphs else -1
    return end if end >= 0 else len(text)
