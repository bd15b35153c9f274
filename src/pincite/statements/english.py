"""Parses an English sentence. A condition runs from its first word to the main clause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pincite.statements.fragments import Fragment, PartyWord
from pincite.statements.model import Modality, Part, Statement, modality_of, opposite
from pincite.text.lexicon import Word

_PARTS = {"mark.condition": Part.CONDITION, "mark.exception": Part.EXCEPTION}
_BEFORE_OBJECT = ("mark.toward", "mark.beside", "mark.by", "mark.demand")
_ARTICLES = ("", "the", "a", "an", "either", "any")
_PASSIVE_ENDS = ("ed", "nable", "yable", "rable", "wable", "paid", "borne")
_MODAL_REACH = 400  # characters from a modal to the last verb of a list that it governs
_AGENT_REACH = 80  # characters from a passive verb to its "by"
_NEGATION_REACH = 25  # characters from a "not" to a verb that has no modal

_Clause = tuple[Fragment, Part]


def parse_english(sentence: Fragment, lead_in: Fragment | None) -> Iterator[Statement]:
    actions = sentence.actions
    if not actions:
        return
    own = _clauses(sentence)
    clauses = [*(_clauses(lead_in) if lead_in else ()), *own]
    conditions = tuple(words for words, part in clauses if part is Part.CONDITION)
    exceptions = tuple(words for words, part in clauses if part is Part.EXCEPTION)
    for action in actions:
        words, part = next(((w, p) for w, p in own if w.end > action.start), own[-1])
        # The main clause goes on after an aside: "Buyer may, if it is late, terminate".
        reach = [w for w, p in clauses if p is part is Part.MAIN and w.start < words.start]
        lead = [word for each in (*reach, words.before(action)) for word in each.grammar]
        modals = _modals(lead, action)
        subject = _subject(lead, modals[0] if modals else action, sentence)
        rest = words.after(action)
        is_passive = action.of(sentence.source.folded).endswith(_PASSIVE_ENDS)
        actor = (_agent(rest) if is_passive else None) or (None if is_passive else subject)
        modality = _modality(lead, modals, action, actor or subject)
        if actor and actor.side == "other":
            actor = replace(actor, side=opposite(sentence.parties[0].side) or "both")
        recipient = subject if is_passive and subject != actor else _recipient(action, rest)
        given = tuple(each for each in conditions if each != words)
        yield Statement(action, modality, part, actor, recipient, words, rest, given, exceptions)


def _clauses(sentence: Fragment) -> list[_Clause]:
    """Cuts a sentence into its main clause, conditions and exceptions, in order."""
    clauses: list[_Clause] = []
    source, start = sentence.source, sentence.start
    for word in sentence.grammar:
        if word.start < start or word.concept not in _PARTS:
            continue
        clauses.append((source.fragment(start, word.start), Part.MAIN))
        start = _end_of(source.fragment(word.start, sentence.end), sentence.before(word))
        clauses.append((source.fragment(word.start, start), _PARTS[word.concept]))
    clauses.append((source.fragment(start, sentence.end), Part.MAIN))
    return [clause for clause in clauses if clause[0]]


def _end_of(rest: Fragment, before: Fragment) -> int:
    """Where a condition ends: at the last comma before the main clause goes on, if it does."""
    modal = next((word for word in reversed(before.grammar) if _is_modal(word)), None)
    phrases = list(rest.phrases())
    if modal and not before.after(modal).actions and before.text.endswith(","):
        return phrases[0].end
    if then := rest.word("mark.then"):
        return then.start if not modal else rest.end
    for previous, phrase in pairwise(phrases):
        if any(map(_is_modal, phrase.grammar)):
            return previous.end
    later = [word for word in rest.grammar if _is_modal(word)]
    if modal or not later:
        return rest.end
    parties = rest.before(later[-1]).parties
    return parties[-1].start if parties and parties[-1].start > rest.start else later[-1].start


def _modals(lead: Sequence[Word], action: Word) -> list[Word]:
    """The last run of modals before a verb, such as "shall" and "the right"."""
    run: list[Word] = []
    for word in reversed(lead):
        if _is_modal(word):
            run.insert(0, word)
        elif run and word.concept != "mark.negation":
            break
    return run if run and action.start - run[-1].end <= _MODAL_REACH else []


def _modality(
    lead: Sequence[Word], modals: Sequence[Word], action: Word, actor: PartyWord | None
) -> Modality:
    first = modals[0].start if modals else action.start - _NEGATION_REACH
    last = modals[-1].end + _NEGATION_REACH if modals else action.start
    is_negated = any(
        word.concept in ("mark.never", "party.neither")
        or (word.concept == "mark.negation" and (first <= word.start <= last or word is lead[0]))
        for word in lead
    )
    is_negated = is_negated or (actor is not None and actor.concept == "party.neither")
    return modality_of(modals[-1] if modals else None, is_negated, is_chinese=False)


def _subject(lead: Sequence[Word], verb: Word, sentence: Fragment) -> PartyWord | None:
    """The last party before a verb that is no object, or the one after "In no event shall"."""
    free = [
        _joined(word, lead[max(index - 2, 0) : index], sentence)
        for index, word in enumerate(lead)
        if isinstance(word, PartyWord) and not _is_object(word, lead[:index], sentence)
    ]
    ahead = [party for party in free if party.start < verb.start]
    return ahead[-1] if ahead else next(iter(free), None)


def _is_object(party: PartyWord, before: Sequence[Word], sentence: Fragment) -> bool:
    marks = [word for word in before[-1:] if word.concept in _BEFORE_OBJECT]
    governors = (*marks, *sentence.before(party).actions[-1:])
    return party.side == "third" or any(_touches(word, party, sentence) for word in governors)


def _joined(party: PartyWord, before: Sequence[Word], sentence: Fragment) -> PartyWord:
    """ "Buyer or Seller" as one word for both."""
    match before:
        case [PartyWord() as first, link] if {first.side, party.side} == {"a", "b"}:
            is_link = link.of(sentence.source.folded) in ("and", "or", "nor")
            if is_link and _touches(first, link, sentence) and _touches(link, party, sentence):
                return replace(party, start=first.start, side="both")
    return party


def _agent(rest: Fragment) -> PartyWord | None:
    marks = (word for word in rest.words("mark.by") if word.start - rest.start <= _AGENT_REACH)
    return next((p for by in marks for p in rest.parties if _touches(by, p, rest)), None)


def _recipient(action: Word, rest: Fragment) -> PartyWord | None:
    marks = (action, *rest.words("mark.toward"))
    return next((p for p in rest.parties if any(_touches(m, p, rest) for m in marks)), None)


def _touches(first: Word, second: Word, within: Fragment) -> bool:
    """Whether at most an article stands between two words."""
    between = within.source.folded[first.end : second.start]
    return first.end <= second.start and between.strip() in _ARTICLES


def _is_modal(word: Word) -> bool:
    return word.concept.startswith("modal.")
