"""Decides whether a line continues the paragraph before it, over columns and pages too."""

import re
from collections.abc import Sequence

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import (
    BULLET,
    LABEL,
    LEADER,
    MARKER,
    WIDE,
    ends_sentence,
    has_open_bracket,
)
from pincite_structurer.document.layout.measures import (
    FLUSH,
    LOOSEST_LEADING,
    NEARLY_FULL,
    SHORTEST_WRAP,
    ColumnLine,
)
from pincite_structurer.document.layout.rows import TextRow

SIZE_STEP = 1.18  # the ratio from which two sizes differ; OCR's guess at one size varies less
LEADING_SLACK = 1.22  # times the leading, from which white parts two paragraphs
SPARE_ROOM = 0.6  # ems beside the next word, for its space
KEPT_ROOM = 1.6  # ems: a Chinese line passes on its last character to keep a stop with it
INDENT = 0.8  # ems
SHORTEST_PROSE = 16.0  # ems
HALF_FULL = 0.5  # of the column's width
SET_RIGHT = 0.35  # of the column's width: a first line that starts further in is aligned right
PROSE_WORDS = 3  # words in lower case, which a heading does not have
TAIL = 40  # characters at a line's end that tell how it ends

_SPACED = "À-ӿ가-힣"  # letters beyond ASCII whose words have spaces between them
_FIRST_WORD = re.compile(rf"[A-Za-z\d_“\"({_SPACED}][!-~”{_SPACED}]*|.")
_OPEN_END = re.compile(r"(?:[,，、(（]|\b[a-z]+)$")
_DANGLING = re.compile(r" (?:the|an?|of|its|such|any|this|which|that|under|shall|will|Sections?)$")
_COUNTER = re.compile(r"\d+|\b[a-z]+\b|\b[A-Z]+\b|[一二三四五六七八九十百]+")
_LONE_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2}){1,3}\.?|[(（][a-z\d]{1,3}[)）]")
_LOWER_WORD = re.compile(r"\b[a-z]{2,}")
_PROSE_MARK = re.compile("[，。]")
# What stands on each side of a clause's number where a sentence mentions it.
_BEFORE_MENTION = re.compile(r"[第，、和及或与的按照据见\d]$")
_AFTER_MENTION = re.compile(r"\s?(?:[约规]定|[所的之第中至和及或、，,条款项a-z])")


def continues(paragraph: Sequence[ColumnLine], line: ColumnLine) -> bool:
    """Whether a line is the next of a paragraph."""
    before, after = paragraph[-1].row, line.row
    if not _are_alike(before, after) or _is_filled_in(before):
        return False
    if len(paragraph) == 1 and _LONE_NUMBER.fullmatch(before.text):
        is_under = 0 < after.y - before.y <= LOOSEST_LEADING * before.size
        return is_under and _is_prose(after) and not MARKER.match(after.text)
    finished = ends_sentence(before.text)
    if not finished and _reads_on(paragraph, line):
        return True
    return (
        _is_close(paragraph[-1], line, finished)
        and _is_wrapped(paragraph, after, finished)
        and not _opens_block(paragraph, line, finished)
        and _is_aligned(paragraph, line, finished)
    )


def _are_alike(before: TextRow, after: TextRow) -> bool:
    """Whether both are level and of one size, in the main or where they meet."""
    first, last = after.runs[0], before.runs[-1]
    if not (before.runs[0].edges and first.edges):
        return False
    return _are_one_size(before.size, after.size) or _are_one_size(last.size, first.size)


def _are_one_size(one: float, other: float) -> bool:
    return one <= SIZE_STEP * other and other <= SIZE_STEP * one


def _is_filled_in(row: TextRow) -> bool:
    """Whether a line reaches the margin with a blank or a leader, and not by being wrapped."""
    if LEADER.search(row.text[-TAIL:]) and row.text[-1] != "…":
        return True
    is_underlined = row.x1 > row.runs[-1].x1 + row.size
    ends_in_blank = is_underlined or row.text.rstrip("）) ").endswith(("_", "＿"))
    is_labelled = ":" in row.text or "：" in row.text
    return ends_in_blank and is_labelled and not _PROSE_MARK.search(row.text)


def _reads_on(paragraph: Sequence[ColumnLine], line: ColumnLine) -> bool:
    """Whether the words show that an English sentence goes on, whatever the gap between."""
    last, after = paragraph[-1], line.row
    is_long = last.reach >= HALF_FULL and _length(last.row) >= SHORTEST_PROSE / 2
    if not (is_long or len(paragraph) > 1) or "\t" in after.text or MARKER.match(after.text):
        return False
    if after.text[0].islower():
        return not HAN_CHARACTER.search(last.row.text)
    return bool(_DANGLING.search(last.row.text[-TAIL:])) and not (after.is_bold or line.is_centered)


def _is_close(last: ColumnLine, line: ColumnLine, finished: bool) -> bool:
    pitch = (line.row.y - last.row.y) / last.row.size
    if last.measure is not line.measure:
        return last.row.page != line.row.page or pitch <= LOOSEST_LEADING
    is_cut_off = not finished and HAN_CHARACTER.search(last.row.text) is not None
    return pitch <= max(LEADING_SLACK * last.measure.leading, LOOSEST_LEADING if is_cut_off else 0)


