"""Reads what qualifies a dose: whom it is for, its route and frequency, and whether it is a cap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.doses import Dose, DoseExtractor
from pincite_structurer.clinical.quantities import denominators, plain
from pincite_structurer.clinical.source import ClinicalSource

MAXIMUM = "maximum"


class Surroundings(NamedTuple):
    """The words of its sentence that belong to one amount."""

    before: Span
    own: Span
    """The end of `before` that shares the amount's phrase."""
    after: Sequence[Span]
    is_aside: bool
    """The amount stands in brackets."""


def describe(doses: Sequence[Dose], extractor: DoseExtractor) -> Iterator[dict[str, str]]:
    """The attributes of each dose. The doses are in the order of the text."""
    source = extractor.source
    last: tuple[Dose, dict[str, str]] | None = None
    for dose in doses:
        around = _surroundings(dose, extractor, source.sentence_at(dose.quantity.start))
        said = _stated(source, dose, around)
        if last:
            said = _inherited(source, *last, dose) | said
        if not around.is_aside:
            last = dose, said
        yield said


def _stated(source: ClinicalSource, dose: Dose, around: Surroundings) -> dict[str, str]:
    quantity, header = dose.quantity, [dose.header] if dose.header else []
    near, wide = [around.own, *header], [around.own, *around.after, around.before]
    pers = [*quantity.per, *_pers(source, near), *_header_pers(source, dose.header)]
    attributes = {
        "amount": plain(quantity.amount),
        "amount_max": plain(quantity.amount_max) if quantity.amount_max else "",
        "unit": quantity.unit,
        "per": "/".join(dict.fromkeys(pers)),
        "role": next(filter(None, (source.first_of("role", place) for place in near)), ""),
        "route": _first(source, "routes", [*wide, *header]),
        "frequency": _first(source, "frequencies", wide),
        "concentration": _concentration(source, dose),
        "condition": _condition(source, around, header),
    }
    return {name: value for name, value in attributes.items() if value}


def _inherited(
    source: ClinicalSource, last: Dose, said: dict[str, str], dose: Dose
) -> dict[str, str]:
    """The attributes kept from the last dose: both of 成人极量每次 20 mg，每日 60 mg are maxima."""
    gap = Span(last.quantity.end, dose.quantity.start)
    if last.drug != dose.drug or source.sentence_at(gap.start).end < gap.end:
        return {}
    is_capped = said.get("role") == MAXIMUM and not source.has("next_regimen", gap)
    return {name: said[name] for name in ("condition", "role")[: 1 + is_capped] if name in said}


def _surroundings(dose: Dose, extractor: DoseExtractor, sentence: Span) -> Surroundings:
    """The words that belong to a dose. Brackets that hold an amount are read by themselves."""
    source, quantity = extractor.source, dose.quantity
    brackets = (Span(*m.span()) for m in source.find_all("aside", sentence.start, sentence.end))
    asides = Found(each for each in brackets if extractor.quantities.within(each.start, each.end))
    own_aside = asides.at(quantity.start)
    frame = own_aside or sentence
    others = Found(
        each
        for each in extractor.landmarks(frame)
        if each not in (quantity, dose.drug) and asides.at(each.start) == own_aside
    )
    start, end = frame.start, frame.end
    if earlier := others.last(start, quantity.start):
        begins = dose.drug.start if earlier.end <= dose.drug.start else quantity.start
        start = _border(source, earlier.end, min(begins, quantity.start))
    later = others.first(quantity.end, end)
    after, position = [], quantity.end
    for aside in asides.within(quantity.end, later.start if later else end):
        after.append(Span(position, aside.start))
        position = aside.end
    after.append(Span(position, _border(source, position, later.start) if later else end))
    comma = source.last("comma", start, quantity.start)
    own = Span(comma.end() if comma else start, quantity.start)
    return Surroundings(Span(start, quantity.start), own, after, own_aside is not None)


def _border(source: ClinicalSource, start: int, end: int) -> int:
    """Where one regimen's words end and the next's begin: at a "then" or the last comma."""
    border = source.search("next_regimen", start, end) or source.last("comma", start, end)
    border = border or source.last("between_regimens", start, end)
    return border.start() if border else start


def _pers(source: ClinicalSource, places: Sequence[Span]) -> Iterator[str]:
    """Yields the denominators that precede an amount, as in 每日每公斤体重 5 mg."""
    for name in source.names_under("per_before"):
        if any(source.has(f"per_before.{name}", place) for place in places):
            yield name


def _header_pers(source: ClinicalSource, header: Span | None) -> Sequence[str]:
    """The denominators in a column's header, as in "Dose (/kg/day)"."""
    opening = source.search("header_per", header.start, header.end) if header else None
    return denominators(source, opening.end())[0] if opening else ()


def _first(source: ClinicalSource, name: str, places: Sequence[Span]) -> str:
    for place in places:
        match = source.search(name, place.start, place.end)
        if match and not source.before("negation_before", Span(*match.span())):
            return source.words(Span(*match.span()))
    return ""


def _concentration(source: ClinicalSource, dose: Dose) -> str:
    found = source.before("concentration_before", dose.drug) or source.after(
        "concentration_after", dose.drug
    )
    return source.words(Span(*found.span("strength"))) if found else ""


def _condition(source: ClinicalSource, around: Surroundings, header: Sequence[Span]) -> str:
    for place in around.after:
        if match := source.search("condition_after", place.start, place.end):
            return source.words(source.bare(*match.span("who")))
    found = [
        *(m for place in header for m in source.find_all("condition", place.start, place.end)),
        *source.find_all("conditions", around.before.start, around.before.end),
    ]
    return "; ".join(dict.fromkeys(source.words(source.bare(*match.span())) for match in found))
