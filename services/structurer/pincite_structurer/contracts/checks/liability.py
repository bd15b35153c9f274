"""Liability that is excluded beyond what the law allows, left without limit, or barred early."""

from collections.abc import Iterator

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Label, Result, failed, passed


def exclusion_void(contract: CheckContext) -> Iterator[Result]:
    for sentence in contract.prose.sentences("exclusions.cues"):
        lead_in = contract.lead_in(sentence)
        words = sentence if sentence.says("exclusions.exempts") else lead_in
        exempts = words and words.affirms("exclusions.exempts")
        if not words or not exempts or sentence.says("exclusions.other_subject"):
            continue
        # Who is told to bear a loss alone is the victim, and not the one let off.
        exempt = (
            "" if exempts.opens_with("exclusions.victim_bears") else contract.actor(words, exempts)
        )
        harm = _void_harm(contract, sentence, exempt)
        if harm is None or _is_saved(contract, sentence):
            yield passed(sentence)
        else:
            message = "void" if contract.under_chinese_law else "foreign"
            result = failed(message, words, sentence, harm=Label(f"checks.exclusions.{harm}"))
            yield (result if contract.under_chinese_law else result.milder()).favouring(exempt)


def _void_harm(contract: CheckContext, sentence: Stretch, exempt: str) -> str | None:
    """What the sentence excludes that cannot be: "injury", "fault" or nothing."""
    regardless = sentence.says("exclusions.regardless")
    for fault in sentence.find_all("exclusions.grave_fault"):
        whose = contract.parties_in(sentence.phrase_at(fault).before(fault))
        is_own = (
            not whose or regardless or any(contract.is_same_party(w.text, exempt) for w in whose)
        )
        is_third = sentence.phrase_at(fault).before(fault).says("exclusions.outside_cause")
        is_void = contract.under_chinese_law or regardless
        if is_own and is_void and not is_third and not _is_carved_out(sentence, fault):
            return "fault"
    injury = sentence.find("exclusions.injury")
    if not injury or _is_carved_out(sentence, injury):
        return None
    if regardless:
        return "injury"
    is_limited = sentence.says("exclusions.grave_fault") or _blames_another(
        contract, sentence, exempt
    )
    is_allocation = sentence.says("exclusions.allocation") and not sentence.says("exclusions.total")
    return None if is_limited or is_allocation else "injury"


def _is_carved_out(sentence: Stretch, harm: Stretch) -> bool:
    before, after = sentence.before(harm), sentence.after(harm)
    phrase = sentence.phrase_at(harm)
    is_answered = phrase.says("exclusions.answers") and not phrase.says("exclusions.exempts")
    is_excepted = before.says("exclusions.except_before") or after.says("exclusions.except_after")
    return is_answered or is_excepted


def _blames_another(contract: CheckContext, sentence: Stretch, exempt: str) -> bool:
    """Whether the harm is caused by the victim, a third party or chance."""
    for cause in sentence.find_all("exclusions.cause"):
        named = [label.text for label in contract.parties_in(cause)]
        if cause.says("exclusions.outside_cause"):
            return True
        if named and not any(contract.is_same_party(label, exempt) for label in named):
            return True
    return False


def _is_saved(contract: CheckContext, sentence: Stretch) -> bool:
    """Whether a later sentence of the clause takes these harms out of the exclusion again."""
    return contract.clause_at(sentence, 0).after(sentence).says("exclusions.saving")


def liability_unlimited(contract: CheckContext) -> Iterator[Result]:
    for sentence in contract.prose.sentences("unlimited.cues"):
        if not sentence.says("unlimited.liability") or sentence.says("unlimited.other_subject"):
            continue
        words = sentence.affirms("unlimited.stated")
        is_capped = words and sentence.after(words).says("unlimited.other_cap")
        if words and not is_capped and not _only_repeats_the_law(sentence, words):
            yield failed("unlimited", sentence).against(contract.actor(sentence, words))
        elif sentence.says("unlimited.stated") or sentence.says("unlimited.capped"):
            yield passed(sentence)


def _only_repeats_the_law(sentence: Stretch, words: Stretch) -> bool:
    """Whether the sentence is only about fraud, injury or death, which no cap may cover."""
    so_far = sentence.prose.stretch(sentence.start, sentence.phrase_at(words).end)
    return so_far.says("unlimited.by_law")


def limitation_altered(contract: CheckContext) -> Iterator[Result]:
    lawful = contract.limit("limitation_altered", "months")
    for sentence in contract.prose.sentences("limitation.cues"):
        if sentence.says("limitation.other_period"):
            continue
        waiver = sentence.affirms("limitation.waiver")
        is_set = sentence.says("limitation.is_set") or (
            sentence.says("limitation.to_sue") and _bars_late_suit(contract, sentence)
        )
        periods = [p for p in sentence.periods if p.months != lawful] if is_set else []
        if waiver:
            yield failed("waived", sentence).against(contract.actor(sentence, waiver))
        elif periods and not sentence.says("limitation.forbidden"):
            yield failed("altered", sentence, periods[0], period=periods[0])
        elif is_set or sentence.says("limitation.named"):
            yield passed(sentence)


def _bars_late_suit(contract: CheckContext, sentence: Stretch) -> bool:
    following = contract.prose.sentence_after(sentence)
    return contract.prose.stretch(sentence.start, following.end).says("limitation.barred")
