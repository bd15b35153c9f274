"""Runs every check that the packs switch on for a document."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.signature_pb2 import Signature
from pincite_structurer.contracts.checks.catalogue import CHECKS, OF_CHINESE_LAW, OF_THE_FILE
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.patterns import PatternTimeout
from pincite_structurer.rules.findings import findings_of, verdict_of
from pincite_structurer.rules.results import Result, cannot_tell
from pincite_structurer.rules.validation import doubtful_fields, missing_fields

_log = logging.getLogger(__name__)

BoundCheck = Callable[[], Iterable[Result]]


def run_checks(
    context: ReviewContext,
    facts: ContractFacts,
    provisions: Sequence[Passage] = (),
    fields: Sequence[pb.Field] = (),
    signatures: Sequence[Signature] = (),
    more: Mapping[str, BoundCheck] | None = None,
) -> tuple[list[pb.Finding], pb.Validation]:
    """The findings, most severe first, and the validation report.

    `more` has checks from elsewhere by rule id. Where an id has a check here too, both run.
    """
    contract, more = CheckContext(context, facts, provisions, signatures), more or {}
    findings: list[pb.Finding] = []
    validation = pb.Validation(
        missing_fields=missing_fields(context, fields),
        doubtful_fields=doubtful_fields(context, fields),
    )
    for name in dict.fromkeys([*CHECKS, *more]):
        rule = context.packs.rules[name]
        is_for_this_type = name in OF_THE_FILE or context.packs.applies(rule, context.type)
        if rule.enabled and is_for_this_type:
            found, verdict = _reviewed(contract, name, more.get(name))
            findings += found
            validation.checks.append(verdict)
    findings.sort(key=lambda finding: -finding.severity)
    return findings, validation


def _reviewed(
    contract: CheckContext, name: str, other: BoundCheck | None
) -> tuple[list[pb.Finding], pb.Check]:
    results = _guarded(name, partial(_built_in, contract, name)) if name in CHECKS else []
    results += _guarded(name, other) if other else []
    results = [_weighed(contract, result) for result in results]
    try:
        return list(findings_of(contract, name, results)), verdict_of(contract, name, results)
    except Exception:
        _log.exception("The results of the check %s could not be worded", name)
        return [], verdict_of(contract, name, [cannot_tell("fault")])


def _built_in(contract: CheckContext, name: str) -> Iterable[Result]:
    if name in OF_CHINESE_LAW and not contract.under_chinese_law:
        return
    is_silent = True
    for result in CHECKS[name](contract):
        is_silent = False
        yield result
    if is_silent and contract.unread_pages and name not in OF_THE_FILE:
        yield _unread(contract)


def _guarded(name: str, check: BoundCheck) -> list[Result]:
    """What a check found. If it breaks, it keeps what it had, and the other checks go on."""
    results: list[Result] = []
    try:
        for result in check():
            results.append(result)
    except PatternTimeout as timeout:
        results.append(cannot_tell("slow_pattern", pattern=timeout.name))
    except Exception:
        _log.exception("The check %s broke", name)
        results.append(cannot_tell("fault"))
    return results


def _weighed(contract: CheckContext, result: Result) -> Result:
    """A pass or a failure stands only if what it rests on was read for certain."""
    if result.verdict == pb.VERDICT_CANNOT_TELL:
        return result
    if result.is_absence and contract.unread_pages:
        return _unread(contract)
    # A doubtful character elsewhere in a quoted sentence changes no value.
    values = (s for s in result.used if isinstance(s, Span) and not isinstance(s, Stretch))
    doubtful = [v for v in values if contract.context.body.is_doubtful(v.start, v.end)]
    return cannot_tell("doubtful", *doubtful, values=doubtful) if doubtful else result


def _unread(contract: CheckContext) -> Result:
    return cannot_tell("unread", count=len(contract.unread_pages))
