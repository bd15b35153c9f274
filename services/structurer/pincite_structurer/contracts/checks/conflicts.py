"""Two clauses that give different values for one thing."""

from collections.abc import Iterator
from itertools import islice

from pincite.text.spans import Span
from pincite.values import Money, Period
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.statements import Statement, statements_on
from pincite_structurer.rules.results import Label, Result, failed, passed

_MOST_COMPARED = 200  # statements of one topic, since each is compared with all before it


def terms_conflict(contract: CheckContext) -> Iterator[Result]:
    yield from _prices(contract)
    by_topic: dict[str, list[Statement]] = {}
    for row in contract.context.packs.tables["checks.topics"]:
        topic = str(row["topic"])
        by_topic[topic] = list(islice(statements_on(contract, row), _MOST_COMPARED))
        yield from _compared(contract, topic, by_topic[topic])
    yield from _payment_before_acceptance(contract, by_topic["payment"], by_topic["acceptance"])


def _prices(contract: CheckContext) -> Iterator[Result]:
    """Compares statements of the price. Tables' totals and sums in words have their own rules."""
    price = contract.facts.price
    stated = [m for m in price.statements if "\t" not in contract.prose.paragraph_at(m).text]
    for other in stated[1:]:
        first = stated[0]
        is_net = price.net and price.net.value in _readings(first) | _readings(other)
        is_pair = not (first.figures and other.figures)
        is_part = contract.prose.sentence_of(first).covers(other)
        if _readings(first) & _readings(other):
            yield passed(first, other)
        elif first.currency == other.currency and not (is_net or is_pair or is_part):
            yield _conflict(contract, "price", first, other)


def _readings(money: Money) -> set[object]:
    return {form.value for form in (money.figures, money.words) if form}


def _compared(contract: CheckContext, topic: str, statements: list[Statement]) -> Iterator[Result]:
    # Among many statements, one that is silent on a facet could be matched with any by chance.
    is_strict = len({statement.value for statement in statements}) > 2
    said: set[object] = set()
    for index, later in enumerate(statements):
        rivals = (s for s in statements[:index] if _are_rivals(contract, s, later, is_strict))
        if later.value not in said and (rival := next(rivals, None)):
            said |= {later.value, rival.value}
            yield _conflict(contract, topic, rival.place, later.place)
    if len(statements) > 1 and not said:
        yield passed(*(statement.place for statement in statements))


def _are_rivals(contract: CheckContext, one: Statement, other: Statement, is_strict: bool) -> bool:
    for facet, own in one.facets.items():
        theirs = other.facets[facet]
        is_silent = not (own and theirs) and not (is_strict and facet == "event")
        if own != theirs and not own & theirs and not is_silent:
            return False
    if one.value == other.value or _meets_minimum(one, other) or _meets_minimum(other, one):
        return False
    return not _are_listed_together(contract, one.place, other.place)


def _meets_minimum(least: Statement, other: Statement) -> bool:
    """Whether one value meets the other's minimum, as four years meets "at least three"."""
    if not (isinstance(least.place, Period) and isinstance(other.place, Period)):
        return False
    lead = least.sentence.phrase_at(least.place).before(least.place)
    return lead.says("conflicts.at_least") and other.place.days >= least.place.days


def _are_listed_together(contract: CheckContext, one: Span, other: Span) -> bool:
    """Whether values share a paragraph or a schedule, and so are separate cases."""
    lists = (contract.prose.paragraph_at(one), *contract.facts.schedules)
    return any(each.covers(one) and each.covers(other) for each in lists)


def _conflict(contract: CheckContext, topic: str, one: Span, other: Span) -> Result:
    sentences = (contract.prose.sentence_of(one), contract.prose.sentence_of(other))
    label = Label(f"checks.conflicts.{topic}")
    return failed("differ", *sentences, one, other, topic=label, one=one, other=other)


def _payment_before_acceptance(
    contract: CheckContext, payments: list[Statement], acceptances: list[Statement]
) -> Iterator[Result]:
    """Finds a payment that falls due before the inspection that it waits on can end."""
    inspection = next((s for s in acceptances if "delivery" in s.facets["event"]), None)
    if inspection is None or not isinstance(allowed := inspection.place, Period):
        return
    for payment in payments:
        due = payment.place
        phrase = payment.sentence.phrase_at(due)
        is_from_delivery = phrase.says("conflicts.event.delivery")
        if not is_from_delivery or phrase.before(due).says("conflicts.event.acceptance"):
            continue
        condition = contract.clause_at(due).find("conflicts.needs_acceptance")
        if condition and isinstance(due, Period) and due.days < allowed.days:
            used = (payment.sentence, contract.prose.sentence_of(condition), inspection.sentence)
            yield failed("early", *used, due, allowed, due=due, inspection=allowed)
