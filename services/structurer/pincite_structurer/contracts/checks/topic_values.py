"""What a contract says of topics such as the time to pay: each value, and what it is a value of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from pincite.statements import Fragment, Part, Sentence
from pincite.text.spans import Span
from pincite.values import Date, Money, Period, Unit
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.nearby import numbers_in, word_after, word_before
from pincite_structurer.packs.rows import listed
from pincite_structurer.packs.schema import PackRow

_ACT_REACH = 16  # Chinese characters between a deadline and the verb that is due by it
_NOUN_REACH = 5  # Chinese characters from a length to its noun: 一年的免费整机保修
_EVENT_REACH = 8  # Chinese characters from an event to its 后: 验收合格并签字后
_PLAIN_SENTENCE = 240  # characters; a longer English sentence is about a special case
_DAYS_A_YEAR = 365


@dataclass(frozen=True, slots=True)
class TopicValue:
    sentence: Sentence
    place: Span
    value: object
    facets: Mapping[str, frozenset[str]]
    """What may tell it from another, such as who acts. A facet is empty where it is silent."""


def values_on(contract: CheckContext, topic: PackRow) -> Iterator[TopicValue]:
    table = f"topic_{topic.get('words', topic['topic'])}"
    cues = {cue: f"{table}.{cue}" for cue in listed(topic, "cues")}
    for sentence in contract.statements.sentences_with(*cues.values()):
        values = _values(sentence, str(topic["value"]))
        if not values or is_special(sentence) or sentence.has(f"{table}.other"):
            continue
        for place, value in values:
            label = _label(sentence, place, cues, int(str(topic.get("reach", 0))))
            if label or _is_due(sentence, place, cues):
                names = listed(topic, "facets")
                facets = {name: _facet(contract, sentence, place, label, name) for name in names}
                if "needs" not in topic or facets[str(topic["needs"])]:
                    yield TopicValue(sentence, place, value, facets)


def is_special(sentence: Sentence) -> bool:
    """Whether it says that it prevails, or is too intricate to be the general rule."""
    is_intricate = sentence.end - sentence.start > _PLAIN_SENTENCE and not sentence.is_chinese
    return is_intricate or sentence.has("topic.overridden")


def _label(sentence: Sentence, place: Span, cues: Mapping[str, str], reach: int) -> Span | None:
    """The topic's name, where it stands before a value or just after it."""
    phrase = sentence.phrase_at(place)
    label = "label" in cues and word_before(sentence, place, cues["label"], reach=reach)
    if label:
        link = sentence.before(place).after(label)
        is_direct = not (link.periods or link.money or link.dates) and "，" not in link.text
        is_direct = is_direct and (sentence.is_chinese or not link.has("mark.and"))
        is_deadline = word_after(phrase, place, "time.within", reach=0) and "noun" in cues
        if is_direct and not is_deadline:
            return label
    is_named = "noun" in cues and not word_after(phrase, place, "time.within", reach=0)
    reach = _NOUN_REACH if sentence.is_chinese else 0
    return word_after(phrase, place, cues["noun"], reach=reach) if is_named else None


def _is_due(sentence: Sentence, place: Span, cues: Mapping[str, str]) -> bool:
    """Whether a value is the time in which the topic's act is to be done."""
    if "act" not in cues:
        return False
    if not sentence.is_chinese:
        verb = word_before(sentence, place, cues["act"], reach=_ACT_REACH)
        lead = sentence.before(place)
        floor = word_before(lead, place, "amount.floor", reach=1)
        if verb and sentence.source.fragment(verb.end, place.start).has("topic.another_act"):
            return False
        is_limit = word_before(lead, floor or place, "time.by", reach=0 if floor else 1)
        return bool(is_limit and (verb or _is_for(sentence, place, cues["act"])))
    marks = ["time.within"] if isinstance(place, Period) else ["time.deadline", "time.by_day"]
    limit = word_after(sentence, place, *marks, reach=0)
    act = word_after(sentence, limit, cues["act"], reach=_ACT_REACH) if limit else None
    if not (limit and act):
        return False
    # In 10日内开票，甲方付款 another act has the deadline. In 10日内，甲方付款 the payment has.
    link = sentence.source.fragment(limit.end + 1, act.start)
    is_aside = any(
        s.action.start == act.start and s.part is not Part.MAIN for s in sentence.statements
    )
    return not (is_aside or "，" in link.text or link.has("action.refund", "action.invoice"))


def _is_for(sentence: Sentence, place: Span, concept: str) -> bool:
    """Whether an infinitive follows, as in "has 30 days from delivery to inspect"."""
    verb = word_after(sentence, place, concept, reach=_NOUN_REACH)
    return verb is not None and verb.of(sentence.source.folded).startswith("to ")


