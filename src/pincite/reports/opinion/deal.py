"""Sets out the deal in half a page: the parties, the main facts and the deal terms."""

from collections.abc import Iterator
from itertools import zip_longest

from pincite.analysis.sides import OTHER_SIDE, side_label, side_name
from pincite.reports import facts, terms
from pincite.reports.formatter import ReportFormatter
from pincite.reports.opinion.model import (
    Cell,
    OpinionParagraph,
    OpinionPart,
    OpinionTable,
    Words,
    cell_of,
)
from pincite.v1.analysis_pb2 import Field

MAIN_FACTS = (
    "total_amount",
    "term",
    "signing_date",
    "effective_date",
    "expiry_date",
    "governing_law",
)
VALUE_WIDTH = 120
"""Letters."""
_SHARES = (0.2, 0.3, 0.2, 0.3)


def deal_parts(formatter: ReportFormatter) -> list[OpinionPart]:
    say, blank = formatter.say, (cell_of(""), cell_of(""))
    pairs = [*_parties(formatter), *_facts(formatter)]
    rows = [
        [*left, *right] for left, right in zip_longest(pairs[::2], pairs[1::2], fillvalue=blank)
    ]
    return [
        OpinionTable(_SHARES, rows),
        OpinionParagraph(say("opinion.deal_note"), "small"),
    ]


def _parties(formatter: ReportFormatter) -> Iterator[tuple[Cell, Cell]]:
    analysis, say, clean = formatter.analysis, formatter.say, formatter.clean
    names = {side: side_name(side, analysis) for side in OTHER_SIDE}
    others = [f for f in analysis.fields if f.name == "parties" and f.value not in names.values()]
    for side, name in names.items():
        label = side_label(side, analysis, say)
        if name or not others:
            label = say("opinion.party") if label == name else label
            yield cell_of(clean(label)), cell_of(clean(name) or say("opinion.unnamed"))
    for other in others:
        yield cell_of(say("opinion.party")), cell_of(facts.value_of(other, formatter))


def _facts(formatter: ReportFormatter) -> Iterator[tuple[Cell, Cell]]:
    analysis = formatter.analysis
    for name in MAIN_FACTS:
        for fact in (each for each in analysis.fields if each.name == name):
            yield _pair(fact, facts.value_of(fact, formatter), formatter)
    for term in analysis.deal_terms:
        yield _pair(term, terms.shown_answer(term, formatter), formatter)


def _pair(fact: Field, value: str, formatter: ReportFormatter) -> tuple[Cell, Cell]:
    line = [Words(formatter.short(value, VALUE_WIDTH))]
    if place := formatter.short_place(fact.evidence):
        line.append(Words(" " + f"[{place.rstrip('.、')}]".replace(" ", "\xa0"), "aside"))
    return cell_of(facts.label_of(fact, formatter)), [line]
