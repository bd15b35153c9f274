"""Powers that one party may use at will and the other lacks."""

from collections.abc import Iterator
from dataclasses import dataclass

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.employment import is_employee
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, failed, passed


@dataclass(frozen=True, slots=True)
class Power:
    sentence: Stretch
    holder: Stretch
    is_shared: bool


def rights_one_sided(contract: CheckContext) -> Iterator[Result]:
    for kind in ("end", "change"):
        powers = [
            p for s in contract.prose.sentences("rights.cues") for p in _powers(contract, s, kind)
        ]
        is_mutual = any(
            power.is_shared or not contract.is_same_party(power.holder.text, powers[0].holder.text)
            for power in powers
        )
        for power in powers:
            if is_mutual or _is_returned(contract, power) or _is_by_statute(contract, power, kind):
                yield passed(power.sentence)
            else:
                result = failed(kind, power.sentence, party=power.holder)
                yield result.favouring(power.holder.text).by_absence()


def _powers(contract: CheckContext, sentence: Stretch, kind: str) -> Iterator[Power]:
    for verb in sentence.find_all(f"rights.{kind}"):
        lead = contract.prose.stretch(sentence.start, verb.end)
        grants = lead.find_all("rights.may")
        if not grants or lead.after(grants[-1]).says("rights.denied"):
            continue
        holder = _holder(contract, sentence, grants[-1])
        is_granted = not sentence.before(grants[-1]).says("rights.nobody")
        if holder and is_granted and _is_at_will(contract, sentence, verb, kind):
            is_shared = holder.says("party.both") or _is_second_of_two(contract, sentence, holder)
            yield Power(sentence, holder, is_shared)


def _holder(contract: CheckContext, sentence: Stretch, grant: Stretch) -> Stretch | None:
    """The subject of "may", or the agent of "may be ended by"."""
    named = contract.parties_in(sentence.phrase_at(grant))
    agents = (label for label in named if sentence.before(label).says("rights.by"))
    return contract.doer(sentence, grant) or next(agents, None)


def _is_second_of_two(contract: CheckContext, sentence: Stretch, holder: Stretch) -> bool:
    """Whether the holder is the second of two, as in 委托人或者受托人."""
    before = sentence.phrase_at(holder).before(holder)
    earlier = contract.parties_in(before)
    return bool(earlier) and before.after(earlier[-1]).opens_with("rights.or_other")


def _is_at_will(contract: CheckContext, sentence: Stretch, verb: Stretch, kind: str) -> bool:
    """Whether a right needs no cause: it says so, or it asks for nothing but notice."""
    if free := sentence.find("rights.without_cause"):
        return not sentence.before(free).says("rights.in_case")
    # Chinese puts a condition before what it governs.
    is_chinese = not verb.text.isascii()
    scope = contract.prose.stretch(sentence.start, verb.end) if is_chinese else sentence
    conditions = (scope, contract.lead_in(sentence))
    if any(words and words.says("rights.for_cause") for words in conditions):
        return False
    freely = sentence.says("rights.freely") or (kind == "end" and sentence.says("rights.on_notice"))
    return freely and not scope.says("rights.by_consent") and not sentence.says("rights.subject_to")


def _is_returned(contract: CheckContext, power: Power) -> bool:
    """Whether the other party gets the same right, as in 乙方享有同等权利."""
    following = contract.prose.sentence_after(power.sentence)
    both = contract.prose.stretch(power.sentence.start, following.end)
    return both.affirms("rights.likewise") is not None


def _is_by_statute(contract: CheckContext, power: Power, kind: str) -> bool:
    """Whether the law gives the right anyway, as it lets an employee resign."""
    return kind == "end" and contract.is_kind("employment") and is_employee(contract, power.holder)
