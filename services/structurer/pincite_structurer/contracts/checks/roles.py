"""Role labels, such as 买方, that act in a contract which never says whom they mean."""

from collections.abc import Iterator

from pincite.text.folding import fold
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.rows import listed
from pincite_structurer.packs.schema import PackRow
from pincite_structurer.rules.results import Result, failed, passed

_LABEL_REACH = 16  # characters on either side of a role, where its definition would stand
_USES_OF_A_LABEL = 3  # a noun that acts so often is used as a label, whatever the contract's kind


def role_undefined(contract: CheckContext) -> Iterator[Result]:
    declared = [fold(name) for p in contract.facts.parties for name in (*p.roles, *p.short_names)]
    if not declared:
        return
    undefined: list[Stretch] = []
    usual: dict[str, Stretch] = {}  # by role, those that this kind of contract gives to a party
    for row in contract.context.packs.tables["checks.roles"]:
        spellings = listed(row, "spellings")
        is_outsider = _is_titled(contract, listed(row, "outsider_in"))
        if not is_outsider and not any(word in role for role in declared for word in spellings):
            first = _as_a_party(contract, row, _acting(contract, spellings))[:1]
            undefined += first
            if first and row.get("role") and _is_titled(contract, listed(row, "party_in")):
                usual[str(row["role"])] = first[0]
    if undefined:
        uses = map(contract.prose.sentence_of, undefined)
        cures = tuple(usual) if len(usual) == len(undefined) else ()
        yield failed("undefined", *uses, roles=undefined, cures=cures, **usual).by_absence()
    else:
        yield passed(*contract.facts.parties)


def _as_a_party(contract: CheckContext, row: PackRow, uses: list[Stretch]) -> list[Stretch]:
    """Leaves out nouns for third persons, such as the 受让人 to whom a landlord may sell."""
    if "also_nouns" in row and any(_stands_between(contract, use) for use in uses):
        return []
    if len(uses) >= _USES_OF_A_LABEL or _is_titled(contract, listed(row, "party_in")):
        return uses
    return [use for use in uses if use.text not in listed(row, "also_nouns")]


def _stands_between(contract: CheckContext, use: Stretch) -> bool:
    """Whether one phrase has it beside both parties: 卖方向供货方采购后售给买方."""
    phrase = contract.prose.sentence_of(use).phrase_at(use)
    words = contract.statements.fragment(phrase.start, phrase.end).parties
    return {word.side for word in words if not use.covers(word)} >= {"a", "b"}


def _is_titled(contract: CheckContext, words: list[str]) -> bool:
    return any(word in contract.title.text for word in words)


def _acting(contract: CheckContext, spellings: list[str]) -> list[Stretch]:
    """Where a role acts or is acted on. Nowhere, if the text defines it."""
    prose, acting = contract.prose, []
    for role in prose.occurrences(spellings):
        before = prose.stretch(role.start - _LABEL_REACH, role.start)
        after = prose.stretch(role.end, role.end + _LABEL_REACH)
        if before.says("parties.defined_before") or after.opens_with("parties.defined_after"):
            return []
        phrase = prose.sentence_of(role).phrase_at(role)
        is_generic = before.says("parties.generic") or role.of(prose.text).islower()
        is_generic |= contract.statements.fragment(phrase.start, phrase.end).has("form.statute")
        acts = after.opens_with("parties.acts") or before.says("parties.acted_on")
        acts |= before.says("parties.opens_phrase") and after.opens_with("parties.goes_on")
        if acts and not is_generic:
            acting.append(role)
    return acting
