"""Extracts the date on which a contract takes effect."""

from pincite.values import Date
from pincite_structurer.contracts.facts.parties import Parties
from pincite_structurer.contracts.facts.signing import Signing, is_effective_date, opening_dates
from pincite_structurer.document.prose import Prose

_SENTENCE_REACH = 180  # characters from "This Agreement" to the date on which it commences


def effective_date(prose: Prose, parties: Parties, signing: Signing) -> Date | None:
    operative = [date for date in prose.values.dates if not prose.is_aside(date.start)]
    if not prose.is_english:
        return next((date for date in operative if _is_stated_in_chinese(prose, date)), None)
    opening = opening_dates(prose, parties)
    stated = (
        *(date for date in opening if is_effective_date(prose, date)),
        *(date for date in opening if prose.before("en.effective_before", date)),
        *(date for date in operative if is_effective_date(prose, date)),
        *(date for date in operative if prose.before("en.takes_effect", date, _SENTENCE_REACH)),
    )
    if stated:
        return stated[0]
    # An English contract takes effect on the date it is made, unless it waits for an event.
    waits = prose.search("en.effective_later", 0, len(prose.text))
    return None if waits or signing.is_letter else signing.date


def _is_stated_in_chinese(prose: Prose, date: Date) -> bool:
    if prose.before("effective.label", date):
        return True
    has_subject = prose.before("effective.sentence", date, _SENTENCE_REACH)
    return bool(has_subject and prose.after("effective.verb", date))
