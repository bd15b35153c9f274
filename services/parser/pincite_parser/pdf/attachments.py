"""Names the files, sound and video that a PDF carries, which are not read with it."""

from collections.abc import Iterator

import pymupdf

from pincite.v1.document_pb2 import PART_KIND_ATTACHMENT, PART_KIND_MEDIA, UnreadPart

ATTACHED = "Save it from the file, and send it by itself."
NOT_PLAYED = "Pincite does not read sound or video."
_PRINT_SETTINGS = ".joboptions"  # which Acrobat Distiller attaches unasked
_MEDIA = ("Sound", "Movie", "Screen", "RichMedia")


def attached_to_document(document: pymupdf.Document) -> Iterator[UnreadPart]:
    for index, key in enumerate(document.embfile_names()):
        try:
            name = document.embfile_info(index)["ufilename"] or key
        except (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase):  # its stream is missing
            name = key
        if not name.lower().endswith(_PRINT_SETTINGS):
            yield UnreadPart(kind=PART_KIND_ATTACHMENT, name=_printable(name), reason=ATTACHED)


def attached_to_page(page: pymupdf.Page) -> Iterator[UnreadPart]:
    number = page.number + 1
    for annotation in page.annots() if page.first_annot else ():
        if annotation.type[1] == "FileAttachment":
            names = (page.parent.xref_get_key(annotation.xref, key) for key in ("FS/UF", "FS/F"))
            name = _printable(next((text for kind, text in names if kind == "string"), ""))
            yield UnreadPart(kind=PART_KIND_ATTACHMENT, name=name, page=number, reason=ATTACHED)
        elif annotation.type[1] in _MEDIA:
            yield UnreadPart(kind=PART_KIND_MEDIA, page=number, reason=NOT_PLAYED)


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
