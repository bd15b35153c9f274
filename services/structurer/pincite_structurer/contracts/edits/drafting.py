"""Gives each finding its edits, its fallbacks and its comment for the other side."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pincite.text.folding import fold
from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.edits.clause_numbers import number_in_turn
from pincite_structurer.contracts.edits.model import Change, NoEditError
from pincite_structurer.contracts.edits.placing import changes_for
from pincite_structurer.contracts.edits.rule_cures import rule_comment, rule_proposals
from pincite_structurer.contracts.edits.style import in_own_style
from pincite_structurer.contracts.playbooks.sides import callers_side
from pincite_structurer.packs.ruleset import PLACEHOLDER
from pincite_structurer.rules.findings import Raised
from pincite_structurer.rules.results import Proposal, Result

_log = logging.getLogger(__name__)


def add_edits(contract: CheckContext, findings: Sequence[Raised], unsaid: Sequence[Raised]) -> None:
    """Where two cures need the same words, the earlier finding gets them.

    `unsaid` are the positions that raise nothing because a finding reports the same fault.
    """
    if not contract.context.is_a("contract"):
        return
    side, taken = callers_side(contract), list[Change]()
    if contract.context.options.side.strip() and not side:
        return  # whom an edit would hurt is unknown
    ours = [each for each in findings if not side or each.finding.against in (side, "both")]
    for raised in ours:
        try:
            taken += _draft(contract, raised, taken, _left_to(raised, ours, unsaid))
        except Exception:
            _log.exception("The edits for %s could not be drafted", raised.finding.rule)
    context = contract.context
    number_in_turn((each.finding for each in ours), context.outline, context.body.text)


def _left_to(raised: Raised, findings: Sequence[Raised], unsaid: Sequence[Raised]) -> list[Raised]:
    """The unsaid positions, without the places that another finding reports and will cure."""
    left = []
    for position in unsaid:
        others = (each.finding for each in findings if each is not raised)
        rivals = (each for each in others if each.rule in position.yields_to)
        quotes = [q for f in rivals if f.against == position.finding.against for q in f.evidence]
        own = [
            result
            for proposal, result in _proposed(position)
            if not (proposal.sentence and any(overlap(proposal.sentence, q) for q in quotes))
        ]
        left.append(replace(position, results=own))
    return left


def _draft(
    contract: CheckContext, raised: Raised, taken: Sequence[Change], unsaid: Sequence[Raised]
) -> list[Change]:
    finding, proposed = raised.finding, _proposed(raised)
    if not proposed:
        changes = _changes(contract, rule_proposals(contract, raised), taken)
        changes += _of_the_same_fault(contract, raised, unsaid, changes, taken)
        finding.comment = in_own_style(contract, rule_comment(contract, raised))
        finding.edits.extend(change.to_proto() for change in changes)
        return changes
    first, changes = proposed[0][0], _changes(contract, proposed, taken)
    more = _of_the_same_fault(contract, raised, unsaid, changes, taken)
    finding.edits.extend(change.to_proto() for change in (*changes, *more))
    finding.comment, finding.note = _comment(contract, first, bool(changes)), first.note
    reserved: list[Change] = []
    for number, fallback in enumerate(first.fallbacks, 1):
        lesser = [(_settling_for(each, number), result) for each, result in proposed]
        others = _changes(contract, lesser, taken)
        label = fallback.value or _say(contract, "fallback", number=number)
        is_new = others != changes and all(each.label != label for each in finding.fallbacks)
        if others and is_new:
            finding.fallbacks.add(
                label=label,
                edits=(change.to_proto() for change in (*others, *more)),
                # The position's own comment may name the standard.
                comment=_comment(contract, replace(lesser[0][0], comment=""), is_edited=True),
                note=fallback.note,
            )
            reserved += [each for each in others if each.start < each.end]
    return [*changes, *more, *reserved]


def _proposed(raised: Raised) -> list[tuple[Proposal, Result]]:
    return [(each.proposal, each) for each in raised.results if each.proposal]


def _of_the_same_fault(
    contract: CheckContext,
    raised: Raised,
    unsaid: Sequence[Raised],
    changes: Sequence[Change],
    taken: Sequence[Change],
) -> list[Change]:
    """Cures what would be raised once this finding is gone: the positions that it stands for."""
    finding, more = raised.finding, list[Change]()
    for other in unsaid if changes else ():
        is_case = other.finding.rule == finding.rule and not other.finding.absence
        is_mirror = finding.against == "both" and other.finding.position == finding.position
        is_alike = other.finding.against == finding.against
        if is_mirror or (is_alike and (is_case or finding.rule in other.yields_to)):
            left = [
                p for p in _proposed(other) if is_case or _is_left(contract, *p, raised, changes)
            ]
            said = {each.text for each in (*changes, *more)}
            left = [(_unless_said(contract, each, said), result) for each, result in left]
            more += _changes(contract, left, [*taken, *changes, *more])
    return more


def _unless_said(contract: CheckContext, proposal: Proposal, said: set[str]) -> Proposal:
    """A sentence is only struck where its replacement already stands in for another."""
    is_said = proposal.edit == "sentence" and in_own_style(contract, proposal.wording) in said
    return replace(proposal, wording="") if is_said else proposal


def _is_left(
    contract: CheckContext,
    proposal: Proposal,
    result: Result,
    raised: Raised,
    changes: Sequence[Change],
) -> bool:
    """Whether a position's fault outlasts the changes: it is elsewhere, or they are figures."""
    quotes, sentence = raised.finding.evidence, proposal.sentence
    if result.is_absence or sentence is None:
        return not quotes
    numbers = contract.context.values.numbers
    is_of_figures = all(c.start < c.end and numbers.at(c.start) for c in changes)
    # A sentence that is added stands after the closing mark, which a quote may lack.
    is_changed = any(sentence.start <= c.end and c.start <= sentence.end + 1 for c in changes)
    return is_of_figures or not is_changed


