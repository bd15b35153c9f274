"""Reads picture files. Each picture is a page, and all its words are for OCR to read."""

import math
import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, cast

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageOps

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, OcrNeed, Page
from pincite.v1.document_pb2 import FORMAT_IMAGE, PAGE_SOURCE_UNREAD
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import refusals
from pincite_parser.raster import MAX_OCR_PIXELS, netpbm

A4_WIDTH = 595.0
"""Points. A picture that does not say how large it is on paper is taken to be this wide."""
SCAN_DPI = (96.5, 1200)
"""Cameras and screenshots claim 72 or 96, whatever they show."""
PAPER_SIDES = (140, 1250)
"""Points, of the short side: from a card to A2."""
BAND_PIXELS = 4_000_000
_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "GIF", "AVIF", "HEIF")
_PAGED_FORMATS = ("TIFF", "HEIF")
_SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
_FAULTS = (
    OSError, SyntaxError, ValueError, TypeError, LookupError, EOFError, RuntimeError, struct.error
)  # fmt: skip
_THUMBNAIL = 1  # a bit of TIFF's NewSubfileType

# Pillow has a limit of its own, which would override the setting.
Image.MAX_IMAGE_PIXELS = None
register_heif_opener()


class ImageFile:
    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        """Takes ownership of the file, and closes it."""
        with _damage_refused(), ExitStack() as stack:
            # Given a name, Pillow maps the file, and then scrambles a TIFF that lies on its side.
            self._file = stack.enter_context(file)
            self._image = Image.open(self._file, formats=_FORMATS)
            self._frames = self._page_frames(limits)
            stack.pop_all()
        self.page_count = len(self._frames)
        self.size = self._image.size

    def head(self) -> Content:
        return Content(format=FORMAT_IMAGE)

    def page(self, number: int) -> Page:
        with self._frame(number) as image:
            width, height = _paper_size(image)
            image.draft(None, (1, 1))  # a JPEG shows its damage at an eighth of the size too
            image.load()
        need = OcrNeed()
        return Page(
            number=number, width=width, height=height, source=PAGE_SOURCE_UNREAD, ocr_need=need
        )

    def paper_size(self, number: int) -> tuple[float, float]:
        with self._frame(number) as image:
            return _paper_size(image)

    def render(self, number: int) -> tuple[PageImage, bytes]:
        frame, picture = self.picture(number, MAX_OCR_PIXELS)
        return frame, netpbm(picture)

    def picture(self, number: int, max_pixels: int) -> tuple[PageImage, Image.Image]:
        with self._frame(number) as image:
            width, height = _paper_size(image)
            # A fax has pixels twice as high as wide.
            pixels = min(math.prod(image.size) * _stretch(image), max_pixels)
            scale = math.sqrt(pixels / (width * height))
            size = max(round(width * scale), 1), max(round(height * scale), 1)
            stored_size = size[::-1] if _orientation(image) in _SIDEWAYS else size
            image.draft(None, stored_size)
            picture = _resized(image, stored_size)
            picture.getexif()[ExifTags.Base.Orientation] = _orientation(image)
            ImageOps.exif_transpose(picture, in_place=True)
        return PageImage(page=number, width=width, height=height), picture

    def close(self) -> None:
        self._file.close()

    def _page_frames(self, limits: Limits) -> list[int]:
        """The frames that are pages: all of a TIFF or HEIC, but no preview or depth map."""
        frames: list[int] = []
        image = self._image
        image.seek(0)  # a HEIC opens at its primary picture
        while True:
            refusals.check_pixels(*image.size, limits)
            if image.format not in _PAGED_FORMATS:
                return [0]
            if not image.getexif().get(ExifTags.Base.NewSubfileType, 0) & _THUMBNAIL:
                frames.append(image.tell())
                refusals.check_pages(len(frames), limits)
            try:
                image.seek(image.tell() + 1)
            except EOFError:
                return frames or [0]

    @contextmanager
    def _frame(self, number: int) -> Iterator[Image.Image]:
        with _damage_refused():
            # Opened anew, a TIFF would walk through all the pages before.
            if self._image.format in _PAGED_FORMATS:
                self._image.seek(self._frames[number - 1])
                yield self._image
            else:
                yield Image.open(self._file, formats=_FORMATS)


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except _FAULTS:
        raise refusals.damaged("The picture is damaged or cut short") from None


def _orientation(image: Image.Image) -> int:
    """The EXIF orientation still to apply. Pillow turns a TIFF by itself."""
    return 1 if image.format == "TIFF" else image.getexif().get(ExifTags.Base.Orientation, 1)


def _resolution(image: Image.Image) -> tuple[float, float] | None:
    across, down = map(float, image.info.get("dpi", (0, 0)))
    return (across, down) if across > 0 and 1 / 4 <= down / across <= 4 else None


def _stretch(image: Image.Image) -> float:
    dpi = _resolution(image)
    return max(dpi) / min(dpi) if dpi else 1


def _paper_size(image: Image.Image) -> tuple[float, float]:
    dpi = _resolution(image) or (72, 72)
    width, height = image.width * 72 / dpi[0], image.height * 72 / dpi[1]
    short = min(width, height)
    if not (SCAN_DPI[0] <= dpi[0] <= SCAN_DPI[1] and PAPER_SIDES[0] <= short <= PAPER_SIDES[1]):
        width, height = width * A4_WIDTH / short, height * A4_WIDTH / short
    return (height, width) if _orientation(image) in _SIDEWAYS else (width, height)


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Resizes onto white, band by band: a second copy of a huge picture would not fit in memory."""
    white = _brightest(image) if image.mode.startswith(("I", "F")) else None
    result = Image.new("L" if white or image.mode in ("1", "L") else "RGB", size)
    bands = min(math.ceil(math.prod(image.size) / BAND_PIXELS), image.height, size[1])
    for band in range(bands):
        top, bottom = (image.height * edge // bands for edge in (band, band + 1))
        new_top, new_bottom = (size[1] * edge // bands for edge in (band, band + 1))
        paper = _on_paper(image.crop((0, top, image.width, bottom)), white).convert(result.mode)
        result.paste(paper.resize((size[0], new_bottom - new_top), reducing_gap=2), (0, new_top))
    return result


def _brightest(deep: Image.Image) -> float:
    """Finds the white level, since a picture of over 8 bits may use any part of its range."""
    sample = deep.resize((256, 256), Image.Resampling.NEAREST).convert("F")
    return max(cast(tuple[float, float], sample.getextrema())[1], 1.0)


def _on_paper(image: Image.Image, white: float | None) -> Image.Image:
    """Converts to 8 bits a colour, with white behind what is transparent."""
    if white:
        return image.convert("F").point(lambda value: value * (255 / white))
    if not image.has_transparency_data:
        return image
    layered = image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(layered, mask=layered)
    return paper
