"""Extracts how long a contract runs."""

from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Date, Period, Unit, parse_ordinal
from pincite_structurer.contracts.facts.model import ContractTerm
from pincite_structurer.document.prose import Prose

_REACH = 260  # characters after the cue within which the length or the dates stand
_CONTEXT = 70  # characters before a period that may show it measures something else


def read_term(source: Prose) -> ContractTerm | None:
    """The contract's own term or, where it has none, that of the work or duty it is for."""
    language = "en" if source.is_english else "zh"
    for name in (f"term.own_{language}", f"term.main_{language}"):
        for match in source.find_all(name):
            cue = Span(*match.span())
            if _is_ours(source, cue) and (term := _term_after(source, cue)):
                return term
    return None


def _is_ours(source: Prose, cue: Span) -> bool:
    is_another = source.before("term.another", cue) or source.has("term.of_a_breach", cue)
    return not is_another and not source.is_aside(cue.start)


def _term_after(source: Prose, cue: Span) -> ContractTerm | None:
    heading = source.after("term.next_line", cue)
    start = heading.end() if heading else cue.end
    end = min(source.sentence_at(start).end, start + _REACH)
    if stop := source.search("term.stop", start, end):
        end = stop.start()
    period = _length(source, start, end)
    first, last = _dates(source, start, end)
    ends = [part.end for part in (period, first, last) if part]
    if period or last:
        return ContractTerm(cue.start, max(ends), period, first, last)
    endless = source.search("term.open_ended", cue.start, end)
    # A model form lists every kind of term, and chooses one by filling in its date.
    if endless and (first or not source.has("term.choice", source.line_at(cue.start))):
        return ContractTerm(cue.start, max([endless.end(), *ends]), first=first, open_ended=True)
    return None


def _dates(source: Prose, start: int, end: int) -> tuple[Date | None, Date | None]:
    if both := source.values.date_ranges.first(start, end):
        return both.first, both.last
    dates = source.values.dates.within(start, end)
    return (
        next((date for date in dates if source.before("term.from", date)), None),
        next((date for date in dates if source.before("term.until", date)), None),
    )


def _length(source: Prose, start: int, end: int) -> Period | None:
    periods = source.values.periods.within(start, end)
    if anniversary := source.search("term.anniversary", start, end):
        years = Decimal(parse_ordinal(anniversary["ordinal"]))
        periods.append(Period(*anniversary.span(), years, Unit.YEAR))
    for period in sorted(periods, key=lambda period: period.start):
        lead = Span(max(start, period.start - _CONTEXT), period.start)
        if not source.has("term.not_before", lead) and not source.after("term.not_after", period):
            return period
    return None
