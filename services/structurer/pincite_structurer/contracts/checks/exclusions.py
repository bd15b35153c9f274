"""Exclusions of liability for personal injury, intent or gross negligence."""

from collections.abc import Iterator
from dataclasses import dataclass

from pincite.statements import Fragment, Modality, PartyWord, Sentence, Statement
from pincite.statements.model import opposite
from pincite.text.lexicon import Word
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.nearby import affirmed, denied, is_denied, word_before
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_HARMS = ("harm.injury", "harm.grave_fault")
_ANSWERING = ("action.bear", "action.compensate")


@dataclass(frozen=True, slots=True)
class Exemption:
    words: Fragment
    party: str
    """Who is let off, by `CheckContext.identity_of`, or "" if that is not said."""


def exclusion_void(contract: CheckContext) -> Iterator[Result]:
    for sentence in contract.statements.sentences_with(*_HARMS):
        exemption = _exemption(contract, sentence)
        # A list under a right gives its grounds, such as a borrower's death.
        if exemption is None and (lead_in := sentence.lead_in) and not lead_in.has("modal.may"):
            opening = contract.statements.sentences.at(lead_in.start)
            exemption = _exemption(contract, opening) if opening else None
        if sentence.has("exemption.indemnity"):
            continue
        if exemption is None:
            yield from _unexempted(sentence)
            continue
        harm = _void_harm(contract, sentence, exemption.party)
        if not harm or _is_saved(contract, sentence):
            yield passed(sentence)
            continue
        message = "void" if contract.under_chinese_law else "foreign"
        result = failed(message, exemption.words, sentence, harm=Label(f"checks.exclusions.{harm}"))
        # Where a party is told to bear the harm, the clause may only share it out between them.
        is_sure = sentence.has("harm.regardless") or not _bearers(sentence)
        result = result if contract.under_chinese_law and is_sure else result.milder()
        yield result.favouring(exemption.party)


def _unexempted(sentence: Sentence) -> Iterator[Result]:
    """A sentence on liability for a harm that either keeps it, or was not understood."""
    if not sentence.has("cap.liability") or sentence.has("cap.other_subject"):
        return
    is_kept = sentence.main(*_ANSWERING, "action.waive") or any(
        _is_carved_out(sentence, harm) for harm in sentence.words(*_HARMS)
    )
    if is_kept:
        yield passed(sentence)
    elif sentence.has("harm.injury") and sentence.has("mark.negation"):
        yield cannot_tell("unclear", sentence)


def _exemption(contract: CheckContext, sentence: Sentence) -> Exemption | None:
    """Finds a denial of liability, a release, a waiver of claims, or a loss left where it falls."""

    def of(party: PartyWord | None) -> Exemption:
        return Exemption(sentence, contract.identity_of(party) if party else "")

    for said in sentence.main(*_ANSWERING):
        if said.modality.is_denied and not _is_about_another_matter(sentence, said):
            is_demand = said.phrase.before(said.action).has("mark.demand")
            return (
                Exemption(sentence, said.other_side)
                if is_demand and not said.actor
                else of(said.actor)
            )
    for said in sentence.main("action.waive"):
        if not said.modality.is_denied and said.phrase.has("exemption.claim", "exemption.stated"):
            if is_denied(sentence, said.action):
                continue
            if said.actor and said.phrase.has("exemption.by_victim"):
                return Exemption(sentence, said.other_side)
            return of(said.recipient or said.actor or next(iter(said.phrase.parties), None))
    if word := affirmed(sentence, "exemption.stated"):
        return of(next(reversed(sentence.phrase_at(word).before(word).parties), None))
    if word := denied(sentence, "exemption.claiming") or affirmed(sentence, "exemption.own_loss"):
        victim = next(iter(sentence.phrase_at(word).before(word).parties), None)
        return Exemption(sentence, opposite(victim.side) if victim else "")
    return None


