"""Turns a proposal into changes to the text, where the text can safely be changed."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.edits import sentences
from pincite_structurer.contracts.edits.clauses import clause_inserted
from pincite_structurer.contracts.edits.model import Change, NoEditError
from pincite_structurer.contracts.edits.standards import to_standard
from pincite_structurer.contracts.edits.style import in_own_style
from pincite_structurer.packs.quantities import quantity_of
from pincite_structurer.packs.ruleset import PLACEHOLDER
from pincite_structurer.rules.results import Proposal


def changes_for(
    contract: CheckContext, proposal: Proposal, *, is_absence: bool, base: Decimal | None = None
) -> list[Change]:
    """Raises `NoEditError` where it can only be a comment. `base` is what a share is of."""
    value, text = proposal.value, contract.context.body.text
    if proposal.edit == "value" and value:
        figures = (value, *_translated(contract, value))
        found = [c for each in figures for c in _to(contract, each, proposal.standard, base)]
    else:
        found = _in_words(contract, proposal, is_absence)
        _check_sure(contract, found)
    styled = (Change.over(change, in_own_style(contract, change.text)) for change in found)
    return [change for change in styled if change.text != change.of(text)]


def _to(contract: CheckContext, figure: Span, standard: str, base: Decimal | None) -> list[Change]:
    if figure.start == figure.end:  # a reviewer gave the figure, and the text lacks it
        raise NoEditError
    if contract.context.inoperative.reason_at(figure.start):
        return to_standard(
            CheckContext(contract.context.whole, contract.facts), figure, standard, base
        )
    changes = to_standard(contract, figure, standard, base)
    _check_sure(contract, changes)
    if contract.context.inoperative.translations and not all(map(figure.covers, changes)):
        raise NoEditError  # the figures that follow from it would change in one language only
    return changes


def _in_words(contract: CheckContext, proposal: Proposal, is_absence: bool) -> list[Change]:
    edit, wording, sentence, found = (
        proposal.edit,
        proposal.wording,
        proposal.sentence,
        proposal.value,
    )
    # Words added in one language only would set the two versions apart.
    is_bilingual = bool(contract.context.inoperative.translations)
    if edit == "comment" or is_bilingual or PLACEHOLDER.search(wording + proposal.heading):
        raise NoEditError
    _check_labels(contract, wording)
    if sentence and edit == "sentence":
        return sentences.sentence_replaced(contract, sentence, wording)
    if sentence and found and edit == "phrase":
        return sentences.phrase_replaced(contract, sentence, found, wording)
    if found and edit == "words":
        return sentences.words_replaced(contract, found, wording)
    if not wording or not (is_absence or edit in ("after", "clause")):
        raise NoEditError
    is_proviso = wording.startswith(("，", ","))
    if sentence and is_absence and proposal.near and not is_proviso:
        # The sentence only shows the gap, and what follows it may refer to it.
        return clause_inserted(contract, wording, proposal.heading, proposal.near)
    if sentence and edit != "clause":
        try:
            return sentences.sentence_extended(contract, sentence, wording)
        except NoEditError:
            if is_proviso or not proposal.heading:
                raise
    if is_proviso:
        raise NoEditError
    return clause_inserted(contract, wording, proposal.heading, proposal.near)


def _check_labels(contract: CheckContext, wording: str) -> None:
    """Refuses wording that calls a party 甲方 or "Party A" where the contract never does."""
    context = contract.context
    for side in "ab":
        label = context.packs.say(f"playbooks.side.{side}", context.body.language)
        if label in wording and label.lower() not in context.values.folded:
            raise NoEditError


def _translated(contract: CheckContext, figure: Span) -> Iterator[Span]:
    """The same figure in the other language of a bilingual contract."""
    context = contract.context
    if not context.inoperative.translations:
        return
    values = context.whole.values
    for kind in (values.rates, values.money, values.periods):
        if own := kind.at(figure.start):
            pairs = (each for each in context.inoperative.translations if each.first.covers(own))
            others = (f for each in pairs for f in kind.within(each.second.start, each.second.end))
            same = [other for other in others if quantity_of(other) == quantity_of(own)]
            if len(same) == 1:
                yield same[0]
                return
    raise NoEditError


def _check_sure(contract: CheckContext, changes: list[Change]) -> None:
    """Refuses to change words that OCR doubts, a reviewer corrected, or are not in force."""
    context = contract.context
    unsure = (*context.inoperative.spans, *context.reworded)
    for change in changes:
        is_unsure = any(overlap(change, each) for each in unsure)
        if is_unsure or context.body.is_doubtful(change.start, change.end):
            raise NoEditError
