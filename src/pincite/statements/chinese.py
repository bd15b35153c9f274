"""Parses a Chinese sentence. Conditions come before what they govern, and subjects carry on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.statements.chinese_phrases import (
    Phrase,
    is_mention,
    opens_an_object,
    phrases_of,
    subjects,
)
from pincite.statements.fragments import Fragment, PartyWord
from pincite.statements.model import Modality, Part, Statement, modality_of, opposite
from pincite.text.lexicon import Word

_NEGATION_REACH = 30  # characters from a negation to its verb, over 按…, 对… or 向…
_PLAIN_REACH = 6  # and with no preposition: 未及时足额支付
_ADVERB = 2  # characters, as in 未及时向
_LINKS = ("", "或", "或者", "和", "及", "、", "/", "任何")
_OWN_ACTS = ("action.terminate", "action.change", "action.sue", "action.arbitrate")
_RIGHT = ("的权利", "之权利", "的权力")
_LIGHT_VERBS = ("action.bear", "action.own")  # they pass a negation on: 不承担赔偿责任


def parse_chinese(
    sentence: Fragment, verbs: Sequence[Word], lead_in: Fragment | None, previous: Fragment | None
) -> Iterator[Statement]:
    own = phrases_of(sentence)
    leading = phrases_of(lead_in) if lead_in else []
    cases = [p for p in leading if p.part is Part.CONDITION and p.words.has("mark.listed")]
    is_remedy = any(p.modal and p.modal.concept == "modal.may" for p in leading)
    is_case = cases or (is_remedy and lead_in and lead_in.has("mark.case"))
    if is_case and not any(p.modal and p.part is Part.MAIN and p.is_ruling for p in own):
        leading, own = cases, [replace(p, part=Part.CONDITION) for p in own]
    elif not leading and previous and own[0].modal and not own[0].subject:
        # After a semicolon the subject carries on: 乙方应按期交货；应随货提供发票.
        carried = [p for p in phrases_of(previous) if p.subject and p.part is Part.MAIN]
        leading = [replace(p, modal=None) for p in carried[-1:]]
    phrases = [*leading, *own]
    exceptions = tuple(p.words for p in phrases if p.part is Part.EXCEPTION)
    conditions = tuple(p.words for p in leading if p.part is Part.CONDITION)
    for index, phrase in enumerate(own, len(leading)):
        if phrase.words.word("mark.otherwise"):
            conditions += tuple(p.words for p in phrases[:index] if p.part is Part.MAIN)
        for action in filter(phrase.words.covers, verbs):
            yield _statement(action, phrases[: index + 1], conditions, exceptions)
        if phrase.part is Part.CONDITION:
            conditions += (phrase.words,)


def _statement(
    action: Word,
    phrases: Sequence[Phrase],
    conditions: tuple[Fragment, ...],
    exceptions: tuple[Fragment, ...],
) -> Statement:
    phrase, earlier = phrases[-1], phrases[:-1]
    words, part = phrase.words, phrase.part
    times = phrase.asides
    if time := next((each for each in times if each.start < action.end <= each.end), None):
        words, part = time, Part.CONDITION if part is Part.MAIN else part
    elif part is Part.MAIN and is_mention(words, action):
        part = Part.MENTION
    lead, rest = words.before(action), words.after(action)
    asides = [each for each in times if each.end <= action.start and not time]
    modal = phrase.modal_before(action) if part is not Part.MENTION and not time else None
    actor, mark = _own_actor(lead, modal, asides)
    if not modal and not actor and part is Part.MAIN:
        modal = _carried_modal(phrase, earlier)
        mark = "mark.demand" if _is_demand(lead, modal) else ""
    modality = _modality(modal, words, action, part, asides)
    if not actor and part is not Part.MENTION:
        actor = _carried_actor(phrase, earlier, modality)
    actor = _resolved(actor, phrases)
    # To ask that a contract be ended or changed is to do it.
    is_named = actor is not None and actor.start > (lead.word("mark.demand") or lead).start
    if mark == "mark.demand" and (is_named or action.concept not in _OWN_ACTS):
        modality = modality if modality.is_denied else Modality.MUST
        actor = actor if is_named or not actor else replace(actor, side=opposite(actor.side))
    if part is Part.MAIN:
        conditions += tuple(asides)
    recipient = _recipient(lead, action, rest, asides)
    return Statement(action, modality, part, actor, recipient, words, rest, conditions, exceptions)


def _modality(
    modal: Word | None, words: Fragment, action: Word, part: Part, asides: Sequence[Fragment]
) -> Modality:
    folded, lead, rest = words.source.folded, words.before(action), words.after(action)
    is_negated = _is_negated(lead, action, asides)
    is_named_right = folded.startswith(("权", "的权", "之权"), action.end) or rest.text.endswith(
        _RIGHT
    )
    if is_named_right and "有" in lead.text and not modal:
        return Modality.MUST_NOT if is_negated else Modality.MAY  # 享有解除权
    if modal and part is Part.CONDITION and modal.concept == "modal.must_not":
        return Modality.DOES_NOT  # 不能按期交货的
    return modality_of(modal, is_negated, is_chinese=True)


def _own_actor(
    lead: Fragment, modal: Word | None, asides: Sequence[Fragment]
) -> tuple[PartyWord | None, str]:
    """The actor that a verb's own phrase names, and the mark (由, 要求) that makes it so."""
    named = [party for party in subjects(lead) if not any(a.covers(party) for a in asides)]
    marks = {word.end: word.concept for word in lead.grammar}
    for party in reversed(named):
        if marks.get(party.start) in ("mark.by", "mark.demand"):
            is_last = not modal or modal.start <= party.end + 1
            if is_last and not lead.after(party).has("mark.demand"):
                return party, marks[party.start]
    ahead = [party for party in named if not modal or party.start < modal.start]
    ahead = [party for party in ahead if party.side != "third"] or ahead
    touching = [party for party in ahead if party.end + 1 >= (modal.start if modal else lead.end)]
    return next(iter(touching or ahead), None), "mark.demand" if _is_demand(lead, modal) else ""


