"""What a sentence must and must not have, besides its cue, to be read for a term.

A linear model adds evidence up, so enough words about lost profit would pass for its exclusion.
These tables hold what a term's definition makes necessary, and the model decides the rest.
"""

import re
from collections.abc import Callable, Set
from itertools import pairwise

from pincite.statements import Fragment, Sentence

_DENIAL = ("mark.negation", "mark.never", "party.neither", "modal.must_not", "modal.need_not")
_GROUNDS = (
    "cause.breach",
    "hint.insolvency",
    "hint.listed_cases",
    "hint.fault",
    "cue.force_majeure",
)
_ALTERNATIVE = re.compile(r"[,;] or\b|\bor (?=immediately|forthwith)|(?<= )\((?:[a-h]|[ivx]+)\)")

_DEFINED_REACH = 24  # characters from a term's closing quote to "mean", as in "shall collectively"

_NEEDS_ONE_OF = {
    "invoice_first": ("hint.falls_due",),
    "payment_condition": ("hint.upstream", "hint.own_judgment"),
    "assignment": ("hint.under_contract",),
    "notice_address": ("hint.notice",),
    "liability_cap": ("hint.liability", "hint.damages", "hint.claim", "action.compensate"),
    "indirect_loss_excluded": (*_DENIAL, "hint.excluded"),
    "auto_renewal": ("hint.by_itself",),
    "ip_owner": ("hint.intellectual", "hint.made_here"),
}
_RULED_OUT_BY = {
    "advance_share": ("hint.loan",),
    "auto_renewal": ("hint.lapses",),
    "subcontracting": ("cue.confidentiality",),
    "ip_owner": ("hint.premises",),
    "termination_for_convenience": _GROUNDS,
    "unilateral_change": ("hint.address", "hint.by_agreement", "hint.suggests"),
    "acceptance_period": ("hint.accounts",),
    "deemed_acceptance": ("hint.accounts",),
    "dispute_method": ("hint.carry_on", "hint.service_address"),
}
_RULED_IN_AGAIN_BY = {
    "subcontracting": ("hint.passed_on", "hint.under_contract"),
    "ip_owner": ("hint.ip_right",),
    "termination_for_convenience": ("manner.no_cause", "hint.blameless"),
    "unilateral_change": ("hint.price", "modal.need_not"),
    "acceptance_period": ("hint.inspection",),
    "deemed_acceptance": ("hint.inspection",),
    "dispute_method": ("hint.deadlock",),
}


def has_elements(name: str, sentence: Fragment, concepts: Set[str]) -> bool:
    """`concepts` are those of the sentence and of its lead-in."""
    if name in _IN_ENGLISH and not sentence.is_chinese and not _IN_ENGLISH[name](sentence):
        return False
    if name == "termination_for_convenience":
        if _notice_alone_suffices(sentence):
            return True
        if not sentence.has(f"cue.{name}", "manner.no_cause", "hint.notice_ahead"):
            return False
    if name in _IN_CHINESE and sentence.is_chinese and not _IN_CHINESE[name](sentence):
        return False
    if name in _NEEDS_ONE_OF and concepts.isdisjoint(_NEEDS_ONE_OF[name]):
        return False
    is_ruled_out = not concepts.isdisjoint(_RULED_OUT_BY.get(name, ()))
    return not is_ruled_out or not concepts.isdisjoint(_RULED_IN_AGAIN_BY.get(name, ()))


def _notice_alone_suffices(sentence: Fragment) -> bool:
    """Whether one of its English alternatives is a period of notice, with no ground."""
    if sentence.is_chinese:
        return False
    cuts = _ALTERNATIVE.finditer(sentence.source.folded, sentence.start, sentence.end)
    bounds = pairwise([sentence.start, *(cut.start() for cut in cuts), sentence.end])
    return any(
        part.periods
        and part.has("hint.notice")
        and (part.has("hint.ending") or "by " in part.text)
        and not part.has(*_GROUNDS, "hint.proviso", "hint.cure")
        for part in (sentence.source.fragment(start, end) for start, end in bounds)
    )


def _ends_without_consent(sentence: Fragment) -> bool:
    """False for 经双方协商同意后解除, unless a period of notice may be another way out."""
    return bool(sentence.periods) or not sentence.has("hint.needs_consent")


