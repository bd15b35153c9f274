"""Burdens that may not be put on an employee: long non-competes, penalties and pledges."""

from collections.abc import Iterator

from pincite.statements import Fragment, Sentence
from pincite.text.spans import Span
from pincite.values import Money
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.non_competes import non_compete
from pincite_structurer.contracts.facts.breaches import debtor
from pincite_structurer.contracts.nearby import affirmed, is_condition, multiples_in
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_LAWFUL_GROUNDS = ("labour.training", "restraint.named", "restraint.rival")
_GROUNDS = (*_LAWFUL_GROUNDS, "labour.leaving", "labour.misconduct")


def non_compete_too_long(contract: CheckContext) -> Iterator[Result]:
    results = list(non_compete(contract))
    if has_employee(contract):
        results += [*_penalties(contract), *_pledges(contract)]
    yield from (result.against(employee_of(contract)) for result in results)


def _penalties(contract: CheckContext) -> Iterator[Result]:
    """Finds damages owed by an employee, lawful only for leaving after training or competing."""
    reader = contract.statements
    for sentence in reader.sentences_with("penalty.damages"):
        word = affirmed(sentence, "penalty.damages")
        if not (word and _is_owed_by_the_employee(contract, sentence, word)):
            continue
        around = (contract.prose.paragraph_at(sentence), contract.clause_at(sentence, 0))
        paragraph, clause = (reader.fragment(span.start, span.end) for span in around)
        scope = next((each for each in (sentence, paragraph) if each.has(*_GROUNDS)), clause)
        is_trained = paragraph.has("labour.training") or reader.is_under(word, "labour.training")
        if scope.has("labour.training") or (scope.has("labour.leaving") and is_trained):
            yield _training(contract, sentence, word)
        elif scope.has(*_LAWFUL_GROUNDS) or reader.is_under(word, *_LAWFUL_GROUNDS):
            yield passed(sentence)
        else:
            result = failed("penalty", sentence, value=word)
            # With no ground in sight, it may be for a non-compete that stands elsewhere.
            is_sure = scope.has(*_GROUNDS) and not contract.title_has("secrecy")
            yield result if is_sure else result.milder()


def _is_owed_by_the_employee(contract: CheckContext, sentence: Sentence, word: Span) -> bool:
    party, side = debtor(sentence, word)
    if party or side in ("a", "b"):
        return is_employee(contract, party) if party else side == employee_side(contract)
    return not side and sentence.has("labour.employee")


def _training(contract: CheckContext, sentence: Sentence, word: Span) -> Result:
    phrase = sentence.phrase_at(word)
    owed, cost = next(iter(phrase.money), None), _training_cost(contract)
    for times in (*multiples_in(phrase), *phrase.rates):
        if times.value > 1 and phrase.has("labour.cost"):
            return failed("training_multiple", sentence, value=times)
    if owed and cost and owed.value > cost.value:
        sums = {"owed": owed.value, "cost": cost.value}
        return failed("training", sentence, owed, cost, value=owed, **sums)
    return cannot_tell("no_cost", sentence) if owed and not cost else passed(sentence)


@memoized
def _training_cost(contract: CheckContext) -> Money | None:
    for sentence in contract.statements.sentences_with("labour.training"):
        for money in sentence.money:
            phrase = sentence.phrase_at(money)
            if phrase.has("labour.cost") and not phrase.has("penalty.damages"):
                return money
    return None


def _pledges(contract: CheckContext) -> Iterator[Result]:
    for sentence in contract.statements.sentences_with("labour.pledge", "labour.papers"):
        taken = [word for phrase in sentence.phrases() if (word := _taken(sentence, phrase))]
        if taken:
            yield failed("pledge", sentence, value=taken[0])
        elif sentence.has("labour.pledge", "labour.hold"):
            yield passed(sentence)


def _taken(sentence: Sentence, phrase: Fragment) -> Span | None:
    """The deposit or the papers that a phrase has the employer keep."""
    if is_condition(phrase) or sentence.has("labour.harmless"):
        return None
    so_far = sentence.source.fragment(sentence.start, phrase.end)
    pledge = affirmed(phrase, "labour.pledge")
    if (
        pledge
        and not phrase.has("modal.must_not")
        and (phrase.money or affirmed(phrase, "labour.take"))
    ):
        return pledge
    # The keeper may be named a phrase later: 交出毕业证，由甲方保管.
    papers = (so_far if phrase.parties else phrase).word("labour.papers")
    return papers if affirmed(phrase, "labour.hold") and not so_far.has("modal.must_not") else None


def has_employee(contract: CheckContext) -> bool:
    """Whether it is about employment, and not between two firms as a dispatch agreement is."""
    firms = [party for party in contract.facts.parties if party.name and not party.is_person]
    is_between_firms = len(firms) == len(contract.facts.parties) > 1
    return contract.is_kind("employment") and not is_between_firms


def is_employee(contract: CheckContext, label: Span) -> bool:
    reader = contract.statements
    party = contract.facts.party(label.of(reader.folded))
    if party and any(each.is_person for each in contract.facts.parties):
        return party.is_person
    words = reader.fragment(label.start, label.end)
    return words.has("labour.employee") or any(word.side == "b" for word in words.parties)


def employee_side(contract: CheckContext) -> str:
    return next((p.side for p in contract.facts.parties if p.is_person and p.side), "b")


def employee_of(contract: CheckContext) -> str:
    return next((party.name for party in contract.facts.parties if party.is_person), "b")
