"""Sums that are written both in words and in figures."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pincite.values import Amount, Money, Values
from pincite.values.numerals import parse_chinese
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.units import scale_in
from pincite_structurer.rules.results import Result, failed, passed

_SPOKEN = dict(zip("壹贰叁肆伍陆柒捌玖", "一二三四五六七八九", strict=True))
_DIGITS = re.compile(r"\d+")
_SPACED_GROUPS = re.compile(r"(?<![0-9.,])[0-9]{1,3} (?:[0-9]{3} )*\Z")
_RESUMED = re.compile(r"[^()]{1,120}\b(?:hundred|thousand|million)\b[a-z -]{0,40}\)")
_LABEL_REACH = 8  # characters
_LEAST_SPELT_OUT = 100  # a smaller number beside a sum is a count of something
_PAIR_REACH = 40  # characters between the two forms of a sum that stand apart


def amount_words_mismatch(contract: CheckContext) -> Iterator[Result]:
    for words, figures in _pairs(contract):
        agrees = round(figures.value, 2) in (round(words.value, 2), _as_spoken(contract, words))
        if agrees or _with_spaced_groups(contract, figures) == words.value:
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


def _with_spaced_groups(contract: CheckContext, figures: Amount) -> Decimal | None:
    """The value of 5 600.00, where spaces part the thousands and only the last group was read."""
    lead = contract.prose.around(figures, _PAIR_REACH).before(figures)
    groups = _SPACED_GROUPS.search(contract.prose.folded, lead.start, figures.start)
    return int(groups[0].replace(" ", "")) * 1000 + figures.value if groups else None


def _as_spoken(contract: CheckContext, words: Amount) -> Decimal | None:
    """The value of 壹万伍 if its last unit was left off, as in speech."""
    number = contract.prose.values.numbers.first(words.start, words.end)
    written = number.of(contract.prose.folded) if number else ""
    is_open = len(written) > 2 and written[-1] in _SPOKEN and written[-2] in "万仟佰"
    return parse_chinese(written[:-1] + _SPOKEN[written[-1]]) if is_open else None


def _pairs(contract: CheckContext) -> Iterator[tuple[Amount, Amount]]:
    # A price list may have a million figures, and none is worth reading if no sum is in words.
    if not contract.context.is_a("contract") and not _may_spell_a_sum(contract.context.text):
        return
    for money in contract.prose.values.money:
        words = money.words or _words_beside(contract, money)
        figures = (
            money.figures or _figures_apart(contract, money) or _figures_in_row(contract, money)
        )
        if not (words and figures) or len({words.currency, figures.currency} - {""}) > 1:
            continue  # in two currencies, one is the other converted
        if not (_is_unit_price(contract, figures, words) or _is_cut_short(contract, words)):
            yield words, figures


def _may_spell_a_sum(text: str) -> bool:
    values = Values("".join(dict.fromkeys(_DIGITS.sub("", text).splitlines(keepends=True))))
    is_large = any(number.value >= _LEAST_SPELT_OUT for number in values.numbers)
    return is_large or any(amount.in_words for amount in values.amounts)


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


def _is_cut_short(contract: CheckContext, words: Amount) -> bool:
    """Whether a sum in words goes on before its bracket closes, as after a page's footer."""
    return _RESUMED.match(contract.prose.folded, words.end) is not None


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
    if not is_total or len(numbers) != 1 or numbers[0].in_words or _has_scaled_tables(contract):
        return None
    return Amount(numbers[0].start, numbers[0].end, numbers[0].value, "")


@memoized
def _has_scaled_tables(contract: CheckContext) -> bool:
    units = contract.prose.find_all("tables.unit")
    return any((scale_in(unit[0]) or 1) > 1 for unit in units)
