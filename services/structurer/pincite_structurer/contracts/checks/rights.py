"""Powers that one party may use at will and the other lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from pincite.statements import Fragment, Modality, PartyWord, Sentence, Statement
from pincite.statements.english_verbs import is_passive_form
from pincite.text.lexicon import Word
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.employment import is_employee
from pincite_structurer.contracts.checks.right_words import words_for_edit
from pincite_structurer.contracts.nearby import affirmed, word_after, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_OBJECT_REACH = 12  # Chinese characters from a verb to what it ends or changes
_FREELY = ("manner.any_time", "right.alone", "right.own_view")


class Ground(Enum):
    AT_WILL = auto()
    FOR_CAUSE = auto()
    UNSTATED = auto()


@dataclass(frozen=True, slots=True)
class Power:
    kind: str
    """"end", "change" or "post", which are also the rule's messages."""
    sentence: Sentence
    holder: PartyWord | None
    ground: Ground
    said: Statement


def rights_one_sided(contract: CheckContext) -> Iterator[Result]:
    powers = list(_powers(contract))
    for kind in ("end", "change", "post"):
        own = [power for power in powers if power.kind == kind]
        free = [power for power in own if power.ground is Ground.AT_WILL]
        holders = {contract.identity_of(power.holder) for power in free if power.holder}
        is_mutual = len(holders) > 1 or "both" in holders
        for power in own:
            if power.ground is Ground.FOR_CAUSE or is_mutual or _is_balanced(contract, power):
                yield passed(power.sentence)
            elif power.ground is Ground.AT_WILL and power.holder:
                words = words_for_edit(contract, kind, power.sentence, power.said)
                result = failed(kind, power.sentence, party=contract.shown(power.holder), **words)
                yield result.favouring(contract.identity_of(power.holder)).by_absence()
            elif power.ground is Ground.AT_WILL or (kind == "end" and power.holder):
                yield cannot_tell("unclear", power.sentence)


def _powers(contract: CheckContext) -> Iterator[Power]:
    reader = contract.statements
    for sentence, said in reader.statements("action.terminate", "action.change"):
        kind = (
            _kind(sentence, said)
            if _is_a_right(said) and not sentence.has("definition.means")
            else ""
        )
        if kind and (kind != "post" or contract.is_kind("employment")):
            yield Power(kind, sentence, said.actor, _ground(contract, sentence, said, kind), said)
    for sentence in reader.sentences_with("right.by_notice"):
        changes = [said for said in sentence.statements if said.action.concept == "action.change"]
        holders = sentence.before(sentence.words("right.by_notice")[0]).parties
        if changes and holders and sentence.has("right.of_terms"):
            yield Power("change", sentence, holders[-1], Ground.AT_WILL, changes[0])
    # Whatever its verb, a right over the price or the post is one to change it.
    objects = ["right.lower", *(["right.of_post"] if contract.is_kind("employment") else [])]
    for sentence in reader.sentences_with(*objects, "manner.no_cause", "manner.any_time"):
        for said in sentence.rulings if sentence.has("modal.may") else ():
            if said.modality is Modality.MAY and (kind := _kind_by_object(contract, said)):
                ground = _ground(contract, sentence, said, kind)
                is_guess = kind == "end" and ground is Ground.AT_WILL
                ground = Ground.UNSTATED if is_guess else ground
                yield Power(kind, sentence, said.actor, ground, said)


def _is_a_right(said: Statement) -> bool:
    """Whether it is said with "may", with "terminable", or as 由甲方随时调整."""
    if said.modality is Modality.MAY or said.modality.is_denied:
        return said.modality is Modality.MAY
    is_left_to = said.actor is not None and said.phrase.before(said.actor).has("mark.by")
    is_free = is_left_to and said.phrase.has("manner.any_time", "right.alone")
    return is_free or said.phrase.has("right.open_to")


def _kind(sentence: Sentence, said: Statement) -> str:
    """What a verb ends or changes: its object or, if it has none, what was named before it."""
    verb, rest = said.action, said.object
    opening = next(iter(rest.grammar), None)
    is_bare = not rest or rest.text.startswith(("权", "的权", ".", ",", ";", "at ", "immediately"))
    is_bare = is_bare or (opening is not None and opening.start == rest.start and not rest.parties)
    is_passive = is_passive_form(verb.of(sentence.source.folded))
    earlier = sentence.phrase_at(verb).before(verb) if is_passive else sentence.before(verb)
    is_plain = sentence.is_chinese or verb.of(sentence.source.folded) == "terminate"
    from_verb = Word(verb.start, verb.start, verb.concept)

    def is_about(concept: str) -> bool:
        if word_after(said.phrase, from_verb, concept, reach=_OBJECT_REACH) and not is_passive:
            return True
        return (is_bare or is_passive) and earlier.has(concept)

    if verb.concept == "action.terminate":
        return "end" if is_about("right.of_contract") or (is_bare and is_plain) else ""
    return "change" if is_about("right.of_terms") else "post" if is_about("right.of_post") else ""


def _kind_by_object(contract: CheckContext, said: Statement) -> str:
    """What a right with an unknown verb is over. That it ends the contract is only a guess."""
    deed = said.object
    if deed.has("right.harmless", "action.terminate"):
        return ""
    if deed.has("right.lower") and deed.has("right.price"):
        return "change"
    if deed.has("right.of_post") and contract.is_kind("employment"):
        return "post"
    is_free = deed.has("manner.no_cause", "manner.any_time") and not deed.actions
    return "end" if is_free and deed.has("right.this_contract") else ""