def _is_about_another_matter(sentence: Sentence, said: Statement) -> bool:
    """Detects 不得免除其应承担的责任, and a harm that belongs to an earlier English clause."""
    lead = sentence.phrase_at(said.action).before(said.action)
    harms = sentence.words(*_HARMS)
    is_passed = bool(harms) and not sentence.is_chinese and harms[-1].end < said.action.start
    return lead.has("action.waive") or (is_passed and lead.before(harms[-1]).has("modal.must"))


def _void_harm(contract: CheckContext, sentence: Sentence, exempt: str) -> str:
    """What the sentence excludes that cannot be: "injury", "fault" or nothing."""
    regardless = sentence.has("harm.regardless")
    for fault in sentence.words("harm.grave_fault"):
        if sentence.is_chinese and not (regardless or _is_a_cause(sentence, fault)):
            continue
        whose = sentence.before(fault).parties[-1:]
        is_own = regardless or all(contract.identity_of(party) == exempt for party in whose)
        is_own = is_own and not sentence.phrase_at(fault).before(fault).has("harm.outside")
        is_void = contract.under_chinese_law or regardless
        if is_own and is_void and not _is_carved_out(sentence, fault):
            return "fault"
    injury = sentence.word("harm.injury")
    if not injury or _is_carved_out(sentence, injury):
        return ""
    if regardless:
        return "injury"
    if sentence.has("harm.grave_fault") or _blames_another(contract, sentence, exempt):
        return ""
    is_total = sentence.has("exemption.total") and not sentence.has("harm.of_others")
    return "" if _bearers(sentence) and not is_total else "injury"


def _is_a_cause(sentence: Sentence, fault: Word) -> bool:
    """False for 不得故意损坏 and 在无重大过错的条件下, where the fault brings no loss about."""
    phrase = sentence.phrase_at(fault)
    if is_denied(sentence, fault) or word_before(phrase, fault, "harm.without", reach=0):
        return False
    return sentence.after(fault).has("harm.caused", "harm.loss") or phrase.has("harm.through")


def _bearers(sentence: Sentence) -> list[Statement]:
    """The statements that put the loss on a named party."""
    answering = sentence.main(*_ANSWERING)
    return [said for said in answering if said.actor and not said.modality.is_denied]


def _is_carved_out(sentence: Sentence, harm: Word) -> bool:
    phrase = sentence.phrase_at(harm)
    before = (phrase if sentence.is_chinese else sentence).before(harm)
    if before.has("exemption.except_before") or sentence.after(harm).has("exemption.except_after"):
        return True
    # 对人身损害仍须负责, in the harm's own phrase or after a "but".
    but = sentence.before(harm).word("mark.but")
    return any(
        said.modality in (Modality.MUST, Modality.DOES)
        and not said.phrase.has("exemption.own_loss")
        and (phrase.covers(said.action) or (but and said.action.start > but.start))
        and not said.phrase.has("action.waive", "exemption.stated")
        for said in sentence.main(*_ANSWERING)
    )


def _blames_another(contract: CheckContext, sentence: Sentence, exempt: str) -> bool:
    """Whether the harm is caused by the victim, a third party or chance."""
    if sentence.has("harm.outside"):
        return True
    for cause in sentence.words("harm.caused"):
        phrase = sentence.phrase_at(cause)
        if sentence.is_chinese:  # in 给乙方造成, 乙方 is the victim
            lead = phrase.before(cause)
            victim = next((w for w in lead.grammar if w.of(lead.source.folded) == "给"), cause)
            named = lead.before(victim).parties[-1:]
        else:
            named = phrase.after(cause).parties[:1]
        if named and contract.identity_of(named[0]) != exempt:
            return True
    return False


def _is_saved(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether another sentence of the clause takes these harms out of the exclusion again."""
    clause = contract.clause_at(sentence, 0)
    return any(
        other != sentence
        and other.has("exemption.except_before", "exemption.except_after")
        and any(_is_carved_out(other, harm) for harm in other.words(*_HARMS))
        for other in contract.statements.sentences.within(clause.start, clause.end)
    )
