"""Works out when a contract's term ends, as amended and as renewed, and the last day for notice."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from pincite.values import Period, Unit
from pincite_gateway.dates import calendars
from pincite_gateway.dates.sheets import Fact, Limit, Sheet
from pincite_gateway.dates.workings import Awaited, Due, Working

_SLACK = 2  # days by which a stated end may differ from the start and the length
_SHORTEST_RENEWAL = 7  # days
_AHEAD = re.compile(r"前|prior|before|advance|preceding|notice", re.IGNORECASE)
_WINDOW = re.compile(r"(?:more|earlier|sooner) than|不早于|between|前[^，。]{1,8}内", re.IGNORECASE)


def in_china(sheet: Sheet) -> bool:
    return bool(sheet.value("in_china"))


def dated(sheet: Sheet, name: str) -> Working:
    """The day of one of a contract's facts, or else a wait for it."""
    fact, event = sheet.facts.get(name), Awaited(sheet, name)
    if fact and (stated := Working.stated(fact)):
        return replace(stated, event=event, event_day=fact.day) if fact.is_given else stated
    effect = next((each for each in sheet.limits if each.kind == "effect"), None)
    if name == "effective_date" and effect and effect.start:
        signed = start_of(effect.start)
        return replace(signed, facts=(*signed.facts, *filter(None, [effect.words])))
    return Working(None, event=event)


def start_of(start: Fact) -> Working:
    """The day that a time limit runs from, unless that is the end of the term."""
    event = start.attribute("event")
    own = Awaited(
        start.sheet, start.field.id, "" if start.attribute("implied") else start.field.value
    )
    if stated := Working.stated(start):
        own = replace(own, words="".join(e.quote for e in start.field.evidence if own.words))
        return replace(stated, event=own, event_day=start.day) if start.is_given else stated
    if event in ("signing_date", "effective_date", "start_date"):
        return dated(start.sheet, event)
    return Working(None, event=own)


def first_end(sheet: Sheet) -> Working | None:
    """The last day of the term as one document gives it, before any renewal."""
    expiry, counted = sheet.facts.get("expiry_date"), _counted_end(sheet)
    if not (expiry and (stated := Working.stated(expiry, "sum.stated"))):
        return counted
    if counted and counted.day and stated.day and abs((counted.day - stated.day).days) > _SLACK:
        is_settled = bool(expiry.field.decision.ruling)
        both = replace(stated, facts=(*stated.facts, *counted.facts))
        return both.noting("conflict", doubt=not is_settled, day=counted.day)
    return stated


def _counted_end(sheet: Sheet) -> Working | None:
    term = sheet.facts.get("term")
    if term is None or term.period is None:
        return None
    limit = next((each for each in sheet.limits if each.kind == "term"), Limit("", "term", None))
    own, start = sheet.facts.get("start_date"), limit.start
    first_day = start is None or bool(start.attribute("first_day"))
    if start and start.is_given:
        first = start_of(start)
    elif start is None or (own and own.is_given) or start.attribute("event") == "start_date":
        first = dated(sheet, "start_date")
    else:
        first = start_of(start)
    moved = first.moved(term.period, in_china=in_china(sheet), first_day=first_day)
    return moved and moved.citing(limit.words, term)


def amended_end(main: Sheet, amendments: Sequence[Sheet]) -> Working | None:
    end = first_end(main)
    for sheet in amendments:
        limit = next((each for each in sheet.limits if each.kind == "extension"), None)
        own, name = first_end(sheet), sheet.stored.file_name
        if limit and limit.date:
            end = Working.stated(limit.date, "sum.stated")
            end = end and end.citing(limit.words)
        elif limit and limit.length and limit.length.period and end:
            end = _extended(end, limit.length.period, main)
            end = end and end.citing(limit.words, limit.length)
        elif own and own.day:
            end = own if sheet.value("renews") else own.noting("own_term", doubt=True, file=name)
        elif end and (own or sheet.value("renews") or sheet.value("term")):
            end = end.noting("not_understood", doubt=True, file=name)
    return end


