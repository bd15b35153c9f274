"""Dates that cannot exist, or that disagree with one another."""

import re
from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.values import Date, Period, end_of
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.lengths import labelled_ranges
from pincite_structurer.rules.results import Result, failed, passed

_LENGTH_REACH = 24  # characters between a range and the length stated for it
_SIGNER_REACH = 50  # characters from 盖章 to its date, with a name between
_SIGNER = re.compile(
    r"[):\s](?:[^，。;:\n]|(?<=[日期间字名)人表]):)*(?<![自至于到从止效])\n?(?:日 ?期: ?)?"
)
_LONGEST_MONTH = 31
_DAYS_IN_THE_POST = 31  # parties in two places often sign this far apart


def dates_conflict(contract: CheckContext) -> Iterator[Result]:
    for date in contract.prose.values.dates:
        # In "47 May 2004", the first number is a page's or a clause's.
        is_date = date.day <= _LONGEST_MONTH or not date.of(contract.prose.folded).isascii()
        if date.impossible and is_date and not date.ambiguous:
            yield failed("impossible", date, date=date)
    for first, last, length in _ranges(contract):
        yield from _range(contract, first, last, length)
    # An English contract has its own date, and each signer adds the day on which they signed.
    if contract.context.body.language == "zh":
        yield from _signing(contract)


def _signing(contract: CheckContext) -> Iterator[Result]:
    """Compares the first and last signing dates. "Dated as of" may be another day."""
    prose, effective = contract.prose, contract.facts.effective_date
    dates = sorted({*contract.facts.signing_dates, *_beside_seals(contract)}, key=lambda d: d.start)
    signed = [
        (date.value, date)
        for date in dates
        if date.value
        and not prose.around(date, _LENGTH_REACH).before(date).says("dates.as_of")
        and not (prose.is_english and date == effective)
    ]
    if len(signed) < 2:
        return
    (day, date), *_, (last_day, other) = sorted(signed, key=lambda each: each[0])
    one, other = sorted((date, other), key=lambda each: each.start)
    if (apart := (last_day - day).days) <= contract.limit("dates_conflict", "allowed_days"):
        yield passed(one, other)
    else:
        result = failed("signing", one, other, one=one, other=other)
        yield result.milder() if apart <= _DAYS_IN_THE_POST else result


def _beside_seals(contract: CheckContext) -> Iterator[Date]:
    """The dates that end a cell or line in which a party signs, as on a cover."""
    prose = contract.prose
    for word in contract.statements.tags.of("form.signing"):
        date = prose.values.dates.first(word.end, word.end + _SIGNER_REACH)
        if date is None or prose.is_aside(date.start):
            continue
        is_last = not prose.folded[date.end : date.end + 1].strip()
        if is_last and _SIGNER.fullmatch(prose.folded, word.end, date.start):
            yield date


def _ranges(contract: CheckContext) -> list[tuple[Date, Date, Period | None]]:
    """Each start with its end, and with the length that the contract gives them."""
    ranges = {
        (r.first, r.last): _length_beside(contract, r) for r in contract.prose.values.date_ranges
    }
    for first, last in labelled_ranges(contract):
        if (first, last) in ranges:
            continue
        near = contract.prose.around(Span(first.start, last.end), 2 * _LENGTH_REACH, _LENGTH_REACH)
        stated = (p for p in near.periods if near.before(p).says("dates.length_label"))
        ranges[first, last] = next(stated, None)
    if (term := contract.facts.term) and term.first and term.last:
        is_corrected = term.period in contract.context.reworded
        beside = None if is_corrected else ranges.get((term.first, term.last))
        ranges[term.first, term.last] = beside or term.period
    return [(first, last, length) for (first, last), length in ranges.items()]


def _length_beside(contract: CheckContext, dates: Span) -> Period | None:
    prose, periods = contract.prose, contract.prose.values.periods
    before = periods.last(dates.start - _LENGTH_REACH, dates.start)
    if before and prose.stretch(before.end, dates.start).opens_with("dates.length_then_range"):
        return before
    after = periods.first(dates.end, dates.end + _LENGTH_REACH)
    if after and prose.stretch(dates.end, after.start).opens_with("dates.range_then_length"):
        return after
    return None


def _range(
    contract: CheckContext, first: Date, last: Date, length: Period | None
) -> Iterator[Result]:
    if not (first.value and last.value):
        return
    if last.value < first.value:
        yield failed("backwards", first, last, first=first, last=last)
        return
    if not length or not end_of(first.value, length):
        yield passed(first, last)
    elif _fits(contract, first, last, length) or _fits_all_stages(contract, first, length):
        yield passed(first, last, length)
    else:
        days = (last.value - first.value).days + 1
        yield failed(
            "length", first, last, length, first=first, last=last, length=length, days=days
        )


def _fits(contract: CheckContext, first: Date, last: Date, length: Period) -> bool:
    """Whether a length fits a range, within a day, since it may or may not count its first day."""
    due = end_of(first.value, length) if first.value else None
    allowed = contract.limit("dates_conflict", "allowed_days")
    return bool(due and last.value and -allowed <= (due - last.value).days <= 1 + allowed)


def _fits_all_stages(contract: CheckContext, first: Date, length: Period) -> bool:
    """Whether one length fits several ranges that follow one another."""
    stages = contract.prose.paragraph_at(first).date_ranges
    return len(stages) > 1 and _fits(contract, stages[0].first, stages[-1].last, length)