def _is_wrapped(paragraph: Sequence[ColumnLine], after: TextRow, finished: bool) -> bool:
    """Whether the last line broke for want of room, or by hand in the middle of a sentence."""
    last, first = paragraph[-1], after.runs[0]
    before = last.row
    if "\t" in before.text and ("\t" in after.text or not _is_prose(before)):
        return False
    if _length(before) < SHORTEST_WRAP and before.text.isascii() and not after.text[0].islower():
        return False
    is_set_right = len(paragraph) == 1 and last.indent > SET_RIGHT * last.measure.margins.width
    if is_set_right and after.x0 < before.x0 - FLUSH * before.size and not _is_prose(before):
        return False
    word = _FIRST_WORD.match(first.text)
    needed = first.edges[2 * word.end() - 1] - first.x0 if word else 0.0
    spare = KEPT_ROOM if not finished and WIDE.search(before.text) else SPARE_ROOM
    if last.room < needed + spare * before.size:
        return True
    if finished or last.reach < NEARLY_FULL or _length(before) < SHORTEST_PROSE:
        return False
    if HAN_CHARACTER.search(before.text):
        return _is_prose(before) and not (LABEL.match(before.text) and before.text[-1].isascii())
    return _is_prose(before) or len(paragraph) > 1


def _opens_block(paragraph: Sequence[ColumnLine], line: ColumnLine, finished: bool) -> bool:
    """Whether a line that follows a full one is a new clause, a labelled value or a heading."""
    before, after = paragraph[-1].row, line.row
    if not finished and has_open_bracket(before.text):
        return False
    if marker := MARKER.match(after.text):
        return finished or not _is_mention(marker, paragraph, line)
    if LABEL.match(after.text) and (finished or not _runs_into_colon(paragraph)):
        return True
    if before.is_bold and len(paragraph) == 1 and not after.bold_length:
        return finished or not _PROSE_MARK.search(before.text)
    return finished and after.bold_length > 0 and not before.bold_length


def _runs_into_colon(paragraph: Sequence[ColumnLine]) -> bool:
    """Whether a sentence wraps shortly before its colon, so that its end looks like a label."""
    last = paragraph[-1]
    if last.row.text[-1] in "）)" and not _is_prose(last.row):
        return False
    if LABEL.match(paragraph[0].row.text):
        return _is_prose(last.row) and not last.row.text[-1].isascii()
    is_flush = last.room < FLUSH * last.row.size and not last.row.text[-1].isascii()
    return _is_prose(last.row) or is_flush


def _is_mention(marker: re.Match[str], paragraph: Sequence[ColumnLine], line: ColumnLine) -> bool:
    """Whether a number that starts a line in mid-sentence is one that the wrap put there."""
    first, last, after = paragraph[0], paragraph[-1], line.row
    if BULLET.fullmatch(marker[0]) or (after.bold_length and not last.row.is_bold):
        return False
    if len(paragraph) > 1 and not _is_level_with(line, last):
        return False
    if _AFTER_MENTION.match(after.text, marker.end()) and not _is_sibling(first, line):
        return True
    if HAN_CHARACTER.search(after.text):
        is_set_off = after.text[marker.end() :][:1] == " " or marker[0][-1] in "、．.）)"
        is_led_up_to = _BEFORE_MENTION.match(last.row.text[-1]) and _is_prose(last.row)
        is_flush = len(paragraph) > 1 or line.indent < first.indent - INDENT * after.size
        return bool(is_led_up_to) or (is_flush and not is_set_off)
    return not _is_sibling(first, line) or bool(_DANGLING.search(last.row.text[-TAIL:]))


def _is_sibling(first: ColumnLine, line: ColumnLine) -> bool:
    """Whether two lines start at one place with numbers of one form, as (a) and (b) do."""
    markers = [MARKER.match(one.row.text) for one in (first, line)]
    forms = {_COUNTER.sub("#", marker[0]) if marker else "" for marker in markers}
    return len(forms) == 1 and _is_level_with(first, line)


def _is_aligned(paragraph: Sequence[ColumnLine], line: ColumnLine, finished: bool) -> bool:
    """Whether the line starts where the paragraph's later lines would."""
    first, last = paragraph[0], paragraph[-1]
    step = (line.indent - last.indent) / line.row.size
    is_chinese = HAN_CHARACTER.search(last.row.text) is not None
    is_moved = last.measure is not line.measure
    if not finished:
        is_free = len(paragraph) == 1 or is_moved or line.is_centered
        return is_free or abs(step) <= FLUSH or (is_chinese and step < 0)
    # Where no white parts paragraphs, only an indent or a semicolon tells that this one goes on.
    goes_on = not (is_chinese or is_moved) or last.row.text[-1] == "；"
    if len(paragraph) > 1:
        return abs(step) <= INDENT and (goes_on or not _is_level_with(first, last))
    if step > INDENT:
        return _hangs(first, line) or (not is_chinese and bool(MARKER.match(first.row.text)))
    return step < -INDENT or goes_on


def _hangs(first: ColumnLine, line: ColumnLine) -> bool:
    """Whether a line starts under the first word after a clause's number."""
    runs = first.row.runs
    text_indent = first.indent + runs[1].x0 - runs[0].x0 if len(runs) > 1 else 0.0
    return abs(text_indent - line.indent) < INDENT / 3 * line.row.size


def _is_level_with(line: ColumnLine, other: ColumnLine) -> bool:
    return abs(line.indent - other.indent) <= INDENT * line.row.size


def _is_prose(row: TextRow) -> bool:
    if HAN_CHARACTER.search(row.text):
        return _PROSE_MARK.search(row.text) is not None
    return (
        bool(_OPEN_END.search(row.text[-TAIL:]))
        or len(_LOWER_WORD.findall(row.text)) >= PROSE_WORDS
    )


def _length(row: TextRow) -> float:
    return (row.x1 - row.x0) / row.size
