"""Finds running headers, footers and page numbers. Standing in a margin is never enough."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.marks import BULLET, LABEL, MARKER, ends_sentence
from pincite_structurer.document.layout.measures import LOOSEST_LEADING
from pincite_structurer.document.layout.pages import LayoutPage, NoiseKind, NoiseRuns
from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.rulings import between
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.packs import Packs

MARGIN = 0.16  # of the page's height: Chinese official papers keep 37 mm of 297 at the top
OUTER_MARGIN = 0.085  # of the page's height: the inch that bodies usually keep clear
SIDE_MARGIN = 0.1  # of the page's width
CENTRE = 0.05  # of the page's width, around its middle
MARGIN_ROWS = 5  # as deep as a letterhead goes
PART_GAP = 2.0  # ems between the left, middle and right parts of a header
DETACHED = 0.9  # ems of white between a margin and the body: more than lies between lines
USUAL_SLACK = 1.15  # times the page's usual pitch, within which rows follow each other
FAR = 2.0  # ems of white: more than lies between paragraphs
TITLE_SIZE = 1.3  # times the body's size: a form's title recurs on every copy, and is no header
SMALL_PRINT = 0.9  # times the body's size
SAME_HEIGHT = 1.5  # ems that a header may move from page to page, as it does in scans
RECURRENCES = 3  # pages, or every other page of a shorter file
FOOTED_SHARE = 0.25  # of the pages, that end in one line wherever their text stops
RULED_MARGIN = 0.11  # of the page's height, for a line that a ruling parts from the body
TABLE_PARTS = 3  # parts from which a row that touches the body is more likely a table's header
NUMBERS_TRIED = 6  # numbers in one line that might count the page
PAGES_COMPARED = 50  # keeps the time linear where a line is on every page, at ever new heights

_BODY = pb.NOISE_KIND_UNSPECIFIED
_DIGITS = re.compile(r"\d{1,4}")
_YEAR = re.compile(r"(?:19|20)\d\d")
# What OCR reads differently from page to page: all marks but those inside a number.
_MARKS = re.compile(r"(?<!\d)[\W_]|[\W_](?!\d)|^一(?=\d)|(?<=\d)一$")
# OCR may lose one of the dashes or dots around a number, or take a dash for the character 一.
_BARE_NUMBER = re.compile(
    r"(?:[A-Z]|\d{1,2})\s?[-–]\s?\d{1,3}|[—一]?\s?\d{1,4}\s?[-–—一·•]?|[·•.]\s?\d{1,4}\s?[·•.]?"
    r"|[ivx]{1,6}|[IVX]{1,5}|[Ⅰ-Ⅻ]"
)


class _EdgePhrase(NamedTuple):
    """A phrase near the top or the bottom of a page."""

    row: TextRow
    page: LayoutPage
    is_top: bool
    # Ems between its row and the next one inwards, or 0 if that is the page's usual spacing.
    white: float
    # How many phrases its row has.
    row_phrases: int

    @property
    def depth(self) -> float:
        """How far it stands from the page's edge, in points."""
        return self.row.y if self.is_top else self.page.height - self.row.y

    @property
    def is_detached(self) -> bool:
        return self.white >= DETACHED

    @property
    def is_central(self) -> bool:
        return abs(self.row.x0 + self.row.x1 - self.page.width) / 2 < CENTRE * self.page.width

    @property
    def running_kind(self) -> NoiseKind:
        return pb.NOISE_KIND_HEADER if self.is_top else pb.NOISE_KIND_FOOTER

    def lies_in(self, margin: float) -> bool:
        return self.depth <= margin * self.page.height


class _PhraseKey(NamedTuple):
    """What a header has on every page."""

    is_top: bool
    words: str
    # By how much a number that is left out of `words` exceeds the page's.
    lead: int | None = None


