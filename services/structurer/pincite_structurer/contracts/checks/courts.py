"""Whether the chosen court may hear the case."""

from collections.abc import Iterator, Sequence

from pincite.text.spans import Found
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.forums import (
    chosen_forums,
    place_names,
    places_meant,
    site_of,
)
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def court_unconnected(contract: CheckContext) -> Iterator[Result]:
    if contract.is_kind("employment") or _has_foreign_party(contract):
        return
    _, courts = chosen_forums(contract)
    for choice in courts:
        court = choice.sentence.phrase_at(choice.words)
        if _is_about_land(contract):
            yield _at_the_site(contract, choice.sentence, court)
        elif places := place_names(court):
            yield _connected(contract, choice.sentence, places)
        else:
            yield passed(choice.sentence)


def _has_foreign_party(contract: CheckContext) -> bool:
    parties = contract.facts.parties
    written = (f"{party.name} {party.address.value if party.address else ''}" for party in parties)
    return any(contract.is_word("courts.abroad", text) for text in written)


@memoized
def _is_about_land(contract: CheckContext) -> bool:
    is_building_lease = contract.is_kind("lease") and contract.prose.mentions(
        "courts.building_cues"
    )
    return contract.is_kind("construction") or (
        is_building_lease and not contract.title.says("courts.movable")
    )


def _at_the_site(contract: CheckContext, sentence: Stretch, court: Stretch) -> Result:
    is_proper = court.says("forums.at_site") or court.says("courts.competent")
    if is_proper and not place_names(court) and not court.says("courts.of_a_party"):
        return passed(sentence)
    site, places = site_of(contract), places_meant(contract, court)
    if site and places:
        if _is_elsewhere(places, place_names(site)):
            return failed("exclusive", sentence, site, site=site)
        return passed(sentence, site)
    if court.says("courts.of_a_party"):
        return failed("exclusive_by_role", sentence).milder()
    return cannot_tell("no_places", sentence)


def _is_elsewhere(court: Sequence[Stretch], site: Sequence[Stretch]) -> bool:
    """Whether two addresses differ at a level, city or district, that both of them give."""
    for level in ("courts.district", "courts.city"):
        own, other = ({_stem(p) for p in each if p.says(level)} for each in (court, site))
        if own and other:
            return own.isdisjoint(other)
    return False


def _connected(contract: CheckContext, sentence: Stretch, places: Sequence[Stretch]) -> Result:
    """Checks that the contract mentions the court's place anywhere else."""
    signed = contract.facts.signing_place
    if found := _mention(contract, _stem(places[-1])):
        return passed(sentence, found)
    if sentence.says("courts.gives_reason") and not sentence.says("courts.no_connection"):
        return passed(sentence)
    parties = contract.facts.parties
    addresses = [contract.prose.around(party.address) for party in parties if party.address]
    if any(_mention(contract, _stem(place)) for place in places[:-1] if place.says("courts.city")):
        known = [a for a in addresses if any(p.says("courts.district") for p in place_names(a))]
        is_sure = len(known) == len(parties) > 0
    else:
        is_sure = bool(addresses) or any(place_names(contract.prose.around(p)) for p in parties)
    if not is_sure:
        return cannot_tell("no_places", sentence)
    name = contract.prose.stretch(places[0].start, places[-1].end)
    return failed("unconnected", sentence, *addresses, signed, place=name).by_absence()


@memoized
def _mention(contract: CheckContext, place: str) -> Stretch | None:
    """Where a place is named, other than in choosing its court."""
    outside = (
        m for m in contract.prose.occurrences([place]) if not _choosing(contract).at(m.start)
    )
    return next((found for found in outside if _connects(contract, found)), None)


@memoized
def _choosing(contract: CheckContext) -> Found[Stretch]:
    _, courts = chosen_forums(contract)
    return Found(choice.sentence.phrase_at(choice.words) for choice in courts)


def _connects(contract: CheckContext, place: Stretch) -> bool:
    """Whether a mention connects the place: 南京路 is a street, and 与某地没有联系 is a denial."""
    sentence = contract.prose.sentence_of(place)
    is_street = sentence.after(place).opens_with("courts.street")
    return not is_street and not sentence.says("courts.no_connection")


def _stem(place: Stretch) -> str:
    """A place's name without its last character, which names may leave out: 海淀 for 海淀区."""
    text = place.text.removesuffix("新区")
    return text[:-1] if len(text) > 2 and text[-1] in "省市区县" else text
