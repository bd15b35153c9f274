"""The pictures that a web page carries with it: in a data URL, or beside it in MHTML."""

import base64
import email
import posixpath
import re
from collections.abc import Mapping

from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.pictures import POINTS_A_PIXEL, FlowPicture

PAGE_HEIGHT = 700
"""Pixels. A linked picture this high, and higher than wide, is likely a scanned page."""
MIN_BYTES = 2_000
"""A smaller file is an icon or a spacer."""
_DATA_URL = re.compile(r"data:image/(?!svg)[\w.+-]{1,20};base64,", re.IGNORECASE)
_PIXELS = re.compile(r"\d{1,5}(?=(?:\.\d*)?(?:px)?$)")


def unpacked(archive: bytes) -> tuple[bytes, dict[str, bytes]]:
    """An MHTML file's page, and its pictures by name."""
    pages, pictures = [], {}
    for part in email.message_from_bytes(archive).walk():
        data = part.get_payload(decode=True)
        if isinstance(data, bytes) and part.get_content_type() == "text/html":
            pages.append(data)
        elif isinstance(data, bytes) and part.get_content_subtype() != "svg+xml":
            for header in ("Content-Location", "Content-ID"):
                pictures[_name(str(part.get(header, "")))] = data
    return (pages[0] if pages else b""), pictures


def picture_of(image: Element, attached: Mapping[str, bytes]) -> FlowPicture | None:
    source = image.get("src", "").strip()
    width, height = (_pixels(image.get(side, "")) for side in ("width", "height"))
    side = max(width, height) * POINTS_A_PIXEL if width and height else 0
    start = _DATA_URL.match(source)
    data = _decoded(source[start.end() :]) if start else attached.get(_name(source))
    if source and data is not None:
        return FlowPicture(lambda: data, side) if len(data) >= MIN_BYTES else None
    is_page = height >= PAGE_HEIGHT and height > width
    return FlowPicture(None, height * POINTS_A_PIXEL) if is_page else None


def _name(address: str) -> str:
    return posixpath.basename(address.strip("<> ").removeprefix("cid:"))


def _pixels(length: str) -> int:
    return int(found[0]) if (found := _PIXELS.match(length)) else 0


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text + "==")
    except ValueError:
        return b""
