"""The review of a structured document: its fields, provisions and findings."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import chain

from pincite.v1 import analysis_pb2 as pb
from pincite.v1.amendments_pb2 import RecheckRequest
from pincite_structurer.clinical import clinical_steps
from pincite_structurer.contracts.amendments import amended
from pincite_structurer.contracts.checks.catalogue import contract_checks
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.deal_terms import add_unanswered, deal_term_fields
from pincite_structurer.contracts.edits import add_edits
from pincite_structurer.contracts.facts import (
    ContractFacts,
    contract_facts,
    contract_fields,
    contract_records,
)
from pincite_structurer.contracts.facts.price_rows import price_rows
from pincite_structurer.contracts.playbooks import review_by_playbooks
from pincite_structurer.contracts.playbooks.kinds import kinds_of
from pincite_structurer.contracts.playbooks.sides import (
    callers_side,
    side_hurt_by,
    side_messages,
    side_unknown,
)
from pincite_structurer.contracts.provisions import find_provisions, provision_messages
from pincite_structurer.contracts.time_limits import add_time_limits
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms import FormFacts, read_form
from pincite_structurer.links import link_fields
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.timeouts import PatternTimeouts
from pincite_structurer.rules.declared import declared_checks
from pincite_structurer.rules.file_checks import file_checks
from pincite_structurer.rules.findings import Circumstances, Raised
from pincite_structurer.rules.labelled_fields import labelled_fields
from pincite_structurer.rules.ordering import arranged
from pincite_structurer.rules.results import BoundCheck
from pincite_structurer.rules.runner import applicable, run_checks

STALLED = "pack_too_slow"
"""The check that stands for whatever a slow pattern kept from being found."""


@dataclass
class ReadDocument:
    """What was read of a document. Its checks can run again from this alone."""

    contract: CheckContext
    timeouts: PatternTimeouts
    latest: CheckContext
    """As it was last checked. The next correction will differ least from this."""


def review_steps(
    analysis: pb.Analysis,
    context: ReviewContext,
    timeouts: PatternTimeouts,
    on_read: Callable[[ReadDocument], None] | None = None,
) -> Iterator[str]:
    """Adds the review to `analysis`, step by step. `on_read` is called before the checks run."""
    facts = timeouts.attempt("facts", lambda: contract_facts(context), ContractFacts())
    analysis.fields.extend(contract_fields(facts, context))
    analysis.records.extend(contract_records(facts, context))
    analysis.records.extend(timeouts.attempt("facts", lambda: [*price_rows(facts, context)], []))
    yield "facts"

    form = timeouts.attempt("forms", lambda: read_form(context), FormFacts())
    analysis.fields.extend(form.fields)
    analysis.records.extend(form.records)
    found = {field.name for field in analysis.fields}
    analysis.fields.extend(f for f in labelled_fields(context, timeouts) if f.name not in found)
    # Of several invoices in one text, nothing tells whose an account or a contract's number is.
    if all(record.kind != "invoice" for record in form.records):
        links: list[pb.Field] = timeouts.attempt(
            "facts", lambda: link_fields(facts, form.fields, context), []
        )
        found = {field.name for field in analysis.fields}
        analysis.fields.extend(field for field in links if field.name not in found)
    yield "forms"

    passages = find_provisions(context, facts, timeouts)
    analysis.provisions.extend(provision_messages(passages, context))
    contract = CheckContext(context, facts, passages, deepcopy(list(analysis.signatures)))
    if on_read:
        on_read(ReadDocument(contract, deepcopy(timeouts), contract))
    yield "provisions"

    yield from clinical_steps(analysis, context, timeouts)
    yield from _checking_steps(analysis, contract, analysis.fields, form, timeouts)
    timeouts.attempt("facts", lambda: add_time_limits(analysis, contract), None)


def recheck_steps(again: pb.Analysis, read: ReadDocument, request: RecheckRequest) -> Iterator[str]:
    """Fills `again` with what follows from the facts as reviewers have left them."""
    made, timeouts = read.contract, deepcopy(read.timeouts)
    told = made.context.changed(amendments=request.amendments)
    form = timeouts.attempt("forms", lambda: read_form(told), FormFacts())
    again.records.extend(form.records)
    context, facts = amended(told, made.given_facts, read.latest.context)
    contract = read.latest = read.latest.corrected(context, facts)
    yield from _checking_steps(again, contract, request.fields, form, timeouts)


def _checking_steps(
    analysis: pb.Analysis,
    contract: CheckContext,
    fields: Sequence[pb.Field],
    form: FormFacts,
    timeouts: PatternTimeouts,
) -> Iterator[str]:
    context = contract.context
    analysis.deal_terms.extend(deal_term_fields(contract.terms_as_read, context))
    yield "deal_terms"
    review: list[Raised] = timeouts.attempt(
        "playbooks", lambda: _by_playbooks(analysis, contract, fields), []
    )
    yield "playbooks"

    more = {**form.checks, **declared_checks(context, fields, contract.provisions, timeouts)}
    unchecked: tuple[list[pb.Finding], pb.Validation] = ([], pb.Validation())
    findings, validation = timeouts.attempt(
        "checks",
        lambda: check_document(contract, fields, more, review),
        unchecked,
    )
    analysis.findings.extend(findings)
    analysis.validation.CopyFrom(validation)
    analysis.validation.missing_labels.extend(
        context.packs.fields[name].label.of(context.language) for name in validation.missing_fields
    )
    add_unanswered(analysis.validation, contract.terms_as_read, context)
    if timeouts.lost:
        report_timeouts(analysis, context, timeouts)
    for finding in analysis.findings:
        for edit in chain(finding.edits, *(each.edits for each in finding.fallbacks)):
            edit.boxes.extend(context.body.place(edit.start, edit.end))
    yield "checks"


def check_document(
    contract: CheckContext,
    fields: Sequence[pb.Field] = (),
    more: Mapping[str, BoundCheck] | None = None,
    positions: Sequence[Raised] = (),
) -> tuple[list[pb.Finding], pb.Validation]:
    """Runs the checks of a contract and of the file, and `more`, and ranks `positions` in."""
    context, title = contract.context, contract.title
    groups = (
        applicable(context, contract_checks(contract)),
        applicable(context, {"side_unknown": partial(side_unknown, contract)}),
        {
            name: partial(contract.answers.results, (name, title.start, title.end), check)
            for name, check in file_checks(context, contract.signatures, title).items()
        },
        applicable(context, more or {}),
    )
    side = callers_side(contract)
    against = partial(side_hurt_by, contract)
    deal = Circumstances(contract.made_on, contract.under_chinese_law, side, against)
    raised, validation = run_checks(context, groups, fields, deal)
    findings = arranged([*raised, *positions], side)
    said = set(map(id, findings))
    add_edits(contract, findings, [each for each in positions if id(each) not in said])
    return [each.finding for each in findings], validation


def _by_playbooks(
    analysis: pb.Analysis, contract: CheckContext, fields: Sequence[pb.Field]
) -> list[Raised]:
    """Adds a contract's kinds, sides and positions to `analysis`, and returns their findings."""
    if not contract.context.is_a("contract"):
        return []
    review = review_by_playbooks(contract, fields)
    analysis.contract_kinds.extend(kinds_of(contract))
    analysis.sides.extend(side_messages(contract))
    analysis.side = callers_side(contract)
    analysis.playbooks.extend(review.playbooks)
    analysis.positions.extend(review.positions)
    return review.raised


