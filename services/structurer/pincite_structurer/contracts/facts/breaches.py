"""Tells who owes a penalty, and for what breach."""

from collections.abc import Sequence

from pincite.statements import Fragment, Modality, Part, PartyWord, Sentence
from pincite.statements.model import opposite
from pincite.text.spans import Span
from pincite_structurer.contracts.facts.model import Breach, Party
from pincite_structurer.contracts.nearby import conjunct_at, word_before

NAMES = ("penalty.damages", "penalty.fine", "penalty.interest")
_OWING = ("action.pay", "action.compensate", "action.bear")
_DUTIES = {
    "default.other_duty": Breach.OTHER,
    "default.delivering": Breach.LATE_DELIVERY,
    "default.arrears": Breach.LATE_PAYMENT,
    "default.paying": Breach.LATE_PAYMENT,
}
_DEFAULTS = ("cause.breach", "default.late", "default.exit", "default.any", "mark.negation")


def debtor(sentence: Sentence, owed: Span) -> tuple[PartyWord | None, str]:
    """The word for the party that owes something, if there is one, and that party's side."""
    party, is_creditor = _named_party(sentence, owed)
    if party is None and (earlier := _lead(sentence)):
        party, is_creditor = _first_party(earlier)
    if party is None:
        return None, ""
    if party.side in ("both", "other"):
        return None, "both"
    if not is_creditor:
        return party, party.side
    side = opposite(party.side)
    return next((p for p in sentence.parties if side and p.side == side), None), side


def _named_party(sentence: Sentence, owed: Span) -> tuple[PartyWord | None, bool]:
    """The party that the sentence ties to a sum, and whether it is the one that is owed."""
    phrase = sentence.phrase_at(owed)
    for statement in sentence.statements:
        is_here = phrase.covers(statement.action) and statement.part is Part.MAIN
        if is_here and statement.action.concept in _OWING:
            if statement.recipient and opposite(statement.recipient.side):
                is_named = statement.actor and statement.side == opposite(statement.recipient.side)
                return (statement.actor, False) if is_named else (statement.recipient, True)
            if statement.actor and conjunct_at(sentence, owed).covers(statement.action):
                return statement.actor, statement.modality is Modality.MAY
    first = next(iter(phrase.parties), None)
    is_levied = phrase.has("penalty.levy") and phrase.has("modal.may", "mark.toward")
    if first and first.start == phrase.start and is_levied:
        return first, True
    return _first_party(sentence)


def _first_party(words: Fragment) -> tuple[PartyWord | None, bool]:
    """The party in default is named first, unless it is named as the one with a remedy."""
    party = next((party for party in words.parties if party.side != "third"), None)
    if party is None:
        return None, False
    following = words.after(party).grammar[:2]
    if len(following) == 2 and following[0].concept == "mark.and" and following[1] in words.parties:
        return PartyWord(party.start, party.end, party.concept, "both"), False
    has_right = any(w.concept == "modal.may" and w.start <= party.end + 1 for w in following)
    is_paid = word_before(words, party, "mark.toward", reach=0) is not None
    is_leaving = words.phrase_at(party).has("default.early")
    return party, is_paid or (has_right and not is_leaving)


def label_of(word: PartyWord | None, side: str, parties: Sequence[Party], text: str) -> str:
    """What the contract calls a debtor. It is empty for whoever is in breach."""
    if word:
        return word.of(text)
    return next((p.labels[0] for p in parties if side and p.side == side and p.labels), "")


def grounds(sentence: Sentence, owed: Span) -> list[Fragment]:
    """The phrases that say what a sum is owed for: those of its sentence, or else its lead-in's."""
    reach = sentence.before(owed) if sentence.is_chinese else sentence
    own = [phrase for phrase in reach.phrases() if not phrase.has(*NAMES)]
    here = sentence.phrase_at(owed)
    # Where the case and its cost share a phrase, the case ends at the verb.
    verb = here.word(*_OWING, *NAMES, "penalty.remedy") if sentence.is_chinese else None
    own = [p for p in own if p.start != here.start] + [here.before(verb) if verb else here]
    if not any(phrase.has(*_DEFAULTS) for phrase in own) and (lead := _lead(sentence)):
        own = [*lead.phrases(), *own]
    return [phrase for phrase in own if phrase]


def _lead(sentence: Sentence) -> Fragment | None:
    """The words that a sentence completes: a list's lead-in, or the sentence before it."""
    before = sentence.previous_in_paragraph
    is_continued = before and before.has(*_DEFAULTS, *NAMES)
    return sentence.lead_in or (before if is_continued else None)


def breach_of(sentence: Sentence, owed: Span, side: str, *, accrues: bool) -> Breach:
    cases, here = grounds(sentence, owed), sentence.phrase_at(owed)
    if accrues or any(phrase.has("default.late") for phrase in (*cases, here)):
        return _late_duty(cases, here, sentence)
    if any(_is_exit(phrase, side) for phrase in cases):
        return Breach.EARLY_EXIT
    is_general = any(phrase.has("default.any") for phrase in cases)
    is_narrowed = any(phrase.has("default.specific") for phrase in cases)
    return Breach.ANY if is_general and not is_narrowed else Breach.OTHER


def _late_duty(cases: Sequence[Fragment], here: Fragment, sentence: Sentence) -> Breach:
    """The duty that is named next to the delay, or else by what the sum is a share of."""
    concepts = list(_DUTIES) if sentence.is_chinese else list(_DUTIES)[:-1]
    late_first = sorted(cases, key=lambda phrase: not phrase.has("default.late", "mark.negation"))
    for phrase in late_first:
        delay = phrase.word("default.late", "mark.negation")
        rest = phrase.source.fragment(delay.start, phrase.end) if delay else phrase
        if delay and phrase.has("default.other_duty") and phrase.is_chinese:
            return Breach.OTHER
        if duty := rest.word(*concepts) or (delay and phrase.word(*concepts)):
            return _DUTIES[duty.concept]
        if (
            delay
            and phrase.is_chinese
            and phrase.start != here.start
            and rest.has("action.provide")
        ):
            return Breach.OTHER
    duty = here.word("default.arrears", "default.delivering", "default.other_duty")
    if duty:
        return _DUTIES[duty.concept]
    is_interest = sentence.has("penalty.interest", "penalty.plain_interest")
    return Breach.LATE_PAYMENT if is_interest else Breach.OTHER


def _is_exit(phrase: Fragment, side: str) -> bool:
    """Whether the debtor walks away, which is not the other party's right to end it."""
    if not phrase.has("default.exit") or phrase.has("default.caused"):
        return False
    party = next(iter(phrase.parties), None)
    is_own = party is None or party.side == side
    return not phrase.has("modal.may") or (is_own and phrase.has("default.early"))