def _settling_for(proposal: Proposal, number: int) -> Proposal:
    fallback = proposal.fallbacks[number - 1]
    if proposal.edit == "value" and not fallback.value:
        return replace(proposal, edit="after", wording=fallback.wording)
    return replace(proposal, standard=fallback.value, wording=fallback.wording)


def _changes(
    contract: CheckContext, proposed: Iterable[tuple[Proposal, Result]], taken: Sequence[Change]
) -> list[Change]:
    """The changes for every place at fault, or none if one of them cannot be made."""
    changes: dict[Change, None] = {}
    try:
        for proposal, result in _said_once(_once_a_paragraph(contract, proposed)):
            base = result.values.get("base")
            whole = base if isinstance(base, Decimal) else None
            own = changes_for(contract, proposal, is_absence=result.is_absence, base=whole)
            changes |= dict.fromkeys(own)
    except NoEditError:
        return []
    found = sorted(changes, key=lambda change: change.start)
    return [] if any(_clash(*pair) for pair in _touching(found, taken)) else found


def _touching(found: Sequence[Change], taken: Sequence[Change]) -> Iterator[tuple[Change, Change]]:
    """Pairs each new change with the others, new or taken, that it meets or overlaps."""
    every = sorted(
        (*((c, True) for c in found), *((c, False) for c in taken)), key=lambda each: each[0].start
    )
    reaching: list[tuple[Change, bool]] = []
    for change, is_new in every:
        reaching = [each for each in reaching if each[0].end >= change.start]
        yield from ((change, other) for other, is_too in reaching if is_new or is_too)
        reaching.append((change, is_new))


def _once_a_paragraph(
    contract: CheckContext, proposed: Iterable[tuple[Proposal, Result]]
) -> Iterable[tuple[Proposal, Result]]:
    """An added sentence that does not point back follows only a paragraph's last fault."""
    text = contract.context.text
    points_back = contract.context.packs.pattern("checks.edits.points_back")
    kept: dict[object, tuple[Proposal, Result]] = {}
    for place, (proposal, result) in enumerate(proposed):
        sentence, wording = proposal.sentence, proposal.wording
        if sentence and proposal.edit == "after" and not points_back.search(fold(wording)):
            kept[wording, text.rfind("\n", 0, sentence.end)] = proposal, result
        else:
            kept[place] = proposal, result
    return kept.values()


def _said_once(proposed: Iterable[tuple[Proposal, Result]]) -> Iterator[tuple[Proposal, Result]]:
    """Wording that replaces one sentence is not repeated for the next, which is struck."""
    first: dict[str, Span | None] = {}
    for proposal, result in proposed:
        is_sentence = proposal.edit == "sentence"
        if (
            is_sentence
            and first.setdefault(proposal.wording, proposal.sentence) != proposal.sentence
        ):
            yield replace(proposal, wording=""), result
        else:
            yield proposal, result


def _clash(one: Change, other: Change) -> bool:
    """Whether two changes need the same words, say the same, or would run into each other."""
    if one == other or overlap(one, other):
        return True
    if one.adds_paragraphs or other.adds_paragraphs or not one.start == one.end == other.end:
        return False
    return other.start == other.end and not all(c.text.endswith(("。", ".")) for c in (one, other))


def _comment(contract: CheckContext, proposal: Proposal, is_edited: bool) -> str:
    """The position's comment. Wording that could not go into the text is offered in it."""
    language, packs = contract.context.body.language, contract.context.packs
    comment, wording = proposal.comment, proposal.wording.lstrip("，, ")
    if not comment and proposal.heading and proposal.edit == "clause":
        comment = packs.say("edits.add_clause", language, heading=proposal.heading)
    if wording and not is_edited and not PLACEHOLDER.search(wording):
        comment = f"{comment}\n{packs.say('edits.suggested', language, wording=wording)}".strip()
    return in_own_style(contract, comment)


def _say(contract: CheckContext, name: str, **values: object) -> str:
    return contract.context.packs.say(f"edits.{name}", contract.context.language, **values)
