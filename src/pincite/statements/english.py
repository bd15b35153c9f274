"""Parses an English sentence. A condition runs from its first word to the main clause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pincite.statements.english_verbs import Use, is_passive_form, use_of
from pincite.statements.fragments import Fragment, PartyWord
from pincite.statements.model import Modality, Part, Statement, modality_of, opposite
from pincite.text.lexicon import Word

_PARTS = {"mark.condition": Part.CONDITION, "mark.exception": Part.EXCEPTION}
_BEFORE_OBJECT = ("mark.toward", "mark.beside", "mark.by", "mark.demand")
_ARTICLES = ("", "the", "a", "an", "either", "any")
_ITEM_NUMBER = 6  # characters before the first word of a sentence, as in "12.1 "
_MODAL_REACH = 400  # characters from a modal to the last verb of a list that it governs
_AGENT_REACH = 80  # characters from a passive verb to its "by"
_NEGATION_REACH = 25  # characters from a "not" to a verb that has no modal

_Clause = tuple[Fragment, Part]


def parse_english(
    sentence: Fragment, verbs: Sequence[Word], lead_in: Fragment | None
) -> Iterator[Statement]:
    own = _clauses(sentence)
    leading = _clauses(lead_in) if lead_in else []
    if leading and leading[-1][1] is not Part.MAIN:  # "Buyer may terminate if:"
        own = [(words, leading[-1][1] if part is Part.MAIN else part) for words, part in own]
    clauses = [*leading, *own]
    conditions = tuple(words for words, part in clauses if part is Part.CONDITION)
    exceptions = tuple(words for words, part in clauses if part is Part.EXCEPTION)
    earlier = [word for words, part in leading if part is Part.MAIN for word in _marks(words)]
    for words, part in own:
        # The main clause goes on after an aside: "Buyer may, if it is late, terminate".
        marks = [*earlier, *_marks(words)] if part is Part.MAIN else _marks(words)
        given = tuple(each for each in conditions if each != words)
        for action in (v for v in verbs if words.start <= v.start < words.end):
            lead = [word for word in marks if word.start < action.start]
            yield _statement(sentence, words, part, action, lead, given, exceptions)
        if part is Part.MAIN:
            earlier = marks


def _statement(
    sentence: Fragment,
    words: Fragment,
    part: Part,
    action: Word,
    lead: Sequence[Word],
    conditions: tuple[Fragment, ...],
    exceptions: tuple[Fragment, ...],
) -> Statement:
    rest = words.after(action)
    modals = _modals(lead, action)
    use = use_of(words, action, modals[-1] if modals else None)
    modals = modals if use in (Use.GOVERNED, Use.DEMANDED) else []
    subject = _subject(lead, modals[0] if modals else action)
    is_passive = is_passive_form(action.of(sentence.source.folded)) and use is not Use.PAST
    actor = _agent(rest) if is_passive else subject
    modality = _modality(lead, modals, action, actor or subject, words)
    if use is Use.MENTION:
        part, actor, subject = Part.MENTION if part is Part.MAIN else part, _agent(rest), None
    elif use is Use.DEMANDED and (asked := words.before(action).parties):
        is_asked = words.before(action).has("mark.demand") and not modality.is_denied
        actor, modality = asked[-1], Modality.MUST if is_asked else modality
    if actor and actor.side == "other":
        # A list's item may name nobody, and take "the other party" from its lead-in.
        named = sentence.parties or [word for word in lead if isinstance(word, PartyWord)]
        actor = replace(actor, side=opposite(named[0].side) or "both")
    recipient = _recipient(action, rest) or (subject if is_passive and subject != actor else None)
    return Statement(action, modality, part, actor, recipient, words, rest, conditions, exceptions)


def _marks(clause: Fragment) -> list[Word]:
    """A clause's words of grammar, less the parties that cannot be its subject."""
    grammar = clause.grammar
    return [
        _joined(word, grammar[max(index - 2, 0) : index], clause)
        if isinstance(word, PartyWord)
        else word
        for index, word in enumerate(grammar)
        if not isinstance(word, PartyWord)
        or not _is_object(word, grammar[index - 1 : index] if index else [], clause)
    ]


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
    if modal and not before.after(modal):  # "shall upon request refund"
        verbs = (a for a in rest.actions if not is_passive_form(a.of(rest.source.folded)))
        return next((verb.start for verb in verbs), phrases[0].end)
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
    lead: Sequence[Word],
    modals: Sequence[Word],
    action: Word,
    actor: PartyWord | None,
    words: Fragment,
) -> Modality:
    first = modals[0].start if modals else action.start - _NEGATION_REACH
    last = modals[-1].end + _NEGATION_REACH if modals else action.start
    # "Neither" and "in no event" hold until another party is given a modal of its own.
    before = [word for word in lead if _is_modal(word) and word.start < first]
    is_fresh = before and actor and actor.start > before[-1].end
    scope = [word for word in lead if not is_fresh or word.start > before[-1].end]
    is_negated = any(
        word.concept in ("mark.never", "party.neither")
        or (
            word.concept == "mark.negation" and (first <= word.start <= last or _opens(word, words))
        )
        for word in scope
    )
    is_negated = is_negated or (actor is not None and actor.concept == "party.neither")
    for at in (action.start, action.end + 1):  # "has no liability", "bears no cost"
        word = words.source.grammar.at(at)
        is_negated = is_negated or (word is not None and word.of(words.source.folded) == "no")
    return modality_of(modals[-1] if modals else None, is_negated, is_chinese=False)


