"""Runs the playbooks that fit a contract, and puts each position's end into words."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.contracts.checks.blanks import is_blank_form
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.playbooks.assessment import Assessor
from pincite_structurer.contracts.playbooks.conditions import Conditions, is_for_kind, is_for_law
from pincite_structurer.contracts.playbooks.model import Assessment
from pincite_structurer.contracts.playbooks.phrasing import phrase, shown, standard_of
from pincite_structurer.contracts.playbooks.search import Searcher
from pincite_structurer.contracts.playbooks.sides import callers_side
from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.own_playbooks import requested_playbooks
from pincite_structurer.packs.playbooks import Entry, Playbooks
from pincite_structurer.rules.findings import Raised, evidence_of, severity_of, shared_message
from pincite_structurer.rules.results import Proposal, Result, failed, passed
from pincite_structurer.rules.runner import weighed

_log = logging.getLogger(__name__)
_MOST_QUOTES = 3  # sentences for one position: a lawyer needs the point, not every repeat of it
_VALUE = Text(zh="{value}", en="{value}")


@dataclass
class PlaybookReview:
    playbooks: list[pb.PlaybookUsed] = field(default_factory=list)
    positions: list[pb.Position] = field(default_factory=list)
    raised: list[Raised] = field(default_factory=list)


def review_by_playbooks(contract: CheckContext, fields: Sequence[pb.Field]) -> PlaybookReview:
    context, review = contract.context, PlaybookReview()
    playbooks = requested_playbooks(context.options, context.packs)
    used = list(_in_use(contract, playbooks))
    entries = playbooks.entries(used)
    searcher = Searcher(contract, playbooks.lexicon, fields)
    assessor = Assessor(searcher, Conditions(searcher, playbooks, used))
    own = [entry for entry in entries if entry.playbook not in playbooks.builtin]
    for entry in entries:
        key = (Assessor, entry.id, *used)
        for end in contract.answers.recall(key, partial(_guarded, assessor, entry)):
            _add(review, contract, end, _displacing(entry, own))
    for name in dict.fromkeys(position.playbook for position in review.positions):
        title = playbooks.books[name].title.of(context.language) or name
        review.playbooks.append(pb.PlaybookUsed(name=name, title=title))
    return review


def _displacing(entry: Entry, own: Sequence[Entry]) -> list[str]:
    """The firm's own positions on the term of a built-in one, which come before it."""
    term = entry.position.term
    same = [each for each in own if term and each.position.term == term]
    return [] if any(each.rule == entry.rule for each in same) else [each.rule for each in same]


def _in_use(contract: CheckContext, playbooks: Playbooks) -> Iterator[str]:
    """Those that the request names, and the automatic ones and its own that fit the contract."""
    asked = contract.context.options.playbooks
    for name, book in playbooks.books.items():
        is_offered = book.automatic or any(each.name == name for each in asked)
        fits = is_offered and is_for_kind(contract, book) and is_for_law(contract, book.law)
        if fits or any(each.name == name and not each.text for each in asked):
            yield name


def _guarded(assessor: Assessor, entry: Entry) -> list[Assessment]:
    try:
        return list(assessor.assess(entry))
    except Exception:
        _log.exception("The position %s broke", entry.id)
        return [Assessment(entry, "both", "not_understood", doubt="fault")]


