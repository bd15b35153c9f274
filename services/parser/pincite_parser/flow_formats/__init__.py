"""Flow formats, which have blocks but no pages: Word, sheets, slides, web pages and text."""

from contextlib import ExitStack
from copy import copy
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import NOISE_KIND_HEADER, Format, Noise
from pincite.v1.parser_pb2 import PageImage
from pincite_parser.flow_formats.archive import Archive
from pincite_parser.flow_formats.other_formats import format_name
from pincite_parser.flow_formats.readers import (
    PACKAGES,
    WORD_FORMATS,
    new_context,
    opened,
    read_content,
)
from pincite_parser.flow_formats.sniffing import sniff
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.refusals import check_pages

__all__ = ["WORD_FORMATS", "FlowFile", "format_name", "opened", "sniff"]

# With no more typed text than this for each picture, a Word file is a wrapper for scans.
_MAX_CAPTION_LENGTH = 30  # characters


class FlowFile:
    """An open flow-format file. Blocks are read at once; large pictures are its pages."""

    def __init__(self, path: Path, format: Format.ValueType, limits: Limits, password: str) -> None:
        context = new_context(limits)
        pictures = context.pictures
        with ExitStack() as stack:
            plain, format = stack.enter_context(opened(path, format, password))
            archive = stack.enter_context(Archive(plain, limits)) if format in PACKAGES else None
            content = read_content(plain, format, archive, context)
            check_pages(len(pictures.found), limits)
            texts = list(filter(None, map(plain_text, content.flow)))
            if not texts and not pictures.found and not content.unread_parts:
                message = "The file shows no text. Is it the right file?"
                raise PinciteError(Reason.DOCUMENT_EMPTY, message)
            self._resources = stack.pop_all()
        content.format = format
        content.pictures.extend(pictures.digests)
        self._content, self._pictures, self._limits = content, pictures.found, limits
        self.page_count = len(pictures.found)
        embedded = sum(picture.load is not None for picture in pictures.found)
        caption_room = _MAX_CAPTION_LENGTH * embedded if format in WORD_FORMATS else 0
        self._is_scan = bool(pictures.found) and sum(map(len, texts)) <= caption_room
        if self._is_scan:
            content.ClearField("flow")
            content.noise.extend(Noise(kind=NOISE_KIND_HEADER, text=text) for text in texts)

    def head(self) -> Content:
        return copy(self._content)

    def page(self, number: int) -> Page:
        from pincite_parser.flow_formats.picture_pages import page_of

        return page_of(self._pictures[number - 1], number, self._limits, is_scan=self._is_scan)

    def render(self, number: int) -> tuple[PageImage, bytes]:
        from pincite_parser.flow_formats.picture_pages import render

        return render(self._pictures[number - 1], number, self._limits)

    def close(self) -> None:
        self._resources.close()