def _is_demand(lead: Fragment, modal: Word | None) -> bool:
    """Whether a right is to ask the other party for the act, as in 有权要求赔偿."""
    return (
        modal is not None and modal.concept == "modal.may" and lead.after(modal).has("mark.demand")
    )


def _carried_modal(phrase: Phrase, earlier: Sequence[Phrase]) -> Word | None:
    """The modal of an earlier phrase, as in 甲方可视需要，经通知，调整价格."""
    if phrase.words.has("mark.otherwise", "mark.but"):
        return None
    for before in reversed(earlier):
        if before.part is Part.MAIN and (before.modal or before.subject):
            is_ban = before.modal is not None and before.modal.concept == "modal.must_not"
            # 不得保留副本，并提供证明 bans only the first.
            return None if is_ban and phrase.words.text.startswith(("并", "包括")) else before.modal
    return None


def _carried_actor(
    phrase: Phrase, earlier: Sequence[Phrase], modality: Modality
) -> PartyWord | None:
    """The subject of an earlier phrase. In 乙方违约的，可解除合同 the right is not its own."""
    for before in reversed(earlier):
        if before.subject and before.part is not Part.EXCEPTION:
            is_remedy = modality is Modality.MAY and before.part is not phrase.part
            fault = before.words.word("cause.breach", "mark.negation")
            if is_remedy and fault and not before.words.before(fault).parties[1:]:
                return replace(before.subject, side=opposite(before.subject.side))
            return before.subject
    return None


def _resolved(actor: PartyWord | None, phrases: Sequence[Phrase]) -> PartyWord | None:
    """Gives 对方 the side opposite to the party that was named first."""
    if actor is None or actor.side != "other":
        return actor
    first = next((party for phrase in phrases for party in phrase.words.parties), actor)
    return replace(actor, side=opposite(first.side) or "both")


def _is_negated(lead: Fragment, action: Word, asides: Sequence[Fragment]) -> bool:
    folded = lead.source.folded
    if folded.startswith("不", action.start):
        return True
    for word in reversed(lead.grammar):
        if any(aside.covers(word) for aside in asides):
            continue
        if word.concept in ("mark.negation", "mark.never"):
            between = lead.after(word)
            verbs = [each for each in between.actions if not is_mention(lead, each)]
            if verbs:
                gap = folded[verbs[-1].end : action.start]
                return verbs[-1].concept in _LIGHT_VERBS or gap in _LINKS
            return _reaches(word, lead)
        if word.concept.startswith("modal."):
            break
    return any(folded.startswith("不", each.start) for each in lead.actions[-1:])


def _reaches(negation: Word, lead: Fragment) -> bool:
    """Whether a negation is that of the verb after `lead`, and not of a noun: 按未付金额支付."""
    between = lead.after(negation)
    if len(between.text) <= _ADVERB:
        return "的" not in between.text and between.text != "影响"
    is_in_phrase = opens_an_object(lead, negation)
    if between.text.startswith(("影响", "妨碍")):  # what is not affected still happens
        return False
    if is_in_phrase or between.has("mark.then") or any(link in between.text for link in "而并且"):
        return False
    # Over more than a few characters, only a preposition keeps it alive: 未按…支付.
    preposition = between.word("mark.toward", "mark.beside", "mark.time_start", "mark.object")
    if preposition and preposition.start - negation.end <= _ADVERB:
        return len(between.text) <= _NEGATION_REACH
    return len(between.text) <= _PLAIN_REACH and "的" not in between.text


def _recipient(
    lead: Fragment, action: Word, rest: Fragment, asides: Sequence[Fragment]
) -> PartyWord | None:
    folded = lead.source.folded
    toward = {word.end for word in (*lead.words("mark.toward"), *rest.words("mark.toward"))}
    named = (
        party
        for party in (*reversed(lead.parties), *rest.parties)
        if party.start in (*toward, action.end)
        and not folded.startswith(("的", "所", "已"), party.end)
        and not any(aside.covers(party) for aside in asides)
    )
    return next(named, None)
