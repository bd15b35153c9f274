"""Writes an item's decisions into it."""

from collections.abc import Sequence

from pincite.v1.acts_pb2 import Act
from pincite.v1.analysis_pb2 import Field, Finding, Provision
from pincite.v1.decision_pb2 import (
    RULING_ACCEPTED,
    RULING_CORRECTED,
    RULING_REJECTED,
    RULING_SUPPLIED,
    Comment,
    DecisionStep,
)
from pincite.v1.document_pb2 import Evidence
from pincite_gateway.reviews.histories import has_same_figures, last_ruling
from pincite_gateway.reviews.items import ReviewItem, fingerprint

# They describe the value that was read, and not the reviewer's.
_ATTRIBUTES_OF_A_READING = ("in_words", "readings", "witness", "kind", "probably")


def mark(
    item: ReviewItem,
    decisions: Sequence[Act],
    passage: Evidence | None = None,
    *,
    is_read: bool = True,
    misread: bool = False,
) -> None:
    """Applies decisions to an item. `passage` is the last one's.

    `is_read` is false for a fact that only a reviewer gave.
    """
    message, ruled = item.message, last_ruling(decisions)
    numbers = [decision.number for decision in decisions]
    message.etag = fingerprint(message.id, *numbers) if numbers else message.id
    if not decisions:
        return
    shown = message.decision
    shown.steps.extend(
        DecisionStep(number=e.number, reviewer=e.reviewer, ruling=e.ruling, comment=e.comment)
        for e in decisions
    )
    shown.comments.extend(
        Comment(text=decision.comment, reviewer=decision.reviewer, create_time=decision.time)
        for decision in decisions
        if decision.comment
    )
    if ruled is None:
        return
    shown.ruling, shown.reviewer = ruled.ruling, ruled.reviewer
    shown.revision = ruled.revision
    shown.decide_time.CopyFrom(ruled.time)
    if ruled.ruling != RULING_REJECTED and isinstance(message, Field | Provision):
        message.confidence = 1.0
    if ruled.ruling in (RULING_CORRECTED, RULING_SUPPLIED):
        original = item.value
        is_changed = ruled.value != original or ruled.severity or ruled.currency or passage
        shown.misread = misread
        if not is_read:
            shown.ruling = RULING_SUPPLIED
        elif is_changed or (misread and "in_words" in item.to_target().field.attributes):
            shown.ruling, shown.original = RULING_CORRECTED, original
        else:  # a later reading agrees with the reviewer
            shown.ruling = RULING_ACCEPTED
        if shown.ruling != RULING_ACCEPTED:
            _correct(item, ruled, passage)


def mark_if_moved(finding: Finding, ruled: Act, revision: int) -> None:
    """Marks a ruling for another look. A later revision may only have reworded the finding."""
    then = ruled.targets[0].finding.message
    is_reworded = ruled.revision != revision and has_same_figures(then, finding.message)
    if then != finding.message and not is_reworded:
        finding.decision.ruled_on = then


def _correct(item: ReviewItem, decision: Act, passage: Evidence | None) -> None:
    message = item.message
    match message:
        case Field():
            message.value = decision.value
            for name in _ATTRIBUTES_OF_A_READING:
                message.attributes.pop(name, None)
            if decision.label:
                if read := message.attributes.get("answer"):
                    message.attributes["original_answer"] = read
                message.attributes["answer"] = decision.label
            if decision.currency:
                message.attributes["currency"] = decision.currency
        case Provision():
            message.kind, message.label = decision.value, decision.label
            if passage:
                del message.binds[:]
        case Finding():
            message.message = decision.value
            message.severity = decision.severity or message.severity
        case _:
            message.entry = decision.value
    if passage:
        del message.evidence[:]
        message.evidence.append(passage)
