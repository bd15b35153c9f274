"""The files, sound and video that a PDF carries, which are not read with it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import pymupdf

from pincite.v1.document_pb2 import PART_KIND_MEDIA, UnreadPart
from pincite_parser import refusals
from pincite_parser.member import Member
from pincite_parser.pdf import damage

NOT_PLAYED = "Pincite does not read sound or video."
_PRINT_SETTINGS = ".joboptions"  # which Acrobat Distiller attaches unasked
_MEDIA = ("Sound", "Movie", "Screen", "RichMedia")
_FAULTS = (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)


def attached_to_document(document: pymupdf.Document) -> Iterator[UnreadPart]:
    return (member.as_unread() for member in _document_files(document))


def attached_to_page(page: pymupdf.Page) -> Iterator[UnreadPart]:
    yield from (member.as_unread() for member in _page_files(page))
    for annotation in page.annots() if page.first_annot else ():
        if annotation.type[1] in _MEDIA:
            yield UnreadPart(kind=PART_KIND_MEDIA, page=page.number + 1, reason=NOT_PLAYED)


def attached_files(document: pymupdf.Document) -> list[Member]:
    """The files that `attached_to_document` and `attached_to_page` name."""
    found = list(_document_files(document))
    for index in range(document.page_count):
        with suppress(*damage.FAULTS):  # such a page is named as unread
            found += _page_files(document[index])
    return found


def _document_files(document: pymupdf.Document) -> Iterator[Member]:
    for index, key in enumerate(document.embfile_names()):
        try:
            name = document.embfile_info(index)["ufilename"] or key
        except _FAULTS:  # its stream is missing
            name = key
        if not name.lower().endswith(_PRINT_SETTINGS):
            yield Member(name, partial(_load, partial(document.embfile_get, index)))


def _page_files(page: pymupdf.Page) -> Iterator[Member]:
    document = page.parent
    for annotation in page.annots() if page.first_annot else ():
        if annotation.type[1] == "FileAttachment":
            names = (document.xref_get_key(annotation.xref, key) for key in ("FS/UF", "FS/F"))
            name = next((text for kind, text in names if kind == "string"), "")
            read = partial(_annotation_file, document, page.number, annotation.xref)
            yield Member(name or "attachment", partial(_load, read), page=page.number + 1)


def _annotation_file(document: pymupdf.Document, index: int, xref: int) -> bytes:
    page = document[index]  # an annotation lives only as long as its page
    return bytes(page.load_annot(xref).get_file())


def _load(read: Callable[[], bytes]) -> bytes:
    try:
        return read()
    except _FAULTS:
        raise refusals.damaged("It is damaged in the PDF") from None
