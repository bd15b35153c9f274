"""Finds tables of contents, whose entries look like clauses and are none."""

import re
from collections.abc import Sequence

from pincite_structurer.document.clauses.lines import SHORT_LINE, ClauseLine
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.packs import Packs

FEWEST_ENTRIES = 3
LONGEST_PAUSE = 4
"""Lines with neither a number nor a page that may stand between two entries."""

_TAIL = 24
_PAGE = r"[-(（]?\s?[\dⅠ-ⅫIVXivx]{1,4}\s?[-)）]?\s*$"
_PAGE_NUMBER = re.compile(rf"(?:[.…·．_-]\s?){{3}}\s*{_PAGE}|…\s*{_PAGE}|\t\d{{1,3}}$")
_LEADER = re.compile(r"[.·．]{5}|…{3}")
_ENDS_IN_NUMBER = re.compile(r"[^\d.]\s*\d{1,3}\s*$")


def find_contents(text: str, lines: Sequence[ClauseLine], packs: Packs) -> list[tuple[int, int]]:
    """The stretches that are tables of contents, told by a heading or by page numbers."""
    is_heading = packs.pattern("clauses.contents").fullmatch
    found: list[tuple[int, int]] = []
    index = 0
    while index < len(lines):
        line, last = lines[index], index
        headed = len(line.text) < SHORT_LINE and is_heading(line.text.strip()) is not None
        if headed or (not line.is_data and _PAGE_NUMBER.search(line.text[-_TAIL:])):
            paged, numbered = _entries(text, lines, index + headed, headed)
            last = max([index, *(paged if _count(lines, paged) >= FEWEST_ENTRIES else numbered)])
            # Without a heading, only numbered entries tell contents from a price list or a form.
            if headed:
                count = max(_count(lines, paged), len(numbered))
            else:
                count = len({*paged} & {*numbered})
            if count >= FEWEST_ENTRIES:
                found.append((line.start, lines[last].end))
        index = last + 1
    return found


def _entries(
    text: str, lines: Sequence[ClauseLine], first: int, headed: bool
) -> tuple[list[int], list[int]]:
    """Which lines of the contents that start at `first` have a page, and which have a number."""
    paged: list[int] = []
    numbered: list[int] = []
    first_words, has_leaders = None, False
    for index in range(first, len(lines)):
        line = lines[index]
        tail = line.text[-_TAIL:]
        is_numbered = not line.is_data and marker_at(text, line.start, line.end) is not None
        words = "".join(filter(str.isalpha, line.text[:SHORT_LINE]))[:12].lower()
        if line.is_data:
            if not (headed and _ENDS_IN_NUMBER.search(tail)):
                break
            paged.append(index)
        elif _PAGE_NUMBER.search(tail) or _LEADER.search(line.text):
            paged.append(index)
            has_leaders = True
        elif words == first_words or len(line.text) > SHORT_LINE or "。" in line.text:
            break  # the first entry's own heading, or prose
        elif headed and is_numbered and not has_leaders and _ENDS_IN_NUMBER.search(tail):
            paged.append(index)
        elif (
            index - max([first, *paged[-1:], *([] if has_leaders else numbered[-1:])])
            > LONGEST_PAUSE
        ):
            break
        if is_numbered:
            numbered.append(index)
            first_words = first_words or words or None
    return paged, numbered


def _count(lines: Sequence[ClauseLine], indices: Sequence[int]) -> int:
    """Counts entries: one for each row of a table, or for each leader in lines run together."""
    texts = (lines[index].text for index in indices)
    return sum(max(text.count("\n") + 1, len(re.findall(r"[.…]{3} ?\d", text))) for text in texts)
