"""What a web page shows from other files: the pictures that it carries, and its frames."""

import base64
import email
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pincite.v1.document_pb2 import PART_KIND_LINKED, PART_KIND_MEDIA, UnreadPart
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.pictures import POINTS_A_PIXEL, FlowPicture
from pincite_parser.flow_formats.unread_parts import NOT_PLAYED, ONLY_LINKED

PAGE_HEIGHT = 700
"""Pixels. A linked picture this high, and higher than wide, is likely a scanned page."""
MIN_BYTES = 2_000
"""A smaller file is an icon or a spacer."""
_MIN_FRAME_SIDE = 100  # pixels; a smaller frame is a counter, a button or a banner
_MIN_LINKED_SIDE = 270  # pixels, as `MIN_SIDE` is in points
_MIN_CHARACTERS_A_PICTURE = 200  # a notice that is only a scan has a title, a date and a source
_ORNAMENT = re.compile(r"logo|icon|banner|badge|avatar|qr|二维码|\.gif|\.svg", re.IGNORECASE)
_IN_A_FRAME = "The page shows it in a frame. Save what the frame shows, and send that."
_NO_STYLESHEET = (
    "The page's stylesheet is missing, so words that it hides or strikes out were read as shown. "
    "Save the page as one file (MHTML) or as PDF."
)
_SAVED_BESIDE = re.compile(r"(?:\./)?[^/]+[_.]files/")
_CONCEALING_CLASS = re.compile(
    r"^(?:is-)?(?:hid(?:e|den)|invisible|d-none|sr-only|visually-?hidden|del|deleted|removed)$"
    r"|strike|struck|line-?through|(?:old|was|origin(?:al)?)[-_]?price|price[-_]*(?:old|was)",
    re.IGNORECASE,
)
_DATA_URL = re.compile(r"data:image/(?!svg)[\w.+-]{1,20};base64,", re.IGNORECASE)
_PIXELS = re.compile(r"\d{1,5}(?=(?:\.\d*)?(?:px)?$)")


def unpacked(archive: bytes) -> tuple[list[bytes], dict[str, bytes]]:
    """An MHTML file's page, or the pages of its frames; and its other files by name."""
    pages, pictures = [], {}
    for part in email.message_from_bytes(archive).walk():
        data = part.get_payload(decode=True)
        if isinstance(data, bytes) and part.get_content_type() == "text/html":
            # Excel saves a frame of tabs beside those of its sheets.
            pages += [] if "tabstrip" in str(part.get("Content-Location")) else [data]
        elif isinstance(data, bytes) and part.get_content_subtype() != "svg+xml":
            for header in ("Content-Location", "Content-ID"):
                pictures[_name(str(part.get(header, "")))] = data
    is_framed = bool(pages[1:]) and b"<frameset" in pages[0].lower()
    return pages[1:] if is_framed else pages[:1], pictures


def unread_part(element: Element) -> Iterator[UnreadPart]:
    """Names what a frame, an object or a player shows, unless it is empty or too small to read."""
    address = element.get("src") or element.get("data") or ""
    sides = (element.get(side, "") for side in ("width", "height"))
    if any(_PIXELS.match(side) and _pixels(side) < _MIN_FRAME_SIDE for side in sides):
        return
    name = "" if address.startswith("data:") else _name(address.partition("?")[0])
    if element.tag in ("video", "audio"):
        yield UnreadPart(kind=PART_KIND_MEDIA, name=name, reason=NOT_PLAYED)
    elif element.get("srcdoc") or (address and not address.startswith(("about:", "javascript:"))):
        yield UnreadPart(kind=PART_KIND_LINKED, name=name, reason=_IN_A_FRAME)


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


def is_linked(image: Element, attached: Mapping[str, bytes]) -> bool:
    """Whether a picture is missing from the file, and is not plainly an ornament."""
    source = image.get("src", "").strip()
    if not source or source.startswith("data:") or _name(source) in attached:
        return False
    is_small = any(
        0 < _pixels(image.get(side, "")) < _MIN_LINKED_SIDE for side in ("width", "height")
    )
    return not is_small and not _ORNAMENT.search(" ".join(image.values()))


def unread_pictures(linked: Sequence[Element], characters: int) -> Iterator[UnreadPart]:
    """Names linked pictures where the page has so few words that they must carry its content."""
    if characters < _MIN_CHARACTERS_A_PICTURE * len(linked):
        for image in linked:
            name = _name(image.get("src", "").partition("?")[0])
            yield UnreadPart(kind=PART_KIND_LINKED, name=name, reason=ONLY_LINKED)


def unread_stylesheets(missing: Sequence[str], shown: Iterable[Element]) -> Iterator[UnreadPart]:
    """Names missing stylesheets that may hide or strike the words of the `shown` elements.

    Nearly every page links to one. It counts if it was saved beside the page, or by a class.
    """
    classes = (name for element in shown for name in element.get("class", "").split())
    may_conceal = bool(missing) and any(map(_CONCEALING_CLASS.search, classes))
    for address in missing:
        if may_conceal or _SAVED_BESIDE.match(address):
            name = _name(address.partition("?")[0])
            yield UnreadPart(kind=PART_KIND_LINKED, name=name, reason=_NO_STYLESHEET)


def saved_text(attached: Mapping[str, bytes], address: str) -> str | None:
    data = attached.get(_name(address))
    return None if data is None else decode(data)


def _name(address: str) -> str:
    return posixpath.basename(address.strip("<> ").removeprefix("cid:"))


def _pixels(length: str) -> int:
    return int(found[0]) if (found := _PIXELS.match(length)) else 0


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text + "==")
    except ValueError:
        return b""
