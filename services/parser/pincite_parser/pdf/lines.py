"""Joins runs into lines, in the order painted, with a space where a gap stands for one."""

import re
from collections.abc import Iterable, Iterator

from pincite.text.counters import NOTE_MARK, RAISED
from pincite_parser.pdf.runs import KERN
from pincite_parser.pdf.text import PdfLine, PdfRun, line_of

# All in ems.
MAX_SHIFT = 0.8
"""Along the baseline or off it. A run that starts farther away begins another line."""
MAX_REPEAT_SHIFT = 1.2
"""Backwards, to strike a character again."""
HAN_GAP = 0.4
"""Word processors leave a thinner gap between digits and Han, where no space was typed."""
SAME_BASELINE = 0.05
MARK_RISE = 0.2
"""Above the baseline. Word raises a superscript by a third."""
MARK_GAP = 0.2
"""After the word. A value that is typed into a blank stands farther off."""
MARK_SIZE = 0.85

_UNSPACED = re.compile("[^\x00-\u20ff№™\u2c60-\u2c7f\ua640-\ua7ff\uac00-\ud7af]")
"""Symbols and Chinese are written without spaces. Alphabets and Korean have them."""
_RIGHT_TO_LEFT_WORD = "[\u0590-\u06ff\ufb1d-\ufdff\ufe70-\ufefc]+"
_RIGHT_TO_LEFT = re.compile(f"{_RIGHT_TO_LEFT_WORD}(?: {_RIGHT_TO_LEFT_WORD})*")


def lines_of(runs: Iterable[PdfRun]) -> Iterator[PdfLine]:
    draft = None
    for run in runs:
        if draft and draft.take(run):
            continue
        if draft and (line := draft.finished()):
            yield line
        draft = _LineBuilder(run)
    if draft and (line := draft.finished()):
        yield line


class _LineBuilder:
    """Builds one line, merging neighbouring runs of one style."""

    def __init__(self, first: PdfRun) -> None:
        self._groups = [[first]]
        self._backtracks = False

    def take(self, run: PdfRun) -> bool:
        """Appends a run. Returns False if it does not go on from the last."""
        group = self._groups[-1]
        head, last, em = group[0], group[-1], run.style.size or 1
        shift = abs(run.baseline - head.baseline) / em
        if shift >= MAX_SHIFT or head.style.angle != run.style.angle:
            return False
        gap = (run.edges[0] - last.edges[-1]) / em
        repeats = gap < -KERN and run.text[0] in last.text[-4:]
        if not -(MAX_REPEAT_SHIFT if repeats else MAX_SHIFT) < gap < MAX_SHIFT:
            return False
        self._backtracks |= repeats
        if gap >= KERN and _is_space(gap, last.text[-1], run.text[0]):
            group.append(PdfRun(" ", [last.edges[-1], run.edges[0]], head.baseline, head.style))
        if shift < SAME_BASELINE and head.style == run.style:
            group.append(run)
        else:
            self._groups.append([run])
        return True

    def finished(self) -> PdfLine | None:
        runs = list(map(_joined, self._groups))
        for index in range(1, len(runs)):
            if _is_raised_number(runs[index], runs[index - 1]):
                runs[index] = runs[index]._replace(text=runs[index].text.translate(RAISED))
        return line_of(runs, backtracks=self._backtracks)


def _is_raised_number(run: PdfRun, before: PdfRun) -> bool:
    """Whether it is a note's mark or a power, which must not join the number before it."""
    em = before.style.size
    return (
        before.baseline - run.baseline >= MARK_RISE * em
        and run.style.size <= MARK_SIZE * em
        and abs(run.edges[0] - before.edges[-1]) <= MARK_GAP * em
        and before.text[-1] not in " _"
        and NOTE_MARK.fullmatch(run.text.rstrip()) is not None
    )


def _joined(group: list[PdfRun]) -> PdfRun:
    head = group[0]
    if len(group) == 1 and head.text.isascii():
        return head
    text, edges = "", []
    for run in group:
        text += run.text
        edges += run.edges
    return PdfRun(_in_reading_order(text), edges, head.baseline, head.style)


def _is_space(gap: float, before: str, after: str) -> bool:
    """Whether a gap that is wider than kerning stands for a space."""
    if " " in (before, after) or _UNSPACED.match(before):
        return False
    return not _UNSPACED.match(after) or gap >= HAN_GAP


def _in_reading_order(text: str) -> str:
    """Reorders Hebrew and Arabic, which are painted from the left and read from the right."""
    return text if text.isascii() else _RIGHT_TO_LEFT.sub(lambda found: found[0][::-1], text)
