"""Sums that are written both in words and in figures."""

from collections.abc import Iterator

from pincite.values import Amount, Money
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.rules.results import Result, failed, passed

_LABEL_REACH = 8  # characters
_LEAST_SPELT_OUT = 100  # a smaller number beside a sum is a count of something
_PAIR_REACH = 40  # characters between the two forms of a sum that stand apart


def amount_words_mismatch(contract: CheckContext) -> Iterator[Result]:
    for words, figures in _pairs(contract):
        if round(words.value, 2) == round(figures.value, 2):
            yield passed(words, figures)
        else:
            yield failed(
                "differ",
                words,
                figures,
                words=words,
                words_value=words.value,
                figures=figures,
                figures_value=figures.value,
            )


def _pairs(contract: CheckContext) -> Iterator[tuple[Amount, Amount]]:
    for money in contract.prose.values.money:
        words = money.words or _words_beside(contract, money)
        figures = (
            money.figures or _figures_apart(contract, money) or _figures_in_row(contract, money)
        )
        if words and figures and not _is_unit_price(contract, figures, words):
            yield words, figures


def _words_beside(contract: CheckContext, figures: Money) -> Amount | None:
    """Finds the sum in words beside a figure where they name no currency: "£900 (nine hundred)"."""
    prose, numbers = contract.prose, contract.prose.values.numbers
    before = numbers.last(figures.start - 3 * _PAIR_REACH, figures.start)
    for number in (numbers.first(figures.end, figures.end + _PAIR_REACH), before):
        if number and number.in_words and number.value >= _LEAST_SPELT_OUT:
            between = prose.stretch(min(number.end, figures.end), max(number.start, figures.start))
            if between.opens_with("amounts.bracket") and number.of(prose.folded).isascii():
                return Amount(number.start, number.end, number.value, "", in_words=True)
    return None


def _is_unit_price(contract: CheckContext, figures: Amount, words: Amount) -> bool:
    """Whether the figure is a unit price, and so another sum: 单价500元，合计大写伍仟元."""
    both = contract.prose.stretch(figures.start - _LABEL_REACH, words.start)
    return both.says("amounts.unit_then_total")


def _figures_apart(contract: CheckContext, words: Money) -> Amount | None:
    """The figures for a sum in words, where a label or an aside stands between the two."""
    prose, found = contract.prose, []
    before = prose.values.money.last(words.start - _PAIR_REACH, words.start)
    after = prose.values.money.first(words.end, words.end + _PAIR_REACH)
    for other in (before, after):
        if other and other.figures and not other.words:
            between = prose.stretch(min(words.end, other.end), max(words.start, other.start))
            if between.opens_with("amounts.restated"):
                found.append(other.figures)
    return min(found, key=lambda figures: figures.value != words.value, default=None)


def _figures_in_row(contract: CheckContext, words: Money) -> Amount | None:
    """The one bare number after the words in a total's row, unless tables count in 万元."""
    row = contract.prose.paragraph_at(words)
    numbers = row.after(words).numbers
    is_total = "\t" in row.text and row.says("amounts.total_row")
    if not is_total or len(numbers) != 1 or numbers[0].in_words or _counts_in_wan(contract):
        return None
    return Amount(numbers[0].start, numbers[0].end, numbers[0].value, "")


@memoized
def _counts_in_wan(contract: CheckContext) -> bool:
    return contract.prose.mentions("tables.wan")
