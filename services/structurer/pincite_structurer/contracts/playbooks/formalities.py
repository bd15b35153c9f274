"""Works out who signs, whose courts are chosen, and which statutes and options a contract has."""

import datetime
from collections.abc import Iterator

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.places import place_names
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.contracts.playbooks.sides import parties_by_side
from pincite_structurer.document.inoperative.model import Menu
from pincite_structurer.packs.rows import listed

_SHORT_MENU = 200  # characters of a choice that is quoted with all of its options
_PLACE_STEM = 2  # characters that tell one Chinese city from another: 杭州 of 杭州市
_SHORT_NAME = 3  # characters of a name that may be part of a longer one, or of other words
_BEFORE_A_STATUTE = "《国据照按依和及、"  # so that 合同法 is not found in 劳动合同法
_AFTER_A_STATUTE = "律定规人"  # nor in 合同法律关系


def forum_side(contract: CheckContext) -> Iterator[Match]:
    """Whose home the forum is, whether the contract says so or names the place."""
    term = contract.deal_terms.get("forum_home")
    if term is None:
        return
    homes = {side: _home(contract, party) for side, party in parties_by_side(contract).items()}
    answer = str(term.value)
    if answer in ("a", "b") and homes.get("a") and homes["a"] == homes.get("b"):
        answer = "both"
    elif answer == "other":
        named = term.sentences[0].text
        sides = [side for side, home in homes.items() if home and home in named]
        # One party's city is its home only if the other is known to be elsewhere.
        is_known = len(homes) == 2 and all(homes.values())
        answer = "both" if len(sides) == 2 else sides[0] if sides and is_known else answer
    yield Match(term.sentences[:1], answer=answer)


def department_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The side's name, if it is that of a department or a site office."""
    party = parties_by_side(contract).get(side)
    concepts = contract.context.packs.lexicon.concepts
    if party and fold(party.name).endswith(concepts["commerce.department"]):
        name = contract.statements.fragment(party.start, party.end)
        is_office = not name.has("commerce.public_body") or name.has("commerce.company")
        yield from [Match((name,), party, party.name)] if is_office else ()


def unidentified(contract: CheckContext) -> Iterator[Match]:
    """The parties' names, if the contract gives no number or address for any."""
    parties, text = contract.facts.parties, contract.statements
    # The facts may have missed whose it is, so any label or number is enough.
    is_told = text.values.identifiers or text.tags.of("commerce.party_detail")
    if not is_told and not any(party.address for party in parties):
        yield from (Match((text.fragment(p.start, p.end),), p, p.name) for p in parties if p.name)


def repealed_statutes(contract: CheckContext) -> Iterator[Match]:
    """Each mention of a statute that was repealed before the contract was made, with its heir."""
    text, made_on = contract.statements, contract.made_on
    for row in contract.context.packs.tables["playbooks.repealed_statutes"]:
        repealed = row["repealed"]
        assert isinstance(repealed, datetime.date)
        if (made_on and made_on < repealed) or (not made_on and _is_older(contract, repealed)):
            continue
        covered = 0
        for place in contract.prose.occurrences(listed(row, "cited")):
            sentence = text.sentences.at(place.start)
            if sentence and place.start >= covered and _is_whole_name(text.folded, place):
                covered = place.end
                yield Match((sentence,), Span(place.start, place.end), str(row["successor"]))


def unchosen_options(contract: CheckContext) -> Iterator[Match]:
    """Each choice where no option is picked, or several are in place of one. Key terms lead."""
    body = contract.context.body
    for menu in sorted(contract.context.inoperative.menus, key=lambda m: not _is_key(contract, m)):
        # Tick boxes seldom say that one is needed, but a key term cannot do without.
        is_needed = menu.is_exclusive or (menu.options[1:] and _is_key(contract, menu))
        if (is_needed and not menu.picked) or (menu.is_exclusive and menu.picked[1:]):
            shown = menu if len(menu.picked) > 1 else Span(menu.start, menu.options[0].end)
            is_short = menu.end - menu.start <= _SHORT_MENU
            yield Match((body.evidence(shown.start, menu.end if is_short else shown.end),))


def _is_key(contract: CheckContext, menu: Menu) -> bool:
    opening = contract.context.body.text[menu.start : menu.options[0].end]
    tags = contract.context.packs.lexicon.tag(fold(opening))
    return bool(
        tags.of("commerce.key_term") or tags.of("action.sue") or tags.of("action.arbitrate")
    )


def _home(contract: CheckContext, party: Party) -> str:
    """The city of a party's address or, in English, its state. Empty if it is unknown."""
    if party.address is None and not party.name:
        return ""
    for span in filter(None, (party.address, party)):
        cities = [place for place in place_names(contract, span) if place.says("courts.city")]
        if cities:
            return cities[0].text[:_PLACE_STEM]
    address = party.address
    states = contract.statements.tags.of("place.us_state")
    state = states.last(address.start, address.end) if address else None
    return state.of(contract.statements.folded) if state else ""


def _is_older(contract: CheckContext, day: datetime.date) -> bool:
    """Whether an undated contract has dates, and its first is before a day."""
    days = [date.value for date in contract.context.values.dates if date.value]
    return bool(days) and min(days) < day


def _is_whole_name(folded: str, place: Span) -> bool:
    if folded[place.start].isascii():
        return not folded.endswith(("labor ", "labour "), 0, place.start)
    if folded.startswith("规", place.end) and not folded.startswith("规定", place.end):
        return False  # 经济合同法规 is a body of law
    if place.end - place.start > _SHORT_NAME:
        return not folded.startswith("(一)", place.end)  # the successor of an interpretation
    before = folded[max(place.start - _SHORT_NAME, 0) : place.start].rstrip(" ")[-1:]
    after = folded[place.end : place.end + 1]
    return before in _BEFORE_A_STATUTE and not (after and after in _AFTER_A_STATUTE)
