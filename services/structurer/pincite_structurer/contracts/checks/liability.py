"""Liability that is left without limit, and claims that are barred early or never."""

from collections.abc import Iterator

from pincite.statements import Fragment, PartyWord, Sentence
from pincite.text.lexicon import Word
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.nearby import affirmed, is_denied
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_MONTH = 30  # days
_CAPS = ("cap.stated", "cap.restricted", "cap.none")
_DENIALS = ("mark.negation", "mark.never", "modal.must_not", "modal.need_not", "party.neither")


def liability_unlimited(contract: CheckContext) -> Iterator[Result]:
    if contract.title_has("partnership"):  # a general partner's liability is unlimited by law
        return
    for sentence in contract.statements.sentences_with(*_CAPS):
        is_penalty = sentence.has("cap.penalty") and not sentence.has("action.compensate")
        if not sentence.has("cap.liability") or sentence.has("cap.other_subject") or is_penalty:
            continue
        words = [word for word in sentence.words(*_CAPS) if _is_of_money(sentence, word)]
        lifted = next((word for word in words if _lifts_the_cap(sentence, word)), None)
        if lifted and not _is_capped_anyway(sentence, lifted):
            liable = _liable(sentence, lifted)
            cure = "beside_a_cap" if liable and _has_a_cap(contract) else "unlimited"
            result = failed("unlimited", sentence, value=lifted, cures=(cure,))
            yield result.against(contract.identity_of(liable) if liable else "")
        elif words:
            yield passed(sentence)


@memoized
def _has_a_cap(contract: CheckContext) -> bool:
    """Whether some liability is capped already, which a cap for both would contradict."""
    sentences = contract.statements.sentences_with("cap.at_most")
    return any(each.has("cap.liability") and not each.has("cap.penalty") for each in sentences)


def _is_of_money(sentence: Sentence, word: Word) -> bool:
    """Whether a word for a limit is about the amount of a liability."""
    phrase = sentence.phrase_at(word)
    if phrase.before(word).has("cap.exceeding"):  # "not liable above the cap" keeps the cap
        return False
    if word.concept == "cap.none" and sentence.is_chinese:
        return phrase.has("cap.liability", "cap.amount")
    return word.concept != "cap.restricted" or phrase.has("cap.amount")


def _lifts_the_cap(sentence: Sentence, word: Word) -> bool:
    """Counts the negations before a word: 没有上限 lifts the cap, and 并非没有上限 does not."""
    lead = sentence.phrase_at(word).before(word)
    for link in reversed(lead.words("mark.and", "mark.but")):
        if lead.before(link).has("modal.must", "modal.may", "action.bear"):  # a clause of its own
            lead = lead.after(link)
            break
    count = len(lead.words(*_DENIALS)) + lead.text.split().count("without")
    count += lead.text.endswith(("无", "不")) and not lead.has("mark.negation")
    return count % 2 == (word.concept != "cap.none")


def _is_capped_anyway(sentence: Sentence, word: Word) -> bool:
    """Whether another cap follows, or only fraud, injury and the like are left unlimited."""
    so_far = sentence.source.fragment(sentence.start, sentence.phrase_at(word).end)
    return so_far.has("cap.by_law") or sentence.after(so_far).has("cap.at_most")


def _liable(sentence: Sentence, word: Word) -> PartyWord | None:
    answering = sentence.main("action.bear", "action.compensate")
    actors = (said.actor for said in answering if said.actor)
    owners = (*sentence.phrase_at(word).parties, *sentence.parties)
    return next(actors, None) or next(iter(owners), None)


def limitation_altered(contract: CheckContext) -> Iterator[Result]:
    lawful = contract.limit("limitation_altered", "months")
    for sentence in contract.statements.sentences_with("limitation.named", "limitation.suit"):
        named = sentence.word("limitation.named")
        if sentence.has("limitation.other_period") or not (named or _bars_late_suit(sentence)):
            continue
        if not named and sentence.has("forum.tribunal") and contract.is_kind("employment"):
            continue  # labour arbitration has a time limit of its own
        phrase = sentence.phrase_at(named) if named else sentence
        is_kept = named is not None and is_denied(sentence, named)
        periods = [] if is_kept else [p for p in phrase.periods if p.months != lawful]
        if named and (waiver := _waiver(sentence)):
            party = next(reversed(sentence.before(waiver).parties), None)
            gives_up = party and not sentence.after(party).text.startswith("的")
            yield failed("waived", sentence).against(
                contract.identity_of(party) if party and gives_up else ""
            )
        elif periods:
            result = failed("altered", sentence, periods[0], period=periods[0])
            suing = (said.actor for said in sentence.main("action.sue") if said.actor)
            claimant = contract.identity_of(party) if (party := next(suing, None)) else ""
            is_shortened = periods[0].days < lawful * _MONTH
            yield result.against(claimant) if is_shortened else result.favouring(claimant)
        elif named and not is_kept and affirmed(phrase, "action.renew") and not phrase.periods:
            yield cannot_tell("unclear", sentence)
        else:
            yield passed(sentence)


def _waiver(sentence: Sentence) -> Word | None:
    """The words that give up the defence, or that keep the period from having its effect."""
    for word in sentence.words("action.waive"):
        if sentence.phrase_at(word).has("limitation.named"):
            return None if is_denied(sentence, word) else word
    effects = sentence.words("limitation.effect")
    return next((word for word in effects if is_denied(sentence, word)), None)


def _bars_late_suit(sentence: Sentence) -> bool:
    suit = sentence.word("limitation.suit")
    if suit is None or not sentence.phrase_at(suit).periods:
        return False
    if sentence.is_chinese and sentence.phrase_at(suit).has("modal.may"):
        return False  # 逾期30日有权起诉 opens the way to court, and closes none
    both: list[Fragment] = [each for each in (sentence, sentence.next) if each]
    is_duty = sentence.phrase_at(suit).has("modal.must")
    return is_duty or any(each.has("limitation.barred") for each in both)
