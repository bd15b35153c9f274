"""Finds where each document starts in a file that holds several.

A cover, an annex, a further page and a second copy belong to the document before them. So a
start needs both a new heading and something that the document before it contradicts.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite_structurer.packs import Packs
from pincite_structurer.packs.patterns import has_han

_HEADING_LINES = 4  # a form's title and number stand this near each other
_OPENING_LINES = 60  # from a contract's title to its first clause, past addresses and recitals
_ANNEX_HEADING_LINES = 4  # from "Annex 2" to the title of the agreement that it is
_HEAD_LENGTH, _TITLE_REACH = 1500, 120  # characters from the top, to the number and to the title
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

    One starts below the signatures, where a heading is followed by parties and a first clause, and
    has a number, a party or a title that the contract before it never mentions.
    """
    folded = fold(text)
    lines = [line for line in _LINE.finditer(folded) if line[0].strip()]
    is_signature, is_annex, is_first_clause = (
        packs.pattern(f"documents.{name}").search for name in ("signature", "annex", "first_clause")
    )
    starts: list[Span] = []
    has_clauses = is_signed = is_annexed = False
    heading_end = 0  # of an annex, whose own title may follow
    for index, line in enumerate(lines):
        if is_first_clause(line[0]):
            has_clauses, heading_end = True, 0
        elif has_clauses and is_signature(line[0]):
            is_signed = True
        elif is_signed and is_annex(line[0].strip()):
            is_annexed, heading_end = True, index + _ANNEX_HEADING_LINES
        elif is_signed and index > heading_end:
            opening = _opening(lines[index : index + _OPENING_LINES], packs)
            earlier = folded[starts[-1].start if starts else 0 : line.start()] if opening else ""
            if opening and _is_another_contract(opening, earlier, is_annexed, packs):
                starts.append(Span(*line.span()))
                has_clauses = is_signed = is_annexed = False
            elif opening:
                is_annexed, heading_end = True, index + _ANNEX_HEADING_LINES
    return starts


@dataclass(frozen=True)
class _Opening:
    """What stands above a contract's first clause, folded. Names have no spaces."""

    text: str
    title: str
    number: str
    parties: Sequence[str]


def _opening(lines: Sequence[re.Match[str]], packs: Packs) -> _Opening | None:
    """Reads the opening that starts with the first line, if that is a title or a number."""
    is_title, number = packs.pattern("documents.title").fullmatch, packs.pattern("documents.number")
    if not is_title(lines[0][0].strip()) and not number.match(lines[0][0].strip()):
        return None
    is_first_clause = packs.pattern("documents.first_clause").search
    above = list(takewhile(lambda line: not is_first_clause(line), (x[0].strip() for x in lines)))
    text = "\n".join(above)
    if len(above) == len(lines) or not packs.pattern("documents.parties").search(text):
        return None
    title = next(filter(None, map(is_title, above[:_HEADING_LINES])), None)
    numbered = number.search(text)
    patterns = (packs.pattern(f"documents.party.{language}") for language in ("zh", "en"))
    names = [_unspaced(found["name"]) for pattern in patterns for found in pattern.finditer(text)]
    return _Opening(
        text,
        _unspaced(title["name"]) if title else "",
        numbered["number"] if numbered else "",
        names,
    )


def _is_another_contract(opening: _Opening, earlier: str, is_annexed: bool, packs: Packs) -> bool:
    numbered = packs.pattern("documents.number").search(earlier, 0, _HEAD_LENGTH)
    if numbered and numbered["number"] in opening.text:
        return False
    if packs.pattern("documents.dependent").search(opening.text):
        return False
    said = _unspaced(earlier)
    is_new_title = bool(opening.title) and opening.title not in said
    has_new_party = any(name not in said for name in opening.parties)
    if packs.pattern("documents.side_agreement").search(opening.title):
        # It has a number of its own at times, but the parties of the contract that it serves.
        return not is_annexed and has_new_party and opening.title in said[:_TITLE_REACH]
    if numbered and opening.number:
        return opening.number not in said
    is_translation = has_han(opening.text) != has_han(earlier[:_HEAD_LENGTH])
    is_listed = not is_new_title and opening.title not in said[:_HEAD_LENGTH]
    return not (is_translation or is_listed) and (
        has_new_party or (is_new_title and not is_annexed)
    )


def _unspaced(text: str) -> str:
    return "".join(text.split())
