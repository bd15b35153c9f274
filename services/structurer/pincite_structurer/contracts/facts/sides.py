"""Gives the parties their sides: `a` is 甲方 or else orders, buys or lets, and `b` supplies."""

from collections.abc import Sequence
from dataclasses import replace

from pincite.text.folding import fold
from pincite_structurer.contracts.facts.conduct import buyer_of, facing_a_role, main_parties
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.document.context import ReviewContext


def with_sides(context: ReviewContext, parties: Sequence[Party]) -> tuple[Party, ...]:
    """Assigns sides by the labels 甲方 and 乙方, then by role, then by who pays and supplies."""
    first, second = by_role(context, parties)
    is_english, is_sure = context.body.language == "en", True
    main = main_parties(context, parties) if is_english and not (first and second) else parties
    if is_english and first is second is None and len(main) <= 2:
        if facing := facing_a_role(context, main):
            first, second = (facing[0], None) if facing[1] == "a" else (None, facing[0])
        elif len(main) == 2 and (buyer := buyer_of(context, main)):
            first, is_sure = buyer
    if len(main) == 2 and (first or second) in main:
        known = first or second
        # A guarantor or a 丙方 may be all that was found of the others.
        if not any(_is_third(context, party) for party in main if party is not known):
            first = first or next(party for party in main if party is not second)
            second = second or next(party for party in main if party is not first)
    sides = {id(first): "a", id(second): "b"}
    return tuple(
        replace(party, side=sides.get(id(party), ""), is_side_sure=is_sure) for party in parties
    )


def plain_role(role: str) -> str:
    """Normalizes a role: 乙方1 is 乙方, and 乙方2 is not."""
    return fold(role).rstrip("1一")


def by_role(context: ReviewContext, parties: Sequence[Party]) -> tuple[Party | None, Party | None]:
    is_letter = context.packs.pattern("facts.party.letter").match
    free = [party for party in parties if not any(is_letter(fold(r)) for r in party.roles)]
    second = _holder(context, parties, "letter_b") or _holder(context, free, "role_b")
    free = [party for party in free if party is not second]
    first = _holder(context, parties, "letter_a") or _holder(context, free, "role_a")
    return (None, None) if first is second else (first, second)


def _holder(context: ReviewContext, parties: Sequence[Party], name: str) -> Party | None:
    """The party with the earliest of a list's roles, so that 借款人 outranks 保证人."""
    holders = {plain_role(role): party for party in reversed(parties) for role in party.roles}
    roles = context.packs.words(f"facts.party.{name}")
    return next((holders[role] for role in roles if role in holders), None)


def _is_third(context: ReviewContext, party: Party) -> bool:
    return not set(map(plain_role, party.roles)).isdisjoint(
        context.packs.words("facts.party.third")
    )
