"""Extracts when and where a contract was signed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from pincite.text.spans import Span
from pincite.values import Date
from pincite_structurer.contracts.facts.parties import Parties
from pincite_structurer.document.prose import Phrase, Prose

_LABEL_REACH = 90  # characters between a date and the words that say what it is
_SENTENCE_REACH = 280  # characters from "In witness whereof" to its date
_PREAMBLE_TAIL = 400  # characters after the last party within which the preamble may give its date
_COVER_TAIL = 60  # characters after the last party within which a cover gives its date
_HEAD = 300  # characters within which a bare 日期 is that of the contract
_SHORT_OPENING = 1500  # characters, where no party shows where the opening ends


@dataclass(frozen=True, slots=True)
class Signing:
    date: Date | None
    dates: tuple[Date, ...]
    place: Phrase | None
    is_letter: bool  # the date is only the one at the head of a letter


def read_signing(prose: Prose, parties: Parties, title: Span | None) -> Signing:
    signed = list(dict.fromkeys((*_in_signatures(prose, parties), *_beside_seals(prose))))
    stated = sorted(set(_stated(prose, parties, title)) - set(signed), key=lambda date: date.start)
    # A contract is made when the last party signs.
    latest = max(signed, key=lambda date: (date.year, date.month, date.day), default=None)
    dates = tuple(sorted([*stated, *signed], key=lambda date: date.start))
    date = stated[0] if stated else latest
    if date is None:
        date = _as_of(prose, parties) if prose.is_english else _on_cover(prose, parties)
    is_letter = bool(
        stated
        and _stands_alone(prose, stated[0])
        and prose.search("en.salutation", 0, _SHORT_OPENING)
    )
    return Signing(date, dates, _place(prose), is_letter)


def _stated(prose: Prose, parties: Parties, title: Span | None) -> Iterator[Date]:
    if prose.is_english:
        yield from _in_english_opening(prose, parties, title)
        return
    for date in prose.values.dates:
        is_labelled = prose.before("signing.label", date, _LABEL_REACH) or (
            date.start < _HEAD and prose.before("signing.bare_label", date, _LABEL_REACH)
        )
        is_told = prose.before("signing.sentence", date, _LABEL_REACH) and prose.after(
            "signing.verb", date
        )
        is_told = is_told or prose.after("signing.then_made", date)
        if (is_labelled or is_told) and not prose.is_aside(date.start):
            yield date


def opening_dates(prose: Prose, parties: Parties) -> list[Date]:
    """The dates in an English opening, less those of other contracts."""
    dates = prose.values.dates.within(0, max(parties.opening_end + _PREAMBLE_TAIL, _SHORT_OPENING))
    return [
        date for date in dates if not prose.before("en.another_contract", date, 2 * _LABEL_REACH)
    ]


def _in_english_opening(prose: Prose, parties: Parties, title: Span | None) -> Iterator[Date]:
    """The date of making or, failing that, the one at the head of a letter."""
    dates = opening_dates(prose, parties)
    own = [date for date in dates if prose.before("en.made_here", date, _SENTENCE_REACH)]
    below_title = [date for date in dates if title and 0 <= date.start - title.end <= 1]
    made = [date for date in dates if prose.before("en.made", date, _LABEL_REACH)]
    alone = [date for date in dates if _stands_alone(prose, date)]
    yield from (own or below_title or made or alone)[:1]


def _as_of(prose: Prose, parties: Parties) -> Date | None:
    """The date that a closing gives or, for a contract that has no other, its effective date."""
    operative = [date for date in prose.values.dates if not prose.is_aside(date.start)]
    opening = opening_dates(prose, parties)
    stated = chain(
        (date for date in operative if prose.before("en.made_here", date, _SENTENCE_REACH)),
        (date for date in opening if prose.before("en.as_of", date, _LABEL_REACH)),
        (date for date in operative if is_effective_date(prose, date) and _is_made_then(prose)),
    )
    return next(stated, None)


def is_effective_date(prose: Prose, date: Date) -> bool:
    """Whether an English contract defines a date as its Effective Date."""
    is_labelled = prose.before("en.effective_label", date, _SENTENCE_REACH)
    return bool(is_labelled or prose.after("en.effective_after", date))


def _is_made_then(prose: Prose) -> bool:
    uses = prose.occurrences(["the effective date"])
    reach = _SENTENCE_REACH
    return any(prose.search("en.made_when_effective", use.start - reach, use.end) for use in uses)


def _on_cover(prose: Prose, parties: Parties) -> Date | None:
    """A date alone below the named parties. On a blank form it would be that of the edition."""
    if not any(party.name for party in parties.parties):
        return None
    below = prose.values.dates.first(parties.parties[0].start, parties.opening_end + _COVER_TAIL)
    is_bare = below and prose.before("signing.line_start", below) and _stands_alone(prose, below)
    return below if is_bare else None


def _stands_alone(prose: Prose, date: Date) -> bool:
    return bool(prose.before("signing.cell_start", date) and prose.after("signing.cell_end", date))


def _in_signatures(prose: Prose, parties: Parties) -> Iterator[Date]:
    end = len(prose.text)
    last_line = Span(prose.line_at(max(end - 2, 0)).start, end)
    for block in parties.signatures or (last_line,):
        for date in prose.values.dates.within(block.start, block.end):
            is_other = prose.before("signing.other_label", date)
            if is_other or prose.values.date_ranges.at(date.start):
                continue
            if _stands_alone(prose, date) or (parties.signatures and _is_signed_on(prose, date)):
                yield date


def _beside_seals(prose: Prose) -> Iterator[Date]:
    """The dates that end a signer's cell, wherever it stands and whatever the signer is called."""
    for date in prose.values.dates if prose.has_chinese else ():
        is_sealed = prose.before("signing.beside_seal", date) and prose.after(
            "signing.cell_end", date
        )
        is_other = prose.before("signing.other_label", date) or prose.is_aside(date.start)
        if is_sealed and not is_other:
            yield date


def _is_signed_on(prose: Prose, date: Date) -> bool:
    if prose.is_english:
        return bool(prose.before("en.signed_on", date))
    return not prose.after("signing.deadline", date)


def _place(prose: Prose) -> Phrase | None:
    match = prose.search("signing.place", 0, len(prose.text)) if prose.has_chinese else None
    return prose.phrase(*match.span(match.lastindex or 0)) if match else None