def without_margins(
    pages: Sequence[LayoutPage], body_size: float, packs: Packs
) -> list[LayoutPage]:
    edges = [[_edge(page, is_top, packs) for is_top in (True, False)] for page in pages]
    sightings: dict[_PhraseKey, list[_EdgePhrase]] = defaultdict(list)
    for part in (part for pair in edges for edge in pair for row in edge for part in row):
        for key in _keys(part, packs):
            if not sightings[key] or sightings[key][-1].page is not part.page:
                sightings[key].append(part)
    finder = _MarginFinder(sightings, len(pages), body_size, packs)
    side_pages = Counter(text for page in pages for text in {run.text for run in _sideways(page)})
    cleaned = []
    for page, (top, bottom) in zip(pages, edges, strict=True):
        # On a short page the two edges meet, and may both find one row.
        found = {item.runs[0]: item for edge in (top, bottom) for item in finder.noise_at(edge)}
        taken = {run for item in found.values() for run in item.runs}
        stamps = (run for run in _site_stamps(page, packs) if run not in taken)
        found |= {run: NoiseRuns(pb.NOISE_KIND_FOOTER, [run]) for run in stamps}
        sides = (run for run in _sideways(page) if side_pages[run.text] > 1)
        noise = [*found.values(), *(NoiseRuns(pb.NOISE_KIND_HEADER, [run]) for run in sides)]
        cleaned.append(page.without(noise))
    return cleaned


