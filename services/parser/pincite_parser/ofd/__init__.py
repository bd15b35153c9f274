"""Reads OFD (GB/T 33190), the fixed-page format of China's invoices and official documents."""

from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import Box, Format, PageSource
from pincite.v1.parser_pb2 import PageImage
from pincite_parser.flow_formats.archive import Archive, Element
from pincite_parser.ofd.document import OfdDocument, documents
from pincite_parser.ofd.embedded import embedded_data, unread_attachments
from pincite_parser.ofd.geometry import POINTS_A_MILLIMETRE, Matrix, numbers, placed
from pincite_parser.ofd.pages import page_of
from pincite_parser.ofd.scene import scene_of
from pincite_parser.ofd.signatures import seals
from pincite_parser.refusals import check_pages, corrupt

_TO_POINTS = Matrix(a=POINTS_A_MILLIMETRE, d=POINTS_A_MILLIMETRE)


def read(path: Path, limits: Limits) -> Content:
    content = Content(format=Format.FORMAT_OFD)
    with Archive(path, limits) as archive:
        found = documents(archive)
        check_pages(sum(len(document.pages) for document in found), limits)
        for document in found:
            _add_document(content, document)
    if not content.pages:
        raise PinciteError(Reason.DOCUMENT_EMPTY, "The file has no pages. Is it the right file?")
    return content


def render(path: Path, page: int, limits: Limits) -> tuple[PageImage, bytes]:
    from pincite_parser.ofd.drawing import draw

    with Archive(path, limits) as archive:
        entries = [(found, entry) for found in documents(archive) for entry in found.pages]
        document, entry = entries[page - 1]
        scene = scene_of(document, entry)
        if scene is None:
            raise corrupt(f"page {page} is missing")
        width, height = scene.width, scene.height
        regions = (
            Box(page=page, x0=r.x0 / width, y0=r.y0 / height, x1=r.x1 / width, y1=r.y1 / height)
            for r in page_of(scene, page).ocr_need.regions
        )
        image = PageImage(page=page, width=width, height=height, regions=regions)
        return image, draw(scene, document, limits)


def _add_document(content: Content, document: OfdDocument) -> None:
    pages: dict[str, Page] = {}
    texts_by_id: dict[str, str] = {}
    for entry in document.pages:
        content.pages.append(_page(document, entry, len(content.pages) + 1, texts_by_id))
        pages[entry.get("ID", "")] = content.pages[-1]
    for name, value in embedded_data(document, texts_by_id).items():
        content.embedded_data.setdefault(name, value)
    content.unread_parts.extend(unread_attachments(document))
    for seal in seals(document):
        earlier = len(content.pages) - len(document.pages)
        seal.signature.unsigned_pages[:] = [earlier + n for n in seal.signature.unsigned_pages]
        content.signatures.append(seal.signature)
        for page_id, boundary in seal.stamps:
            if page_id in pages and (box := numbers(boundary, 4)):
                x, y, width, height = box
                rect = placed(_TO_POINTS, x, y, x + width, y + height)
                pages[page_id].seals.add(rect=rect, text=seal.signature.signer)


def _page(document: OfdDocument, entry: Element, number: int, texts_by_id: dict[str, str]) -> Page:
    scene = scene_of(document, entry)
    if scene is None:
        reason = "The page is missing from the file. Ask for the file again."
        return Page(number=number, source=PageSource.PAGE_SOURCE_UNREAD, unread_reason=reason)
    texts_by_id |= scene.texts_by_id
    return page_of(scene, number)
