"""Maps symbol fonts' characters to Unicode, since a ticked box is a term of the contract."""

import re
from functools import lru_cache

BULLET = "•"
# A symbol font's characters are stored as their byte, or as that byte in this private block.
_PRIVATE_BLOCK = 0xF000
_FAMILY = re.compile(r"wingdings[ -]?([23]?)|(webdings)|(dingbats|zadb)|^symbol(?:mt)?$", re.I)
_FONTS = {
    "wingdings": dict(zip("onpqr¨þýxüûlØ§uv¡", "☐■☐☐☐☐☑☒☒✓✗●➢▪◆◆○", strict=True)),
    "wingdings 2": dict(zip("£*RQSTPO¢", "☐☐☑☒☒☒✓✗■", strict=True)),
    "wingdings 3": {},
    "webdings": dict(zip("arcg", "✓✗☐■", strict=True)),
    "zapfdingbats": dict(zip("345678lnoquH", "✓✓✗✗✗✗●■☐☐◆★", strict=True)),
    "symbol": dict(zip("·´¸£³¹»Ö¥®", "•×÷≤≥≠≈√∞→", strict=True))
    | dict(zip("abcdefghiklmnopqrstuwxyz", "αβχδεφγηικλμνοπθρστυωξψζ", strict=True))
    | dict(zip("DFGLPQSWXY", "ΔΦΓΛΠΘΣΩΞΨ", strict=True)),
}


@lru_cache(maxsize=1024)
def family_of(font: str) -> str | None:
    """The symbol font that a name means, if any."""
    found = _FAMILY.search(font)
    if found is None:
        return None
    if found[1] is not None:
        return f"wingdings {found[1]}".strip()
    return "webdings" if found[2] else "zapfdingbats" if found[3] else "symbol"


def as_shown(text: str, font: str) -> str:
    family = family_of(font)
    return "".join(_shown(character, family) for character in text) if family else text


def bullet(text: str, font: str) -> str:
    """Normalises decorative bullets to one character, so that none reads as a letter."""
    shown = as_shown(text, font)
    is_letter = len(shown) == 1 and (shown.isalpha() or shown.isascii() or _is_private(shown))
    return BULLET if is_letter and not "\u4e00" <= shown <= "\u9fff" else shown


def _shown(character: str, family: str) -> str:
    """What a character shows. Only Symbol has digits and punctuation; the rest are ornaments."""
    byte = chr(ord(character) - _PRIVATE_BLOCK) if _is_private(character) else character
    is_itself = family == "symbol" or byte.isspace() or byte > "\xff"
    return _FONTS[family].get(byte, byte if is_itself else BULLET)


def _is_private(character: str) -> bool:
    return ord(character) >> 8 == _PRIVATE_BLOCK >> 8
