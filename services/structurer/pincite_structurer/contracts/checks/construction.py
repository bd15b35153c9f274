"""The shortest warranty that the law allows for each part of a building."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Label, Result, failed, passed

_TABLE_REACH = 400  # characters from a table's head to a row


def warranty_too_short(contract: CheckContext) -> Iterator[Result]:
    rows = contract.context.packs.tables["checks.warranties"]
    least = {str(row["part"]): Decimal(str(row["years"])) for row in rows}
    for sentence in contract.prose.sentences("warranty.cues"):
        is_works = contract.is_kind("construction") or sentence.says("warranty.named_works")
        for words, length, years in _stated(sentence) if is_works else ():
            for part in _parts(words, list(least)) if _is_warranty(contract, sentence) else ():
                if years >= least[part]:
                    yield passed(sentence, length)
                else:
                    label = Label(f"checks.warranty.{part}")
                    yield failed("short", sentence, length, part=label, length=length).against("a")


def _is_warranty(contract: CheckContext, sentence: Stretch) -> bool:
    """Whether a row or an item is about warranty, by its own words, its table or its title."""
    start = contract.clause_at(sentence, 0).start
    if "\t" in sentence.text:
        start = min(start, sentence.start - _TABLE_REACH)
    leads = (contract.prose.stretch(start, sentence.end), contract.lead_in(sentence))
    return any(lead and lead.says("warranty.word") for lead in leads)


def _stated(sentence: Stretch) -> Iterator[tuple[Stretch, Span, Decimal]]:
    """Each length in years, with the words that say what it is for. A season comes once a year."""
    lengths: list[tuple[Span, Decimal]] = [(p, p.months / 12) for p in sentence.periods]
    seasons = sentence.find_all("warranty.seasons")
    lengths += [(each, each.numbers[0].value) for each in seasons if each.numbers]
    rest = sentence
    for length, years in sorted(lengths, key=lambda each: each[0].start):
        words, rest = rest.before(length), rest.after(length)
        if rest.opens_with("warranty.warrants"):  # 两年的防水保修
            words = sentence.phrase_at(length).after(length)
        if not sentence.phrase_at(length).says("warranty.other_period"):
            yield words, length, years


def _parts(words: Stretch, known: list[str]) -> list[str]:
    if by_life := words.find_all("warranty.design_life"):
        words = words.after(by_life[-1])
    named = [part for part in known if words.says(f"warranty.{part}")]
    return [part for part in named if part != "whole"] or named
