"""Writes key dates as an iCalendar file, an all-day event for each."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime

from pincite.messages.wording import Wording
from pincite.v1.dates_pb2 import KeyDate
from pincite_gateway.dates.calendars import A_DAY

FILE_NAME, MEDIA_TYPE = "key-dates.ics", "text/calendar; charset=utf-8"
_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


def to_ical(dates: Iterable[tuple[KeyDate, str]], now: datetime) -> bytes:
    """Takes each date with its language."""
    from icalendar import Calendar, Event  # slow to load

    calendar = Calendar()
    calendar.add("prodid", "-//Pincite//Key dates//EN")
    calendar.add("version", "2.0")
    # A calendar takes an event over its own copy only if the sequence has grown.
    sequence = max(int((now - _EPOCH).total_seconds()), 0)
    for each, language in {pair[0].id: pair for pair in dates if pair[0].date}.values():
        say, day, event = Wording(language), date.fromisoformat(each.date), Event()
        event.add("uid", f"{each.id}@pincite")
        event.add("dtstamp", now)
        event.add("sequence", sequence)
        event.add("dtstart", day)
        event.add("dtend", day + A_DAY)
        event.add("summary", _summary(each, say))
        event.add("description", "\n".join(filter(None, _description(each, say))))
        event.add("transp", "TRANSPARENT")
        event.add("status", "TENTATIVE" if each.estimate or each.doubtful else "CONFIRMED")
        calendar.add_component(event)
    data: bytes = calendar.to_ical()
    return data


def _summary(each: KeyDate, say: Wording) -> str:
    text = say(
        "labelled", label=each.label, text=" · ".join(filter(None, (each.title, each.file_name)))
    )
    marks = [say("dates.estimate")] * each.estimate + [say("dates.check")] * each.doubtful
    return say("noted", text=text, note=say.listed(marks)) if marks else text


def _description(each: KeyDate, say: Wording) -> Iterator[str]:
    yield say.listed(each.parties)
    yield from each.sum
    yield from each.notes
    for quote in each.quotes:
        yield quote.correction
        place = " · ".join(filter(None, (quote.file_name, quote.place)))
        yield quote.text and say("labelled", label=place, text=f"“{quote.text}”")
