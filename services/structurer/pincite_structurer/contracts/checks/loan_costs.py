"""A loan's interest, penalties and fees, each as a yearly rate on the principal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.lengths import between, lengths_in, term_length
from pincite_structurer.contracts.nearby import conjunct_at, multiples_in, word_after, word_before

_LABEL_REACH = 14  # Chinese characters between 利息 and its size
_DAYS_A_YEAR = 365
_DEAR_ON_ANY_READING = Decimal("0.16")  # a year; four times the LPR has never been more


@dataclass(frozen=True, slots=True)
class Cost:
    sentence: Sentence
    size: Span
    yearly: Decimal | None
    """None for a sum over the whole loan whose term was not found."""
    is_overdue: bool


def costs_in(contract: CheckContext, sentence: Sentence) -> Iterator[Cost]:
    halves = [multiple for multiple in multiples_in(sentence) if multiple.value < 1]
    for rate in (*sentence.rates, *halves):
        lead, is_overdue = (
            sentence.phrase_at(rate).before(rate),
            _is_overdue(contract, sentence, rate),
        )
        if lead.has("lending.benchmark", "lending.mark_up"):
            continue
        if word_before(lead, rate, "lending.earnings", reach=1) and lead.text.endswith("的"):
            continue  # a share of what the loan earns, and no rate on the principal
        if rate.per:
            yield Cost(sentence, rate, rate.annual, is_overdue)
        elif not is_overdue and _is_called(sentence, rate, "lending.interest"):
            yield Cost(sentence, rate, _annualised(contract, sentence, rate, rate.value), False)
    principal = _principal(contract)
    for money in sentence.money if principal and not sentence.rates else ():
        if not principal or _is_overdue(contract, sentence, money):
            continue
        share = money.value / principal.value
        if share > 1 and _is_called(sentence, money, "lending.with_principal"):
            yield Cost(sentence, money, _annualised(contract, sentence, money, share - 1), False)
        elif sentence.phrase_at(money).before(money).has("lending.principal"):
            continue  # an instalment of both
        elif share < 1 and _is_called(sentence, money, "lending.interest"):
            yield Cost(sentence, money, _annualised(contract, sentence, money, share), False)


def _is_called(sentence: Sentence, size: Span, concept: str) -> bool:
    part = conjunct_at(sentence, size)
    before = word_before(part, size, concept, reach=_LABEL_REACH)
    link = part.before(size).after(before) if before else None
    if link is not None and link.text == "的":
        return False  # a share of the interest
    is_led = link is not None and not link.money
    heading = word_before(sentence, part, concept, reach=1)
    is_set_out = heading and sentence.source.folded[heading.end] == ":"
    return bool(is_led or is_set_out or word_after(part, size, concept, reach=_LABEL_REACH // 2))


def _annualised(
    contract: CheckContext, sentence: Sentence, size: Span, share: Decimal
) -> Decimal | None:
    """A share of the principal that is due each day, month or so, or else once for the term."""
    phrase = sentence.phrase_at(size)
    cycles = {"penalty.daily": _DAYS_A_YEAR, "cycle.month": 12, "cycle.quarter": 4, "cycle.year": 1}
    if times := next((n for concept, n in cycles.items() if phrase.has(concept)), None):
        return share * times
    own = lengths_in(phrase)
    months = own[0].months if own else _months(contract)
    spread = share * 12 / Decimal(months) if months else None
    if spread and isinstance(size, Rate) and phrase.has("lending.rate"):
        # 利率为36% has no unit of time. Only its cheapest reading is sure, and only as too dear.
        return min(share, spread) if min(share, spread) > _DEAR_ON_ANY_READING else None
    return spread


@memoized
def _months(contract: CheckContext) -> float | None:
    sentences = contract.statements.sentences_with("lending.term")
    stated = (n for s in sentences for n in lengths_in(s) if s.phrase_at(n).has("lending.term"))
    term = term_length(contract) or next(stated, None)
    start = contract.facts.signing_date
    due = (d for s in sentences for d in s.dates if s.phrase_at(d).has("lending.term"))
    if not term and start and (last := next(due, None)):
        term = between(start, last)
    return term.months if term else None


@memoized
def _principal(contract: CheckContext) -> Money | None:
    sentences = contract.statements.sentences_with("lending.lends", "lending.principal")
    lent = (money for sentence in sentences for money in sentence.money)
    principal = contract.facts.price.total or next(lent, None)
    return principal if principal and principal.value else None


def _is_overdue(contract: CheckContext, sentence: Sentence, size: Span) -> bool:
    lead = contract.statements.fragment(contract.prose.paragraph_at(sentence).start, size.start)
    phrase = sentence.phrase_at(size)
    marks = ("default.late", "cause.breach", "penalty.damages", "lending.overdue")
    return (lead.has(*marks) or phrase.has(*marks)) and not phrase.has("lending.in_term")


def yearly_total(costs: Sequence[Cost]) -> Decimal:
    """Adds up the charges. One kind that is stated twice counts once."""
    by_kind: dict[str, Decimal] = {}
    for cost in costs:
        part = conjunct_at(cost.sentence, cost.size)
        charge = part.after(cost.size).word("lending.charge") or part.word("lending.charge")
        kind = charge.of(part.source.folded) if charge else ""
        by_kind[kind] = max(by_kind.get(kind, Decimal(0)), cost.yearly or Decimal(0))
    return sum(by_kind.values(), Decimal(0))
