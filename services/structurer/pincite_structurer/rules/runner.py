"""Runs every check that the packs switch on for a document."""

import logging
from collections.abc import Mapping, Sequence

from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.patterns import PatternTimeout
from pincite_structurer.rules.findings import Circumstances, Raised, findings_of, verdict_of
from pincite_structurer.rules.results import BoundCheck, Result, Wording, cannot_tell, unread
from pincite_structurer.rules.validation import doubtful_fields, missing_fields

_log = logging.getLogger(__name__)


def run_checks(
    context: ReviewContext,
    groups: Sequence[Mapping[str, BoundCheck]],
    fields: Sequence[pb.Field],
    deal: Circumstances,
) -> tuple[list[Raised], pb.Validation]:
    """Runs the enabled checks, and returns their findings and the report.

    Each group has checks by rule id. Where several groups have an id, their results are joined.
    """
    findings: list[Raised] = []
    validation = pb.Validation(
        missing_fields=missing_fields(context, fields),
        doubtful_fields=doubtful_fields(context, fields),
    )
    for name in dict.fromkeys(name for group in groups for name in group):
        if context.packs.rules[name].enabled:
            checks = (group[name] for group in groups if name in group)
            results = [weighed(context, r) for check in checks for r in _guarded(name, check)]
            try:
                found = list(findings_of(context, name, results, deal))
                verdict = verdict_of(context, name, results)
            except Exception:
                _log.exception("The results of the check %s could not be worded", name)
                found, verdict = [], verdict_of(context, name, [cannot_tell("fault")])
            findings += found
            validation.checks.append(verdict)
    return findings, validation


def applicable(context: ReviewContext, checks: Mapping[str, BoundCheck]) -> dict[str, BoundCheck]:
    """The checks whose rules apply to the document's type."""
    packs = context.packs
    return {n: check for n, check in checks.items() if packs.applies(packs.rules[n], context.type)}


def _guarded(name: str, check: BoundCheck) -> list[Result]:
    """Runs a check. If it breaks, its results so far are kept and the other checks go on."""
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


def weighed(context: ReviewContext, result: Result) -> Result:
    """Turns a pass or a failure into "cannot tell" if what it rests on was not surely read."""
    if result.verdict == pb.VERDICT_CANNOT_TELL:
        return result
    if result.is_absence and context.body.unread:
        return unread(context.body.unread)
    # A doubtful character elsewhere in a quoted sentence changes no value.
    values = (s for s in result.used if isinstance(s, Span) and not isinstance(s, Wording))
    doubtful = [
        v for v in values if context.body.is_doubtful(v.start, v.end) and v not in context.reworded
    ]
    return cannot_tell("doubtful", *doubtful, values=doubtful) if doubtful else result
