"""Matches decisions to deal terms, and reads the answers that reviewers give.

A contract has one answer to each question, so decisions follow the name. The structurer applies
`amendments_of` by the same rule as `holds`, since a corrected fact may change what is read.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pincite.analysis.deal_terms import answer_named
from pincite.text.folding import fold
from pincite.v1.acts_pb2 import Act
from pincite.v1.amendments_pb2 import Amendment
from pincite.v1.analysis_pb2 import Field
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_REJECTED
from pincite.v1.document_pb2 import Evidence
from pincite.v1.review_pb2 import AnswerChoice, DealTermChoice
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.reviews.histories import ItemHistory, last_ruling

SURE = 0.9
"""The confidence from which accepting a term changes no check, and so runs none again."""


def holds(history: ItemHistory, read: Field | None) -> bool:
    """Returns whether decisions apply to a reading. Accepting and rejecting are of one value."""
    ruled = last_ruling(history.decisions)
    if ruled is None:
        return read is not None
    if ruled.ruling in (RULING_ACCEPTED, RULING_REJECTED):
        return read is not None and read.value == history.target.deal_term.value
    return True


def amendments_of(
    histories: Iterable[ItemHistory], located: Callable[[Evidence], Evidence | None]
) -> Iterator[Amendment]:
    """Yields what the checks must know of the rulings, oldest first."""
    rulings = ((last_ruling(each.decisions), each.target.deal_term) for each in histories)
    ruled = sorted(((act, term) for act, term in rulings if act), key=lambda each: each[0].number)
    amended = set()
    for act, term in ruled:
        amendment = Amendment(name=term.name, deal_term=True)
        if act.ruling == RULING_ACCEPTED:
            if term.confidence >= SURE and term.name not in amended:
                continue
            amendment.original = amendment.value = term.value
        elif act.ruling == RULING_REJECTED:
            amendment.original = term.value
        else:
            amendment.value = act.value
            if passage := located(act.passage):
                amendment.passage.CopyFrom(passage)
        amended.add(term.name)
        yield amendment


def unread_term(history: ItemHistory) -> Field:
    """Returns a term that only a reviewer gives, without the quotes of an earlier reading."""
    term = Field()
    term.CopyFrom(history.target.deal_term)
    del term.evidence[:]
    return term


def in_order(histories: Iterable[ItemHistory]) -> list[Act]:
    return sorted((act for each in histories for act in each.decisions), key=lambda a: a.number)


def chosen_answer(typed: str, term: DealTermChoice, facts: Sequence[Field]) -> AnswerChoice:
    """Finds the answer that a reviewer named. A side may be given by a party's label or name."""
    side = _side_named(typed, facts) if term.value_kind == "side" else ""
    if answer := answer_named(side or typed, term):
        return answer
    answers = ", ".join(f"{each.value} ({each.label})" for each in term.answers)
    raise invalid(f"Choose one of: {answers}. If the contract is silent, reject the term.")


def _side_named(typed: str, facts: Sequence[Field]) -> str:
    wanted = fold(typed).strip().removeprefix("the ")
    sides = {
        party.name.removeprefix("party_")
        for party in facts
        if party.name in ("party_a", "party_b") and wanted and wanted in map(fold, _labels(party))
    }
    return sides.pop() if len(sides) == 1 else ""


def _labels(party: Field) -> list[str]:
    listed = (party.attributes.get(name, "") for name in ("role", "short_name"))
    return [party.value, *(label for labels in listed for label in labels.split(", "))]
