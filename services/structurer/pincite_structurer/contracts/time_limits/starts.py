"""Finds the event that a period runs from. Words that are not plainly a known event are another."""

from pincite.text.spans import Span
from pincite.values import Date
from pincite_structurer.contracts.time_limits.model import Event, Start
from pincite_structurer.document.prose import Prose, Stretch

_KNOWN = {"signing": Event.SIGNING, "effective": Event.EFFECTIVE, "expiry": Event.EXPIRY}
_SHORTEST_EVENT = 2  # characters


def start_of(sentence: Stretch, period: Span) -> Start | None:
    """The start that the words between this period and its neighbours give."""
    prose, periods = sentence.prose, sentence.periods
    earliest = max((p.end for p in periods if p.end <= period.start), default=sentence.start)
    latest = min((p.start for p in periods if p.start >= period.end), default=sentence.end)
    before, after = prose.stretch(earliest, period.start), prose.stretch(period.end, latest)
    if prose.is_english:
        if following := prose.match("limits.after_en", period.end, sentence.end):
            return _start(prose, Span(*following.span("event")))
        return start_in(before) or start_in(after)
    if before.text.rstrip(" _的").endswith("前"):  # it runs backwards
        return None
    if marks := before.find_all("limits.mark_zh"):
        return _before_mark(before, marks[-1])
    mark = after.find("limits.mark_zh")
    is_the_next_ones = mark and latest < sentence.end and _adjoins(after, mark)
    return None if is_the_next_ones else start_in(after)


def start_in(words: Stretch) -> Start | None:
    """The first start in some words that have no period: 自交付之日起算, "begins on delivery"."""
    prose = words.prose
    if prose.is_english:
        match = prose.search("limits.before_en", words.start, words.end)
        return _start(prose, Span(*match.span("event"))) if match else None
    mark = words.find("limits.mark_zh")
    if mark is None or not (event := _event_before(words, mark)):
        return None
    return _start(prose, event) if "后" not in mark.text or _is_effect(words, mark) else None


def _is_effect(words: Stretch, mark: Span) -> bool:
    return "生效" in words.phrase_at(mark).after(mark).text


def _before_mark(before: Stretch, mark: Stretch) -> Start | None:
    prose, event = before.prose, _event_before(before, mark)
    if event is None:
        return None
    if _is_effect(before, mark):  # 自签字之日起生效，有效期一年
        start = _start(prose, event)
        return start if start.date else Start(event.start, event.end, Event.EFFECTIVE)
    start = _start(prose, event)
    lead = before.phrase_at(event).before(event)
    if (lead.says("limits.joined_zh") and start.event is not Event.OTHER) or (
        start.date and lead.says("limits.joined_zh")
    ):
        return Start(lead.start, event.end, Event.OTHER)
    is_plain = "起" in mark.text or _adjoins(before, mark)
    if start.event is not Event.OTHER and not is_plain:  # something else happens in between
        return Start(event.start, before.end, Event.OTHER)
    return start


def _adjoins(words: Stretch, mark: Span) -> bool:
    return words.after(mark).opens_with("limits.adjoins_zh")


def _event_before(words: Stretch, mark: Span) -> Span | None:
    prose, end = words.prose, mark.start
    for clause in prose.outline.path_at(end)[-1:]:  # its number is no part of the event
        words = (
            words.after(Span(clause.start, clause.text_start)) if clause.text_start < end else words
        )
    bound = prose.last("limits.bound_zh", words.start, end)
    if bound and bound[0] == "(" and ")" in prose.folded[bound.end() : end]:
        bound = prose.last("limits.bound_zh", words.start, bound.start())
    event = prose.trimmed(bound.end() if bound else words.start, end)
    return event if event.end - event.start >= _SHORTEST_EVENT else None


def _start(prose: Prose, event: Span) -> Start:
    if date := _written_date(prose, event) or _defined_date(prose, event):
        return Start(date.start, date.end, Event.OTHER, date)
    known = (kind for name, kind in _KNOWN.items() if _is(prose, name, event))
    return Start(event.start, event.end, next(known, Event.OTHER))


def _is(prose: Prose, name: str, event: Span) -> bool:
    return prose.match(f"limits.{name}", event.start, event.end) is not None


def _written_date(prose: Prose, event: Span) -> Date | None:
    """The date that the event consists of. 预计5月1日交付 is still a delivery."""
    date = prose.values.dates.first(event.start, event.end + 1)
    if date is None or not date.value:
        return None
    around = (Span(event.start, date.start), Span(min(date.end, event.end), event.end))
    return date if all(_is(prose, "about_a_date", words) for words in around) else None


def _defined_date(prose: Prose, event: Span) -> Date | None:
    """The day that the text gives to a name such as "the Commencement Date"."""
    name = event.of(prose.folded).removeprefix("the ").strip('"')
    if not name.endswith(" date") or _is(prose, "effective", event):
        return None
    for date in prose.values.dates:
        lead = prose.before("limits.defined_before", date)
        tail = prose.after("limits.defined_after", date)
        is_named = (lead and prose.folded.endswith(name, 0, lead.start())) or (
            tail and prose.folded.startswith(f'{name}"', tail.end())
        )
        if is_named and date.value:
            return date
    return None
