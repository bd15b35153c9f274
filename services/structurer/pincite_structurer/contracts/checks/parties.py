"""Whether each party is named, labelled and identified consistently."""

import re
from collections.abc import Iterator

from pincite.text.folding import fold
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.model import Party, PartyMention
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.rows import listed
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_MIDDLE_INITIAL = re.compile(r"(?<=[a-z]{2}) [a-z]\. (?=[a-z]{2,}$)")
_OLD_TAX_NUMBERS = (15, 17, 20)  # lengths in use before 2016, with no check character of this kind
_LABEL_REACH = 16  # characters on either side of a role, where its definition would stand


def party_name_varies(contract: CheckContext) -> Iterator[Result]:
    for party in contract.facts.parties:
        for mention in party.mentions if party.name else ():
            is_seal = mention.seal_index is not None
            yield (
                _seal(contract, party, mention) if is_seal else _spelling(contract, party, mention)
            )


def _spelling(contract: CheckContext, party: Party, mention: PartyMention) -> Result:
    name, written = _bare(contract, party.name), _bare(contract, mention.name)
    accepted = {name, *(_bare(contract, label) for label in (*party.short_names, *party.roles))}
    is_signatory = not party.is_person and contract.is_word("parties.person", mention.name)
    if written in accepted or is_signatory or _is_former(contract, mention):
        return passed(party, mention)
    # Signature blocks in columns wrap a Latin name, or run it into the words beside it.
    is_cut = not party.is_person and not contract.is_word("parties.legal_form", mention.name)
    if name.isascii() and (is_cut or name in written or written in name):
        return cannot_tell("partly", party, mention, name=party.name, other=mention.name)
    return failed("varies", party, mention, name=party.name, other=mention.name)


def _bare(contract: CheckContext, name: str) -> str:
    """A name less what never tells two apart: width, case, punctuation and "Corp." for its word."""
    plain = _MIDDLE_INITIAL.sub(" ", fold(name))
    words = re.findall(r"\w+", plain.replace(".", "").replace("&", " and "))
    spelt_out = contract.context.packs.tables["checks.name_abbreviations"][0]
    return "".join(str(spelt_out.get(word, word)) for word in words).removeprefix("the")


def _is_former(contract: CheckContext, mention: PartyMention) -> bool:
    return contract.prose.stretch(mention.start - _LABEL_REACH, mention.start).says(
        "parties.former"
    )


def _seal(contract: CheckContext, party: Party, mention: PartyMention) -> Result:
    """Compares a seal with the name, allowing for misreading of curved, overprinted words."""
    from rapidfuzz.distance import Levenshtein

    assert mention.seal_index is not None
    seal, name = contract.context.body.seals[mention.seal_index], _bare(contract, party.name)
    stamped = _bare(contract, mention.name)
    if name in stamped:
        return passed(party)
    if stamped in name or Levenshtein.distance(name, stamped) < 2:
        return cannot_tell("seal", party, name=party.name, other=mention.name)
    is_quotable = any(seal.text in item.text for item in contract.context.body.noise)
    quote = Evidence(quote=seal.text, boxes=[seal.box]) if is_quotable else None
    return failed("varies", party, quote, name=party.name, other=mention.name)


def role_undefined(contract: CheckContext) -> Iterator[Result]:
    declared = [fold(name) for p in contract.facts.parties for name in (*p.roles, *p.short_names)]
    if not declared:
        return
    undefined: dict[str, Stretch] = {}
    for row in contract.context.packs.tables["checks.roles"]:
        spellings = listed(row, "spellings")
        is_outsider = any(word in contract.title.text for word in listed(row, "outsider_in"))
        if not is_outsider and not any(word in role for role in declared for word in spellings):
            undefined |= _used_but_undefined(contract, spellings)
    if undefined:
        roles, uses = list(undefined.values()), map(contract.prose.sentence_of, undefined.values())
        yield failed("undefined", *uses, roles=roles).by_absence()
    else:
        yield passed(*contract.facts.parties)


def _used_but_undefined(contract: CheckContext, spellings: list[str]) -> dict[str, Stretch]:
    prose, acting = contract.prose, []
    for role in prose.occurrences(spellings):
        before = prose.stretch(role.start - _LABEL_REACH, role.start)
        after = prose.stretch(role.end, role.end + _LABEL_REACH)
        if before.says("parties.defined_before") or after.opens_with("parties.defined_after"):
            return {}
        is_generic = before.says("parties.generic") or role.of(contract.context.body.text).islower()
        is_generic |= prose.sentence_of(role).phrase_at(role).says("parties.of_a_statute")
        acts = after.opens_with("parties.acts") or before.says("parties.acted_on")
        acts |= before.says("parties.opens_phrase") and after.opens_with("parties.goes_on")
        if acts and not is_generic:
            acting.append(role)
    return {acting[0].text: acting[0]} if acting else {}


def identifier_checksum(contract: CheckContext) -> Iterator[Result]:
    for identifier in contract.prose.values.identifiers:
        label = contract.prose.around(identifier, _LABEL_REACH).before(identifier)
        if identifier.valid:
            yield passed(identifier)
        elif len(identifier.value) in _OLD_TAX_NUMBERS and label.says("parties.tax_number"):
            yield cannot_tell("old_form", identifier)
        else:
            yield failed("invalid", identifier, kind=Label(f"checks.{identifier.kind}"))


def side_unknown(contract: CheckContext) -> Iterator[Result]:
    """Says so when the caller's side is none of the parties, since severities then do not shift."""
    side = contract.context.options.side.strip()
    if side and (party := contract.party(side)):
        yield passed(party)
    elif side:
        names = [" ".join((*party.roles, party.name)) for party in contract.facts.parties]
        yield cannot_tell("unknown", side=side, parties=names)
