"""Tells whom some words of a sentence are about, and which modal or denial governs them."""

import re

from pincite.statements import Fragment, Sentence, Statement
from pincite.text.spans import Span

_BETWEEN = ("", "再", "被", "能", "会", "be", "automatically", "be automatically")
_CONDITION_ENDS = ("的", "时", "后")
_PRONOUN = re.compile(r"\b(?:he|she|it) (?:shall|will|may|must)(?: not)?$")
_ADDRESSEE = re.compile(r"\byour?\b")  # who is seldom one of the known sides
_ADDRESSEE_REACH = 24  # characters, enough for "you shall promptly"
_OPENING = 12  # characters before a sentence's first word, as in "(a) The "
_SIDES = ("a", "b", "both")
_DENIALS = ("modal.must_not", "modal.need_not", "mark.never", "party.neither")


def is_negated(sentence: Fragment, place: Span) -> bool:
    """Whether a "not" governs the words at a place, as in 不视为验收 and "shall not be deemed"."""
    lead = sentence.phrase_at(place).before(place)
    marks = [word for word in lead.grammar if word.end <= place.start]
    if lead.text.endswith("不") or "nothing" in sentence.before(place).text[:40]:
        return True
    for word in reversed(marks):
        if word.concept in _DENIALS:
            return True
        if word.concept == "mark.negation" and lead.after(word).text in _BETWEEN:
            return True
        if word.concept in ("mark.then", "mark.otherwise", "mark.but"):
            break
    return False


def subject_side(sentence: Sentence, place: Span) -> str:
    """The side that the words at a place are about, or "" if that is in doubt."""
    if not sentence.is_chinese:
        return _english_subject(sentence, place)
    rulings = [each for each in sentence.rulings if each.side]
    nearest = [each.side for each in rulings if each.action.start <= place.start][-1:]
    lead = sentence.phrase_at(place).before(place)
    demand = lead.word("mark.demand")  # in 甲方有权要求乙方退场, it is 乙方 that leaves
    if own := (demand and _first_subject(lead.after(demand))) or _first_subject(lead):
        return own
    if any(party.start == lead.start and not party.side for party in lead.parties):
        return ""  # somebody else acts, such as 丙方 or 保证人
    if carried := _carried_subject(sentence.before(sentence.phrase_at(place))):
        return carried
    # A subject that is left unsaid may be the sentence's first or its latest.
    candidates = {*nearest, _first_subject(sentence.before(place))} - {""}
    if candidates:
        return candidates.pop() if len(candidates) == 1 else ""
    lead_in = _first_subject(sentence.lead_in) if sentence.lead_in else ""
    sides = (*nearest, *(each.side for each in rulings), _first_subject(sentence), lead_in)
    return next(filter(None, sides), "")


def _english_subject(sentence: Sentence, place: Span) -> str:
    if _ADDRESSEE.search(sentence.before(place).text[-_ADDRESSEE_REACH:]):
        return ""
    rulings = [each for each in sentence.rulings if each.side]
    lead_in = _first_subject(sentence.lead_in) if sentence.lead_in else ""
    # The place may begin inside the modal's words, as "not be liable" does.
    for ruling in reversed([each for each in rulings if each.action.start < place.end]):
        is_pronoun = _PRONOUN.search(sentence.before(ruling.action).text)
        return _first_subject(sentence) if is_pronoun else ruling.side
    if not sentence.rulings:
        # A list's item names other parties after its verb: "(b) solicit the Company's clients".
        is_item = sentence.text.startswith(("(", "or (", "and ("))
        later = _opening_subject(sentence) if is_item else _first_subject(sentence)
        return _first_subject(sentence.before(place)) or lead_in or later
    earlier = sentence.before(place)
    is_plain = not any(word.concept.startswith("mark.") for word in earlier.grammar)
    # "Acme grants ..., and Birch shall ...", or "If Acme orders less, Birch may ..."
    own = _opening_subject(earlier) if is_plain else _first_subject(_phrase_before(sentence, place))
    return (
        own or next((each.side for each in rulings), "") or _unparsed_subject(sentence) or lead_in
    )


def _phrase_before(sentence: Sentence, place: Span) -> Fragment:
    return sentence.phrase_at(place).before(place)


def _opening_subject(words: Fragment) -> str:
    party = next(iter(words.parties), None)
    is_opening = party and party.start - words.start <= _OPENING and party.side in _SIDES
    return party.side if party and is_opening else ""


def _carried_subject(earlier: Fragment) -> str:
    """The side that opens the latest phrase to open with one, unless that phrase is a condition."""
    phrases = list(earlier.phrases())
    for phrase in reversed(phrases):
        if parties := phrase.parties:
            is_opening = parties[0].start == phrase.start and parties[0].side in _SIDES
            if is_opening and not phrase.text.endswith(_CONDITION_ENDS):
                # A condition after it starts a new case, which may be the first subject's again.
                is_past = phrases[-1].text.endswith(_CONDITION_ENDS)
                return parties[0].side if _is_duty_or_right(phrase) and not is_past else ""
            if _first_subject(phrase):
                break
    return ""


def _is_duty_or_right(phrase: Fragment) -> bool:
    return (
        any(word.concept.startswith("modal.") for word in phrase.grammar) or "无条件" in phrase.text
    )


def ruling_at(sentence: Sentence, place: Span) -> Statement | None:
    """The statement of the modal that governs a place: its sentence's, or else its lead-in's."""
    rulings = sentence.rulings
    if not rulings and sentence.lead_in:
        opening = sentence.source.sentences.at(sentence.lead_in.start)
        rulings = opening.rulings if opening else []
    before = [each for each in rulings if each.action.start < place.end]
    return next(iter(before[-1:] or rulings), None)


def _unparsed_subject(sentence: Sentence) -> str:
    """The first party before the modal, or else the agent of a passive after it."""
    modal = sentence.rulings[0].action
    rest = sentence.after(modal)
    by = rest.word("mark.by") if "be" in rest.text.split()[:2] else None
    return _first_subject(sentence.before(modal)) or (_first_subject(rest.after(by)) if by else "")


def _first_subject(words: Fragment) -> str:
    objects = {word.end for word in words.words("mark.toward", "mark.beside")}
    named = (party for party in words.parties if objects.isdisjoint((party.start, party.start - 1)))
    return next((party.side for party in named if party.side in _SIDES), "")
