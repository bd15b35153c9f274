"""Reads amounts of a drug, such as 0.5～1.0 mg/(kg·h). One that could be misread is left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from pincite.values import Found, Span
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.packs.glossaries import UNIT

_MICROGRAMS = {"g": 10**6, "mg": 10**3, "μg": 1}
# Typesetting leaves a space in "0. 9", and in Chinese text one divides thousands.
_NUMBER = r"(?:0\. \d+|\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?: [05]00)+(?!\d)|\d+(?:\.\d+)?)"
_RANGE_OF = r"(?<![\d.])(?P<low>{n}) ?(?P<low_scale>{s})? ?(?:(?P<low_unit>{u})? ?{to} ?(?P<high>{n}) ?(?P<scale>{s})? ?)?"


@dataclass(frozen=True, slots=True)
class Quantity(Span):
    amount: Decimal
    amount_max: Decimal | None
    unit: str
    per: tuple[str, ...]
    is_sure: bool
    """False if it may be a piece of something else, or OCR doubts it."""


class Quantities:
    def __init__(self, source: ClinicalSource) -> None:
        self._source = source
        symbols = source.packs.words("clinical.dose_units")
        self._units = {
            spelling: term.name
            for glossary in source.packs.glossaries
            for term in glossary.terms
            if term.category == UNIT and term.name in symbols
            for spelling in term.spellings
        } | {symbol: symbol for symbol in symbols}
        units = "|".join(re.escape(s.lower()) for s in sorted(self._units, key=len, reverse=True))
        self._unit = f"(?:{units})(?![a-z])"
        self._range = _RANGE_OF.format(
            n=_NUMBER, s="{{clinical.scale}}", u=self._unit, to="{{clinical.to}}"
        )

    def find(self) -> Found[Quantity]:
        pattern = self._source.packs.compile("doses", f"{self._range}(?P<unit>{self._unit})")
        matches = pattern.finditer(self._source.folded)
        return Found(filter(None, (self._read(m, Span(*m.span("unit"))) for m in matches)))

    def in_cell(self, cell: Span, header: Span) -> Quantity | None:
        """A bare number, in the unit that the header of its column gives."""
        packs, folded = self._source.packs, self._source.folded
        unit = packs.compile("doses", rf"(?<=[(/,，])\s?({self._unit})").search(
            folded, header.start, header.end
        )
        number = packs.compile("doses", self._range).fullmatch(folded, cell.start, cell.end)
        return self._read(number, Span(*unit.span(1))) if unit and number else None

    def _read(self, match: re.Match[str], unit_at: Span) -> Quantity | None:
        source = self._source
        unit = self._symbol(unit_at)
        if unit is None:
            return None
        per, per_end = _denominators(source, unit_at.end)
        span = Span(match.start(), per_end if unit_at.end == match.end() else match.end())
        low, high = _numbers(match, source)
        low_unit = self._symbol(Span(*match.span("low_unit"))) if match["low_unit"] else unit
        if high is not None and low_unit != unit and {low_unit, unit} <= _MICROGRAMS.keys():
            high, unit = high * _MICROGRAMS[unit] / _MICROGRAMS[low_unit or unit], low_unit or unit
        is_sure = (
            low_unit == unit
            and (high is None or low < high)
            and low > 0
            and not source.before("no_dose_before", span)
            and not source.match("no_dose_after", per_end)
            and not source.body.is_doubtful(span.start, span.end)
        )
        return Quantity(span.start, span.end, low, high, unit, per, is_sure)

    def _symbol(self, span: Span) -> str | None:
        written = "".join(_half_width(span.of(self._source.text)))
        return self._units.get(written)


def _half_width(words: str) -> Iterator[str]:
    return (chr(ord(c) - 0xFEE0) if "！" <= c <= "～" else c for c in words)


def _numbers(match: re.Match[str], source: ClinicalSource) -> tuple[Decimal, Decimal | None]:
    def value(group: str) -> Decimal:
        return Decimal(re.sub("[ ,]", "", match[group]))

    def factor(group: str) -> int:
        return int(source.first_of("times", Span(*match.span(group)))) if match[group] else 1

    if not match["high"]:
        return value("low") * factor("low_scale"), None
    # In 200～400万 the 万 counts for both, and in 5000～1万 it does not.
    shares_scale = not match["low_scale"] and not match["low_unit"] and value("low") < value("high")
    low = value("low") * factor("scale" if shares_scale else "low_scale")
    return low, value("high") * factor("scale")


def _denominators(source: ClinicalSource, position: int) -> tuple[tuple[str, ...], int]:
    """What the amount is counted by, such as kg and day, and where that ends."""
    per = []
    while each := source.match("per_part", position):
        per.append(source.first_of("per", Span(*each.span())))
        position = each.end()
    return tuple(per), position


def plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
