"""Bytes to text."""

import re

import chardet

_USUAL = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")
_ALL = (*_USUAL, "big5hkscs", "cp1252")
# chardet goes by language, and so takes English with a Chinese name in it for Windows-1252.
# Neither that nor Big5 keeps all its bytes above ASCII in pairs, as everyday GB18030 does.
_PAIRED = re.compile(rb"(?:[\x00-\x7f]++|[\xa1-\xf7][\xa1-\xfe])*+")


def text_of(data: bytes) -> str | None:
    """None if the bytes are not text. What the encoding cannot hold becomes U+FFFD."""
    encodings = _USUAL if _PAIRED.fullmatch(data) else _ALL
    found = chardet.detect(
        data, include_encodings=encodings, no_match_encoding=None, max_bytes=len(data) or 1
    )
    return data.decode(found["encoding"], "replace") if found["encoding"] else None
