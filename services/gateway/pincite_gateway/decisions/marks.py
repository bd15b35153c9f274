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
)
from pincite.v1.document_pb2 import Evidence
from pincite_gateway.decisions.histories import last_ruling
from pincite_gateway.decisions.items import Item, fingerprint

# They describe the value that was read, and not the reviewer's.
_ATTRIBUTES_OF_A_READING = ("in_words", "readings", "witness", "kind", "probably")


def mark(
    item: Item, acts: Sequence[Act], passage: Evidence | None = None, *, is_read: bool = True
) -> None:
    """`passage` is the last ruling's. `is_read` is false for a fact that only a reviewer gave."""
    message, ruled = item.message, last_ruling(acts)
    message.etag = fingerprint(message.id, *(act.number for act in acts)) if acts else message.id
    if not acts:
        return
    decision = message.decision
    decision.comments.extend(
        Comment(text=act.comment, reviewer=act.reviewer, create_time=act.time)
        for act in acts
        if act.comment
    )
    if ruled is None:
        return
    decision.ruling, decision.reviewer = ruled.ruling, ruled.reviewer
    decision.revision = ruled.revision
    decision.decide_time.CopyFrom(ruled.time)
    if ruled.ruling != RULING_REJECTED and isinstance(message, Field | Provision):
        message.confidence = 1.0
    if ruled.ruling in (RULING_CORRECTED, RULING_SUPPLIED):
        original = item.value
        is_changed = ruled.value != original or ruled.severity or ruled.currency or passage
        if not is_read:
            decision.ruling = RULING_SUPPLIED
        elif is_changed:
            decision.ruling, decision.original = RULING_CORRECTED, original
        else:  # a later reading agrees with the reviewer
            decision.ruling = RULING_ACCEPTED
        if decision.ruling != RULING_ACCEPTED:
            _correct(item, ruled, passage)


def _correct(item: Item, act: Act, passage: Evidence | None) -> None:
    message = item.message
    match message:
        case Field():
            message.value = act.value
            for name in _ATTRIBUTES_OF_A_READING:
                message.attributes.pop(name, None)
            if act.currency:
                message.attributes["currency"] = act.currency
        case Provision():
            message.kind, message.label = act.value, act.label
            if passage:
                del message.binds[:]
        case Finding():
            message.message, message.severity = act.value, act.severity or message.severity
        case _:
            message.entry = act.value
    if passage:
        del message.evidence[:]
        message.evidence.append(passage)