def _add(
    review: PlaybookReview, contract: CheckContext, end: Assessment, displacing: Sequence[str]
) -> None:
    context, position = contract.context, end.entry.position
    language = context.language
    result = _result(contract, end)
    message = ""
    if end.outcome == "not_understood":
        message = context.packs.say(f"playbooks.doubt.{end.doubt}", language)
    elif (doubted := weighed(context, result)).verdict == pb.VERDICT_CANNOT_TELL:
        end, message = replace(end, outcome="not_understood"), shared_message(context, doubted)
    elif end.outcome != "standard":
        message = _problem(contract, end)
    evidence = evidence_of(context, [result], _MOST_QUOTES)
    review.positions.append(
        pb.Position(
            id=end.entry.id,
            playbook=end.entry.playbook,
            title=position.title.of(language),
            side=end.side,
            outcome=pb.PositionOutcome.Value(f"POSITION_OUTCOME_{end.outcome.upper()}"),
            value=phrase(contract, end, _VALUE, language) if end.matches else "",
            standard=shown(contract, end, standard_of(contract, end), language),
            message=message,
            fallback=end.fallback,
            past_limit=end.is_past_limit and end.outcome == "off",
            evidence=evidence,
        )
    )
    # A form's small gaps are for whoever fills it in.
    is_slight = position.severity in ("info", "low") and end.outcome == "missing"
    if end.outcome in ("fallback", "off", "missing") and not (
        is_slight and is_blank_form(contract)
    ):
        finding = _finding(contract, end, message)
        finding.evidence.extend(evidence)
        places = [replace(end, matches=(match,)) for match in end.matches] or [end]
        results = [replace(_result(contract, e), proposal=_proposal(contract, e)) for e in places]
        review.raised.append(
            Raised(finding, results, position.priority, (*position.yields_to, *displacing))
        )


def _result(contract: CheckContext, end: Assessment) -> Result:
    matches = end.matches[:_MOST_QUOTES]
    figures = [match.span for match in matches if match.quantity]
    used = [*(each for match in matches for each in match.sentences), *figures]
    result = passed(*used) if end.outcome == "standard" else failed(end.outcome, *used)
    return result.by_absence() if end.outcome == "missing" or not matches else result


def _problem(contract: CheckContext, end: Assessment) -> str:
    packs, language = contract.context.packs, contract.context.language
    position = end.entry.position
    has_value = bool(end.matches and end.matches[0].answer) and not position.forbidden
    usual = "missing" if end.outcome == "missing" else "value" if has_value else "found"
    # A problem that shows the value cannot speak of silence.
    is_own = position.problem.en and not (usual == "missing" and "{value}" in position.problem.en)
    problem = position.problem if is_own else packs.texts[f"playbooks.problem.{usual}"]
    title = position.title.of(language)
    texts = (problem, position.reason)
    said = (phrase(contract, end, text, language).replace("{title}", title) for text in texts)
    return ("" if language == "zh" else " ").join(filter(None, said))


def _finding(contract: CheckContext, end: Assessment, message: str) -> pb.Finding:
    context, position = contract.context, end.entry.position
    say = partial(phrase, contract, end, language=context.language)
    statute = position.statute if contract.under_chinese_law else position.basis
    basis = say(statute) or say(position.basis)
    favours_us = callers_side(contract) not in ("", end.side) and end.side != "both"
    steps = -(end.outcome == "fallback") - favours_us
    return pb.Finding(
        rule=end.entry.rule,
        severity=severity_of("high" if end.is_past_limit else position.severity, steps),
        title=position.title.of(context.language),
        message=message,
        basis=basis or context.packs.say("checks.practice", context.language),
        cure=say(position.cure),
        against=end.side,
        absence=end.outcome == "missing",
        position=end.entry.id,
    )


def _proposal(contract: CheckContext, end: Assessment) -> Proposal:
    position, language = end.entry.position, contract.context.body.language
    say = partial(phrase, contract, end, language=language)
    match = end.matches[0] if end.matches else None
    report = contract.context.language
    fallbacks = tuple(
        Proposal.Fallback(
            value=shown(contract, end, each.value or "", language),
            wording=say(each.wording if each.wording.en else position.wording, standard=each.value),
            note=phrase(contract, end, each.note, report),
        )
        for each in position.fallbacks
    )
    return Proposal(
        edit=position.edit,
        wording=say(position.wording),
        standard=shown(contract, end, standard_of(contract, end), language),
        value=match.span if match and end.outcome != "missing" else None,
        sentence=match.sentence if match else None,
        heading=say(position.heading),
        near=position.near,
        fallbacks=fallbacks,
        comment=say(position.comment),
        note=phrase(contract, end, position.note, report),
    )
