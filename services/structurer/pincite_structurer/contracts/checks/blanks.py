"""Slots that were never filled in, and signing that stopped half way."""

import re
from collections.abc import Iterator

from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_BLANKS_QUOTED = 20  # an empty form has hundreds, and the message counts them all
_BLANKS_OF_A_FORM = 10  # with so many, nobody has overlooked one: the form is yet to be filled in
# A typed signature's underline, or the line of an "Other" that was not chosen.
_NEEDS_NOTHING = re.compile(r"/s/[^:]*$|\bother(?: \(specify\))?: *$")
_LABEL_REACH = 52  # characters before a blank, where its label stands


@memoized
def unfilled(contract: CheckContext) -> dict[int, Stretch]:
    """The sentence of each slot that should have been filled in, by where the slot ends."""
    return {
        blank.end: sentence
        for sentence, blank in sorted(_slots(contract), key=lambda slot: slot[1].start)
        if _should_be_filled(contract, sentence, blank)
    }


def is_blank_form(contract: CheckContext) -> bool:
    return len(unfilled(contract)) >= _BLANKS_OF_A_FORM


def blank_unfilled(contract: CheckContext) -> Iterator[Result]:
    blanks = unfilled(contract)
    fragment = contract.statements.fragment
    key_first = sorted(
        dict.fromkeys(blanks.values()),
        key=lambda each: not fragment(each.start, each.end).has("commerce.key_term"),
    )
    sentences = key_first[:_BLANKS_QUOTED]
    if is_blank_form(contract):
        yield failed("form", *sentences, count=len(blanks)).milder()
    elif blanks:
        yield failed("blank", *sentences, count=len(blanks))
    else:
        yield passed().by_absence()
    yield from _execution(contract)


def _slots(contract: CheckContext) -> Iterator[tuple[Stretch, Stretch]]:
    """Each slot with its sentence: those that are marked, and units that have lost their number."""
    prose, inoperative = contract.prose, contract.context.inoperative
    for sentence in prose.sentences("blanks.cues"):
        for blank in sentence.find_all("blanks.slot"):
            # The spaces that stand for words out of force are no slot.
            if not any(map(inoperative.reason_at, (blank.start, blank.end - 1))):
                yield sentence, blank
    for unit in prose.stretch(0, len(prose.text)).find_all("blanks.dropped"):
        yield prose.sentence_of(unit), unit


def _should_be_filled(contract: CheckContext, sentence: Stretch, blank: Stretch) -> bool:
    prose = contract.prose
    role = contract.context.outline.role_at(blank.start)
    if role in (ClauseRole.SIGNATURES, ClauseRole.CONTENTS) or _is_a_form(contract, role, blank):
        return False
    before = prose.stretch(max(sentence.start - 1, blank.start - _LABEL_REACH), blank.start)
    after = sentence.after(blank)
    is_rule = not any(map(str.isalpha, prose.paragraph_at(blank).text))
    is_rule |= blank.start == sentence.start and after.text.lstrip().startswith("*")  # a footnote's
    is_signing = before.says("blanks.signing_label") or sentence.opens_with("blanks.date_alone")
    is_signing |= _NEEDS_NOTHING.search(before.text) is not None
    # An underline that runs on beside a value, or beside the slash that strikes a slot out.
    is_filled = before.says("blanks.value_before") or after.opens_with("blanks.value_after")
    is_filled |= prose.stretch(blank.start, sentence.end).opens_with("blanks.wraps")
    is_filled |= before.says("blanks.tail") and after.opens_with("blanks.closes")
    is_filled &= blank.text.startswith("_")
    if blank.text.endswith(":"):  # its value may be on the next line, or in the next cell
        is_filled = ":" not in prose.sentence_after(sentence).text or prose.folded.startswith(
            "\t", blank.end
        )
    return not (is_rule or is_signing or is_filled)


def _is_a_form(contract: CheckContext, role: ClauseRole, blank: Stretch) -> bool:
    """An annex may be a form to fill in later."""
    return role is ClauseRole.ANNEX and contract.is_under(blank, "blanks.form")


def _execution(contract: CheckContext) -> Iterator[Result]:
    """Checks for the seals that the contract demands. A copy with none at all may be a draft."""
    demands = (
        s for s in contract.prose.sentences("blanks.effect_cues") if s.says("blanks.on_seal")
    )
    if (demand := next(demands, None)) is None:
        return
    seals, parties = len(contract.context.body.seals), contract.facts.parties
    companies = sum(not party.is_person for party in parties)
    may_sign = contract.statements.fragment(demand.start, demand.end).has("form.seal_or_signature")
    if contract.signatures or (seals and seals >= companies):
        yield passed(demand)
    elif seals and not may_sign:
        yield failed("seal", demand, seals=seals, parties=companies).milder().by_absence()
    else:
        yield cannot_tell("unsigned", demand)
