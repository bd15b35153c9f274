"""A quick, bounded look at a file, for triage."""

from collections.abc import Iterator
from pathlib import Path

from pincite.v1.content_pb2 import Content, Line, Page
from pincite.v1.document_pb2 import Format
from pincite.v1.parser_pb2 import ProbeResponse

OPENING_CHARACTERS = 2_000
OPENING_PAGES = 3
SPREAD_PAGES = 4
"""Further pages, spread over the file, that stand for the rest."""
CHARACTERS_A_PAGE = 1_200
"""Between Chinese and English, for formats that have no pages."""
CONVERTED = {Format.FORMAT_DOC: 10_000, Format.FORMAT_RTF: 20_000}
"""Formats that take seconds to open, and their usual bytes a page."""
MAX_GUESSED_PAGES = 40
"""Such a file that is larger has pictures in it, more likely than pages."""


def guess(path: Path, format: Format.ValueType) -> ProbeResponse:
    """Estimates the probe of a format in `CONVERTED`, without opening the file."""
    pages = min(1 + path.stat().st_size // CONVERTED[format], MAX_GUESSED_PAGES)
    return ProbeResponse(format=format, page_count=pages)


def sample(page_count: int) -> list[int]:
    """The numbers of the pages to look at."""
    opening = min(OPENING_PAGES, page_count)
    rest = page_count - opening
    count = min(SPREAD_PAGES, rest)
    spread = (opening + 1 + (2 * n + 1) * rest // (2 * count) for n in range(count))
    return [*range(1, opening + 1), *spread]


def probe(head: Content, page_count: int, sampled: list[Page]) -> ProbeResponse:
    first, spread = sampled[:OPENING_PAGES], sampled[OPENING_PAGES:]
    text = "\n".join([*_flow_texts(head), *(text for page in first for text in _rows(page))])
    rest = page_count - len(first)
    ocr_pages = _needing_ocr(first) + _needing_ocr(spread) * rest // (len(spread) or 1)
    estimate = 1 + len(text) // CHARACTERS_A_PAGE + ocr_pages
    return ProbeResponse(
        format=head.format,
        page_count=estimate if head.flow else page_count,
        ocr_page_count=ocr_pages,
        opening_text=text[:OPENING_CHARACTERS],
    )


def _needing_ocr(pages: list[Page]) -> int:
    return sum(page.HasField("ocr_need") for page in pages)


def _flow_texts(content: Content) -> Iterator[str]:
    for block in content.flow:
        yield block.text or "\t".join(cell.text for cell in block.cells)


def _rows(page: Page) -> Iterator[str]:
    """The page's text, roughly top down. A title may be drawn last, or a character at a time."""
    rows: list[list[Line]] = []
    shown = (line for line in page.lines if not line.noise and not line.angle)
    for line in sorted(shown, key=lambda line: line.rect.y1):
        if not rows or line.rect.y1 - rows[-1][0].rect.y1 > line.size / 2:
            rows.append([])
        rows[-1].append(line)
    for row in rows:
        texts = [line.text for line in sorted(row, key=lambda line: line.rect.x0)]
        yield "".join(f" {text}" if text[:1].isascii() else text for text in texts).strip()
