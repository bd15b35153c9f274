"""The forums that a contract really opens for its disputes, and the places that they name."""

from dataclasses import dataclass

from pincite_structurer.contracts.checks.choices import is_unchosen
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.document.prose import Stretch

_ADDRESS = 40  # characters after a label such as 签订地点


@dataclass(frozen=True, slots=True)
class Choice:
    sentence: Stretch
    words: Stretch


@memoized
def chosen_forums(contract: CheckContext) -> tuple[list[Choice], list[Choice]]:
    """Submissions to arbitration, and to a court.

    Left out are options not chosen, what is forbidden, labour arbitration, which by law comes
    before the courts, and courts that only preserve assets or enforce an award.
    """
    arbitrations, courts = [], []
    is_labour = contract.is_kind("employment")
    for sentence in contract.prose.sentences("forums.cues"):
        if not is_labour and not sentence.says("forums.labour"):
            arbitrations += _choices(contract, sentence, "forums.to_arbitration")
        courts += [
            choice
            for choice in _choices(contract, sentence, "forums.to_court")
            if not _is_in_aid(sentence.phrase_at(choice.words))
        ]
    return arbitrations, courts


def _is_in_aid(phrase: Stretch) -> bool:
    return phrase.says("forums.in_aid") and not phrase.says("forums.sues_too")


def _choices(contract: CheckContext, sentence: Stretch, name: str) -> list[Choice]:
    found = sentence.find_all(name)
    if not found or not _is_about_disputes(contract, sentence):
        return []
    return [
        Choice(sentence, words)
        for words in found
        if not sentence.phrase_at(words).before(words).says("forums.ruled_out")
        and not is_unchosen(contract, words)
    ]


def _is_about_disputes(contract: CheckContext, sentence: Stretch) -> bool:
    """Whether a sentence is about the parties' disputes, and not a third party's claim or fees."""
    clause = contract.context.outline.clause_at(sentence.start)
    is_heading = clause and clause.title and sentence.end <= clause.text_start
    is_contents = contract.context.outline.role_at(sentence.start) is ClauseRole.CONTENTS
    if is_heading or is_contents or sentence.says("forums.not_between_parties"):
        return False
    in_clause = contract.is_under(sentence, "forums.dispute")
    in_clause = in_clause or contract.clause_at(sentence, 0).says("forums.dispute")
    return sentence.says("forums.dispute") or (in_clause and sentence.says("forums.submits"))


def place_names(stretch: Stretch) -> list[Stretch]:
    """Provinces, cities, districts and counties."""
    return stretch.find_all("forums.place")


def places_meant(contract: CheckContext, words: Stretch) -> list[Stretch]:
    """The places that some words name, or point to as 甲方所在地 does."""
    if named := place_names(words):
        return named
    seat = words.find("forums.seat")
    if seat is None:
        return []
    labels = contract.parties_in(words.phrase_at(seat).before(seat))
    if labels and labels[-1].end == seat.start:
        party = contract.party(labels[-1].text)
        address = (
            place_names(contract.prose.around(party.address)) if party and party.address else []
        )
        return address or (place_names(contract.prose.around(party))[:1] if party else [])
    if words.says("forums.place_of_signing") and (signed := contract.facts.signing_place):
        return place_names(contract.prose.around(signed))
    return place_names(site) if words.says("forums.at_site") and (site := site_of(contract)) else []


@memoized
def site_of(contract: CheckContext) -> Stretch | None:
    """The address of the building or the works: under a label, or else beside the building."""
    for sentence in contract.prose.sentences("forums.site_cues"):
        label = sentence.find("forums.site")
        address = label and contract.prose.stretch(
            label.end, min(sentence.end, label.end + _ADDRESS)
        )
        if address and place_names(address):
            return address
    for sentence in contract.prose.sentences("courts.building_cues"):
        if sentence.says("forums.lets") and not sentence.says("forums.dispute"):
            places = place_names(sentence)
            own = [
                p for p in places if not any(party.covers(p) for party in contract.facts.parties)
            ]
            if own:
                return contract.prose.stretch(own[0].start, sentence.phrase_at(own[0]).end)
    return None