def report_timeouts(
    analysis: pb.Analysis, context: ReviewContext, timeouts: PatternTimeouts
) -> None:
    """Reports the patterns that timed out, and withdraws passes and absences that rest on them."""
    packs, language = context.packs, context.language
    patterns = ", ".join(dict.fromkeys(timeouts.lost.values()))
    message = packs.say("checks.slow_pattern", language, pattern=patterns)
    if not all(map(_is_operators_own, timeouts.lost)):
        quoted = [finding for finding in analysis.findings if finding.evidence]
        failed = {finding.rule for finding in quoted}
        del analysis.findings[:]
        analysis.findings.extend(quoted)
        for check in analysis.validation.checks:
            if check.rule not in failed:
                check.verdict, check.message = pb.VERDICT_CANNOT_TELL, message
    title = packs.say("packs.stalled", language)
    analysis.validation.checks.add(
        rule=STALLED, verdict=pb.VERDICT_CANNOT_TELL, title=title, message=message
    )


def _is_operators_own(what: str) -> bool:
    """Whether no built-in check can have needed it. The operator's checks speak for themselves."""
    section, _, name = what.partition(".")
    is_new_provision = section == "provisions" and name not in builtin_packs().provisions
    apart = ("fields", "types", "binding", "layout", "terms", "clinical")
    return is_new_provision or section in apart
