"""Finds page numbers in mid-page, as in a filing reprinted on pages of another length."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.pages import LayoutPage, NoiseRuns
from pincite_structurer.document.layout.rows import TextRow

CLEAR = 0.8  # ems of white above and below: a blank line
SHORTEST_PAGE = 8  # rows between two page numbers; a list of numbers has fewer
SHORTEST_COUNT = 3  # numbers in a row
LONGEST_STEP = 3  # between two numbers: those that fell in a margin are gone already
RUNNING_ROWS = 4  # rows on each side of a page number that may be its header or footer

_FOLIO = re.compile(
    r"(?P<form>(?P<word>Page\s|第\s?)?(?:[A-Z]\s?)?[-–—]?\s?)(?P<number>\d{1,3})"
    r"\s?[-–—页]?(?:\s?(?:of|共)\s?\d{1,3}\s?页?)?"
)


def without_folios(pages: Sequence[LayoutPage]) -> list[LayoutPage]:
    """Sets aside lone numbers that count up through the file, and the lines that go with them."""
    rows = [row for page in pages for row in page.rows]
    folios = [index for count in _counts(rows) if len(count) >= SHORTEST_COUNT for index in count]
    kinds = dict.fromkeys(_running_rows(rows, folios), pb.NOISE_KIND_FOOTER)
    kinds |= dict.fromkeys(folios, pb.NOISE_KIND_PAGE_NUMBER)
    noise = defaultdict(list)
    for index, kind in sorted(kinds.items()):
        noise[rows[index].page].append(NoiseRuns(kind, rows[index].runs))
    return [page.without(noise[page.number]) for page in pages]


def _counts(rows: Sequence[TextRow]) -> list[list[int]]:
    """Series of rows that each hold the next number, a page's worth of text apart."""
    counts: list[list[int]] = []
    latest: dict[tuple[str, int], list[int]] = {}
    for index, row in enumerate(rows):
        folio = _FOLIO.fullmatch(row.text)
        if folio and (folio["word"] or (_stands_clear(rows, index) and not row.is_bold)):
            form, number = folio["form"], int(folio["number"])
            earlier = (latest.pop((form, number - step), []) for step in range(1, LONGEST_STEP + 1))
            count = next(filter(None, earlier), [])
            if not count or index - count[-1] < SHORTEST_PAGE:
                count = []
                counts.append(count)
            count.append(index)
            latest[form, number] = count
    return counts


def _stands_clear(rows: Sequence[TextRow], index: int) -> bool:
    row = rows[index]
    return all(
        other.page != row.page
        or abs(other.y - row.y) >= (1 + CLEAR) * row.size
        or _FOLIO.fullmatch(other.text)
        for other in rows[max(index - 1, 0) : index + 2]
    )


def _running_rows(rows: Sequence[TextRow], folios: Sequence[int]) -> Iterator[int]:
    """The rows that stand at the same place beside most page numbers."""
    for step in (-1, 1):
        outermost = list(folios)
        for _ in range(RUNNING_ROWS):
            beside = defaultdict(list)
            for index in outermost:
                if 0 <= index + step < len(rows):
                    beside[rows[index + step].text].append(index + step)
            outermost = max(beside.values(), key=len, default=[])
            if len(outermost) < max(SHORTEST_COUNT, len(folios) / 2):
                break
            yield from outermost
