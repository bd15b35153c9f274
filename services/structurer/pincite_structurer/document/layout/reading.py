"""Puts a file's blocks in order, and joins those that run over several pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.kinds import kind_of
from pincite_structurer.document.layout.measures import ColumnLine, page_margins
from pincite_structurer.document.layout.order import (
    Band,
    Footnote,
    PageElement,
    PageFigure,
    PageReader,
)
from pincite_structurer.document.layout.pages import LayoutPage, NoiseRuns
from pincite_structurer.document.layout.paragraphs import continues
from pincite_structurer.document.layout.rows import runs_in
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.document.layout.tables.continuation import goes_on, joined
from pincite_structurer.document.layout.tables.model import LayoutTable
from pincite_structurer.packs import Packs

LOGO_PAGES = 3  # pages with a picture in the same place
SAME_DIVIDE = 2.0  # ems between where a block starts on one page and on the next


@dataclass(frozen=True, slots=True)
class Paragraph:
    kind: pb.BlockKind.ValueType
    lines: Sequence[ColumnLine]

    @property
    def runs(self) -> list[TextRun]:
        return runs_in(line.row for line in self.lines)


BodyElement = Paragraph | LayoutTable | PageFigure | NoiseRuns


def items_of(pages: Sequence[LayoutPage], body_size: float, packs: Packs) -> Iterator[BodyElement]:
    """The blocks, and the noise that is found only among them."""
    elements = (
        element
        for page, margins in zip(_without_logos(pages), page_margins(pages), strict=True)
        for element in PageReader(page, margins, body_size, packs).elements()
    )
    return _whole_tables(_whole_paragraphs(_whole_bands(elements), body_size), packs)


def _without_logos(pages: Sequence[LayoutPage]) -> Iterator[LayoutPage]:
    def place(rect: Rect) -> tuple[int, ...]:
        return tuple(map(round, rect))

    counts = Counter(place(figure) for page in pages for figure in page.figures)
    for page in pages:
        figures = [figure for figure in page.figures if counts[place(figure)] < LOGO_PAGES]
        yield page if len(figures) == len(page.figures) else replace(page, figures=figures)


def _whole_bands(elements: Iterable[PageElement]) -> Iterator[PageElement]:
    """Joins side-by-side blocks that a page break cuts."""
    held: Band | None = None
    for element in elements:
        if held and isinstance(element, Band) and _is_rest_of(held, element):
            for stack, more in zip(held.stacks, element.stacks, strict=True):
                stack += more
            continue
        if held:
            yield held
        held = element if isinstance(element, Band) and len(element.stacks) > 1 else None
        if not held:
            yield element
    if held:
        yield held


def _is_rest_of(band: Band, more: Band) -> bool:
    last, first = band.stacks[-1][-1], more.stacks[-1][0]
    shift = abs(last.measure.margins.left - first.measure.margins.left)
    is_alike = len(band.stacks) == len(more.stacks) and shift <= SAME_DIVIDE * first.row.size
    return is_alike and first.row.page == last.row.page + 1


def _whole_paragraphs(elements: Iterable[PageElement], body_size: float) -> Iterator[BodyElement]:
    """Joins lines into paragraphs. A figure or footnote follows the one that it interrupts."""
    lines: list[ColumnLine] = []
    waiting: list[BodyElement] = []

    def closed() -> list[BodyElement]:
        items = [Paragraph(kind_of(lines, body_size), lines[:]), *waiting] if lines else waiting[:]
        lines.clear()
        waiting.clear()
        return items

    for element in elements:
        if isinstance(element, Band):
            faces_others = len(element.stacks) > 1
            for stack in element.stacks:
                for line in stack:
                    is_first = faces_others and line is stack[0]
                    if is_first or not (lines and continues(lines, line)):
                        yield from closed()
                    lines.append(line)
        elif isinstance(element, Footnote):
            waiting.append(Paragraph(pb.BLOCK_KIND_FOOTNOTE, element.lines))
        else:
            waiting.append(element)
            yield from closed() if isinstance(element, LayoutTable) else ()
    yield from closed()


def _whole_tables(items: Iterable[BodyElement], packs: Packs) -> Iterator[BodyElement]:
    parts: list[LayoutTable] = []
    passed: list[BodyElement] = []  # what stands between the parts, and so follows the whole table
    notices: list[Paragraph] = []  # lines that say that the table goes on, until it does
    for item in items:
        if parts and isinstance(item, LayoutTable) and goes_on(parts[-1], item):
            parts.append(item)
            passed += [NoiseRuns(pb.NOISE_KIND_HEADER, notice.runs) for notice in notices]
            notices = []
        elif parts and isinstance(item, Paragraph) and _says_continued(item, packs):
            notices.append(item)
        elif parts and _floats(item):
            passed.append(item)
        else:
            yield from (*_whole(parts), *passed, *notices)
            parts, passed, notices = [item] if isinstance(item, LayoutTable) else [], [], []
            yield from () if parts else (item,)
    yield from (*_whole(parts), *passed, *notices)


def _whole(parts: Sequence[LayoutTable]) -> list[BodyElement]:
    if not parts:
        return []
    table, repeats = joined(parts) if len(parts) > 1 else (parts[0], [])
    return [table, *repeats, *(NoiseRuns(pb.NOISE_KIND_FILLER, [run]) for run in table.filler)]


def _says_continued(paragraph: Paragraph, packs: Packs) -> bool:
    return packs.pattern("layout.continued").match(paragraph.lines[-1].row.text) is not None


def _floats(item: BodyElement) -> bool:
    is_footnote = isinstance(item, Paragraph) and item.kind == pb.BLOCK_KIND_FOOTNOTE
    return is_footnote or isinstance(item, PageFigure)
