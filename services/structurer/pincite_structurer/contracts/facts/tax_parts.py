"""Finds the rates of VAT, and each sum that a contract sets out with its tax."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby, pairwise

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.document.price_tables import PriceTable, read_table
from pincite_structurer.document.prose import Prose

NO_VAT_ABOVE = Decimal("0.25")  # a greater share is of something else, as in 开具30%的发票
_LABEL_REACH = 40  # characters from a label such as 不含税金额 to its value


@dataclass(frozen=True, slots=True)
class TaxedSum:
    net: Money | None = None
    tax: Money | None = None
    gross: Money | None = None
    """In prose this is the sum with no label, which may yet turn out to be the net one."""
    rate: Rate | None = None


def is_net(prose: Prose, money: Money) -> bool:
    return bool(prose.before("tax.net", money, _LABEL_REACH) or prose.after("tax.net_after", money))


def is_tax(prose: Prose, money: Money) -> bool:
    is_labelled = prose.before("tax.amount", money, _LABEL_REACH)
    return bool(is_labelled or prose.after("tax.amount_after", money))


def is_tax_rate(prose: Prose, rate: Rate) -> bool:
    is_labelled = prose.before("tax.rate_before", rate, _LABEL_REACH)
    if rate.per or rate.value > NO_VAT_ABOVE:
        return False
    if not (is_labelled or prose.after("tax.rate_after", rate)):
        return False
    return not prose.before("tax.other_tax", rate, _LABEL_REACH)


def vat_rates(prose: Prose) -> list[Rate]:
    """Every rate of VAT, in prose or in a table's column, in order."""
    rates: list[Rate] = []
    for rate in prose.values.rates:
        link = rates and prose.pattern("tax.next_rate").fullmatch(
            prose.folded, rates[-1].end, rate.start
        )
        is_vat = is_tax_rate(prose, rate) or (link and rate.value <= NO_VAT_ABOVE)
        if is_vat and not prose.after("tax.other_after", rate):
            rates.append(rate)
    for table in _tables(prose):
        rates += filter(None, (_rate_in(prose, table, row.cells) for row in table.rows))
    return sorted(set(rates), key=lambda rate: rate.start)


def taxed_sums(prose: Prose, rates: Sequence[Rate]) -> Iterator[TaxedSum]:
    """The sums of the prose. A new one begins where a kind of value comes round again."""
    kinds: list[tuple[str, Money | Rate]] = [("rate", rate) for rate in rates]
    kinds += ((_kind(prose, money), money) for money in prose.values.money)
    kinds.sort(key=lambda pair: pair[1].start)
    groups: list[dict[str, Money | Rate]] = []
    previous: Span | None = None
    for line, grouped in groupby(kinds, lambda pair: prose.line_at(pair[1].start)):
        values = list(grouped)
        if line.of(prose.text).count("\t") > 1:
            continue
        # A sum may be set out with one value on each line.
        if not (previous and len(values) == 1 and line.start == previous.end + 1):
            groups.append({})
        _add(prose, groups, values)
        previous = line
    for group, following in pairwise([*groups, {}]):
        if following.keys() == {"rate"}:  # one sum at several rates
            group.pop("rate", None)
        if group.keys() & {"net", "tax"}:
            yield TaxedSum(**group)  # type: ignore[arg-type]


def _add(
    prose: Prose, groups: list[dict[str, Money | Rate]], values: list[tuple[str, Money | Rate]]
) -> None:
    kinds = [kind for kind, _ in values]
    has_parts = any(kinds.count(kind) > 1 for kind in ("net", "tax", "rate"))
    end = values[0][1].start
    for kind, value in values:
        if kind in groups[-1] or (has_parts and prose.search("tax.breakdown", end, value.start)):
            groups.append({})
        groups[-1][kind] = value
        end = value.end


def _kind(prose: Prose, money: Money) -> str:
    return "tax" if is_tax(prose, money) else "net" if is_net(prose, money) else "gross"


def taxed_rows(prose: Prose) -> Iterator[TaxedSum]:
    """The rows of each table that has a column for the tax."""
    for table in _tables(prose):
        columns = [table.headed(f"facts.tax.{name}_column") for name in ("net", "amount", "gross")]
        if len(columns[1]) == 1:
            for row in table.rows:
                net, tax, gross = (table.first_money(row, each) for each in columns)
                if len(row.cells) == len(table.header.cells):
                    yield TaxedSum(net, tax, gross, _rate_in(prose, table, row.cells))


def _tables(prose: Prose) -> Iterator[PriceTable]:
    return filter(None, (read_table(prose, cells) for cells in prose.body.tables))


def _rate_in(prose: Prose, table: PriceTable, cells: Mapping[int, Span]) -> Rate | None:
    own = (cells[column] for column in table.headed("facts.tax.rate_column") if column in cells)
    return next(filter(None, (prose.values.rates.first(c.start, c.end) for c in own)), None)
