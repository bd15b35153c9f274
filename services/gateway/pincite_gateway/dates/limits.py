"""Works out all the key dates of a contract and its amendments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from pincite_gateway.dates.sheets import Limit, Sheet
from pincite_gateway.dates.terms import dated, in_china, start_of, term_dates
from pincite_gateway.dates.workings import Due, Working

_KINDS = {
    "payment": "payment",
    "warranty": "warranty_end",
    "probation": "probation_end",
    "guarantee": "guarantee_end",
}
KINDS = ("renewal_notice", "expiry", *_KINDS.values())


def key_dates(main: Sheet, amendments: Sequence[Sheet], today: date) -> list[Due]:
    """`amendments` are oldest first. Renewals roll forward to `today`."""
    found = list(term_dates(main, amendments, today))
    expiry = next((each.working for each in found if each.kind == "expiry"), None)
    limits = list(_own_limits(main))
    for sheet in amendments:
        limits = _amended(limits, sheet)
    limbs = Counter(_sentence(each) for each in limits if each.kind != "payment")
    for limit in limits:
        if working := _last_day(limit, main, expiry):
            if limit.kind != "payment" and limbs[_sentence(limit)] > 1:
                working = working.noting("limbs", doubt=True)
            for sheet in _may_change(limit, limits, amendments):
                working = working.noting("also_set", doubt=True, file=sheet.stored.file_name)
            subject = limit.subject.field.value if limit.subject else ""
            found.append(Due(_KINDS[limit.kind], limit.id, working, subject))
    return found


def _own_limits(sheet: Sheet) -> Iterator[Limit]:
    own = [each for each in sheet.limits if each.kind in _KINDS]
    term, warranties = sheet.facts.get("warranty_period"), [e for e in own if e.kind == "warranty"]
    if term and not warranties and not term.attribute("doubtful"):
        yield Limit("warranty_period", "warranty", None, length=term)
    for limit in own:
        is_sole = term and term.is_given and warranties == [limit] and limit.length
        is_overruled = is_sole and limit.length and not limit.length.field.decision.ruling
        yield replace(limit, length=term) if is_overruled else limit


def _sentence(limit: Limit) -> object:
    words = limit.words
    return (words.sheet, limit.kind, words.field.evidence[0].start) if words else limit.id


def _amended(limits: list[Limit], sheet: Sheet) -> list[Limit]:
    """Each limit of an amendment takes the place of the one that it plainly means, or is added."""
    amended = list(limits)
    for new in _own_limits(sheet):
        meant = [old for old in limits if old in amended and _means(new, old)]
        if len(meant) != 1:
            amended.append(replace(new, id=sheet.value("identity") + new.id))
            continue
        old = meant[0]
        is_bare = new.start is None or (new.start.attribute("implied") and not new.start.is_given)
        start = old.start if is_bare and old.start else new.start
        amended[amended.index(old)] = replace(
            new, id=old.id, start=start, subject=new.subject or old.subject
        )
    return amended


def _means(new: Limit, old: Limit) -> bool:
    if new.kind != old.kind or new.kind != "payment":
        return new.kind == old.kind
    if new.date and old.date and (was := new.date.attribute("replaces")):
        return was == old.date.field.value
    return bool(new.subject and old.subject and new.subject.field.value == old.subject.field.value)


def _may_change(limit: Limit, limits: Sequence[Limit], amendments: Sequence[Sheet]) -> list[Sheet]:
    """The later documents with a limit of the same kind that took the place of none."""
    sheets = list(amendments)
    own = limit.words.sheet if limit.words else None
    later = sheets[sheets.index(own) + 1 :] if own is not None and own in sheets else sheets
    return [
        sheet
        for sheet in later
        if any(e.kind == limit.kind and e.id.startswith(sheet.value("identity")) for e in limits)
        and not limit.id.startswith(sheet.value("identity"))
    ]


def _last_day(limit: Limit, main: Sheet, expiry: Working | None) -> Working | None:
    if limit.date:
        stated = Working.stated(limit.date, "sum.stated")
        return stated and stated.citing(limit.words)
    if limit.length is None or limit.length.period is None:
        return None
    start = limit.start
    if start is None:
        first = dated(limit.length.sheet, "warranty_start_date")
    elif start.attribute("event") == "expiry_date" and expiry and not start.day:
        first = expiry
    else:
        first = start_of(start)
    first_day = bool(start and start.attribute("first_day"))
    last = first.moved(limit.length.period, in_china=in_china(main), first_day=first_day)
    return last and last.citing(limit.words, limit.length)
