"""Reads the addresses of cells."""

import re
from functools import cache

from pincite_parser.flow_formats.sheets.workbook import Position

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,7})")


def position_of(address: str) -> Position | None:
    """B3 as (2, 1)."""
    found = _ADDRESS.fullmatch(address)
    return (int(found[2]) - 1, _column(found[1])) if found else None


@cache
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
