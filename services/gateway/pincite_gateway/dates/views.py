"""Words a key date for a reader: its label, its sum, its quotes and its notes."""

import hashlib
from collections.abc import Iterator

from pincite.messages.wording import Wording
from pincite.text.sentences import overlap
from pincite.v1.dates_pb2 import DateEvent, DateQuote, KeyDate
from pincite.values import Period
from pincite_gateway.dates import calendars
from pincite_gateway.dates.sheets import Fact, Sheet
from pincite_gateway.dates.terms import in_china
from pincite_gateway.dates.workings import Awaited, Due, Phrase, Working

_NAMED_EVENTS = ("signing_date", "effective_date", "start_date", "warranty_start_date")


def id_of(main: Sheet, due: Due) -> str:
    return hashlib.sha256(f"{main.value('identity')} {due.kind} {due.key}".encode()).hexdigest()[
        :32
    ]


def key_date_of(main: Sheet, due: Due, language: str = "") -> KeyDate:
    say, working = Wording(language or main.stored.language), _with_notes(main, due)
    quotes = list(_quotes(working, say))
    later = (fact.sheet for fact in working.facts if fact.sheet is not main)
    found = KeyDate(
        id=id_of(main, due),
        job_id=main.job_id,
        file_name=main.stored.file_name,
        title=main.value("title"),
        parties=main.value("parties").splitlines(),
        kind=due.kind,
        label=_label(due, say),
        date=working.day.isoformat() if working.day else "",
        evidence=next((each.evidence for each in quotes if each.HasField("evidence")), None),
        quotes=quotes,
        sum=[_said(step, say) for step in working.steps],
        notes=dict.fromkeys(_said(note, say) for note in working.notes),
        estimate=working.is_estimate,
        doubtful=working.is_doubtful,
        amended_by=next((sheet.stored.file_name for sheet in later), ""),
    )
    if event := working.event:
        day = working.event_day.isoformat() if working.event_day else ""
        label = _event_label(event, say)
        found.event.CopyFrom(
            DateEvent(job_id=event.sheet.job_id, name=event.name, label=label, date=day)
        )
    return found


def _with_notes(main: Sheet, due: Due) -> Working:
    working, day = due.working, due.working.day
    for fact in working.facts:
        if fact.attribute("doubtful"):
            working = working.noting("doubt", doubt=True, label=fact.field.label)
    is_deadline = due.kind in ("payment", "renewal_notice") and in_china(main)
    if (
        day
        and is_deadline
        and calendars.is_published(day)
        and not calendars.is_working_day(day, in_china=True)
    ):
        working = working.noting("day_off")
    return working


def _label(due: Due, say: Wording) -> str:
    if due.kind == "renewal_notice" and due.subject:
        return say("dates.kind.renewal_option")
    label = say(f"dates.kind.{due.kind}")
    return say("noted", text=label, note=due.subject) if due.subject else label


def _event_label(event: Awaited, say: Wording) -> str:
    return event.words or say(
        f"dates.event.{event.name if event.name in _NAMED_EVENTS else 'unstated'}"
    )


def _said(phrase: Phrase, say: Wording) -> str:
    def shown(value: object) -> object:
        if isinstance(value, Awaited):
            return say("dates.event.day_of", event=_event_label(value, say))
        return (
            say.value(str(value)) if isinstance(value, Period) else "?" if value is None else value
        )

    key, values = phrase
    return say(f"dates.{key}", **{name: shown(value) for name, value in values.items()})


def _quotes(working: Working, say: Wording) -> Iterator[DateQuote]:
    """Quotes each fact, but for words that an earlier quote has."""
    quoted: list[Fact] = []
    for fact in working.facts:
        is_shown = any(_shows(earlier, fact) for earlier in quoted)
        if fact in quoted or (is_shown and not fact.is_given):
            continue
        quoted.append(fact)
        field, value = fact.field, say.value(fact.field.value)
        correction = say(
            "dates.given", label=field.label, value=value, reviewer=field.decision.reviewer
        )
        yield DateQuote(
            job_id=fact.sheet.job_id,
            file_name=fact.sheet.stored.file_name,
            evidence=next(iter(field.evidence), None),
            text="" if is_shown else fact.attribute("text"),
            place=fact.attribute("place"),
            correction=correction if fact.is_given else "",
        )


def _shows(earlier: Fact, fact: Fact) -> bool:
    if earlier.sheet is not fact.sheet or not (earlier.field.evidence and fact.field.evidence):
        return False
    one, other = earlier.field.evidence[0], fact.field.evidence[0]
    is_same_words = overlap(one, other) or earlier.attribute("place") == fact.attribute("place")
    return bool(is_same_words) and " ".join(other.quote.split()) in earlier.attribute("text")
