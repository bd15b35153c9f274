"""Reads amounts of a drug, such as 0.5～1.0 mg/(kg·h). One that could be misread is left out."""

import re
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.packs.glossaries import UNIT

_MICROGRAMS = {"g": 10**6, "mg": 10**3, "μg": 1}
# Typesetting leaves a space in "0. 9", and in Chinese text one divides thousands.
_NUMBER = r"(?:0\. \d+|\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?: [05]00)+(?!\d)|\d+(?:\.\d+)?)"
_RANGE_OF = (
    r"(?<![\d.])(?P<low>{n}) ?(?P<low_scale>{s})? ?"
    r"(?:(?:(?P<low_unit>{u})(?:{per}){{0,3}})? ?{to} ?(?P<high>{n}) ?(?P<scale>{s})? ?)?"
)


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
            n=_NUMBER,
            s="{{clinical.scale}}",
            u=self._unit,
            per="{{clinical.per_part}}",
            to="{{clinical.to}}",
        )

    def find(self, drugs: Found[Drug]) -> Found[Quantity]:
        pattern = self._source.packs.compile("doses", f"{self._range}(?P<unit>{self._unit})")
        folded, found, position = self._source.folded, [], 0
        while match := pattern.search(folded, position):
            # In "B12 500 μg" the 12 is part of a name, and no thousands.
            if (drug := drugs.at(match.start())) and folded[drug.end : drug.end + 1] == " ":
                position = drug.end
                continue
            is_named = folded[match.start() - 1] == " " and bool(drugs.at(match.start() - 2))
            found.append(self._read(match, Span(*match.span("unit")), is_named))
            position = match.end()
        return Found(filter(None, found))

    def in_cell(self, cell: Span, header: Span) -> Quantity | None:
        """Reads a bare number, in the unit that the header of its column gives."""
        packs, folded = self._source.packs, self._source.folded
        unit = packs.compile("doses", rf"(?<=[(/,，])\s?({self._unit})").search(
            folded, header.start, header.end
        )
        number = packs.compile("doses", self._range).fullmatch(folded, cell.start, cell.end)
        return self._read(number, Span(*unit.span(1))) if unit and number else None

    def _read(self, match: re.Match[str], unit_at: Span, is_named: bool = False) -> Quantity | None:
        source = self._source
        unit = self._symbol(unit_at)
        if unit is None:
            return None
        per, per_end = denominators(source, unit_at.end)
        span = Span(match.start(), per_end if unit_at.end == match.end() else match.end())
        low, high = _numbers(match, source)
        low_unit = self._symbol(Span(*match.span("low_unit"))) if match["low_unit"] else unit
        if high is not None and low_unit != unit and {low_unit, unit} <= _MICROGRAMS.keys():
            high, unit = high * _MICROGRAMS[unit] / _MICROGRAMS[low_unit or unit], low_unit or unit
        low_per = denominators(source, match.end("low_unit"))[0] if match["low_unit"] else ()
        is_sure = (
            low_unit == unit
            and low_per in ((), per)
            and (high is None or low < high)
            and low > 0
            and (is_named or not source.before("no_dose_before", span))
            and not source.match("no_dose_after", per_end)
            and not source.body.is_doubtful(span.start, span.end)
        )
        return Quantity(span.start, span.end, low, high, unit, per, is_sure)

    def _symbol(self, span: Span) -> str | None:
        written = span.of(self._source.text)
        return self._units.get(written) or self._units.get(normalize("NFKC", written))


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


def denominators(source: ClinicalSource, position: int) -> tuple[tuple[str, ...], int]:
    """What the amount is counted by, such as kg and day, and where that ends."""
    per = []
    while each := source.match("per_part", position):
        name = source.first_of("per", Span(*each.span()))
        hours = re.findall(r"(\d+) ?h", each[0]) if name == "h" else []  # as in 1 g/8 h
        per.append("".join([*hours, name]))
        position = each.end()
    return tuple(per), position


def plain(number: Decimal) -> str:
    return f"{number.normalize():f}"
