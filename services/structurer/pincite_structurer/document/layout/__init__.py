"""Builds a `Body` from what the readers found: noise, reading order, paragraphs and tables."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from types import MappingProxyType

from pincite.text.scripts import HAN_CHARACTER
from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock, Page
from pincite_structurer.document.body import Body, NoiseItem
from pincite_structurer.document.layout.folios import without_folios
from pincite_structurer.document.layout.line_joiner import LineJoiner
from pincite_structurer.document.layout.line_numbers import without_line_numbers
from pincite_structurer.document.layout.margins import without_margins
from pincite_structurer.document.layout.pages import LayoutPage, merged_page
from pincite_structurer.document.layout.reading import items_of
from pincite_structurer.document.layout.runs import usual_size
from pincite_structurer.document.layout.typed_blanks import with_typed_values
from pincite_structurer.document.layout.watermarks import without_watermarks
from pincite_structurer.document.layout.writer import BodyWriter
from pincite_structurer.packs import Packs, builtin_packs

LANGUAGE_SAMPLE = 20_000  # characters
# A Chinese word is under two characters, and in a bilingual contract the Chinese usually governs.
HAN_PER_WORD = 0.75

_WANTING = (pb.PAGE_SOURCE_UNREAD, pb.PAGE_SOURCE_DEGRADED_OCR)
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


def lay_out(
    content: Content,
    ocr_pages: Sequence[Page] = (),
    unread: Mapping[int, str] = MappingProxyType({}),
    packs: Packs | None = None,
) -> Body:
    """The body of a file, given the pages that OCR read and why it could not read the others."""
    packs = packs or builtin_packs()
    read = {each.number: each for each in ocr_pages}
    pages = [merged_page(p, read.get(p.number), unread.get(p.number, "")) for p in content.pages]
    frames = {} if content.flow else {page.number: page.frame for page in pages}
    writer = BodyWriter(LineJoiner(run.text for page in pages for run in page.runs), frames)
    if content.flow:
        _write_flow(writer, content.flow, pages, packs)
        # A flow has no pages to cite, so a picture is listed only if it lacks a full reading.
        infos = [page.info for page in pages if page.info.source in _WANTING]
        seals = [pb.Seal(text=seal.text) for page in pages for seal in page.seals]
    else:
        _write_pages(writer, pages, packs)
        infos = [page.info for page in pages]
        seals = [seal for page in pages for seal in page.seals]
    text = writer.text
    return Body(
        text=text,
        format=content.format,
        language=_language(text),
        blocks=writer.blocks,
        tables=writer.tables,
        noise=[*(NoiseItem(n.kind, n.text) for n in content.noise), *writer.noise],
        seals=seals,
        pages=infos,
        codes=[code for page in pages for code in page.codes],
        embedded_data=dict(content.embedded_data),
        tracked_insertions=list(content.tracked_insertions),
        tracked_changes=list(content.tracked_changes),
        pictures=[*content.pictures, *(each for page in content.pages for each in page.pictures)],
        placed=writer.placed,
        frames=frames,
        unread_parts=[*content.unread_parts, *(p for e in content.pages for p in e.unread_parts)],
    )


def _write_flow(
    writer: BodyWriter, flow: Sequence[FlowBlock], pictures: Sequence[LayoutPage], packs: Packs
) -> None:
    """Writes a flow's blocks. Consecutive pictures of text are laid out as the pages of a scan."""
    worded = {page.number: page for page in pictures if page.runs or page.noise}
    for is_scan, blocks in groupby(flow, key=lambda block: block.page in worded):
        if is_scan:
            _write_pages(writer, [worded[block.page] for block in blocks], packs)
        else:
            for block in blocks:
                writer.add_flow(block)


def _write_pages(writer: BodyWriter, pages: Sequence[LayoutPage], packs: Packs) -> None:
    body_size = usual_size(
        run for page in pages for run in page.runs if run.edges and not run.faint
    )
    pages = without_line_numbers(without_watermarks(pages, body_size, packs))
    pages = [with_typed_values(page) for page in pages]
    pages = without_folios(without_margins(pages, body_size, packs))
    noise = (item for page in pages for item in page.noise)
    for item in chain(noise, items_of(pages, body_size, packs)):
        writer.add(item)


def _language(text: str) -> str:
    sample = text[:LANGUAGE_SAMPLE]
    han = len(HAN_CHARACTER.findall(sample))
    return "zh" if han and han > HAN_PER_WORD * len(_LATIN_WORD.findall(sample)) else "en"
