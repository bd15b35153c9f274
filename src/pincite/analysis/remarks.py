"""Formats reviewers' decisions and comments."""

from collections import Counter
from collections.abc import Callable, Iterator

from google.protobuf.timestamp_pb2 import Timestamp

from pincite.messages.wording import Wording
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Provision
from pincite.v1.decision_pb2 import Decision, Ruling


def remarks_of(decision: Decision, say: Wording, clean: Callable[[str], str]) -> tuple[str, ...]:
    remarks = []
    if decision.ruling:
        who = _signed(decision.reviewer, decision.decide_time, say)
        remarks.append(say(Ruling.Name(decision.ruling), who=who))
    if decision.original:
        remarks.append(say("original", text=say.value(decision.original)))
    if decision.misread:
        remarks.append(say("misread"))
    if decision.ruled_on:
        remarks.append(say("ruled_on", text=decision.ruled_on))
    for comment in decision.comments:
        who = _signed(comment.reviewer, comment.create_time, say)
        remarks.append(say("comment", who=who, text=comment.text))
    return tuple(map(clean, remarks))


def rulings_of(analysis: Analysis, say: Wording) -> str:
    """Counts the rulings, as "2 accepted, 1 rejected". Empty if reviewers have done nothing."""
    decisions = [item.decision for item in _items(analysis)]
    rulings = Counter(decision.ruling for decision in decisions if decision.ruling)
    parts = [say(f"{Ruling.Name(ruling)}_count", count=n) for ruling, n in sorted(rulings.items())]
    if commented := sum(bool(decision.comments) for decision in decisions):
        parts.append(say("commented_count", count=commented))
    return say.listed(parts)


def fields_of(analysis: Analysis) -> Iterator[Field]:
    """Every fact, those of records and those that were rejected among them."""
    yield from analysis.fields
    yield from (field for record in analysis.records for field in record.fields)
    yield from analysis.rejected.fields


def _items(analysis: Analysis) -> Iterator[Field | Provision | Finding]:
    yield from fields_of(analysis)
    for holder in (analysis, analysis.rejected):
        yield from holder.deal_terms
        yield from holder.provisions
        yield from holder.findings


def _signed(reviewer: str, moment: Timestamp, say: Wording) -> str:
    return say("signed", name=reviewer, date=moment.ToDatetime().date().isoformat())
