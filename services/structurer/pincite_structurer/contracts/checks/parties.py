"""Whether each party is named and identified consistently."""

import re
import unicodedata
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from pincite.text.folding import fold
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.model import MentionPlace, Party, PartyMention
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_MIDDLE_INITIAL = re.compile(r"(?<=[a-z]{2}) [a-z]\. (?=[a-z]{2,}$)")
_OLD_TAX_NUMBERS = (15, 17, 20)  # lengths in use before 2016, with no check character of this kind
_LABEL_REACH = 16  # characters before a name or number, where words say what it is
_ACCENT = re.compile("[\u0300-\u036f]")
_ALIKE = str.maketrans("l10", "iio")  # as OCR confuses them
_OFFICE = re.compile(r"^(?:ceo|cfo|president|director|secretary|officer) of ")
_ITS_OFFICE = re.compile(r",? (?:as )?its (?:general partner|managing member|manager|agent)")
_SLIP = 2  # edits; a name that differs by more may be another company's


def party_name_varies(contract: CheckContext) -> Iterator[Result]:
    for party in contract.facts.parties:
        raised: set[str] = set()
        for mention in party.mentions if party.name else ():
            if mention.seal_index is not None:
                yield _seal(contract, party, mention)
            elif not _is_part_of_a_name(contract, party, mention):
                result, written = _spelling(contract, party, mention), _bare(contract, mention.name)
                if written not in raised:  # one misspelling is one finding, however often made
                    yield result
                if result.message == "varies" and written.isascii():
                    raised.add(written)


def _is_part_of_a_name(contract: CheckContext, party: Party, mention: PartyMention) -> bool:
    """Whether a mention stops short, as at the 有限公司 of a branch's name."""
    names = tuple(fold(each.name) for each in contract.facts.parties if each.name)
    goes_on = any(
        len(name) > len(mention.name) and contract.prose.folded.startswith(name, mention.start)
        for name in names
    )
    return goes_on or any(m.covers(mention) and m.end > mention.end for m in party.mentions)


def _spelling(contract: CheckContext, party: Party, mention: PartyMention) -> Result:
    name, written = _bare(contract, party.name), _bare(contract, mention.name)
    accepted = {name, *(_bare(contract, label) for label in (*party.short_names, *party.roles))}
    is_signatory = not party.is_person and contract.is_word("parties.person", mention.name)
    lead = contract.statements.fragment(max(mention.start - _LABEL_REACH, 0), mention.end)
    is_run_in = not name.isascii() and written[1:] == name  # no place's name is one character
    if written in accepted or is_signatory or is_run_in or lead.has("form.former_name"):
        return passed(party, mention)
    if _is_someone_else(contract, party, mention):
        return passed(party)
    # Signature blocks in columns wrap a Latin name, or run it into the words beside it.
    is_cut = not party.is_person and not contract.is_word("parties.legal_form", mention.name)
    if name.isascii() and (is_cut or _is_misread(contract, party, mention)):
        return cannot_tell("partly", party, mention, name=party.name, other=mention.name)
    result = failed("varies", party, mention, name=party.name, other=mention.name)
    # One name inside the other is a short form or a run-in word more often than another company.
    return result.milder() if name in written or written in name else result


def _is_misread(contract: CheckContext, party: Party, mention: PartyMention) -> bool:
    """Whether a Latin name differs only by look-alike letters, or by its neighbours' words."""
    own_words = _OFFICE.sub("", fold(mention.name))
    name, written = (_bare(contract, n).translate(_ALIKE) for n in (party.name, own_words))
    others = (each.name for each in contract.facts.parties if each.name and each is not party)
    is_run_in = any(_bare(contract, other) in _bare(contract, own_words) for other in others)
    return is_run_in or name in written or written in name


def _is_someone_else(contract: CheckContext, party: Party, mention: PartyMention) -> bool:
    """Whether a like name is of a party's head office, or of another company in its group."""
    name, written = _bare(contract, party.name), _bare(contract, mention.name)
    if not name.isascii():
        return mention.place is MentionPlace.BODY and name.startswith(written)
    if mention.place is not MentionPlace.SIGNATURES:
        return False
    if any(_bare(contract, other.name) == written for other in contract.facts.parties):
        return True
    signers = (m for m in party.mentions if m.place is MentionPlace.SIGNATURES)
    signs_too = any(_bare(contract, signer.name) == name for signer in signers)
    named = re.escape(mention.of(contract.prose.folded))
    is_introduced = (
        re.search(rf'{named}(?:,? an? | ?\([a-z ]*")', contract.prose.folded) is not None
    )
    lead = contract.prose.around(mention, _LABEL_REACH).before(mention).text
    if _ITS_OFFICE.match(contract.prose.folded, mention.end):
        return True
    is_slip = Levenshtein.distance(name, written) <= _SLIP
    return not is_slip and (signs_too or is_introduced or lead.rstrip().endswith("by:"))


def _bare(contract: CheckContext, name: str) -> str:
    """A name less what never tells two apart: width, case, accents, stops, "Corp." for its word."""
    plain = _MIDDLE_INITIAL.sub(" ", _ACCENT.sub("", unicodedata.normalize("NFD", fold(name))))
    words = re.findall(r"\w+", plain.replace(".", "").replace("&", " and "))
    spelt_out = contract.context.packs.tables["checks.name_abbreviations"][0]
    return "".join(str(spelt_out.get(word, word)) for word in words).removeprefix("the")


def _seal(contract: CheckContext, party: Party, mention: PartyMention) -> Result:
    """Compares a seal with the name, allowing for misreading of curved, overprinted words."""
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


def identifier_checksum(contract: CheckContext) -> Iterator[Result]:
    for identifier in contract.prose.values.identifiers:
        label = contract.statements.fragment(
            max(identifier.start - _LABEL_REACH, 0), identifier.start
        )
        if identifier.valid:
            yield passed(identifier)
        elif len(identifier.value) in _OLD_TAX_NUMBERS and label.has("form.tax_number"):
            yield cannot_tell("old_form", identifier)
        else:
            yield failed("invalid", identifier, kind=Label(f"checks.{identifier.kind}"))
