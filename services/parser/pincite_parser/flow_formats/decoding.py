"""Bytes to a document's text."""

import re
from unicodedata import normalize

from pincite.text.encodings import text_of
from pincite_parser.pdf.characters import LIGATURES

_LINE_END = re.compile(r"\r\n?")
_CONTROLS = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff]")


def decode(data: bytes) -> str | None:
    """The text with plain line ends and no control codes, or None if the bytes are not text."""
    text = text_of(data)
    if text is None:
        return None
    text = _CONTROLS.sub("", _LINE_END.sub("\n", text))
    # Text copied from a PDF keeps its ligatures, and no rule would know "eﬀective".
    return LIGATURES.sub(lambda ligature: normalize("NFKC", ligature[0]), text)
