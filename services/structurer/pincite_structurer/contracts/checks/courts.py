"""Whether the chosen court may hear the case."""

from collections.abc import Iterator, Sequence

from pincite.statements import Fragment, Sentence
from pincite.text.spans import Found, Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.forums import chosen_forums
from pincite_structurer.contracts.checks.places import (
    is_at_a_party,
    is_at_site,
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
        court = choice.phrase
        if _is_about_land(contract):
            yield _at_the_site(contract, choice.sentence, court)
        elif places := place_names(contract, court):
            yield _connected(contract, choice.sentence, places)
        else:
            yield passed(choice.sentence)


def _has_foreign_party(contract: CheckContext) -> bool:
    parties = contract.facts.parties
    written = (f"{party.name} {party.address.value if party.address else ''}" for party in parties)
    return any(contract.is_word("courts.abroad", text) for text in written)


@memoized
def _is_about_land(contract: CheckContext) -> bool:
    reader = contract.statements
    is_building_lease = contract.is_kind("lease") and bool(reader.tags.of("seat.building"))
    title = reader.fragment(contract.title.start, contract.title.end)
    return contract.is_kind("construction") or (is_building_lease and not title.has("seat.movable"))


def _at_the_site(contract: CheckContext, sentence: Sentence, court: Fragment) -> Result:
    is_proper = is_at_site(court) or court.has("forum.competent")
    if is_proper and not place_names(contract, court) and not is_at_a_party(court):
        return passed(sentence)
    site, places = site_of(contract), places_meant(contract, court)
    if site and places:
        if _is_elsewhere(places, place_names(contract, site)):
            return failed(
                "exclusive", sentence, site, site=site, value=_court_name(contract, court)
            )
        return passed(sentence, site)
    if is_at_a_party(court):
        seated = (contract.identity_of(party) for party in court.parties)
        result = failed("exclusive_by_role", sentence, value=_court_name(contract, court))
        return result.milder().favouring(next(seated, ""))
    return cannot_tell("no_places", sentence)


def _is_elsewhere(court: Sequence[Stretch], site: Sequence[Stretch]) -> bool:
    """Whether two addresses differ at a level, city or district, that both of them give."""
    for level in ("courts.district", "courts.city"):
        own, other = ({_stem(p) for p in each if p.says(level)} for each in (court, site))
        if own and other:
            return own.isdisjoint(other)
    return False


def _connected(contract: CheckContext, sentence: Sentence, places: Sequence[Stretch]) -> Result:
    """Checks that the contract mentions the court's place anywhere else."""
    signed = contract.facts.signing_place
    if found := _mention(contract, _stem(places[-1])):
        return passed(sentence, found)
    if sentence.has("seat.named") and not sentence.has("seat.unconnected"):
        return passed(sentence)
    parties = contract.facts.parties
    addresses = [contract.prose.around(party.address) for party in parties if party.address]
    if any(_mention(contract, _stem(place)) for place in places[:-1] if place.says("courts.city")):
        known = [
            a for a in addresses if any(p.says("courts.district") for p in place_names(contract, a))
        ]
        is_sure = len(known) == len(parties) > 0
    else:
        is_sure = bool(addresses) or any(place_names(contract, p) for p in parties)
    if not is_sure:
        return cannot_tell("no_places", sentence)
    name = contract.prose.stretch(places[0].start, places[-1].end)
    court = _court_name(contract, sentence.phrase_at(name))
    return failed("unconnected", sentence, *addresses, signed, place=name, value=court).by_absence()


def _court_name(contract: CheckContext, phrase: Fragment) -> Span | None:
    """From the place or the party that seats a court to the word 法院."""
    court = next(
        (w for w in phrase.words("forum.court") if w.of(phrase.source.folded) == "法院"), None
    )
    if court is None:
        return None
    lead = phrase.before(court)
    by_party = contract.context.packs.pattern("checks.courts.seat_of_party")
    seat = by_party.search(lead.source.folded, lead.start, lead.end)
    starts = [place.start for place in place_names(contract, lead)] + (
        [seat.start()] if seat else []
    )
    return Span(min(starts), court.end) if starts else None


@memoized
def _mention(contract: CheckContext, place: str) -> Stretch | None:
    """Where a place is named, other than in choosing its court."""
    outside = (
        m for m in contract.prose.occurrences([place]) if not _choosing(contract).at(m.start)
    )
    return next((found for found in outside if _connects(contract, found)), None)


@memoized
def _choosing(contract: CheckContext) -> Found[Fragment]:
    _, courts = chosen_forums(contract)
    return Found(choice.phrase for choice in courts)


def _connects(contract: CheckContext, place: Stretch) -> bool:
    """Whether a mention connects the place: 南京路 is a street, and 与某地没有联系 is a denial."""
    sentence = contract.statements.sentences.at(place.start)
    is_street = contract.prose.after("courts.street", place) is not None
    return not is_street and not (sentence and sentence.has("seat.unconnected"))


def _stem(place: Stretch) -> str:
    """A place's name without its last character, which names may leave out: 海淀 for 海淀区."""
    text = place.text.removesuffix("新区")
    return text[:-1] if len(text) > 2 and text[-1] in "省市区县" else text
