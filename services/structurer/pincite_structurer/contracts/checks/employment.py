"""Burdens that may not be put on an employee: long non-competes, penalties and pledges."""

from collections.abc import Iterator

from pincite.values import Money
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.lengths import A_DAY, Length, lengths_in
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def non_compete_too_long(contract: CheckContext) -> Iterator[Result]:
    results = list(_non_compete(contract))
    if contract.is_kind("employment"):
        results += [*_penalties(contract), *_pledges(contract)]
    yield from (result.against(employee_of(contract)) for result in results)


def _non_compete(contract: CheckContext) -> Iterator[Result]:
    sentences = contract.prose.sentences("employment.non_compete_cues")
    bans = [s for s in sentences if s.says("employment.non_compete")]
    if not contract.is_kind("employment"):  # between firms, only what binds a leaver counts
        bans = [sentence for sentence in bans if sentence.says("employment.after_leaving")]
    limit = float(contract.limit("non_compete_too_long", "months"))
    lengths = [(s, n) for s in bans for n in lengths_in(s) if _is_ban(s, n)]
    for sentence, length in lengths:
        if length.months > limit + A_DAY:
            yield failed("length", sentence, length, length=length)
        else:
            yield passed(sentence, length)
    if forever := next((s for s in bans if s.says("employment.for_ever")), None):
        yield failed("for_ever", forever)
    if lengths and contract.is_kind("employment"):
        yield _compensation(contract, lengths[0][0])


def _is_ban(sentence: Stretch, length: Length) -> bool:
    return not sentence.phrase_at(length).says("employment.not_the_ban")


def _compensation(contract: CheckContext, ban: Stretch) -> Result:
    clause = contract.clause_at(ban, 0)
    about = [
        sentence
        for sentence in contract.prose.sentences("employment.compensation_cues")
        if clause.covers(sentence) or sentence.says("employment.non_compete")
    ]
    denials = (sentence for sentence in about if sentence.says("employment.no_compensation"))
    if denied := next((s for s in denials if not s.says("employment.on_breach")), None):
        return failed("unpaid", ban, denied)
    if monthly := next((s for s in about if s.says("employment.monthly")), None):
        return passed(monthly)
    if about:
        return failed("not_monthly", ban, about[0]).milder()
    return failed("unpaid", ban).by_absence()


def _penalties(contract: CheckContext) -> Iterator[Result]:
    """Finds damages owed by an employee, lawful only for leaving after training or competing."""
    for sentence in contract.prose.sentences("employment.penalty_cues"):
        penalty = sentence.affirms("employment.penalty")
        payer = penalty and contract.doer(sentence, penalty)
        if not penalty or not payer or not is_employee(contract, payer):
            continue
        paragraph, clause = contract.prose.paragraph_at(sentence), contract.clause_at(sentence, 0)
        scope = sentence if sentence.says("employment.ground") else paragraph
        scope = scope if scope.says("employment.ground") else clause
        if scope.says("employment.training") or (
            scope.says("employment.leaving") and paragraph.says("employment.training")
        ):
            yield _training(contract, sentence, penalty)
        elif scope.says("employment.non_compete"):
            yield passed(sentence)
        else:
            yield failed("penalty", sentence)


def _training(contract: CheckContext, sentence: Stretch, penalty: Stretch) -> Result:
    owed, cost = next(iter(sentence.phrase_at(penalty).money), None), _training_cost(contract)
    if sentence.says("employment.above_cost"):
        return failed("training_multiple", sentence)
    if owed and cost and owed.value > cost.value:
        return failed("training", sentence, owed, cost, owed=owed.value, cost=cost.value)
    return cannot_tell("no_cost", sentence) if owed and not cost else passed(sentence)


@memoized
def _training_cost(contract: CheckContext) -> Money | None:
    for sentence in contract.prose.sentences("employment.training_cues"):
        for money in sentence.money:
            phrase = sentence.phrase_at(money)
            if phrase.says("employment.training_cost") and not phrase.says("employment.penalty"):
                return money
    return None


def _pledges(contract: CheckContext) -> Iterator[Result]:
    for sentence in contract.prose.sentences("employment.pledge_cues"):
        if sentence.says("employment.pledge"):
            is_taken = not sentence.says("employment.no_pledge")
            yield failed("pledge", sentence) if is_taken else passed(sentence)


def is_employee(contract: CheckContext, label: Stretch) -> bool:
    party = contract.party(label.text)
    if party and any(each.is_person for each in contract.facts.parties):
        return party.is_person
    return label.says("employment.employee")


def employee_of(contract: CheckContext) -> str:
    return next((party.name for party in contract.facts.parties if party.is_person), "b")