def _ground(contract: CheckContext, sentence: Sentence, said: Statement, kind: str) -> Ground:
    """Whether a right needs no cause: it says so, or it asks for nothing but notice."""
    before = sentence.previous_in_paragraph
    is_open_term = any(each and each.has("right.open_term") for each in (sentence, before))
    if is_open_term or sentence.before(said.action).has("mark.otherwise"):
        return Ground.FOR_CAUSE
    causes = [each for each in (*said.conditions, *_earlier(sentence, said)) if _is_cause(each)]
    if free := sentence.word("manner.no_cause"):
        is_limited = any(each.start <= free.start for each in causes if each in said.conditions)
        return Ground.FOR_CAUSE if is_limited else Ground.AT_WILL
    # Chinese puts a condition before what it governs.
    scope = sentence.before(said.action) if sentence.is_chinese else sentence
    lead_in = sentence.lead_in
    has_cases = sentence.text.endswith(":") or (lead_in and lead_in.has("mark.case"))
    is_grounded = scope.has("cause.breach", "right.ground") and not scope.has("right.market")
    if causes or has_cases or is_grounded or _needs_consent(sentence):
        return Ground.FOR_CAUSE
    if kind == "post" and sentence.has("right.fairly"):
        return Ground.FOR_CAUSE
    if before and _is_of_a_breach(before):
        return Ground.FOR_CAUSE
    if sentence.has("manner.any_time", "right.own_view", "right.market") or _is_on_notice(
        sentence, kind
    ):
        return Ground.AT_WILL
    # A right that comes with remedies, or under the heading of breach, answers a breach.
    is_remedy = affirmed(sentence.after(said.action), "cause.remedy", "exemption.claiming")
    if is_remedy or contract.statements.is_under(sentence, "right.of_breach"):
        return Ground.FOR_CAUSE
    return Ground.AT_WILL if sentence.has("right.alone", "right.consent") else Ground.UNSTATED


def _earlier(sentence: Sentence, said: Statement) -> list[Fragment]:
    """The words before a Chinese right, any of which may be its unmarked condition."""
    if not sentence.is_chinese:
        return []
    holder, folded = said.actor, sentence.source.folded
    phrases = [
        phrase
        for phrase in sentence.before(said.phrase).phrases()
        if folded[phrase.end] != ":" and not (holder and phrase.covers(holder))
        if not phrase.has("modal.may", "modal.must_not")
    ]
    lead = said.phrase.before(holder or said.phrase)
    is_event = lead.parties and not lead.has("mark.by", "right.consent")
    return [*phrases, lead] if is_event else phrases


def _is_cause(words: Fragment) -> bool:
    """Whether a condition is more than notice, the contract's own term or the holder's wish."""
    if words.has("harm.regardless"):
        return False
    if words.has("right.market") and not (words.rates or words.money):
        return False  # whether the market has moved is the holder's own view
    if words.has("right.in_case"):
        return not words.has("right.own_view")
    is_unasked = words.has("right.consent") and words.has("right.unasked", "modal.need_not")
    if words.implies("cause.breach", "cause.remedy"):
        return True
    is_assent = words.text.endswith(("同意", "确认", "理解")) and not words.has("mark.beside")
    return not (
        is_unasked
        or is_assent
        or words.has("right.notice", "right.during", "manner.no_cause", *_FREELY)
    )


def _needs_consent(sentence: Sentence) -> bool:
    for word in sentence.words("right.consent"):
        lead = sentence.phrase_at(word).before(word)
        is_waived = lead.has("mark.negation", "modal.need_not")
        is_assent = (
            sentence.is_chinese and lead.parties and lead.parties[-1].covers(lead)
        )  # 乙方同意，…
        if not (is_waived or is_assent or lead.has("right.unasked")):
            return True
    return False


def _is_on_notice(sentence: Sentence, kind: str) -> bool:
    notice = sentence.word("right.notice")
    if notice is None:
        return False
    if kind == "end" and word_before(sentence, notice, "right.ahead", reach=_OBJECT_REACH):
        return True
    return sentence.before(notice).text.removesuffix(" written").endswith(("by", "on"))


def _is_of_a_breach(sentence: Sentence) -> bool:
    """Whether a sentence names a breach, or forbids something other than leaving."""
    if sentence.has("action.terminate"):
        return False
    is_case = any(ruling.conditions for ruling in sentence.rulings if ruling.modality.is_duty)
    return is_case or sentence.has("cause.breach", "cause.remedy", "modal.must_not")


def _is_balanced(contract: CheckContext, power: Power) -> bool:
    """Whether the other party gets the same right or a way out, or the law gives it anyway."""
    holder, sentence = power.holder, power.sentence
    if holder and holder.side == "both":
        return True
    for each in filter(None, (sentence, sentence.next)):
        is_way_out = each.has("right.refusal") and each.has("action.terminate")
        if is_way_out or affirmed(each, "right.likewise"):
            return True
    is_employees_own = power.kind != "change" and contract.is_kind("employment")
    return bool(
        is_employees_own and holder and is_employee(contract, contract.prose.around(holder))
    )
