"""Two clauses that give different values for one thing."""

from collections.abc import Iterator
from itertools import islice

from pincite.text.spans import Span
from pincite.values import Money, Period
from pincite_structurer.contracts.checks.charges import charge_for
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.topic_values import TopicValue, sums_named, values_on
from pincite_structurer.contracts.facts.model import Breach, Penalty
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_MOST_COMPARED = 200  # values of one topic, since each is compared with all before it
_MANY_THINGS = ("delivery", "acceptance")  # a contract hands over and inspects much besides goods
_CHARGES = {
    Breach.LATE_PAYMENT: "late_fee",
    Breach.LATE_DELIVERY: "late_fee",
    Breach.EARLY_EXIT: "exit_fee",
}


def terms_conflict(contract: CheckContext) -> Iterator[Result]:
    yield from _prices(contract)
    by_topic: dict[str, list[TopicValue]] = {}
    for row in contract.context.packs.tables["checks.topics"]:
        topic = str(row["topic"])
        by_topic[topic] = _values_on(contract, topic)
        yield from _compared_topic(contract, topic)
    for breach, topic in _CHARGES.items():
        penalties = [each for each in contract.facts.penalties if each.breach is breach]
        yield from _compared_charges(contract, topic, tuple(penalties[:_MOST_COMPARED]))
    yield from _payment_before_acceptance(contract, by_topic["payment"], by_topic["acceptance"])


@memoized
def _compared_topic(contract: CheckContext, topic: str) -> list[Result]:
    return list(_compared(contract, topic, _values_on(contract, topic)))


_charge_for = memoized(charge_for)


@memoized
def _compared_charges(
    contract: CheckContext, topic: str, penalties: tuple[Penalty, ...]
) -> list[Result]:
    charges = list(filter(None, (_charge_for(contract, each) for each in penalties)))
    # Two charges for one breach may be meant to add up.
    return [result.milder() for result in _compared(contract, topic, charges)]


@memoized
def _values_on(contract: CheckContext, topic: str) -> list[TopicValue]:
    row = next(r for r in contract.context.packs.tables["checks.topics"] if r["topic"] == topic)
    return list(islice(values_on(contract, row), _MOST_COMPARED))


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
        elif (
            first.currency == other.currency
            and not (is_net or is_pair or is_part)
            and _are_of_one_thing(contract, first, other)
        ):
            yield _conflict(contract, "price", first, other)


def _are_of_one_thing(contract: CheckContext, one: Money, other: Money) -> bool:
    sentences = (contract.statements.sentences.at(money.start) for money in (one, other))
    names = {sums_named(contract, sentence) for sentence in sentences if sentence}
    return len(names - {frozenset()}) <= 1


def _readings(money: Money) -> set[object]:
    return {form.value for form in (money.figures, money.words) if form}


def _compared(contract: CheckContext, topic: str, values: list[TopicValue]) -> Iterator[Result]:
    # Among many values, one that is silent on a facet could be matched with any by chance.
    is_strict = len({each.value for each in values}) > 2
    said: set[object] = set()
    for index, later in enumerate(values):
        rivals = (each for each in values[:index] if _are_rivals(contract, each, later, is_strict))
        if later.value not in said and (rival := next(rivals, None)):
            said |= {later.value, rival.value}
            result = _conflict(contract, topic, rival.place, later.place)
            is_sure = all(rival.facets[f] == own for f, own in later.facets.items() if f != "actor")
            if topic in _MANY_THINGS and not _are_of_one_act(rival, later, is_strict):
                yield cannot_tell("may_differ", *result.used, **result.values)
            else:
                yield result if is_sure and not is_strict else result.milder()
    if len(values) > 1 and not said:
        yield passed(*(each.place for each in values))


def _are_of_one_act(one: TopicValue, other: TopicValue, is_strict: bool) -> bool:
    """Whether two times run from one event, or are the only two and concern the goods."""
    if one.facets["from_event"] & other.facets["from_event"]:
        return True
    names = ("goods.goods", "topic_delivery.label", "topic_acceptance.label")
    return not is_strict and any(each.sentence.has(*names) for each in (one, other))


def _are_rivals(
    contract: CheckContext, one: TopicValue, other: TopicValue, is_strict: bool
) -> bool:
    for facet, own in one.facets.items():
        theirs = other.facets[facet]
        is_silent = not (own and theirs) and not (is_strict and facet == "from_event")
        if own != theirs and not own & theirs and not is_silent:
            return False
    if one.value == other.value or _meets_minimum(one, other) or _meets_minimum(other, one):
        return False
    is_either = _also_states(one, other) or _also_states(other, one)
    return not is_either and not _are_listed_together(contract, one.place, other.place)


def _also_states(one: TopicValue, other: TopicValue) -> bool:
    """Whether a sentence gives the other's length too, as in 验收后二年或到货后36个月."""
    if not isinstance(other.place, Period):
        return False
    return any(period.months == other.place.months for period in one.sentence.periods)


def _meets_minimum(least: TopicValue, other: TopicValue) -> bool:
    """Whether one value meets the other's minimum, as four years meets "at least three"."""
    if not (isinstance(least.place, Period) and isinstance(other.place, Period)):
        return False
    lead = least.sentence.phrase_at(least.place).before(least.place)
    is_notice = "purpose" in least.facets  # every notice period is a minimum
    return not is_notice and lead.has("amount.floor") and other.place.days >= least.place.days


def _are_listed_together(contract: CheckContext, one: Span, other: Span) -> bool:
    """Whether values share a paragraph or a schedule, and so are separate cases."""
    lists = (contract.prose.paragraph_at(one), *contract.facts.schedules)
    return any(each.covers(one) and each.covers(other) for each in lists)


def _conflict(contract: CheckContext, topic: str, one: Span, other: Span) -> Result:
    sentences = (contract.prose.sentence_of(one), contract.prose.sentence_of(other))
    shown = {"topic": Label(f"checks.conflicts.{topic}"), "one": one, "other": other}
    return failed("differ", *sentences, one, other, value=other, **shown)


def _payment_before_acceptance(
    contract: CheckContext, payments: list[TopicValue], acceptances: list[TopicValue]
) -> Iterator[Result]:
    """Finds a payment that falls due before the inspection that it waits on can end."""
    delivery = "from_event.delivery"
    inspection = next((each for each in acceptances if delivery in each.facets["from_event"]), None)
    if inspection is None or not isinstance(allowed := inspection.place, Period):
        return
    for payment in payments:
        due, events = payment.place, payment.facets["from_event"]
        is_early = isinstance(due, Period) and due.days < allowed.days
        is_after_acceptance = payment.sentence.is_chinese and "from_event.acceptance" in events
        if not is_early or delivery not in events or is_after_acceptance:
            continue
        clause = contract.clause_at(due)
        for sentence in contract.statements.sentences.within(clause.start, clause.end):
            if sentence.has("topic.needs_acceptance") and sentence.has("from_event.acceptance"):
                used = (payment.sentence, sentence, inspection.sentence, due, allowed)
                result = failed("early", *used, due=due, inspection=allowed, value=due)
                yield result.against(next(iter(payment.facets["actor"]), "a"))
                break
