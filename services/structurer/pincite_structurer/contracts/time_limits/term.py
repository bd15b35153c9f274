"""Reads what a contract's term runs from, how it renews, and how an amendment extends it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from pincite.text.spans import Span
from pincite.values import Period, Unit, parse_chinese, parse_english
from pincite_structurer.contracts.facts.model import ContractTerm
from pincite_structurer.contracts.time_limits.model import Event, Start, TimeLimit
from pincite_structurer.contracts.time_limits.starts import start_in, start_of
from pincite_structurer.document.prose import Prose, Stretch

_RENEWAL_REACH = 160  # characters from "renew" to its length


@dataclass(frozen=True)
class Renewal:
    length: Period
    repeats: bool
    """The words say that it renews more than once."""
    count: tuple[Span, int] | None


def effect_on_signing(prose: Prose) -> Iterator[TimeLimit]:
    for match in prose.find_all("limits.on_signing"):
        sentence = prose.sentence_at(match.start())
        if not (sentence.says("limits.effect_waits") or prose.is_aside(match.start())):
            start = Start(*match.span("event"), Event.SIGNING)
            yield TimeLimit(sentence.start, sentence.end, "effect", runs_from=start)
            return


def term_start(prose: Prose, term: ContractTerm | None) -> Iterator[TimeLimit]:
    """The start of a term that has a length and no last day."""
    if term is None or term.period is None or term.last:
        return
    period, sentence = term.period, prose.sentence_of(term.period)
    start = start_of(sentence, period)
    if term.first and not (start and start.start > period.end and not start.date):
        start = Start(term.first.start, term.first.end, Event.START)
    if prose.has("limits.not_the_term", Span(term.start, period.start)):
        start = Start(period.start, period.end, Event.UNSTATED, is_implied=True)
    if start is None:
        start = _start_nearby(sentence)
    if start is None:
        is_own = prose.match("term.own_en" if prose.is_english else "term.own_zh", term.start)
        event = Event.EFFECTIVE if is_own else Event.START
        start = Start(period.start, period.end, event, is_implied=True)
    between = prose.stretch(period.start, max(start.end, period.end))
    excludes = between.says("limits.anniversary") or between.says("limits.excludes_first_day")
    excludes = excludes or bool(
        prose.after("limits.next_day", start) or prose.before("limits.ends_then", period)
    )
    yield TimeLimit(
        sentence.start, sentence.end, "term", runs_from=start, counts_first_day=not excludes
    )


def _start_nearby(sentence: Stretch) -> Start | None:
    prose = sentence.prose
    paragraph = prose.paragraph_at(sentence)
    for words in (paragraph.before(sentence), paragraph.after(sentence)):
        name = words.find("limits.of_term")
        if name and (start := start_in(prose.sentence_at(name.start).after(name))):
            return start
    return None


def extensions(prose: Prose) -> Iterator[TimeLimit]:
    """An amendment's new last day for the term, or else the time that it adds."""
    for sentence in prose.sentences_with("limits.of_term"):
        if sentence.says("limits.optional") or sentence.says("limits.of_payment"):
            continue
        if any(sentence.says(f"limits.{kind}") for kind in ("warranty", "probation", "guarantee")):
            continue
        limit = TimeLimit(sentence.start, sentence.end, "extension")
        dates = [date for date in sentence.dates if prose.before("limits.moved", date)]
        dates += [
            new
            for old, new in pairwise(sentence.dates)
            if prose.match("limits.changed_to", old.end, new.start) and "changed" in sentence.text
        ]
        ends = {each.first: each.last for each in sentence.date_ranges}
        added = next((p for p in sentence.periods if prose.before("limits.extended_by", p)), None)
        if added and not dates:
            rest = sentence.after(added)
            dates = [each.last for each in rest.date_ranges]
            dates += [date for date in rest.dates if prose.before("limits.until", date)]
        if dates and (last := ends.get(dates[-1], dates[-1])).value:
            yield replace(limit, date=last)
            return
        if added and not dates:
            yield replace(limit, length=added)
            return


def renewal(prose: Prose, sentences: list[Span], term: ContractTerm | None) -> Renewal | None:
    """How the term renews, by the sentences which say that it does."""
    for span in sentences:
        words = prose.stretch(span.start, span.end)
        if length := _renewal_length(words, term):
            paragraph = prose.paragraph_at(words).after(Span(words.start, words.start))
            return Renewal(length, paragraph.says("limits.repeats"), _count(paragraph, length))
    return None


def _renewal_length(words: Stretch, term: ContractTerm | None) -> Period | None:
    prose = words.prose
    for period in words.periods:
        lead = prose.stretch(max(words.start, period.start - _RENEWAL_REACH), period.start)
        is_own = term is None or period != term.period
        if (
            is_own
            and lead.says("limits.renews_before")
            and not prose.after("limits.not_a_length", period)
        ):
            return period
    for name, unit in (("limits.yearly", Unit.YEAR), ("limits.monthly", Unit.MONTH)):
        if said := words.find(name):
            return Period(said.start, said.end, Decimal(1), unit)
    if term and term.period and (said := words.find("limits.same_length")):
        return replace(term.period, start=said.start, end=said.end)
    return None


def _count(words: Stretch, length: Period) -> tuple[Span, int] | None:
    for match in words.prose.find_all("limits.count", words.start, words.end):
        said = match["times"] or match["terms"] or "1"
        if match.start() != length.start:
            parse = parse_english if said.isascii() else parse_chinese
            return Span(*match.span()), int(said if said.isdigit() else parse(said) or 1)
    return None
