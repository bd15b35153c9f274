"""What qualifies a dose: whom it is for, how and how often it is given, and whether it is a cap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.values import Span
from pincite_structurer.clinical.doses import Dose, Pharmacy
from pincite_structurer.clinical.quantities import plain
from pincite_structurer.clinical.source import ClinicalSource


class Surroundings(NamedTuple):
    """The words of its sentence that belong to one amount."""

    before: Span
    own: Span
    """The end of `before` that shares the amount's phrase."""
    after: Sequence[Span]


def describe(doses: Sequence[Dose], pharmacy: Pharmacy) -> Iterator[dict[str, str]]:
    """The attributes of each dose. The doses are in the order of the text."""
    source = pharmacy.source
    condition, last = "", None
    for dose in doses:
        quantity = dose.quantity
        sentence = source.sentence_at(quantity.start)
        around = _surroundings(dose, pharmacy, sentence)
        header = [dose.header] if dose.header else []
        goes_on = last and last.drug == dose.drug and last.quantity.start >= sentence.start
        condition = _condition(source, around, header) or (condition if goes_on else "")
        last = dose
        near, wide = [around.own, *header], [around.own, *around.after, around.before]
        attributes = {
            "amount": plain(quantity.amount),
            "amount_max": plain(quantity.amount_max) if quantity.amount_max else "",
            "unit": quantity.unit,
            "per": "/".join(dict.fromkeys([*quantity.per, *_pers(source, near)])),
            "role": next(filter(None, (source.first_of("role", place) for place in near)), ""),
            "route": _first(source, "routes", [*wide, *header]),
            "frequency": _first(source, "frequencies", wide),
            "concentration": _concentration(source, dose),
            "condition": condition,
        }
        yield {name: value for name, value in attributes.items() if value}


def _surroundings(dose: Dose, pharmacy: Pharmacy, sentence: Span) -> Surroundings:
    """Brackets that hold an amount, as in 0.9 mg/kg（最大 90 mg）静滴, are read by themselves."""
    source, quantity = pharmacy.source, dose.quantity
    asides = [
        aside
        for aside in (
            Span(*m.span()) for m in source.find_all("aside", sentence.start, sentence.end)
        )
        if pharmacy.quantities.within(aside.start, aside.end)
    ]
    frame = next((aside for aside in asides if aside.covers(quantity)), sentence)
    asides = [aside for aside in asides if aside != frame]
    others = [
        each
        for each in pharmacy.landmarks(frame)
        if each not in (quantity, dose.drug) and not any(aside.covers(each) for aside in asides)
    ]
    start, end = frame.start, frame.end
    if earlier := [each.end for each in others if each.start < quantity.start]:
        start = _border(
            source,
            max(earlier),
            quantity.start if max(earlier) > dose.drug.start else dose.drug.start,
        )
    if later := [each.start for each in others if each.start > quantity.start]:
        end = _border(source, quantity.end, min(later))
    comma = source.last("comma", start, quantity.start)
    after, position = [], quantity.end
    for aside in (aside for aside in asides if quantity.end <= aside.start < end):
        after.append(Span(position, aside.start))
        position = aside.end
    own = Span(comma.end() if comma else start, quantity.start)
    return Surroundings(Span(start, quantity.start), own, [*after, Span(position, end)])


def _border(source: ClinicalSource, start: int, end: int) -> int:
    """The words between two regimens belong to the first, up to a "then" or the last comma."""
    border = source.search("next_regimen", start, end) or source.last("comma", start, end)
    return border.start() if border else start


def _pers(source: ClinicalSource, places: Sequence[Span]) -> Iterator[str]:
    """As in 每日每公斤体重 5 mg."""
    for name in source.names_under("per_before"):
        if any(source.has(f"per_before.{name}", place) for place in places):
            yield name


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
    first = around.after[0]
    if match := source.search("condition_after", first.start, first.end):
        return source.words(source.bare(*match.span("who")))
    places = [around.before, *header]
    found = (m for place in places for m in source.find_all("conditions", place.start, place.end))
    return "; ".join(source.words(source.bare(*match.span())) for match in found)
