"""Parses a Chinese sentence. Conditions come before what they govern, and subjects carry on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.statements.fragments import Fragment, PartyWord
from pincite.statements.model import Modality, Part, Statement, modality_of, opposite
from pincite.text.lexicon import Word

_CONDITION_ENDS = ("的", "的话", "时", "后", "前", "内", "起", "情形", "情况下", "之一", "前提下")
_BEFORE_OBJECT = ("mark.toward", "mark.beside", "mark.condition")
_NEGATION_REACH = 12  # characters from a negation to its verb: 未按本合同约定的期限支付
_OPENING = 4  # characters of a phrase in which a word such as 如 opens it: 乙方如需


@dataclass(frozen=True, slots=True)
class _Phrase:
    words: Fragment
    part: Part
    subject: PartyWord | None
    modal: Word | None


def parse_chinese(sentence: Fragment, lead_in: Fragment | None) -> Iterator[Statement]:
    own = _phrases(sentence)
    leading = _phrases(lead_in) if lead_in else []
    # An item with no modal of its own completes its lead-in: 乙方不得：（1）转租.
    if any(p.modal for p in leading) and not any(p.modal for p in own):
        is_case = any(p.part is Part.CONDITION for p in leading)
        own = [replace(p, part=Part.CONDITION) if is_case else p for p in own]
    phrases = [*leading, *own]
    exceptions = tuple(p.words for p in phrases if p.part is Part.EXCEPTION)
    for index, phrase in enumerate(own, len(leading)):
        conditions = tuple(p.words for p in phrases[:index] if p.part is Part.CONDITION)
        for action in phrase.words.actions:
            yield _statement(action, phrases[: index + 1], conditions, exceptions)


def _phrases(sentence: Fragment) -> list[_Phrase]:
    pieces = [piece for phrase in sentence.phrases() for piece in _split_at_then(phrase)]
    modals = [next((w for w in piece.grammar if _is_modal(w)), None) for piece in pieces]
    phrases: list[_Phrase] = []
    for index, piece in enumerate(pieces):
        is_open = bool(phrases) and phrases[-1].part is Part.CONDITION
        part = _part(piece, modals[index], modals[index + 1 :], is_open)
        phrases.append(_Phrase(piece, part, next(_subjects(piece), None), modals[index]))
    return phrases


def _split_at_then(phrase: Fragment) -> list[Fragment]:
    """Cuts 乙方违约则应赔偿 in two, as a comma would."""
    then = phrase.word("mark.then")
    head = phrase.before(then) if then else None
    return [head, phrase.after(head)] if head else [phrase]


def _part(
    phrase: Fragment, modal: Word | None, later: Sequence[Word | None], is_open: bool
) -> Part:
    marks = {w.concept for w in phrase.grammar if w.start < phrase.start + _OPENING}
    if "mark.exception" in marks or phrase.has("mark.exception_end"):
        return Part.EXCEPTION
    if not later:
        return Part.MAIN
    if "mark.condition" in marks and not (modal and phrase.text.startswith("未经")):
        return Part.CONDITION
    if phrase.text.endswith(_CONDITION_ENDS) and (not modal or phrase.text.endswith("的")):
        return Part.CONDITION
    # With no mark, a default before a modal is its condition: 乙方逾期交货，甲方有权解除.
    is_default = is_open or phrase.has("mark.negation", "cause.breach")
    return Part.CONDITION if is_default and not modal and any(later) else Part.MAIN


def _subjects(words: Fragment) -> Iterator[PartyWord]:
    """The parties that act: not those after a preposition or a verb, nor owners."""
    grammar, folded = words.grammar, words.source.folded
    verb_ends = {action.end for action in words.actions}
    for index, word in enumerate(grammar):
        if not isinstance(word, PartyWord) or folded.startswith("的", word.end):
            continue
        touching = index and grammar[index - 1].end == word.start
        before = grammar[index - 1] if touching else None
        is_cause = (
            before and before.of(folded) not in ("未经",) and before.concept == "mark.condition"
        )
        if word.start in verb_ends or (
            before and before.concept in _BEFORE_OBJECT and not is_cause
        ):
            continue
        yield _joined(word, grammar[index + 1 : index + 3], folded)


def _joined(party: PartyWord, following: Sequence[Word], folded: str) -> PartyWord:
    """甲方或乙方 as one word for both."""
    other = next((word for word in following if isinstance(word, PartyWord)), None)
    is_pair = other and {party.side, other.side} == {"a", "b"}
    if other and is_pair and folded[party.end : other.start] in ("或", "或者", "和", "及", "、"):
        return replace(party, end=other.end, side="both")
    return party


def _statement(
    action: Word,
    phrases: Sequence[_Phrase],
    conditions: tuple[Fragment, ...],
    exceptions: tuple[Fragment, ...],
) -> Statement:
    phrase, earlier = phrases[-1], phrases[:-1]
    lead = phrase.words.before(action)
    modal = next((word for word in reversed(lead.grammar) if _is_modal(word)), None)
    actor, is_demanded = _own_actor(lead, modal)
    if not modal and not actor and earlier and earlier[-1].part is phrase.part is Part.MAIN:
        modal = earlier[-1].modal
    modality = modality_of(modal, _is_negated(lead, action), is_chinese=True)
    if is_demanded and not modality.is_denied:
        modality = Modality.MUST
    actor = _resolved(actor or _carried_actor(phrase, earlier, modality), phrases)
    if phrase.part is Part.MAIN and (start := lead.word("mark.condition")):
        conditions += (lead.source.fragment(start.start, (modal or action).start),)
    rest = phrase.words.after(action)
    recipient = _recipient(lead, action, rest)
    return Statement(
        action, modality, phrase.part, actor, recipient, phrase.words, rest, conditions, exceptions
    )


def _own_actor(lead: Fragment, modal: Word | None) -> tuple[PartyWord | None, bool]:
    """The actor that a verb's own phrase names, and whether another party demands the act."""
    subjects = list(_subjects(lead))
    marks = {word.end: word.concept for word in lead.grammar}
    for party in reversed(subjects):
        if marks.get(party.start) in ("mark.by", "mark.demand"):
            return party, marks[party.start] == "mark.demand"
    # The first is the subject, and later ones stand in phrases of time: 甲方应在乙方交货后付款.
    ahead = [party for party in subjects if not modal or party.start < modal.start]
    touching = [party for party in ahead if modal and party.end == modal.start]
    return next(iter(touching or ahead), None), False


