"""Joins the text inside a cell into paragraphs."""

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import LABEL, MARKER, ends_sentence
from pincite_structurer.document.layout.rows import TextRow, rows_of
from pincite_structurer.document.layout.tables.model import CellBox, LayoutCell
from pincite_structurer.document.layout.tables.values import is_figure

PARAGRAPH_PITCH = 3.0  # ems from line to line
PADDING = 2.2  # ems of a cell's width that its text does not use
NARROWEST_PROSE = 7.0  # ems: a narrower column without rulings may list names, one to a line


def paragraphs_in(cell: LayoutCell) -> list[list[TextRow]]:
    paragraphs: list[list[TextRow]] = []
    for box in cell.boxes:
        for row in rows_of(box.runs):
            if paragraphs and _continues(paragraphs[-1][-1], row, box):
                paragraphs[-1].append(row)
            else:
                paragraphs.append([row])
    return paragraphs


def _continues(before: TextRow, after: TextRow, box: CellBox) -> bool:
    if len(before.text) == 1 and HAN_CHARACTER.match(before.text) and len(after.text) == 1:
        return True  # a label set upright, a character to a line
    if (
        "\t" in before.text
        or "\t" in after.text
        or after.y - before.y > PARAGRAPH_PITCH * after.size
    ):
        return False
    if ends_sentence(before.text) and (
        HAN_CHARACTER.search(before.text) or MARKER.match(after.text)
    ):
        return False
    room = (box.rect.x1 - box.rect.x0) - (before.x1 - before.x0)
    if is_figure(before.text) and is_figure(after.text) and room >= PADDING * before.size:
        return False
    if LABEL.match(after.text) or MARKER.match(after.text):
        is_full = room < PADDING * before.size
        return is_full and not LABEL.match(before.text) and not MARKER.match(before.text)
    first_word = after.runs[0].words()[0]
    needed = after.size if HAN_CHARACTER.match(after.text) else first_word.x1 - first_word.x0
    if box.text_width >= NARROWEST_PROSE * before.size:
        room = min(room, box.text_width - (before.x1 - before.x0) + (PADDING - 1) * before.size)
    return after.text[0].islower() or room < needed + PADDING * before.size
