"""Builds the audit event for a decision."""

from pincite.v1.acts_pb2 import Act
from pincite.v1.analysis_pb2 import Field, Finding, Severity
from pincite.v1.decision_pb2 import (
    RULING_ACCEPTED,
    RULING_CORRECTED,
    RULING_REJECTED,
    RULING_SUPPLIED,
    RULING_UNSPECIFIED,
)
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_gateway.reviews.items import ReviewItem
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

_ACTIONS = {
    RULING_UNSPECIFIED: audit_log.Action.COMMENTED,
    RULING_ACCEPTED: audit_log.Action.ACCEPTED,
    RULING_REJECTED: audit_log.Action.REJECTED,
    RULING_CORRECTED: audit_log.Action.CORRECTED,
    RULING_SUPPLIED: audit_log.Action.CORRECTED,
}


def audit_event(
    caller: Caller, job: JobRow, decision: Act, before: ReviewedAnalysis, after: ReviewedAnalysis
) -> audit_log.AuditEvent:
    ids = [ReviewItem.of(target).message.id for target in decision.targets] or [
        id
        for id, decisions in before.decisions.items()
        if any(a.number == decision.undoes for a in decisions)
    ]
    changes, names = {}, []
    for id in ids:
        was, now = before.items.get(id), after.items.get(id)
        said, says = (_statements(each) | _proposals(each) for each in (was, now))
        names += [item.name for item in (was, now) if item][:1]
        for part in said | says:
            if said.get(part) != says.get(part):
                changes[names[-1] + part] = (said.get(part, ""), says.get(part, ""))
    analysis = after.analysis
    facts = {
        "revision": decision.revision,
        "decision": decision.number,
        "undoes": decision.undoes or None,
        "packs": analysis.provenance.packs_sha256,
        "engine": analysis.provenance.engine_version,
        "model": analysis.summary.model,
    }
    # An id is a hash of the item's words, so it is erased with them.
    details = {"item": names[0], "item_id": ids[0], "comment": decision.comment}
    ruling = decision.ruling
    if decision.HasField("edit"):
        details["item"] += ".edits"
        ruling = decision.edit.ruling or RULING_CORRECTED
    action = audit_log.Action.WITHDRAWN if decision.undoes else _ACTIONS[ruling]
    return audit_log.event(caller, job, action, facts, details=details, changes=changes)


def _proposals(item: ReviewItem | None) -> dict[str, str]:
    """Returns what a finding puts into a redline, by the suffix that its name gets in the log."""
    if item is None or not isinstance(finding := item.message, Finding):
        return {}
    edits = {
        f".edit {number}": edit.replaced if edit.decision.ruling == RULING_REJECTED else edit.text
        for number, edit in enumerate(finding.edits, 1)
    }
    return edits | {".fallback": finding.fallback, ".comment": finding.comment}


def _statements(item: ReviewItem | None) -> dict[str, str]:
    """Returns an item's values, by the suffix that its name gets in the log."""
    if item is None or item.message.decision.ruling == RULING_REJECTED:
        return {}
    message = item.message
    if isinstance(message, Finding):
        return {"": item.value, ".severity": Severity.Name(message.severity)}
    said = {"": item.value, ".passage": "".join(each.quote for each in message.evidence[:1])}
    if isinstance(message, Field):
        said[".currency"] = message.attributes.get("currency", "")
        said[".misread"] = "yes" * message.decision.misread
    return {part: text for part, text in said.items() if text}
