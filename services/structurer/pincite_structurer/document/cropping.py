"""Cuts a file's content down to one of the documents in it.

Pages keep their numbers and their frames, so boxes still point into the file as it was sent.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pincite.v1 import content_pb2 as pb
from pincite.v1.document_pb2 import Portion
from pincite_structurer.document.body import PageFrame, Rect
from pincite_structurer.document.layout.pages import moved

Reading = tuple[pb.Content, list[pb.Page], dict[int, str]]
"""The parser's content, the pages that OCR read, and why it did not read the others."""


def cropped(
    content: pb.Content, ocr_pages: Sequence[pb.Page], unread: Mapping[int, str], portion: Portion
) -> Reading:
    # Embedded data is left out, since nothing says which of the documents it describes.
    own = pb.Content(format=content.format, signatures=content.signatures, noise=content.noise)
    if portion.number == 1:
        own.unread_parts.extend(content.unread_parts)
    windows = {w.place: Rect(w.x0, w.y0, w.x1, w.y1) for w in portion.windows}
    if content.flow:
        for number in range(portion.first_block, portion.last_block + 1):
            own.flow.extend(_block_in(content.flow[number - 1], windows.get(number)))
        numbers, windows = {block.page for block in own.flow}, {}
    else:
        numbers = set(range(portion.first_page, portion.last_page + 1))
    read = {page.number: page for page in ocr_pages if page.number in numbers}
    for page in (page for page in content.pages if page.number in numbers):
        if window := windows.get(page.number):
            scan, need = read.get(page.number), page.ocr_need
            laid_out = page if scan is None or need.regions or need.seals_only else scan
            if scan is not None:
                read[page.number] = _page_in(scan, window, laid_out)
            page = _page_in(page, window, laid_out)
        own.pages.append(page)
    return own, list(read.values()), {n: why for n, why in unread.items() if n in numbers}


def _block_in(block: pb.FlowBlock, window: Rect | None) -> Iterator[pb.FlowBlock]:
    if window is None:
        yield block
    elif cells := [c for c in block.cells if _holds(window, c.col + 0.5, c.row + 0.5)]:
        table = pb.FlowBlock(kind=block.kind, cells=cells)
        top, left = min(c.row for c in cells), min(c.col for c in cells)
        for cell in table.cells:
            cell.row, cell.col = cell.row - top, cell.col - left
        yield table


def _page_in(page: pb.Page, window: Rect, laid_out: pb.Page) -> pb.Page:
    """What lies in a window, which is in the reading frame of `laid_out`."""
    if page is not laid_out and page.view.matrix != laid_out.view.matrix:
        on_page = _clipped(window, Rect(0, 0, laid_out.width, laid_out.height))
        window = moved(on_page, _frame(laid_out), _frame(page)) if on_page else Rect(0, 0, 0, 0)
    own = pb.Page()
    own.CopyFrom(page)
    for name in ("lines", "rulings", "fills", "figures", "seals", "codes"):
        own.ClearField(name)
    own.lines.extend(_lines_in(page.lines, window))
    own.rulings.extend(_rects_in(page.rulings, window))
    own.fills.extend(_rects_in(page.fills, window))
    own.figures.extend(figure for figure in page.figures if _has_middle(window, figure))
    own.seals.extend(seal for seal in page.seals if _has_middle(window, seal.rect))
    own.codes.extend(code for code in page.codes if _has_middle(window, code.rect))
    if page.ocr_need.suspect_lines:
        del own.ocr_need.suspect_lines[:]
        own.ocr_need.suspect_lines.extend(_lines_in(page.ocr_need.suspect_lines, window))
    return own


def _lines_in(lines: Iterable[pb.Line], window: Rect) -> Iterator[pb.Line]:
    """A line that runs across two forms, side by side, is cut between its characters."""
    for line in lines:
        y, edges = (line.rect.y0 + line.rect.y1) / 2, line.edges
        middles = ((x0 + x1) / 2 for x0, x1 in zip(edges[::2], edges[1::2], strict=True))
        inside = [index for index, x in enumerate(middles) if _holds(window, x, y)]
        if len(inside) == len(line.text) or (not edges and _has_middle(window, line.rect)):
            yield line
        elif inside:
            yield _cut(line, inside[0], inside[-1] + 1)


def _cut(line: pb.Line, start: int, end: int) -> pb.Line:
    part = pb.Line()
    part.CopyFrom(line)
    part.text, part.edges[:] = line.text[start:end], line.edges[2 * start : 2 * end]
    part.rect.x0, part.rect.x1 = min(part.edges), max(part.edges)
    part.bold_length = max(min(line.bold_length, end) - start, 0)
    part.doubtful[:] = [at - start for at in line.doubtful if start <= at < end]
    return part


def _rects_in(rects: Iterable[pb.Rect], window: Rect) -> Iterator[pb.Rect]:
    parts = (_clipped(Rect(each.x0, each.y0, each.x1, each.y1), window) for each in rects)
    return (pb.Rect(**part._asdict()) for part in parts if part)


def _clipped(rect: Rect, to: Rect) -> Rect | None:
    part = Rect(max(rect.x0, to.x0), max(rect.y0, to.y0), min(rect.x1, to.x1), min(rect.y1, to.y1))
    return part if part.x0 <= part.x1 and part.y0 <= part.y1 else None


def _has_middle(window: Rect, rect: pb.Rect) -> bool:
    return _holds(window, (rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2)


def _holds(window: Rect, x: float, y: float) -> bool:
    """Half open, so that what lies on a border belongs to one window only."""
    return window.x0 <= x < window.x1 and window.y0 <= y < window.y1


def _frame(page: pb.Page) -> PageFrame:
    return PageFrame(page.number, page.width, page.height, tuple(page.view.matrix))
