"""Puts a file's blocks in order, and joins those that run over several pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.kinds import kind_of
from pincite_structurer.document.layout.measures import Line, page_margins
from pincite_structurer.document.layout.order import Band, Figure, Footnote, PageReader, Thing
from pincite_structurer.document.layout.paragraphs import continues
from pincite_structurer.document.layout.rows import runs_in
from pincite_structurer.document.layout.runs import Run
from pincite_structurer.document.layout.sheets import Aside, Sheet
from pincite_structurer.document.layout.tables.continuation import goes_on, joined
from pincite_structurer.document.layout.tables.model import Table
from pincite_structurer.packs import Packs

LOGO_PAGES = 3  # pages with a picture in the same place
SAME_SEAM = 2.0  # ems between where a block starts on one page and on the next


@dataclass(frozen=True, slots=True)
class Paragraph:
    kind: pb.BlockKind.ValueType
    lines: Sequence[Line]

    @property
    def runs(self) -> list[Run]:
        return runs_in(line.row for line in self.lines)


Item = Paragraph | Table | Figure | Aside


def items_of(sheets: Sequence[Sheet], body_size: float, packs: Packs) -> Iterator[Item]:
    """The blocks, and the noise that is found only among them."""
    things = (
        thing
        for sheet, margins in zip(_without_logos(sheets), page_margins(sheets), strict=True)
        for thing in PageReader(sheet, margins, body_size, packs).things()
    )
    return _whole_tables(_whole_paragraphs(_whole_bands(things), body_size), packs)


def _without_logos(sheets: Sequence[Sheet]) -> Iterator[Sheet]:
    def place(rect: Rect) -> tuple[int, ...]:
        return tuple(map(round, rect))

    pages = Counter(place(figure) for sheet in sheets for figure in sheet.figures)
    for sheet in sheets:
        figures = [figure for figure in sheet.figures if pages[place(figure)] < LOGO_PAGES]
        yield sheet if len(figures) == len(sheet.figures) else replace(sheet, figures=figures)


def _whole_bands(things: Iterable[Thing]) -> Iterator[Thing]:
    """Joins side-by-side blocks that a page break cuts."""
    held: Band | None = None
    for thing in things:
        if held and isinstance(thing, Band) and _is_rest_of(held, thing):
            for stack, more in zip(held.stacks, thing.stacks, strict=True):
                stack += more
            continue
        if held:
            yield held
        held = thing if isinstance(thing, Band) and len(thing.stacks) > 1 else None
        if not held:
            yield thing
    if held:
        yield held


def _is_rest_of(band: Band, more: Band) -> bool:
    last, first = band.stacks[-1][-1], more.stacks[-1][0]
    shift = abs(last.measure.margins.left - first.measure.margins.left)
    is_alike = len(band.stacks) == len(more.stacks) and shift <= SAME_SEAM * first.row.size
    return is_alike and first.row.page == last.row.page + 1


def _whole_paragraphs(things: Iterable[Thing], body_size: float) -> Iterator[Item]:
    """Joins lines into paragraphs. A figure or footnote follows the one that it interrupts."""
    lines: list[Line] = []
    waiting: list[Item] = []

    def closed() -> list[Item]:
        items = [Paragraph(kind_of(lines, body_size), lines[:]), *waiting] if lines else waiting[:]
        lines.clear()
        waiting.clear()
        return items

    for thing in things:
        if isinstance(thing, Band):
            faces_others = len(thing.stacks) > 1
            for stack in thing.stacks:
                for line in stack:
                    is_first = faces_others and line is stack[0]
                    if is_first or not (lines and continues(lines, line)):
                        yield from closed()
                    lines.append(line)
        elif isinstance(thing, Footnote):
            waiting.append(Paragraph(pb.BLOCK_KIND_FOOTNOTE, thing.lines))
        else:
            waiting.append(thing)
            yield from closed() if isinstance(thing, Table) else ()
    yield from closed()


def _whole_tables(items: Iterable[Item], packs: Packs) -> Iterator[Item]:
    parts: list[Table] = []
    passed: list[Item] = []  # what stands between the parts, and so follows the whole table
    notices: list[Paragraph] = []  # lines that say that the table goes on, until it does
    for item in items:
        if parts and isinstance(item, Table) and goes_on(parts[-1], item):
            parts.append(item)
            passed += [Aside(pb.NOISE_KIND_HEADER, notice.runs) for notice in notices]
            notices = []
        elif parts and isinstance(item, Paragraph) and _says_continued(item, packs):
            notices.append(item)
        elif parts and _floats(item):
            passed.append(item)
        else:
            yield from (*_whole(parts), *passed, *notices)
            parts, passed, notices = [item] if isinstance(item, Table) else [], [], []
            yield from () if parts else (item,)
    yield from (*_whole(parts), *passed, *notices)


def _whole(parts: Sequence[Table]) -> list[Item]:
    if not parts:
        return []
    table, repeats = joined(parts) if len(parts) > 1 else (parts[0], [])
    return [table, *repeats, *(Aside(pb.NOISE_KIND_FILLER, [run]) for run in table.filler)]


def _says_continued(paragraph: Paragraph, packs: Packs) -> bool:
    return packs.pattern("layout.continued").match(paragraph.lines[-1].row.text) is not None


def _floats(item: Item) -> bool:
    is_footnote = isinstance(item, Paragraph) and item.kind == pb.BLOCK_KIND_FOOTNOTE
    return is_footnote or isinstance(item, Figure)
