"""Extracts how long a contract runs."""

from collections.abc import Sequence
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Date, Period, Unit, parse_ordinal
from pincite_structurer.contracts.facts.model import ContractTerm
from pincite_structurer.document.inoperative import Menu
from pincite_structurer.document.prose import Prose

_REACH = 260  # characters after the cue within which the length or the dates stand
_CONTEXT = 70  # characters before a period that may show it measures something else


def read_term(prose: Prose, title: Span | None, menus: Sequence[Menu]) -> ContractTerm | None:
    """The contract's own term or, where it has none, that of the work or duty it is for."""
    language = "en" if prose.is_english else "zh"
    names = [f"term.own_{language}", f"term.main_{language}"]
    is_a_deal = title and prose.has("term.deal", title) and not prose.has("term.secrecy", title)
    if prose.is_english and not is_a_deal:
        names.insert(1, "term.duty_en")
    for name in names:
        for match in prose.find_all(name):
            cue = Span(*match.span())
            chosen = _chosen(prose, cue, menus)
            if _is_ours(prose, cue) and (term := _term_after(prose, cue, name, chosen)):
                return term
    return None


def _chosen(prose: Prose, cue: Span, menus: Sequence[Menu]) -> Span | None:
    """The option that was picked, where a cue stands in it or in the words that offer it."""
    line = prose.line_at(cue.start)
    for menu in menus:
        for option in menu.picked[:1]:
            if option.covers(cue) or (line.covers(menu.prompt) and cue.end <= menu.prompt.end):
                return option
    return None


def _is_ours(prose: Prose, cue: Span) -> bool:
    is_another = prose.before("term.another", cue) or prose.has("term.of_a_breach", cue)
    return not (is_another or prose.after("term.only_cited", cue)) and not prose.is_aside(cue.start)


def _term_after(prose: Prose, cue: Span, kind: str, chosen: Span | None) -> ContractTerm | None:
    heading = prose.after("term.next_line", cue)
    start = heading.end() if heading else cue.end
    start = max(start, chosen.start) if chosen else start
    end = min(chosen.end if chosen else prose.sentence_at(start).end, start + _REACH)
    if stop := prose.search("term.stop", start, end):
        end = stop.start()
    if kind != "term.duty_en" and (tail := prose.search("term.other_period", start, end)):
        end = tail.start()
    period = _length(prose, start, end)
    first, last = _dates(prose, start, end)
    ends = [part.end for part in (period, first, last) if part]
    if period or last:
        return ContractTerm(cue.start, max(ends), period, first, last)
    endless = prose.search("term.open_ended", cue.start, end)
    # A model form lists every kind of term, and chooses one by filling in its date.
    if endless and (first or chosen or not prose.has("term.choice", prose.line_at(cue.start))):
        return ContractTerm(cue.start, max([endless.end(), *ends]), first=first, open_ended=True)
    return None


def _dates(prose: Prose, start: int, end: int) -> tuple[Date | None, Date | None]:
    if both := prose.values.date_ranges.first(start, end):
        return both.first, both.last
    dates = prose.values.dates.within(start, end)
    return (
        next((date for date in dates if prose.before("term.from", date)), None),
        next((date for date in dates if prose.before("term.until", date)), None),
    )


def _length(prose: Prose, start: int, end: int) -> Period | None:
    periods = prose.values.periods.within(start, end)
    if anniversary := prose.search("term.anniversary", start, end):
        years = Decimal(parse_ordinal(anniversary["ordinal"]))
        periods.append(Period(*anniversary.span(), years, Unit.YEAR))
    for period in sorted(periods, key=lambda period: period.start):
        lead = Span(max(start, period.start - _CONTEXT), period.start)
        if prose.has("term.not_before", lead) or prose.after("term.not_after", period):
            continue
        # After a comma, the sentence may have gone on to some other length of time.
        comma = prose.last("term.pause", start, period.start)
        if comma is None or prose.match("term.goes_on", comma.end(), period.start):
            return period
    return None
