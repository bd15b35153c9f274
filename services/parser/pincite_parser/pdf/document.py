"""Opens a PDF with MuPDF, or else with the fallback reader."""

from pathlib import Path

import pymupdf

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import FORMAT_PDF, PAGE_SOURCE_UNREAD
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import refusals
from pincite_parser.interface import OpenFile
from pincite_parser.pdf import damage
from pincite_parser.pdf.attachments import attached_to_document
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.letterheads import Letterheads
from pincite_parser.pdf.page import examine, to_page, to_picture
from pincite_parser.pdf.signature_fields import signature_fields

STORE_PAGES = 100
"""After this many pages, MuPDF's cache of fonts and pictures is emptied."""
LOST_PAGE = "The page is damaged, so text may be missing. Ask its sender for the file again."

# Its messages may quote the document. They are still collected, for `damage`.
pymupdf.TOOLS.mupdf_display_errors(False)
pymupdf.TOOLS.mupdf_display_warnings(False)


def open_pdf(path: Path, password: str, limits: Limits) -> OpenFile:
    if damage.is_cut_short(path):
        raise refusals.damaged("The PDF is cut short, as by a broken download")
    try:
        document = pymupdf.open(path, filetype="pdf")
        if document.needs_pass and not document.authenticate(password):
            raise refusals.password_needed(password)
        if document.is_pdf and (file := PdfFile(path, document, password, limits)).page_count:
            return file
    except damage.FAULTS:
        pass
    from pincite_parser.pdf.fallback_reader import PlumberFile

    return PlumberFile(path, password, limits)


class PdfFile:
    def __init__(
        self, path: Path, document: pymupdf.Document, password: str, limits: Limits
    ) -> None:
        self._lost = damage.mend_page_tree(document, limits)
        self.page_count: int = document.page_count
        # The pages of these are only a notice to open them in Acrobat.
        if document.xref_get_key(document.pdf_catalog(), "NeedsRendering")[1] == "true":
            raise refusals.unsupported("dynamic XFA forms")
        if document.xref_get_key(document.pdf_catalog(), "Collection")[0] in ("dict", "xref"):
            raise refusals.unsupported("PDF portfolios")
        # MuPDF draws a form value that has no drawing in a Japanese font, unless told otherwise,
        # and silently leaves out the simplified characters.
        document.xref_set_key(document.pdf_catalog(), "Lang", "(zh-Hans)")
        self._path, self._document, self._password, self._limits = path, document, password, limits
        self._fonts = FontCache()
        self._letterheads = Letterheads(document)
        self._pages_read = 0

    @property
    def document(self) -> pymupdf.Document:
        return self._document

    def head(self) -> Content:
        content = Content(format=FORMAT_PDF, unread_parts=attached_to_document(self._document))
        if fields := signature_fields(self._document):
            from pincite_parser.pdf.signatures import check  # loads pyHanko, which few files need

            content.signatures.extend(check(fields, self._path, self._password))
        return content

    def page(self, number: int) -> Page:
        pymupdf.TOOLS.reset_mupdf_warnings()
        try:
            loaded = self._load(number)
            page = to_page(examine(loaded, self._fonts, self._letterheads, self._limits))
            if number not in self._lost and not damage.lost_content(loaded):
                return page
        except damage.FAULTS:
            page = Page(number=number)
        page.source, page.unread_reason = PAGE_SOURCE_UNREAD, LOST_PAGE
        return page

    def render(self, number: int) -> tuple[PageImage, bytes]:
        try:
            return to_picture(
                examine(self._load(number), self._fonts, self._letterheads, self._limits)
            )
        except damage.FAULTS:
            raise refusals.damaged(f"Page {number} is damaged") from None
        finally:
            pymupdf.TOOLS.store_shrink(100)  # a decoded scan is large, and is not wanted again

    def close(self) -> None:
        self._document.close()

    def _load(self, number: int) -> pymupdf.Page:
        self._pages_read += 1
        if self._pages_read % STORE_PAGES == 0:
            pymupdf.TOOLS.store_shrink(100)
        return self._document[number - 1]
