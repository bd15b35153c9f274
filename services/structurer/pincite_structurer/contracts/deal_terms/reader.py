"""Reads the deal terms that the packs switch on."""

from collections.abc import Iterator

from pincite.statements import Modality, Sentence
from pincite_structurer.contracts.deal_terms.model import DealTerm, DealTerms
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.statements import ContractStatements, statements_of
from pincite_structurer.document.context import ReviewContext

_CONFIDENCE = 0.7


def read_deal_terms(context: ReviewContext, facts: ContractFacts) -> DealTerms:
    packs = context.packs
    wanted = {
        n for n, e in packs.pack.deal_terms.items() if e.enabled and packs.applies(e, context.type)
    }
    found: dict[str, list[tuple[str, Sentence]]] = {}
    for name, value, sentence in _answers(statements_of(context, facts.parties)) if wanted else ():
        if name in wanted and value:
            found.setdefault(name, []).append((value, sentence))
    return DealTerms(_term(name, answers) for name, answers in found.items())


def _term(name: str, answers: list[tuple[str, Sentence]]) -> DealTerm:
    values = {value for value, _ in answers}
    sentences = tuple(dict.fromkeys(sentence for _, sentence in answers))
    value = values.pop() if len(values) == 1 else "both"
    return DealTerm(name, value, sentences[0], sentences, _CONFIDENCE)


def _answers(text: ContractStatements) -> Iterator[tuple[str, str, Sentence]]:
    for sentence, statement in text.statements("action.terminate"):
        if statement.modality is Modality.MAY and statement.depends_on("cause.breach"):
            yield "termination_for_breach", statement.side, sentence
    for sentence, statement in text.statements("action.keep_secret"):
        if statement.modality is Modality.MUST:
            yield "confidentiality", statement.side, sentence
    for sentence, statement in text.statements("action.subcontract"):
        if statement.modality is Modality.MUST_NOT:
            yield "subcontracting", "restricted", sentence