def _is_about_a_payment(sentence: Fragment) -> bool:
    """False for a description of the work that happens to speak of funds."""
    return bool(sentence.parties) or sentence.has("hint.price", "action.pay")


def _invoice_may_come_first(sentence: Fragment) -> bool:
    """False for 收款后开具发票, where the invoice follows the payment."""
    invoice = sentence.words("cue.invoice_first")[-1]
    paid = sentence.before(invoice).word("action.pay", "hint.received")
    if not paid or sentence.has("hint.ahead") or sentence.after(invoice).has("action.pay"):
        return True
    return not any(
        word.start >= paid.start for word in sentence.before(invoice).words("hint.after")
    )


def _transfers_the_contract(sentence: Fragment) -> bool:
    """What is transferred is named by the end of the verb's phrase, and not in a later one."""
    phrase = sentence.phrase_at(sentence.words("cue.assignment")[-1])
    return phrase.has("hint.under_contract") or sentence.before(phrase).has("hint.under_contract")


def _pays_the_price(sentence: Fragment) -> bool:
    """False where all that is paid is damages, which either side may owe."""
    return not sentence.has("hint.damages") or any(
        phrase.has("action.pay", "action.repay", "hint.paying") and not phrase.has("hint.damages")
        for phrase in sentence.phrases()
    )


def _ties_a_party(sentence: Fragment) -> bool:
    """False for a recital that only speaks of cooperation or of the trade."""
    is_item = isinstance(sentence, Sentence) and sentence.lead_in is not None
    return is_item or sentence.has(*_DENIAL, "hint.sole")


def _serves_at_an_address(sentence: Fragment) -> bool:
    """False where goods, photographs or an invoice are sent, and no notice or legal paper."""
    return sentence.has("hint.contact") and sentence.has("hint.papers", "hint.served")


def _extends_the_term(sentence: Fragment) -> bool:
    """False for 继续使用服务的，视为同意, which accepts something else."""
    return bool(sentence.periods) or sentence.has("hint.expiry", "hint.renews")


def _names_the_owner(sentence: Fragment) -> bool:
    """False for 归____方所有, for options that are not in force, and for what a party brings."""
    if sentence.text.endswith(":") and sentence.has("hint.left_to_agree"):
        return False  # a form's label, with nothing under it
    if sentence.has("hint.supplied") and not sentence.has("hint.result"):
        return False
    folded = sentence.source.folded
    return not any(
        folded.startswith(("_", "  "), cue.end) for cue in sentence.words("cue.ip_owner")
    )


def _owns_what_is_made(sentence: Fragment) -> bool:
    """False for a definition, and for the marks and rights that a party brings with it."""
    is_brought = sentence.has("english.brought") and not sentence.has("english.made")
    return not is_brought and not _defines(sentence)


def _defines(sentence: Fragment) -> bool:
    verb = sentence.word("definition.means")
    return verb is not None and '"' in sentence.before(verb).text[-_DEFINED_REACH:]


def _restricts(sentence: Fragment) -> bool:
    """False where the sentence only denies exclusivity, or excepts something from it."""
    denials = sentence.words("english.not_exclusive")
    cues = sentence.words("cue.exclusivity")
    is_denied = bool(denials) and all(any(d.covers(cue) for d in denials) for cue in cues)
    return not is_denied and not sentence.has("english.unrestricted", "english.own_use")


def _needs_no_ground(sentence: Fragment) -> bool:
    """False where a ground is named or listed, unless the sentence also dispenses with one."""
    if any(party.concept == "party.neither" for party in sentence.parties):
        return sentence.has("mark.exception")
    has_ground = sentence.has("english.ground") or sentence.text.endswith("if:")
    return not has_ground or sentence.has("manner.no_cause")


_IN_ENGLISH = {
    "ip_owner": _owns_what_is_made,
    "exclusivity": _restricts,
    "termination_for_convenience": _needs_no_ground,
}
_IN_CHINESE: dict[str, Callable[[Fragment], bool]] = {
    "payer": _pays_the_price,
    "exclusivity": _ties_a_party,
    "auto_renewal": _extends_the_term,
    "notice_address": _serves_at_an_address,
    "invoice_first": _invoice_may_come_first,
    "assignment": _transfers_the_contract,
    "ip_owner": _names_the_owner,
    "payment_condition": _is_about_a_payment,
    "termination_for_convenience": _ends_without_consent,
}
