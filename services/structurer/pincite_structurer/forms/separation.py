"""Separates the invoices or quotes of one file, so that their values never mix."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pincite_structurer.document.boundaries import FormCues, form_starts
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry, as_code, as_sum, as_text, as_vat_number
from pincite_structurer.forms.foot import with_foot_labels
from pincite_structurer.forms.form import (
    PIECE,
    FormSlot,
    LabelledLine,
    PrintedForm,
    labelled_lines,
    value_of,
)
from pincite_structurer.forms.item_tables import is_header, item_header
from pincite_structurer.forms.reading import quoted
from pincite_structurer.forms.strips import RowLetters, TextStrip, tight
from pincite_structurer.forms.vocabulary import LabelVocabulary
from pincite_structurer.packs import Packs
from pincite_structurer.rules.results import Result, failed

_TOTALS = ("gross", "figures", "own_total", "total", "sums", "due")
_PARTICULARS = ("seller", "buyer", "date", "any_date", "any_number")
_MAX_TITLE_LENGTH = 60  # characters
_GUTTER = 1.0  # heights that the second of two forms side by side may start early
_LISTED = FormCues(0)


def separate_forms(
    rows: Sequence[TextStrip], words: LabelVocabulary, packs: Packs
) -> list[PrintedForm]:
    """Each invoice or quote among the rows. There is always one."""
    pages = (list(page) for _, page in groupby(rows, key=lambda row: row.page))
    lines = [line for page in pages for line in _in_turn(labelled_lines(page, words), words, packs)]
    whole = PrintedForm(with_foot_labels(lines, packs))
    starts = form_starts([_cues(whole.lines, index, packs) for index in range(len(lines))])
    if not starts:
        return [whole]
    bounds = pairwise([0, *starts, len(lines)])
    return [PrintedForm(with_foot_labels(lines[start:end], packs)) for start, end in bounds]


def further_forms(
    message: str, forms: Sequence[PrintedForm], context: ReviewContext
) -> Iterator[Result]:
    """Reports the forms after the first, and quotes each one's first row."""
    if forms:
        tops = (FormEntry("", form.lines[0].row.spans) for form in forms)
        yield failed(message, *quoted(context, *tops), count=len(forms))


def _in_turn(page: list[LabelledLine], words: LabelVocabulary, packs: Packs) -> list[LabelledLine]:
    """Puts two forms that stand side by side one after the other. A row has both numbers."""
    for index in (index for index, line in enumerate(page) if line.labels):
        slots = [slot for slot in _slots(page, index) if slot.label.meaning == "number"]
        if len(slots) < 2 or slots[0].label.strip.folded != slots[1].label.strip.folded:
            continue
        left, right = (slot.label.strip for slot in slots[:2])
        edge = min(line.row.x0 for line in page) + right.x0 - left.x0 - _GUTTER * left.height
        # A sheet's lines of text keep no empty columns, so its table has an edge of its own.
        in_table = _table_edge(page, packs) or edge
        halves = [
            _halves(x.row, in_table if isinstance(x.row.letters, RowLetters) else edge)
            for x in page
        ]
        sides = [labelled_lines(filter(None, side), words) for side in zip(*halves, strict=True)]
        if all(any(x.meaning in _TOTALS for line in side for x in line.labels) for side in sides):
            return [*sides[0], *sides[1]]
        break
    return page


def _table_edge(page: Sequence[LabelledLine], packs: Packs) -> float | None:
    """Where the second of two like tables starts, if they share a header."""
    columns = next(filter(None, (item_header(line, packs) for line in page)), [])
    return columns[len(columns) // 2].heading.x0 if any(x.panel for x in columns) else None


def _halves(row: TextStrip, edge: float) -> tuple[TextStrip | None, TextStrip | None]:
    pieces = (found.start() for found in PIECE.finditer(row.text))
    cut = next((start for start in pieces if row.letters[start].x0 >= edge), len(row.text))
    left, right = row.cut(0, len(row.text[:cut].rstrip())), row.cut(cut)
    return left if left.text else None, right if right.text else None


def _slots(lines: Sequence[LabelledLine], index: int) -> list[FormSlot]:
    return [FormSlot(lines, index, n) for n in range(len(lines[index].labels))]


def _cues(lines: Sequence[LabelledLine], index: int, packs: Packs) -> FormCues:
    line = lines[index]
    if line.row.cells and not line.labels:
        return _LISTED
    slots = _slots(lines, index)
    if slots and is_header(line, packs):
        return FormCues(line.row.page, has_goods=True)

    def meaning(*meanings: str) -> list[FormSlot]:
        return [slot for slot in slots if slot.label.meaning in meanings]

    number = value_of(meaning("number"), as_code) or value_of(meaning("any_number"), as_vat_number)
    total = value_of(meaning(*_TOTALS), as_sum)
    particulars = {
        name: tight(entry.text)
        for name in (_PARTICULARS if slots else ())
        if (entry := value_of(meaning(name), as_code if name == "any_number" else as_text))
    }
    return FormCues(
        line.row.page,
        title=_title(line.row, packs),
        number=number.text if number else "",
        total=total.text if total else "",
        has_labels=bool(slots),
        particulars=particulars,
    )


def _title(row: TextStrip, packs: Packs) -> str:
    """The title in a row. One that is spaced out has gaps, so the whole row is tried too."""
    pattern = packs.pattern("documents.form_title")
    parts = ("".join(part.split()) for part in (*row.folded.split("\t"), row.folded))
    short = (part for part in parts if len(part) <= _MAX_TITLE_LENGTH and not part[-1:].isdigit())
    return next(filter(pattern.fullmatch, short), "")
