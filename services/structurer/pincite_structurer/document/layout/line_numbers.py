"""Finds the numbers that count a page's lines in its margin, as in a draft or a pleading."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mode

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.marks import LEADER, MARKER, ends_sentence
from pincite_structurer.document.layout.pages import LayoutPage, NoiseRuns
from pincite_structurer.document.layout.rows import SAME_ROW, TextRow, rows_of
from pincite_structurer.document.layout.runs import TextRun

LONGEST_NUMBER = 4  # digits
EDGE = 0.07  # of the page's height, in which a header or footer may be wider than the text
FEWEST_NUMBERS = 3
FEWEST_LINES = 8  # that the numbers count, on the page that proves them
LONGEST_STEP = 10  # Word can number every fifth or tenth line
REGULAR = 0.8  # of the steps from number to number, since OCR misreads or misses a few
TABULAR = 0.5  # of the lines in several parts, from which the numbers are a table's
FULL_LINE = 0.6  # of the page's width
RAGGED = 5.0  # ems by which a full line may fall short of the longest
SAME_COLUMN = 1.0  # ems by which the numbers may move from page to page


@dataclass(frozen=True)
class _Column:
    """Bare numbers beyond all the text on one side of a page, from the top down."""

    page: LayoutPage
    numbers: Sequence[TextRun]
    is_left: bool


def without_line_numbers(pages: Sequence[LayoutPage]) -> list[LayoutPage]:
    columns = [column for page in pages for column in _columns(page)]
    proven = {round(column.numbers[-1].x) for column in columns if _counts_lines(column)}
    noise: dict[int, list[NoiseRuns]] = {}
    for column in columns:
        last = column.numbers[-1]
        if any(abs(x - last.x) <= SAME_COLUMN * last.size for x in proven):
            item = NoiseRuns(pb.NOISE_KIND_LINE_NUMBER, column.numbers)
            noise.setdefault(column.page.number, []).append(item)
    return [page.without(noise.get(page.number, ())) for page in pages]


def _is_number(run: TextRun) -> bool:
    return len(run.text) <= LONGEST_NUMBER and run.text.isdecimal()


def _columns(page: LayoutPage) -> Iterator[_Column]:
    numbers = sorted((run for run in page.runs if _is_number(run)), key=lambda run: run.y)
    top, bottom = EDGE * page.height, (1 - EDGE) * page.height
    words = [r for r in page.runs if r.edges and top < r.y < bottom and not _is_number(r)]
    if not numbers or not words:
        return
    left, right = min(run.x0 for run in words), max(run.x1 for run in words)
    for is_left in (True, False):
        beyond = [run for run in numbers if (run.x1 < left if is_left else run.x0 > right)]
        if beyond and not _is_walled(beyond[len(beyond) // 2], page, is_left):
            yield _Column(page, beyond, is_left)


def _is_walled(number: TextRun, page: LayoutPage, is_left: bool) -> bool:
    """Whether it has a table's border on its outer side."""
    return any(
        (wall.at < number.x) == is_left and wall.start < number.y < wall.end
        for wall in page.uprights
    )


def _counts_lines(column: _Column) -> bool:
    """Whether the numbers go with printed lines, and not with a list's items or a table's rows."""
    numbers = column.numbers
    steps = [int(b.text) - int(a.text) for a, b in pairwise(numbers)]
    if len(numbers) < FEWEST_NUMBERS or not 0 < (step := mode(steps)) <= LONGEST_STEP:
        return False
    if steps.count(step) < REGULAR * len(steps) or step * len(numbers) < FEWEST_LINES:
        return False
    own = set(numbers)
    rows = rows_of(run for run in column.page.runs if run.edges and run not in own)
    middles = [row.y for row in rows]
    places = [bisect_left(middles, run.y - SAME_ROW * run.size) for run in numbers]
    rows, counts = rows[places[0] : places[-1] + 1], [b - a for a, b in pairwise(places)]
    if sum("\t" in row.text or bool(LEADER.search(row.text)) for row in rows) > TABULAR * len(rows):
        return False
    if step > 1:  # empty lines are counted too
        is_round = all(int(run.text) % step == 0 for run in numbers)
        return is_round and all(step / 2 < count <= step for count in counts)
    if column.is_left and _is_ruled_paper(numbers, counts):
        return True
    # Items that wrap leave lines without a number, and items that do not wrap show no such signs.
    has_own_numbers = column.is_left and any(MARKER.match(row.text) for row in rows)
    is_each_line = sum(count <= 1 for count in counts) >= REGULAR * len(counts)
    return is_each_line and (has_own_numbers or _wraps(rows, places, column))


def _is_ruled_paper(numbers: Sequence[TextRun], counts: Sequence[int]) -> bool:
    """Whether they stand evenly down the page, even beside no text, as on pleading paper."""
    pitches = [b.y - a.y for a, b in pairwise(numbers)]
    return 0 in counts and max(pitches) - min(pitches) < SAME_ROW * numbers[0].size


def _wraps(rows: Sequence[TextRow], places: Sequence[int], column: _Column) -> bool:
    """Whether a sentence runs on from a full line into one that has a number."""
    right = max((row.x1 for row in rows), default=0.0)
    return any(
        row.x1 - row.x0 > FULL_LINE * column.page.width
        and row.x1 > right - RAGGED * row.size
        and not ends_sentence(row.text)
        for row in (rows[place - places[0] - 1] for place in places if place > places[0])
    )