def _opens(negation: Word, clause: Fragment) -> bool:
    """Whether a negation is the subject's, as in "No fee shall be refunded"."""
    phrase = clause.phrase_at(negation)
    is_subject = negation.of(clause.source.folded) in ("no", "neither", "nothing", "none")
    return is_subject and len(phrase.before(negation).text) <= _ITEM_NUMBER


def _subject(lead: Sequence[Word], verb: Word) -> PartyWord | None:
    """The last party before a verb, or the one after "In no event shall"."""
    free = [word for word in lead if isinstance(word, PartyWord)]
    ahead = [party for party in free if party.start < verb.start]
    if ahead:
        return ahead[-1]
    return next(iter(free), None) if any(w.concept == "mark.never" for w in lead) else None


def _is_object(party: PartyWord, before: Sequence[Word], clause: Fragment) -> bool:
    folded = clause.source.folded
    if party.side == "third" or folded.startswith(("'s ", "' "), party.end):
        return True
    following = clause.source.grammar.at(party.end + 1)
    if following and _is_modal(following):
        return any(
            word.of(folded) in ("of", "to") and _touches(word, party, clause) for word in before
        )
    marks = [word for word in before if word.concept in _BEFORE_OBJECT]
    verb = clause.source.actions.last(clause.start, party.start)
    return any(_touches(word, party, clause) for word in (*marks, verb) if word)


def _joined(party: PartyWord, before: Sequence[Word], sentence: Fragment) -> PartyWord:
    """Reads "Buyer or Seller" and "either Acme or ..." as one word for both."""
    folded = sentence.source.folded
    if folded.endswith("either ", 0, party.start) and folded.startswith(" or ", party.end):
        return replace(party, side="both")
    match before:
        case [PartyWord() as first, link] if _are_two(first, party):
            is_link = link.of(folded) in ("and", "or", "nor")
            if is_link and _touches(first, link, sentence) and _touches(link, party, sentence):
                return replace(party, start=first.start, side="both")
    return party


def _are_two(first: PartyWord, second: PartyWord) -> bool:
    sides = {first.side, second.side}
    return sides <= {"a", "b", ""} and (len(sides) == 2 or sides == {""})


def _agent(rest: Fragment) -> PartyWord | None:
    marks = (word for word in rest.words("mark.by") if word.start - rest.start <= _AGENT_REACH)
    for by in marks:
        grammar = rest.after(by).grammar
        if grammar and isinstance(agent := grammar[0], PartyWord) and _touches(by, agent, rest):
            second = grammar[2] if grammar[2:] else None
            pair = _joined(second, grammar[:2], rest) if isinstance(second, PartyWord) else agent
            is_pair = pair is not agent and pair.start == agent.start
            return pair if is_pair else _joined(agent, (), rest)
    return None


def _recipient(action: Word, rest: Fragment) -> PartyWord | None:
    marks = (action, *rest.words("mark.toward"))
    return next((p for p in rest.parties if any(_touches(m, p, rest) for m in marks)), None)


def _touches(first: Word, second: Word, within: Fragment) -> bool:
    """Whether at most an article stands between two words."""
    between = within.source.folded[first.end : second.start]
    return first.end <= second.start and between.strip() in _ARTICLES


def _is_modal(word: Word) -> bool:
    return word.concept.startswith("modal.")