def _carried_actor(
    phrase: _Phrase, earlier: Sequence[_Phrase], modality: Modality
) -> PartyWord | None:
    """The subject of an earlier phrase. In 乙方违约的，可解除合同 the right is not its own."""
    for before in reversed(earlier):
        if before.subject and before.part is not Part.EXCEPTION:
            is_remedy = modality is Modality.MAY and before.part is not phrase.part
            if is_remedy and before.words.has("cause.breach", "mark.negation"):
                return replace(before.subject, side=opposite(before.subject.side))
            return before.subject
    return None


def _resolved(actor: PartyWord | None, phrases: Sequence[_Phrase]) -> PartyWord | None:
    """Gives 对方 the side opposite to the party that was named first."""
    if actor is None or actor.side != "other":
        return actor
    first = next((party for phrase in phrases for party in phrase.words.parties), actor)
    return replace(actor, side=opposite(first.side) or "both")


def _is_negated(lead: Fragment, action: Word) -> bool:
    if action.of(lead.source.folded).startswith("不"):
        return True
    for word in reversed(lead.grammar):
        if word.concept in ("mark.negation", "mark.never"):
            is_taken = any(other.start >= word.end for other in lead.actions)
            return action.start - word.end <= _NEGATION_REACH and not is_taken
        if _is_modal(word):
            break
    return False


def _recipient(lead: Fragment, action: Word, rest: Fragment) -> PartyWord | None:
    toward = {word.end for word in (*lead.words("mark.toward"), *rest.words("mark.toward"))}
    named = (
        p for p in (*reversed(lead.parties), *rest.parties) if p.start in (*toward, action.end)
    )
    return next(named, None)


def _is_modal(word: Word) -> bool:
    return word.concept.startswith("modal.")
