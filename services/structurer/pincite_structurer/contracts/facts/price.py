"""Extracts the whole price of a contract, and its tax."""

from collections.abc import Iterator

from pincite.text.spans import Found, Span
from pincite.values import Money
from pincite_structurer.contracts.facts.model import Party, Price
from pincite_structurer.contracts.facts.price_tables import (
    from_summary_table,
    is_in_other_table,
    single_items,
    table_totals,
)
from pincite_structurer.contracts.facts.tax import is_net, is_tax_rate, with_tax
from pincite_structurer.document.prose import Prose
from pincite_structurer.document.units import WAN, bare_money

_CUE_REACH = 70  # characters between a label and its amount
# By the kind of label: 合同总价; then 费用合计; then a table's 合计; then a plain 服务费; and last
# the one sum of a clause on the price, or of a table of goods.
_CONFIDENCE = {"whole": 0.95, "sum": 0.85, "row": 0.8, "plain": 0.7, "implied": 0.6}
_CLAUSE_REACH = 200  # characters of its clause, on either side, that may qualify a sum
_LABELS = ("whole", "sum", "row", "plain")
_DISAGREEING = 0.5  # words and figures differ, and the figures are given


def read_price(source: Prose, parties: tuple[Party, ...], title: Span | None) -> Price:
    found = _by_label(source, parties, title)
    kind = next((kind for kind in _CONFIDENCE if found[kind]), None)
    if kind is None:
        return from_summary_table(source, _CONFIDENCE["row"])
    statements = [money for money in found[kind] if not source.is_aside(money.start)] or found[kind]
    statements = [money for money in statements if not is_net(source, money)] or statements
    if kind == "whole":
        statements = _without_subtotals(source, statements)
    total = statements[0]
    confidence = _CONFIDENCE[kind] if total.agrees else _DISAGREEING
    return with_tax(source, Price(total, confidence, tuple(statements)))


def _without_subtotals(source: Prose, sums: list[Money]) -> list[Money]:
    """Drops subtotals, such as a 设备总价 in the clause of 合同总价, and puts the total first."""
    if whole := _unless_parts(sums):
        return whole
    own = [money for money in sums if source.before("price.of_contract", money, _CUE_REACH)]
    if not own:
        return sums
    clause, named = source.top_clause_at(own[0].start), set(own)
    return own + [m for m in sums if m not in named and source.top_clause_at(m.start) != clause]


def _by_label(
    source: Prose, parties: tuple[Party, ...], title: Span | None
) -> dict[str, list[Money]]:
    """The sums that may be the price, by the strength of their label."""
    may_be_loan = title is None or _is_about(source, parties, title, "price.loan")
    is_lease = title is not None and source.has("price.lease", title)
    found: dict[str, list[Money]] = {kind: [] for kind in _CONFIDENCE}
    for money in Found([*source.values.money, *_myriads(source)]):
        if kind := _label_kind(source, money, may_be_loan, is_lease):
            found[kind].append(money)
    found["whole"] = list(Found([*found["whole"], *_unsigned(source)]))
    rows = [money for money in found["row"] if not is_in_other_table(source, money)]
    found["row"] = rows or list(table_totals(source))
    if source.has_chinese and not _is_about(source, parties, title, "price.periodic"):
        implied = [money for money in source.values.money if _is_implied(source, money)]
        found["implied"] = implied or list(single_items(source))
    is_employment = _is_about(source, parties, title, "price.employment")
    for kind in ("sum", "row", "plain", "implied"):
        found[kind] = [] if is_employment else _unless_parts(found[kind])
    return found


