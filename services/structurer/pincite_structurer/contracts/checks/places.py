"""The places that a dispute clause names or points to."""

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.nearby import word_before
from pincite_structurer.document.prose import Stretch

_ADDRESS = 40  # characters after a label such as 工程地点
_OWNER_REACH = 2  # characters between 房屋 or 甲方 and its 所在地


def place_names(contract: CheckContext, words: Span) -> list[Stretch]:
    """Provinces, cities, districts and counties."""
    return contract.prose.around(words).find_all("forums.place")


def places_meant(contract: CheckContext, words: Fragment) -> list[Stretch]:
    """The places that some words name, or point to as 甲方所在地 does."""
    if named := place_names(contract, words):
        return named
    seat = words.word("seat.named")
    if seat is None:
        return []
    labels = words.before(seat).parties
    if labels and labels[-1].end == seat.start:
        party = contract.party(labels[-1].of(words.source.folded))
        address = place_names(contract, party.address) if party and party.address else []
        return address or (place_names(contract, party)[:1] if party else [])
    if words.has("seat.of_signing") and (signed := contract.facts.signing_place):
        return place_names(contract, signed)
    return place_names(contract, site) if is_at_site(words) and (site := site_of(contract)) else []


def is_at_site(words: Fragment) -> bool:
    """Whether some words point to where the building or the works are."""
    owned = (
        word_before(words, each, "seat.property", reach=_OWNER_REACH)
        for each in words.words("seat.situated")
    )
    return words.has("seat.of_work") or any(owned)


def is_at_a_party(words: Fragment) -> bool:
    """Whether some words point to a party's own seat."""
    owners = (*words.parties, *words.words("seat.litigant"))
    seats = words.words("seat.of_party")
    return any(0 <= seat.start - owner.end < _OWNER_REACH for seat in seats for owner in owners)


@memoized
def site_of(contract: CheckContext) -> Fragment | None:
    """The address of the building or the works: under a label, or else beside the building."""
    reader = contract.statements
    for sentence in reader.sentences_with("seat.site_label"):
        label = sentence.words("seat.site_label")[0]
        address = reader.fragment(label.end, min(sentence.end, label.end + _ADDRESS))
        if place_names(contract, address):
            return address
    parties = contract.facts.parties
    for sentence in reader.sentences_with("seat.building"):
        if sentence.has("seat.lets") and not sentence.has("forum.dispute"):
            places = place_names(contract, sentence)
            if own := [p for p in places if not any(party.covers(p) for party in parties)]:
                return reader.fragment(own[0].start, sentence.phrase_at(own[0]).end)
    return None
