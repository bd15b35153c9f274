"""A download's name: from Content-Disposition (RFC 6266), else its final URL, else its first."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from itertools import count
from urllib.parse import unquote_to_bytes, urlsplit

from pincite_collector.charsets import unlabelled_text
from pincite_collector.files.extensions import DOCUMENT_EXTENSIONS, SCRIPT_EXTENSIONS

MAX_STEM_BYTES = 200
"""File systems allow 255, and a number and an extension follow."""
MAX_HEADER_LENGTH = 8192
"""The time to parse it grows with the square of its length."""
NAMELESS = "document"

_ESCAPE = re.compile(r"%[\da-f]{2}", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"|?*]')
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def offered_name(disposition: bytes, final_url: str, first_url: str) -> str:
    """Picks the name. A URL that names a file beats one that names a script, in either order."""
    if name := _plain(_from_disposition(disposition)):
        return name
    named = [_plain(name) for url in (final_url, first_url) for name in _from_url(url)]
    files = (name for name in named if extension_of(name) in DOCUMENT_EXTENSIONS)
    return next(files, None) or next(filter(None, named), NAMELESS)


def with_extension(name: str, fitting: Sequence[str]) -> str:
    """The name, ending in an extension that fits its bytes."""
    stem, extension = _split(name)
    if extension.lower() not in fitting:
        misleading = extension.lower() in DOCUMENT_EXTENSIONS | SCRIPT_EXTENSIONS
        stem, extension = stem if misleading else name, fitting[0]
    return f"{stem.encode()[:MAX_STEM_BYTES].decode(errors='ignore')}.{extension}"


def extension_of(name: str) -> str:
    return _split(name)[1].lower()


def numbered(name: str) -> Iterator[str]:
    """The name, and then others to try while it is taken."""
    stem, extension = _split(name)
    yield name
    yield from (f"{stem}-{number}.{extension}" for number in count(2))


def _split(name: str) -> tuple[str, str]:
    stem, dot, extension = name.rpartition(".")
    return (stem, extension) if dot else (name, "")


def _from_disposition(header: bytes) -> str:
    message, name = Message(), ""
    message["Content-Disposition"] = unlabelled_text(header)[:MAX_HEADER_LENGTH]
    try:
        parameters = message.get_params([], "Content-Disposition")
    except (TypeError, ValueError):  # continuations that are numbered wrongly
        return ""
    # `get_filename` would prefer `filename`, the fallback, to `filename*`.
    for value in (value for key, value in parameters if key.lower() == "filename"):
        if not isinstance(value, tuple):
            name = name or value
            continue
        with suppress(LookupError, ValueError):
            charset, _, octets = value
            if extended := octets.encode("latin-1").decode(charset or "utf-8"):
                return extended
    if name.startswith("=?"):  # an e-mail's encoded word, which browsers accept
        with suppress(LookupError, ValueError, HeaderParseError):
            return str(make_header(decode_header(name)))
    # Java escapes a name as it would a form's field, with + for a space.
    return _unescaped(name.replace("+", " ") if _ESCAPE.search(name) else name)


def _from_url(url: str) -> list[str]:
    parts = urlsplit(url)
    values = (part.partition("=")[2].replace("+", " ") for part in parts.query.split("&"))
    files = [v for v in values if extension_of(v) in DOCUMENT_EXTENSIONS]
    return [_unescaped(name) for name in (parts.path.partition(";")[0].rstrip("/"), *files)]


def _unescaped(text: str) -> str:
    return unlabelled_text(unquote_to_bytes(text))


def _plain(name: str) -> str:
    """Its last part, safe on any system: no folder, control or hidden direction, and no device."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1]
    visible = "".join(c for c in last if not unicodedata.category(c).startswith("C"))
    safe = _UNSAFE.sub("_", visible).lstrip(". -~").rstrip(". ")
    return f"_{safe}" if _DEVICE.match(safe) else safe
