"""A penalty as the value that a contract gives to one breach, so that two can be compared."""

import re
from collections.abc import Sequence

from pincite.statements import Fragment
from pincite.values import Money, Period, Rate
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.leases import monthly_rent
from pincite_structurer.contracts.checks.topic_values import (
    TopicValue,
    classes_in,
    is_special,
    sums_named,
)
from pincite_structurer.contracts.facts.breaches import grounds
from pincite_structurer.contracts.facts.model import Breach, Penalty

_CLAUSE_NUMBER = re.compile("^第?[一二三四五六七八九十]*条|^[一二三四五六七八九十]+(?![期次批方])")
_USUAL_WORDS = {
    Breach.LATE_DELIVERY: ("default.delivering", "goods.goods"),
    Breach.LATE_PAYMENT: ("default.arrears", "default.paying", "topic.the_price"),
}


def charge_for(contract: CheckContext, penalty: Penalty) -> TopicValue | None:
    size = penalty.rate or penalty.money or penalty.months
    sentence = contract.statements.sentences.at(size.start) if size else None
    if not (size and sentence) or is_special(sentence) or sentence.has("topic.on_top"):
        return None
    cases = grounds(sentence, size)
    case = {penalty.kind, *_steps(penalty, cases)}
    if penalty.per and (fee := sentence.phrase_at(size).after(size).word("lending.charge")):
        case.update(sums_named(contract, sentence.source.fragment(fee.start, fee.end)))
    if sentence.lead_in:  # the steps of a scale are items of one list
        case.update(str(period) for period in sentence.before(size).periods)
    defaults = [phrase for phrase in cases if phrase.has("default.late", "default.exit")]
    for facet in ("round", "owed"):
        case.update(*(classes_in(contract, phrase, facet) for phrase in defaults))
    if penalty.breach in _USUAL_WORDS:
        case.add(_what_is_late(cases, penalty.breach))
    facets = {
        "case": frozenset(["|".join(sorted(case))]),
        "actor": frozenset({penalty.side} - {"", "both"}),
    }
    return TopicValue(sentence, size, _comparable(contract, size), facets)


def _steps(penalty: Penalty, cases: Sequence[Fragment]) -> set[str]:
    """Past 30 days is another case than the first day, and so is leaving with no notice."""
    periods = (p for case in cases if not case.has("action.notify") for p in case.periods)
    lengths = [period for period in periods if period != penalty.months]
    if penalty.breach is Breach.EARLY_EXIT:
        is_unannounced = any(case.has("topic.unannounced") for case in cases)
        return {*map(str, lengths), "unannounced" if is_unannounced else ""}
    return {*(str(p) for p in lengths if p.count != 1), "accrues" if penalty.per else "once"}


def _what_is_late(cases: Sequence[Fragment], breach: Breach) -> str:
    """What the delay's phrase says besides that delivery or payment is late, such as 数据迁移."""
    phrase = next((c for c in cases if c.has("default.late", *_USUAL_WORDS[breach])), None)
    if phrase is None:
        return ""
    usual = phrase.words("default.late", "topic.as_agreed", *_USUAL_WORDS[breach])
    known = (*phrase.grammar, *phrase.periods, *usual)
    covered = {offset for word in known for offset in range(word.start, word.end)}
    rest = (c for at, c in enumerate(phrase.text, phrase.start) if at not in covered)
    return _CLAUSE_NUMBER.sub("", "".join(filter(str.isalpha, rest))).strip("的每")


def _comparable(contract: CheckContext, size: Rate | Money | Period) -> object:
    if isinstance(size, Rate):
        return "share", size.annual or size.value
    if isinstance(size, Money):
        return size.value
    rent = monthly_rent(contract)
    return size.count * rent[0] if rent else ("months", size.count)