def _extended(end: Working, length: Period, main: Sheet) -> Working | None:
    following = replace(end, day=end.day and end.day + calendars.A_DAY)
    moved = following.moved(length, in_china=in_china(main), first_day=bool(end.day))
    is_open = main.value("auto_renewal") == "yes"  # which of its terms is extended
    return moved.noting("extends_first", doubt=True) if moved and is_open else moved


def term_dates(main: Sheet, amendments: Sequence[Sheet], today: date) -> Iterator[Due]:
    """Yields the end of the current term, and the next last day for notice."""
    first = amended_end(main, amendments)
    if first is None:
        return
    facts = {name: fact for sheet in (main, *amendments) for name, fact in sheet.facts.items()}
    renewals, china = _Renewals(first, facts), in_china(main)
    number = renewals.reaching(today)
    end = renewals.end(number)
    yield Due("expiry", "", end, holds_until=renewals.holds_until(number, end))
    notice = facts.get("renewal_notice")
    if notice is None or notice.period is None or not _is_ahead(notice):
        return
    back = calendars.times(notice.period, -1)
    number = min(number, max(renewals.most - 1, 0))  # nothing follows the last term
    while last := renewals.end(number).moved(back, in_china=china):
        if not last.day or last.day >= today or number + 1 >= renewals.most:
            is_window = _WINDOW.search(_words(notice)) and not notice.field.decision.ruling
            last = last.noting("window", doubt=True) if is_window else last
            subject = "" if renewals.renews else "option"
            holds = renewals.holds_until(number + 1, last)
            yield Due("renewal_notice", "", last.citing(notice), subject, holds)
            return
        number += 1


def _words(fact: Fact) -> str:
    return "".join(each.quote for each in fact.field.evidence)


def _is_ahead(notice: Fact) -> bool:
    return bool(notice.field.decision.ruling or _AHEAD.search(_words(notice)))


class _Renewals:
    """The terms that follow the first, which is number 0."""

    def __init__(self, first: Working, facts: dict[str, Fact]) -> None:
        self._first = first
        self._auto, self._term = facts.get("auto_renewal"), facts.get("renewal_term")
        self._count = facts.get("renewal_count")
        self.renews = self._auto is not None and self._auto.field.value == "yes"
        length = self._term.period if self.renews and self._term else None
        is_usable = (
            length and length.unit is not Unit.WORKING_DAY and length.days >= _SHORTEST_RENEWAL
        )
        self._length = length if is_usable else None
        self.most = 0
        if first.day and self._length and self._last_day(1):
            room = (date(calendars.YEARS[-1], 1, 1) - first.day).days / 1.1
            count = self._count.field.value if self._count else ""
            self.most = min(
                int(count) if count.isdecimal() else 10**6, int(room / float(self._length.days))
            )

    def _last_day(self, number: int) -> date | None:
        """Counted from the first renewal, so that one short month does not move all the rest."""
        if not (number and self._first.day and self._length):
            return self._first.day
        start, length = self._first.day + calendars.A_DAY, calendars.times(self._length, number)
        last = calendars.counted(start, length, in_china=False, first_day=True)
        return last.day if last else None

    def reaching(self, today: date) -> int:
        """The number of the term that runs on a day, or else of the last."""
        if not (self.most and self._first.day and self._length):
            return 0
        surely_past = int((today - self._first.day).days / (1.1 * float(self._length.days)))
        number = min(max(surely_past, 0), self.most)
        while number < self.most and (self._last_day(number) or today) < today:
            number += 1
        return number

    def holds_until(self, number: int, working: Working) -> date:
        return working.day if working.day and number < self.most else date.max

    def end(self, number: int) -> Working:
        first = self._first
        if self.renews and not self._length:
            return replace(first, facts=(*first.facts, *filter(None, [self._auto]))).noting(
                "renews"
            )
        if not number:
            return first
        day = self._last_day(number)
        values = {"start": first.day, "count": number, "length": self._length, "day": day}
        renewed = replace(first, day=day, steps=(*first.steps, ("sum.renewed", values)))
        renewed = renewed.citing(self._auto, self._term, self._count).noting("no_notice")
        is_open = self._term and self._term.attribute("repeats") == "unstated"
        is_open = is_open and self._term and not self._term.field.decision.ruling
        return renewed.noting("once", doubt=True) if number > 1 and is_open else renewed