def _label_kind(source: Prose, money: Money, may_be_loan: bool, is_lease: bool) -> str | None:
    label = source.before("price.label", money, _CUE_REACH)
    if not money.value or label is None or source.after("price.per_unit", money):
        return None
    start = max(source.sentence_at(label.start()).start, label.start() - _CUE_REACH)
    if pause := source.last("price.pause", start, label.start()):
        start = pause.end()
    kind = next(kind for kind in _LABELS if label[kind])
    if not may_be_loan and source.has("price.loan", Span(*label.span(kind))):
        return None  # a loan on the side of a lease is not its price
    lead = Span(start, label.end(kind))
    if is_lease and kind == "whole" and not source.has("price.of_lease", lead):
        return None  # the worth of what is let
    if source.has("price.part", lead) or _has_share(source, Span(start, money.start)):
        return None
    sentence = Span(source.sentence_at(start).start, money.start)
    if kind != "whole" and (
        source.has("price.not_the_price", sentence) or _has_share(source, sentence)
    ):
        return None
    return kind


def _is_implied(source: Prose, money: Money) -> bool:
    """Whether a sum is the price by where it stands, whatever the fee is called."""
    sentence = source.sentence_at(money.start)
    lead = Span(sentence.start, money.start)
    if not money.value or source.is_aside(money.start) or "\t" in sentence.of(source.text):
        return False
    titles = " ".join(clause.title for clause in source.outline.path_at(money.start))
    clause = source.top_clause_at(money.start)
    start, end = money.start - _CLAUSE_REACH, money.end + _CLAUSE_REACH
    is_open = source.search("price.open", max(clause.start, start), min(clause.end, end))
    if is_open or source.pattern("price.other_clause").search(titles):
        return False
    is_named = source.has("price.subject", lead) or source.after("price.named_after", money)
    if not (is_named or source.pattern("price.clause").search(titles)):
        return False
    is_part = source.has("price.part", lead) or source.has("price.not_the_price", lead)
    is_held = source.has("deposit.word", sentence)
    is_recurring = source.has("price.recurring", sentence)
    return not (is_part or is_held or is_recurring or _has_share(source, sentence))


def _has_share(source: Prose, span: Span) -> bool:
    rates = source.values.rates.within(span.start, span.end)
    return any(
        not (rate.value == 1 or is_tax_rate(source, rate) or source.after("price.stake", rate))
        for rate in rates
    )


def _unless_parts(sums: list[Money]) -> list[Money]:
    """The sums if all are equal, or the one that totals the rest. Otherwise they are only parts."""
    values = {money.value for money in sums}
    if len(values) <= 1:
        return sums
    largest = max(values)
    return [money for money in sums if money.value == largest] if sum(values) == 2 * largest else []


def _is_about(source: Prose, parties: tuple[Party, ...], title: Span | None, name: str) -> bool:
    """Whether the title or the parties' roles show the kind of contract."""
    roles = " ".join(role.lower() for party in parties for role in party.roles)
    return bool(source.pattern(name).search(roles) or (title and source.has(name, title)))


def _myriads(source: Prose) -> Iterator[Money]:
    """Reads colloquial sums in 万 with no 元: 共40万."""
    for match in source.find_all("price.myriads") if source.has_chinese else ():
        number = source.values.numbers.at(match.start())
        is_new = number and not source.values.money.at(match.start())
        if number and is_new and (money := _bare_figures(source, number, "")):
            yield money


def _unsigned(source: Prose) -> Iterator[Money]:
    """Reads totals with no currency beside them: 合同金额（万元）⇥ 12.5."""
    for label in source.find_all("price.unsigned") if source.has_chinese else ():
        if money := _bare_figures(source, Span(label.end(), label.end() + 1), label[0]):
            is_plain = not source.after("price.not_money", money)
            if is_plain and not source.values.money.at(money.start):
                yield money


def _bare_figures(source: Prose, place: Span, label: str) -> Money | None:
    """The first figures in a place, in the unit that their label names."""
    number = source.values.numbers.first(place.start, place.end)
    if number is None or number.in_words or not number.value:
        return None
    return bare_money(number, number.value * (WAN if "万元" in label else 1), label)
