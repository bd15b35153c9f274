"""Computes the typed keys by which cells are sorted, filtered and counted."""

import math
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pincite.analysis.masking import printable
from pincite.reports.grid import standing
from pincite.text.folding import fold
from pincite.v1.cells_pb2 import Abstract, CellItem, GridCell
from pincite.values import Values
from pincite_gateway.abstracts.cells import RANKS

LONGEST_VALUE = 200  # characters
SORTED_BY = 40  # the first characters of a text
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_DATE = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}")


@dataclass(frozen=True)
class Measure:
    number: float
    unit: str = ""
    annual: float = 0
    """A rate for a year, so that rates by the day and by the year sort together."""

    @property
    def size(self) -> float:
        return self.annual or self.number


def measure_of(value: str, kind: str, currency: str = "") -> Measure | None:
    """Returns the size of a value in its normal form, or None if it has none."""
    if value in RANKS.get(kind, ()):
        return Measure(RANKS[kind].index(value))
    if kind in ("amount", "number") and _NUMBER.fullmatch(value):
        return Measure(float(value), currency)
    if kind == "date" and _DATE.fullmatch(value):
        return Measure(int(value.replace("-", "").ljust(8, "0")))
    if kind == "percent" and (rates := Values(value).rates):
        annual = rates[0].annual
        return Measure(float(rates[0].value), rates[0].per or "", float(annual or 0))
    if kind == "period" and value == "indefinite":
        return Measure(math.inf)
    if kind == "period" and (periods := Values(value).periods):
        return Measure(float(periods[0].months))
    return None


def key_rows(abstract: Abstract) -> Iterator[dict[str, Any]]:
    """Yields the rows of `cell_keys`, without their job."""
    for name, cell in abstract.cells.items():
        yield from cell_rows(name, cell)


def cell_rows(name: str, cell: GridCell) -> Iterator[dict[str, Any]]:
    values = {item.value: item for item in standing(cell)}
    for place, item in enumerate(values.values() or [CellItem()]):
        measure = measure_of(item.value, cell.value_kind, item.currency)
        yield {
            "name": name,
            "place": place,
            "state": cell.state,
            "reviewed": cell.reviewed,
            "value": printable(_as_listed(name, item)[:LONGEST_VALUE]),
            "number": measure and measure.number,
            "unit": measure.unit if measure else "",
            "sort_key": _sort_key(item.value, measure) if item.value else None,
        }


def _as_listed(name: str, item: CellItem) -> str:
    """A count by value lists these, so a text that reports mask is masked."""
    return item.text if name.startswith("fact.") and "*" in item.text else item.value


def _sort_key(value: str, measure: Measure | None) -> bytes:
    """Returns bytes that sort alike in every database: numbers by size, and then texts."""
    if measure is None:
        # GB 18030 has the common characters in the order of their pinyin.
        return b"t" + fold(value[:SORTED_BY]).encode("gb18030")
    number = measure.size + 0.0  # which makes -0.0 plain zero
    (bits,) = struct.unpack(">Q", struct.pack(">d", number))
    return b"n" + struct.pack(">Q", bits ^ (2**64 - 1 if number < 0 else 2**63))