def _values(sentence: Sentence, kind: str) -> list[tuple[Span, object]]:
    if kind == "period":
        return [(period, _length(period)) for period in sentence.periods]
    if kind == "date":
        return [(date, date.value) for date in sentence.dates if date.value]
    if kind == "day":
        days = numbers_in(sentence) if sentence.has("cycle.month") else []
        return [(n, n.value) for n in days if word_before(sentence, n, "cycle.month", reach=1)]
    return [(money, money.value) for money in sentence.money]


def _length(period: Period) -> tuple[Decimal, bool]:
    """A period in comparable days: a year is 12 months or 365 days, and a month 30 days."""
    is_years = period.unit is Unit.DAY and period.days % _DAYS_A_YEAR == 0
    months = period.days / _DAYS_A_YEAR * 12 if is_years else period.months
    return months, period.unit is Unit.WORKING_DAY


def _facet(
    contract: CheckContext, sentence: Sentence, place: Span, label: Span | None, facet: str
) -> frozenset[str]:
    """Who acts, how much is paid, which item is meant, or which of a facet's classes is named."""
    phrase, folded = sentence.phrase_at(place), sentence.source.folded
    if facet == "actor":
        return _actor(sentence, phrase)
    if facet == "share":
        sums = [rate.value for rate in sentence.rates] + [money.value for money in sentence.money]
        return frozenset(map(str, sums))
    if facet == "item":
        item = sentence.phrase_at(label or place).word("topic.item")
        return frozenset([item.of(folded) if item else ""])
    if facet == "name":
        named = contract.prose.around(sentence.phrase_at(label or place)).find_all("conflicts.name")
        return frozenset(name.text for name in named)
    if facet == "sum":
        return sums_named(contract, sentence)
    if facet == "from_event":
        return frozenset(_events(contract, sentence, place, label))
    alike = sentence.dates if isinstance(place, Date) else sentence.periods
    is_shared = len(sentence.money if isinstance(place, Money) else alike) > 1
    return classes_in(contract, phrase if is_shared else sentence, facet)


def sums_named(contract: CheckContext, sentence: Fragment) -> frozenset[str]:
    """What is paid, where it has a name of its own: 设计费, or a defined term such as Run Fees."""
    if sentence.is_chinese:
        names = contract.prose.around(sentence).find_all("conflicts.fee")
        return frozenset(name.text for name in names)
    usual = (
        *sentence.parties,
        *sentence.money,
        *sentence.periods,
        *sentence.words("topic.general"),
    )
    words = contract.prose.around(sentence).find_all("conflicts.word")[1:]
    terms = {
        word.text.removesuffix("s")
        for word in words
        if contract.prose.text[word.start].isupper() and not any(u.covers(word) for u in usual)
    }
    return frozenset([" ".join(sorted(terms))])


def classes_in(contract: CheckContext, words: Fragment, facet: str) -> frozenset[str]:
    return frozenset(concept for concept in _classes(contract, facet) if words.has(concept))


@memoized
def _classes(contract: CheckContext, facet: str) -> list[str]:
    concepts = contract.context.packs.lexicon.concepts
    return [concept for concept in concepts if concept.startswith(f"{facet}.")]


def _events(
    contract: CheckContext, sentence: Sentence, place: Span, label: Span | None
) -> Iterator[str]:
    """The events that a period runs from. They stand before it in Chinese, and after in English."""
    scope = sentence.phrase_at(place) if len(sentence.periods) > 1 else sentence
    if not sentence.is_chinese:
        yield from classes_in(contract, scope.after(place), "from_event")
        return
    lead = scope.before(place).after(label) if label and label.end <= place.start else scope
    for word in lead.words(*_classes(contract, "from_event")):
        is_start = (
            word_after(lead, word, "time.since", reach=_EVENT_REACH) or word.end == place.start
        )
        is_standing = word.concept in ("from_event.settlement", "from_event.ahead")
        is_paid = word.concept == "from_event.payment"
        if is_standing or (
            word.start < place.start
            and is_start
            and not (is_paid and not word_after(lead, word, "time.since", reach=2))
        ):
            yield word.concept


def _actor(sentence: Sentence, phrase: Fragment) -> frozenset[str]:
    main = [statement for statement in sentence.statements if statement.part is Part.MAIN]
    near = [statement for statement in main if statement.action.end > phrase.start] or main
    actor = near[0].actor if near else None
    if actor is None or actor.side == "both":
        return frozenset()
    return frozenset([actor.side or actor.of(sentence.source.folded)])
