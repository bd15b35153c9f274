"""Amends who the parties are, which side each is on, and their particulars."""

from collections.abc import Sequence
from dataclasses import replace

from pincite.statements.model import opposite
from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.contracts.amendments.reader import AmendmentReader
from pincite_structurer.contracts.facts.model import ContractFacts, Party
from pincite_structurer.document.amended_places import span_of

_SIDES = {"party_a": "a", "party_b": "b"}


def amended_parties(
    facts: ContractFacts, amendments: Sequence[Amendment], reader: AmendmentReader
) -> ContractFacts:
    """Applies corrections to the parties. Names come first, since a side is given by name."""
    particulars = [each for each in amendments if each.record == "party"]
    parties = [_with_particulars(party, particulars, reader) for party in facts.parties]
    own = [each for each in amendments if not each.record]
    for change in (each for each in own if each.name == "parties"):
        parties = _named(parties, change, own, reader)
    for change in (each for each in own if each.name in _SIDES):
        parties = _sided(parties, change, reader)
    return replace(facts, parties=tuple(parties))


def _with_particulars(party: Party, changes: Sequence[Amendment], reader: AmendmentReader) -> Party:
    at = {span_of(change.place): change for change in changes}
    address = party.address
    if address and (moved := at.get(Span(address.start, address.end))):
        address = reader.phrase(address, moved)
    identifiers = (
        reader.identifier(each, change) if (change := at.get(Span(each.start, each.end))) else each
        for each in party.identifiers
    )
    return replace(party, address=address, identifiers=tuple(filter(None, identifiers)))


def _named(
    parties: list[Party], change: Amendment, changes: Sequence[Amendment], reader: AmendmentReader
) -> list[Party]:
    if change.original:
        return [_renamed(p, change) if _is_about(change, p) else p for p in parties]
    is_sided = any(each.name in _SIDES and each.value == change.value for each in changes)
    return parties if is_sided else [*parties, _new(change, reader)]


def _sided(parties: list[Party], change: Amendment, reader: AmendmentReader) -> list[Party]:
    side = _SIDES[change.name]
    if change.value and any(party.name == change.value for party in parties):
        parties = _settled(parties, side, change.value)
    holder = next((party for party in parties if party.side == side), None)
    named = next((party for party in parties if party.name == change.value), None)
    if change.value and named is None:
        if holder:  # its slot was blank, or its name misread
            return [_renamed(p, change) if p is holder else p for p in parties]
        return [*parties, replace(_new(change, reader), side=side)]
    return [
        replace(p, side=side if p is named and p.name else "") if p is named or p is holder else p
        for p in parties
    ]


def _is_about(change: Amendment, party: Party) -> bool:
    place = span_of(change.place)
    return party.name == change.original and place in (None, Span(party.start, party.end))


def _renamed(party: Party, change: Amendment) -> Party:
    """Renames a party. Its other mentions stay as spelt, to be compared with the new name."""
    mentions = tuple(
        replace(each, name=change.value)
        if each.seal_index is None and each.start < party.end and party.start < each.end
        else each
        for each in party.mentions
    )
    return replace(party, name=change.value, mentions=mentions)


def _new(change: Amendment, reader: AmendmentReader) -> Party:
    at = reader.words_at(None, change)
    return Party(at.start, at.end, change.value)


def _settled(parties: list[Party], side: str, name: str) -> list[Party]:
    """Where the two sides were a guess, naming one settles both."""
    guessed = [party for party in parties if party.side and not party.is_side_sure]
    if name not in (party.name for party in guessed):
        return parties
    return [
        replace(p, side=side if p.name == name else opposite(side), is_side_sure=True)
        if p in guessed
        else p
        for p in parties
    ]
