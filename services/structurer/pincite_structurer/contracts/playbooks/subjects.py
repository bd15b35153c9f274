"""Tells whom some words of a sentence are about, and which modal or denial governs them."""

from pincite.statements import Fragment, Sentence, Statement
from pincite.text.spans import Span

_BETWEEN = ("", "再", "被", "能", "会", "be", "automatically", "be automatically")
_CONDITION_ENDS = ("的", "时", "后")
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
    rulings = [each for each in sentence.rulings if each.side]
    # In English the place may begin inside the modal's words, as "not be liable" does.
    reach = place.start if sentence.is_chinese else place.end - 1
    nearest = [each.side for each in rulings if each.action.start <= reach][-1:]
    if sentence.is_chinese:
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
    sides = (*nearest, *(each.side for each in rulings), _unparsed_subject(sentence), lead_in)
    return next(filter(None, sides), "")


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
    """The first party named. In English, one after the modal acts only as a passive's agent."""
    if sentence.is_chinese or not sentence.rulings:
        return _first_subject(sentence)
    modal = sentence.rulings[0].action
    rest = sentence.after(modal)
    by = rest.word("mark.by") if "be" in rest.text.split()[:2] else None
    return _first_subject(sentence.before(modal)) or (_first_subject(rest.after(by)) if by else "")


def _first_subject(words: Fragment) -> str:
    objects = {word.end for word in words.words("mark.toward", "mark.beside")}
    named = (party for party in words.parties if objects.isdisjoint((party.start, party.start - 1)))
    return next((party.side for party in named if party.side in _SIDES), "")
