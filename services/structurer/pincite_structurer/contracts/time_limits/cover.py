"""Reads the periods of warranty, probation and guarantee."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.spans import Span
from pincite.values import Date, Period, Unit
from pincite_structurer.contracts.facts.model import ContractTerm
from pincite_structurer.contracts.time_limits.model import Event, Start, TimeLimit
from pincite_structurer.contracts.time_limits.starts import start_in, start_of
from pincite_structurer.document.prose import Prose, Stretch

_REACH = {False: 45, True: 260}
"""Characters from a name to its length, in Chinese and in English."""


def periods_of_cover(
    prose: Prose, term: ContractTerm | None, *, employs: bool
) -> Iterator[TimeLimit]:
    # Goods have a 试用期 too.
    for kind in ("warranty", "guarantee", *["probation"] * (employs or prose.is_english)):
        found = [
            _counted(prose, limit, term)
            for sentence in prose.sentences_with(f"limits.{kind}")
            for limit in _in_sentence(sentence, kind)
        ]
        yield from _distinct(prose, found)


def _in_sentence(sentence: Stretch, kind: str) -> Iterator[TimeLimit]:
    prose, names = sentence.prose, sentence.find_all(f"limits.{kind}")
    limit = TimeLimit(sentence.start, sentence.end, kind)
    for name, following in zip(names, [*names[1:], None], strict=False):
        if prose.after("limits.cited", name) or prose.before("limits.cited_en", name):
            continue
        end = min(
            following.start if following else sentence.end, name.end + _REACH[prose.is_english]
        )
        rest = prose.stretch(name.end, end)
        if last := _last_day(rest):
            yield from [replace(limit, date=last)] * bool(last.value)
            continue
        for length in _lengths(sentence, name, rest):
            start = start_of(sentence, length) or _start_nearby(sentence, kind)
            yield replace(limit, length=length, runs_from=start)


def _last_day(rest: Stretch) -> Date | None:
    prose = rest.prose
    ends = [each.last for each in rest.date_ranges]
    ends += [date for date in rest.dates if prose.before("limits.until", date)]
    return next((d for d in ends if not rest.before(d).says("limits.not_its_length")), None)


def _lengths(sentence: Stretch, name: Stretch, rest: Stretch) -> list[Period]:
    """The length that follows a name or leads it, and any that is offered with "or"."""
    prose = sentence.prose
    for period in sentence.before(name).periods[-1:]:
        is_named = prose.match("limits.named_after", period.end, name.start)
        if is_named and not sentence.phrase_at(period).before(period).says("limits.not_its_length"):
            return [period] * (period.unit is not Unit.HOUR)
    first = next(iter(rest.periods), None)
    if first is None or first.unit is Unit.HOUR or rest.before(first).says("limits.not_its_length"):
        return []
    if prose.after("limits.not_a_length", first):
        return []
    if prose.is_english and not prose.before("limits.length_lead_en", first):
        return []
    others = sentence.after(first).periods[:1]
    return [first, *(p for p in others if prose.match("limits.other_limb", first.end, p.start))]


def _start_nearby(sentence: Stretch, kind: str) -> Start | None:
    following = sentence.prose.sentence_after(sentence)
    name = following.find(f"limits.{kind}")
    if name is None or following.periods or sentence.prose.after("limits.cited", name):
        return None
    return start_in(following.after(name))


def _counted(prose: Prose, limit: TimeLimit, term: ContractTerm | None) -> TimeLimit:
    """Settles a period's start, and whether its first day counts."""
    start, length = limit.runs_from, limit.length
    if length is None:
        return limit
    is_probation = limit.kind == "probation"
    if start is None:
        event = Event.START if is_probation else Event.UNSTATED
        start = Start(length.start, length.end, event, is_implied=True)
    elif term and prose.match("limits.loan_due", start.start, start.end):
        is_this_loan = prose.match("limits.loan_term", term.start)
        start = replace(start, event=Event.EXPIRY) if is_this_loan else start
    is_first = (is_probation or bool(start.date)) and not prose.after("limits.next_day", start)
    return replace(limit, runs_from=start, counts_first_day=is_first)


def _distinct(prose: Prose, limits: list[TimeLimit]) -> list[TimeLimit]:
    """Drops repeats, and a bare length that another sentence gives with its start or its end."""

    def words(span: Span | None) -> str:
        return span.of(prose.folded) if span else ""

    def months(limit: TimeLimit) -> object:
        return limit.length and limit.length.months

    stated = {months(each) for each in limits if not (each.runs_from and each.runs_from.is_implied)}
    kept: dict[object, TimeLimit] = {}
    for limit in limits:
        is_bare = limit.runs_from is not None and limit.runs_from.is_implied
        if not (is_bare and stated & {months(limit), None}):
            start = "" if is_bare else words(limit.runs_from)
            kept.setdefault((months(limit), start, str(limit.date)), limit)
    return list(kept.values())
