"""Finds where each document starts in a file that holds several.

A cover, an annex, a further page and a second copy belong to the document before them. So a
start needs both a new heading and something that the document before it contradicts.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite_structurer.packs import Packs

_HEADING_LINES = 4  # a form's title and number stand this near each other
_OPENING_LINES = 12  # from a contract's title to the last of its parties
_SIGNING_LINES = 30  # from a signature to the end of its block, with addresses and accounts
_LINE = re.compile(r"[^\n]+")


@dataclass(frozen=True)
class FormCues:
    """What a printed row, or a run of them, tells of the invoice or quote that it is part of."""

    page: int
    title: str = ""
    number: str = ""
    total: str = ""
    has_goods: bool = False
    has_labels: bool = False
    particulars: Mapping[str, str] = field(default_factory=dict)
    """The parties, the date and the like, by meaning."""

    def followed_by(self, later: "FormCues") -> "FormCues":
        if not (later.title or later.has_labels or later.has_goods):
            return self
        return FormCues(
            self.page,
            self.title or later.title,
            self.number or later.number,
            later.total or self.total,
            self.has_goods or later.has_goods,
            self.has_labels or later.has_labels,
            {**later.particulars, **self.particulars},
        )

    @property
    def has_prices(self) -> bool:
        return self.has_goods or bool(self.total)


def form_starts(rows: Sequence[FormCues]) -> list[int]:
    """The rows at which the second and later invoices or quotes start."""
    runs = list(_headed_runs(rows))
    starts: list[int] = []
    if not runs:
        return starts
    letterhead, current = runs[0]
    for (previous, _), (index, run) in pairwise(runs):
        is_new_page = run.page != rows[previous].page
        if _is_another_form(current, run, is_new_page):
            starts.append(_top(rows, previous, index, letterhead))
            current = run
        else:
            current = current.followed_by(run)
    return starts


def _headed_runs(rows: Sequence[FormCues]) -> Iterator[tuple[int, FormCues]]:
    """Divides the rows at each heading, and gives the heading's index and its run's cues."""
    start, run, above = 0, None, FormCues(0)
    for index, row in enumerate(rows):
        if run is None and (row.title or row.number):
            start, run = index, row.followed_by(above)
        elif run is None:
            above = above.followed_by(row)
        elif _is_heading(row, run, index - start):
            yield start, run
            start, run = index, row
        else:
            run = run.followed_by(row)
    if run:
        yield start, run


def _is_heading(row: FormCues, run: FormCues, distance: int) -> bool:
    is_renumbered = row.number and run.number not in ("", row.number)
    is_retitled = row.title and distance > _HEADING_LINES
    is_later = run.has_prices or row.page != run.page
    return bool(is_renumbered or is_retitled or ((row.title or row.number) and is_later))


def _is_another_form(current: FormCues, run: FormCues, is_new_page: bool) -> bool:
    if current.number and run.number:
        # A credit note also cites the number of the invoice that it corrects.
        is_whole = run.title or (run.total and (current.total or is_new_page))
        return current.number != run.number and bool(is_whole)
    if not (run.title and run.has_prices and current.has_prices):
        return False
    if run.title != current.title:
        # A translation, or the list behind a covering letter, has other words for one offer.
        is_translated = run.title.isascii() != current.title.isascii()
        if is_translated or not current.has_goods or "" != run.total == current.total:
            return _differ(current, run, "seller") and not is_translated
    differ = any(_differ(current, run, key) for key in run.particulars)
    return differ or (run.title == current.title and "" != current.total != run.total != "")


def _differ(one: FormCues, other: FormCues, key: str) -> bool:
    return len({cues.particulars[key] for cues in (one, other) if key in cues.particulars}) > 1


def _top(rows: Sequence[FormCues], previous: int, heading: int, letterhead: int) -> int:
    """The first row of a form: the top of its page, or of the letterhead over its heading."""
    top = heading
    while top - 1 > previous and rows[top - 1].page == rows[heading].page:
        if rows[top - 1].has_prices:
            break
        top -= 1
    if rows[top - 1].page != rows[heading].page:
        return top
    # Nothing else parts one form's foot from the next one's letterhead, so go by the first form.
    labelled = (index + 1 for index in range(top, heading) if rows[index].has_labels)
    return max(top, heading - letterhead, *labelled)


def contract_starts(text: str, packs: Packs) -> list[Span]:
    """The first lines of the second and later contracts.

    One starts where parties are named afresh below the signatures, under another contract number
    or as other parties. Annexed agreements are often unmarked, but have the same of both.
    """
    lines = list(_LINE.finditer(fold(text)))
    is_signature = packs.pattern("documents.signature").search
    is_annex = packs.pattern("documents.annex").search
    is_first_clause = packs.pattern("documents.first_clause").match
    starts: list[Span] = []
    current: _Opening | None = None
    floor, signed, annexed = 0, None, None
    for index, line in enumerate(lines):
        if is_signature(line[0]):
            signed = index
        elif signed is not None and is_annex(line[0]):
            annexed = index
        elif is_first_clause(line[0]):
            first = max(floor, signed + 1 if signed is not None else 0, index - _SIGNING_LINES)
            opening = _opening(lines[first:index], packs)
            is_numbered = opening and current and opening.number and current.number
            # Among annexes, other parties prove nothing: a guarantee has them.
            is_free = signed is not None and (annexed is None or (annexed < first and is_numbered))
            if current is None:
                current = opening
            elif opening and is_free and opening.contradicts(current):
                starts.append(opening.line)
                current, signed, annexed = opening, None, None
            floor = index + 1
    return starts


@dataclass(frozen=True)
class _Opening:
    line: Span
    number: str
    parties: frozenset[str]

    def contradicts(self, earlier: "_Opening") -> bool:
        if self.number and earlier.number:
            return earlier.number not in self.number and self.number not in earlier.number
        return not all(any(x in y or y in x for y in earlier.parties) for x in self.parties)


def _opening(lines: Sequence[re.Match[str]], packs: Packs) -> _Opening | None:
    """Reads the lines above a first clause, if they name two parties."""
    number = packs.pattern("documents.number")
    patterns = [packs.pattern(f"documents.party.{language}") for language in ("zh", "en")]
    named = [
        (n, x["name"]) for n, at in enumerate(lines) for p in patterns for x in p.finditer(at[0])
    ]
    parties = frozenset("".join(name.split()) for _, name in named)
    if len(parties) < 2:
        return None
    first = named[0][0]
    near = lines[max(first - _OPENING_LINES, 0) :]
    numbers = [(line, found["number"]) for line in near if (found := number.search(line[0]))]
    titles = (x for x in near if packs.pattern("documents.title").fullmatch(x[0]))
    top = min([lines[first], *(line for line, _ in numbers), *titles], key=re.Match.start)
    return _Opening(Span(*top.span()), numbers[0][1] if numbers else "", parties)