@dataclass(frozen=True, slots=True)
class _MarginFinder:
    sightings: Mapping[_PhraseKey, Sequence[_EdgePhrase]]
    page_count: int
    body_size: float
    packs: Packs

    def noise_at(self, edge: Sequence[Sequence[_EdgePhrase]]) -> Iterator[NoiseRuns]:
        """Yields the noise at one edge, from the outside in, as far as the body's first row."""
        held: list[NoiseRuns] = []
        for index, parts in enumerate(edge):
            first, kinds = parts[0], [self._kind(part) for part in parts]
            if not index and not all(kinds) and self._is_first_of_two(parts, edge[1:2]):
                kinds = [k or self._beside_noise(p) for k, p in zip(kinds, parts, strict=True)]
            if any(kinds) and first.is_detached and first.lies_in(MARGIN):
                kinds = [k or self._beside_noise(p) for k, p in zip(kinds, parts, strict=True)]
            held += (NoiseRuns(k, p.row.runs) for k, p in zip(kinds, parts, strict=True) if k)
            # Sentences end alike on many pages, so one is noise only if it stands off the body.
            is_sure = first.is_detached or (
                first.lies_in(MARGIN) and not ends_sentence(first.row.text)
            )
            if any(kinds) and (is_sure or pb.NOISE_KIND_PAGE_NUMBER in kinds):
                yield from held
                held = []
            # A stray line at the very edge does not shield the footer above it.
            if not all(kinds) and not (first.lies_in(OUTER_MARGIN) and first.is_detached):
                inner = (row[0] for row in edge[index + 1 :] if self._is_overrun_number(row[0]))
                yield from (NoiseRuns(pb.NOISE_KIND_PAGE_NUMBER, part.row.runs) for part in inner)
                return

    def _is_first_of_two(
        self, parts: Sequence[_EdgePhrase], inner: Sequence[Sequence[_EdgePhrase]]
    ) -> bool:
        """Whether a row is the outer line of a header whose inner line recurs."""
        if any(part.is_detached or LABEL.match(part.row.text) for part in parts):
            return False
        return any(
            part.is_detached and part.lies_in(OUTER_MARGIN) and self._recurs(part)
            for row in inner
            for part in row
        )

    def _kind(self, part: _EdgePhrase) -> NoiseKind:
        text, in_margin = part.row.text, part.lies_in(MARGIN)
        is_alone = part.row_phrases == 1 and part.is_detached
        is_tabled = _is_tabled(part)
        if self.packs.pattern("layout.page_number").fullmatch(text):
            is_number = is_alone or (not is_tabled and (in_margin or self._counts_pages(part)))
            return pb.NOISE_KIND_PAGE_NUMBER if is_number else _BODY
        if is_tabled:
            return _BODY
        if _BARE_NUMBER.fullmatch(text):
            is_counting = (part.is_detached or part.row_phrases == 1) and self._counts_pages(part)
            is_number = is_counting or (is_alone and self._is_placed_as_number(part))
            return pb.NOISE_KIND_PAGE_NUMBER if is_number else _BODY
        is_running = (
            (not self._is_title(part) and self._recurs(part))
            or (in_margin and self.packs.pattern("layout.stamp").fullmatch(text))
            or self._is_imprint(part)
            or self._is_small_print(part)
        )
        return part.running_kind if is_running else _BODY

    def _is_overrun_number(self, part: _EdgePhrase) -> bool:
        """Whether it is a page number that the body has run past, placed as on other pages."""
        if not (
            _BARE_NUMBER.fullmatch(part.row.text) and part.row_phrases == 1 and part.lies_in(MARGIN)
        ):
            return False
        keys = (key for key in _keys(part, self.packs) if key.lead is not None)
        return any(self._pages_alike(part, key) >= RECURRENCES for key in keys)

    def _beside_noise(self, part: _EdgePhrase) -> NoiseKind:
        """Classifies what shares a header's line, such as a chapter's name, as header too."""
        if _BARE_NUMBER.fullmatch(part.row.text):
            return pb.NOISE_KIND_PAGE_NUMBER
        return _BODY if ends_sentence(part.row.text) or self._is_title(part) else part.running_kind

    def _is_title(self, part: _EdgePhrase) -> bool:
        """Whether it is large, and centred or here for the first time. A letterhead is neither."""
        if part.row.size < TITLE_SIZE * self.body_size or self._faces_itself(part):
            return False
        first = self.sightings[next(_keys(part, self.packs))][0]
        return part.is_central or first.page is part.page

    def _faces_itself(self, part: _EdgePhrase) -> bool:
        """Whether other pages have it with the page's number at its other end."""
        keys = (key for key in _keys(part, self.packs) if key.lead is not None)
        return any(
            len({other.row.text[0].isdecimal() for other in self.sightings[key][:RECURRENCES]}) > 1
            for key in keys
        )

    def _is_placed_as_number(self, part: _EdgePhrase) -> bool:
        """Whether a lone number is a page's. A year on a cover is not, nor a heading's number."""
        if _YEAR.fullmatch(part.row.text):
            return False
        if part.is_top:
            return part.lies_in(OUTER_MARGIN) and not self._is_title(part)
        return part.lies_in(MARGIN) or part.is_central

    def _is_imprint(self, part: _EdgePhrase) -> bool:
        is_out = part.lies_in(MARGIN) or (not part.is_top and part.white >= FAR)
        is_apart = part.is_detached or part.lies_in(OUTER_MARGIN)
        return (
            is_out and is_apart and bool(self.packs.pattern("layout.imprint").match(part.row.text))
        )

    def _is_small_print(self, part: _EdgePhrase) -> bool:
        """Whether a line that does not recur is set as a header: small or grey, and apart."""
        row = part.row
        is_styled = row.size <= SMALL_PRINT * self.body_size or row.runs[0].faint
        is_apart = part.white >= FAR and part.lies_in(OUTER_MARGIN)
        is_apart |= part.is_detached and part.lies_in(RULED_MARGIN) and _is_ruled_off(part)
        patterns = [MARKER, LABEL, self.packs.pattern("layout.division")]
        patterns += [] if part.is_top else [_DIGITS]  # a footnote opens with its number
        says_something = ends_sentence(row.text) or any(p.match(row.text) for p in patterns)
        return is_styled and is_apart and not says_something

    @property
    def _enough(self) -> int:
        """On how many pages a phrase must stand to count as recurring."""
        return min(RECURRENCES, max((self.page_count + 1) // 2, 2))

    def _counts_pages(self, part: _EdgePhrase) -> bool:
        keys = (key for key in _keys(part, self.packs) if key.lead is not None)
        return any(len(self.sightings[key]) >= self._enough for key in keys)

    def _recurs(self, part: _EdgePhrase) -> bool:
        """Whether enough pages have it at this height, or many end with it at any height."""
        is_far_out = part.lies_in(OUTER_MARGIN) and part.is_detached
        many = max(RECURRENCES, self.page_count * FOOTED_SHARE)
        for key in _keys(part, self.packs):
            enough = 2 if is_far_out and key.lead is None else self._enough
            if part.lies_in(MARGIN) and self._pages_alike(part, key) >= enough:
                return True
            if not part.is_top and len(self.sightings[key]) >= many:
                return True
        return False

    def _pages_alike(self, part: _EdgePhrase, key: _PhraseKey) -> int:
        """On how many pages near this one the same words stand at its height and in its size."""
        seen, size = self.sightings[key], part.row.size
        middle = bisect_left(seen, part.row.page, key=lambda other: other.row.page)
        alike = (
            other.row.page
            for other in seen[max(middle - PAGES_COMPARED // 2, 0) : middle + PAGES_COMPARED // 2]
            if abs(other.depth - part.depth) <= SAME_HEIGHT * size
            and 1 / TITLE_SIZE < other.row.size / size < TITLE_SIZE
        )
        return len(set(alike))


def _edge(page: LayoutPage, is_top: bool, packs: Packs) -> list[list[_EdgePhrase]]:
    """The phrases of the rows nearest one edge, outermost first."""
    level = [row for row in page.rows if row.runs[0].edges]
    rows = (level if is_top else level[::-1])[: MARGIN_ROWS + 1]
    pitches = [below.y - above.y for above, below in pairwise(level)]
    usual = median_low(pitches) if len(pitches) > 1 else 0.0
    edge = []
    for index, row in enumerate(rows[:MARGIN_ROWS]):
        white = _white(row, rows[index + 1], usual) if index + 1 < len(rows) else FAR
        is_number = packs.pattern("layout.page_number").fullmatch(row.text)
        phrases = [row] if is_number else row.phrases(PART_GAP)
        edge.append([_EdgePhrase(phrase, page, is_top, white, len(phrases)) for phrase in phrases])
    return edge


def _white(row: TextRow, inner: TextRow, usual_pitch: float) -> float:
    pitch = abs(inner.y - row.y)
    if pitch <= min(USUAL_SLACK * usual_pitch, LOOSEST_LEADING * inner.size):
        return 0.0
    return (pitch - (row.size + inner.size) / 2) / min(row.size, inner.size)


def _keys(part: _EdgePhrase, packs: Packs) -> Iterator[_PhraseKey]:
    """Yields a phrase's lookup keys: its text, and its text less each possible page number."""
    text = part.row.text
    words = "".join(text.split())
    words = _MARKS.sub("", words).casefold() or words
    yield _PhraseKey(part.is_top, words)
    is_numbered = MARKER.match(text) and not BULLET.match(text)
    is_heading = is_numbered or packs.pattern("layout.division").match(text)
    if not is_heading or packs.pattern("layout.page_number").fullmatch(text):
        for number in list(_DIGITS.finditer(words))[-NUMBERS_TRIED:]:
            rest = f"{words[: number.start()]}#{words[number.end() :]}"
            # Facing pages have the number at opposite ends.
            yield _PhraseKey(part.is_top, rest.strip("#"), int(number[0]) - part.row.page)


def _is_tabled(part: _EdgePhrase) -> bool:
    """Whether it is in a table or a frame of the body. A header may have a box of its own."""
    row, height = part.row, part.page.height
    walls = [ruling for ruling in part.page.uprights if ruling.start < row.y < ruling.end]
    if len(walls) < 2 or row.x1 < walls[0].at or walls[-1].at < row.x0:
        return part.row_phrases >= TABLE_PARTS and not part.is_detached
    depths = sorted(wall.end if part.is_top else height - wall.start for wall in walls)
    return depths[-2] > MARGIN * height


def _is_ruled_off(part: _EdgePhrase) -> bool:
    """Whether a ruling over most of the page runs close along its inner side."""
    inwards = part.row.y + FAR * part.row.size * (1 if part.is_top else -1)
    rulings = between(part.page.levels, *sorted((part.row.y, inwards)))
    return any(ruling.length > part.page.width / 2 for ruling in rulings)


def _site_stamps(page: LayoutPage, packs: Packs) -> Iterator[TextRun]:
    """A database's name at the page's foot. It is put there blindly, often beside the body."""
    low = (run for run in page.runs if run.y > (1 - OUTER_MARGIN) * page.height)
    return (run for run in low if packs.pattern("layout.site_stamp").fullmatch(run.text))


def _sideways(page: LayoutPage) -> list[TextRun]:
    """Text that runs up or down a side margin."""
    inner = (SIDE_MARGIN * page.width, (1 - SIDE_MARGIN) * page.width)
    return [run for run in page.runs if not run.edges and not inner[0] < run.x < inner[1]]
