"""Reads a firm's Word template, and fills its placeholders."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any, Self

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Emu

from pincite.errors import PinciteError, Reason
from pincite.reports.opinion.model import PLACEHOLDERS

MAX_TEMPLATE_BYTES = 2_000_000
"""Room for a letterhead's pictures, in a request that may be 4 MiB as base64."""
MAX_UNPACKED_BYTES = 20_000_000
SUFFIXES = (".docx", ".dotx")
WHOLE, BODY = "opinion", "body"
"""The placeholders for the opinion, with and without its title and particulars."""
_USUAL_WIDTH = 9000
"""Twips, for a template that gives no page size."""
_PLACEHOLDER = re.compile(r"[{｛]{2}\s*([^{}｛｝]*?)\s*[}｝]{2}")
_DOTX = b"application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml"
_MARGINAL = (RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)


class Template:
    """A Word document with a place for the opinion, which is its end unless it names one.

    Writing an opinion on it uses it up.
    """

    def __init__(self, document: Document) -> None:
        self.document, self.wants_heading = document, True
        self._body, self._place = document.element.body, None
        for paragraph, texts in self._paragraphs():
            whole = "".join(text.text or "" for text in texts)
            for found in _PLACEHOLDER.finditer(whole):
                self._check(found, paragraph, is_alone=whole.strip() == found[0])

    @classmethod
    def read(cls, data: bytes) -> Self:
        """Opens a DOCX or DOTX file. A bad one is INVALID_REQUEST, with its fault."""
        if len(data) > MAX_TEMPLATE_BYTES:
            raise _bad(f"is over {MAX_TEMPLATE_BYTES:,} bytes. Make its pictures smaller.")
        try:
            return cls(docx.Document(_as_document(data)))
        except PinciteError:
            raise
        except Exception as error:  # each layer of a damaged package has errors of its own
            raise _bad(
                "cannot be opened. Save it in Word as .docx or .dotx, with no password or macros."
            ) from error

    @property
    def text_width(self) -> int:
        """Twips, between the margins of the section that the opinion stands in."""
        path = "(. | following-sibling::*)/descendant-or-self::w:sectPr"
        sections = self._body.xpath("w:sectPr") if self._place is None else self._place.xpath(path)
        for page in sections[:1]:
            width = (page.page_width or 0) - (page.left_margin or 0) - (page.right_margin or 0)
            if width > 0:
                return int(Emu(width).twips)
        return _USUAL_WIDTH

    def fill(self, values: Mapping[str, str]) -> None:
        """Replaces each placeholder, in the format of its first character."""
        for _, texts in self._paragraphs():
            pieces = [text.text or "" for text in texts]
            starts = [0, *accumulate(map(len, pieces))]
            for found in reversed([*_PLACEHOLDER.finditer("".join(pieces))]):
                value = values.get(found[1].lower(), "")
                # Word splits a placeholder among runs wherever its typing paused.
                for text, start, end in zip(texts, starts, starts[1:], strict=False):
                    if start < found.end() and found.start() < end:
                        before = text.text[: max(found.start() - start, 0)]
                        text.text, value = before + value + text.text[found.end() - start :], ""
                        text.set(qn("xml:space"), "preserve")

    def insert(self, blocks: Sequence[Any]) -> None:
        place = self._body.get_or_add_sectPr() if self._place is None else self._place
        for block in blocks:
            place.addprevious(block)
        # A paragraph that ends a section or anchors a picture must stay.
        if self._place is not None and not place.xpath(".//w:sectPr | .//w:drawing | .//w:pict"):
            self._body.remove(place)

    def _check(self, found: re.Match[str], paragraph: Any, *, is_alone: bool) -> None:
        name = found[1].lower()
        if name in PLACEHOLDERS:
            return
        if name not in (WHOLE, BODY):
            names = ", ".join(f"{{{{{each}}}}}" for each in (WHOLE, BODY, *PLACEHOLDERS))
            raise _bad(f"has the unknown placeholder {found[0][:60]!r}. The known ones: {names}.")
        if self._place is not None:
            raise _bad("has more than one {{opinion}} or {{body}}. Keep one.")
        if not is_alone or paragraph.getparent() is not self._body:
            raise _bad(
                f"needs {found[0]} in a paragraph of its own, outside any table, box or header."
            )
        self._place, self.wants_heading = paragraph, name == WHOLE

    def _paragraphs(self) -> Iterator[tuple[Any, list[Any]]]:
        """Each paragraph with its own texts, which leaves out those of a text box in it."""
        links = self.document.part.rels.values()
        margins = (link.target_part.element for link in links if link.reltype in _MARGINAL)
        for root in (self._body, *margins):
            texts: dict[Any, list[Any]] = {}
            for text in root.iter(qn("w:t")):
                texts.setdefault(next(text.iterancestors(qn("w:p"))), []).append(text)
            yield from texts.items()


def template_bytes(path: Path) -> bytes:
    """Reads a template's file, up to where it is plainly too large."""
    with path.open("rb") as file:
        return file.read(MAX_TEMPLATE_BYTES + 1)


def _as_document(data: bytes) -> BytesIO:
    """Repacks a DOTX as a DOCX, since python-docx opens only that content type."""
    packed = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as copy:
        if sum(member.file_size for member in source.infolist()) > MAX_UNPACKED_BYTES:
            raise _bad(f"unpacks to over {MAX_UNPACKED_BYTES:,} bytes.")
        for member in source.infolist():
            with source.open(member) as file:
                part = file.read(member.file_size)
            if member.filename == "[Content_Types].xml":
                part = part.replace(_DOTX, CONTENT_TYPE.WML_DOCUMENT_MAIN.encode())
            copy.writestr(member.filename, part)
    return packed


def _bad(fault: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, f"The opinion's template {fault}")
