"""Converts between units of one base, such as tonnes and kilograms."""

import re
from decimal import Decimal
from typing import NamedTuple

from pincite.text.folding import fold
from pincite_structurer.packs import Packs

_COUNT = re.compile(r"([1-9][0-9]{0,8}(?:\.[0-9]{1,6})?|0\.[0-9]{0,5}[1-9])(?:/([1-9][0-9]{0,8}))?")


class UnitSize(NamedTuple):
    base: str
    size: Decimal


class Units:
    def __init__(self, packs: Packs) -> None:
        self._measures = {
            word: UnitSize(str(row["base"]), Decimal(str(row["size"])))
            for row in packs.tables["compare.units"]
            if isinstance(words := row["words"], list)
            for word in words
        }

    def measure(self, unit: str) -> UnitSize:
        """Measures a unit, which may have a count, as "100 pcs" and "1/8 box" do."""
        word = fold(unit).strip(". ")
        count = _COUNT.match(word)
        if count:
            word = word[count.end() :].strip() or "piece"
        singular = word.removesuffix("es" if word.endswith("xes") else "s")
        known = self._measures.get(word) or self._measures.get(singular)
        base, size = known or UnitSize(singular, Decimal(1))
        return UnitSize(base, size * Decimal(count[1]) / int(count[2] or 1) if count else size)

    def ratio(self, unit: str, other: str) -> Decimal | None:
        """How many of `other` make one `unit`, or None if they do not convert."""
        ours, theirs = self.measure(unit), self.measure(other)
        return ours.size / theirs.size if ours.base == theirs.base else None
