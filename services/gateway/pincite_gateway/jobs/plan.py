"""The graph of stages, and what each does about failure."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from graphlib import TopologicalSorter

from pincite.errors import OUTAGES, Reason
from pincite.v1 import analysis_pb2, job_pb2

BROKEN = frozenset({Reason.UNAVAILABLE, Reason.DEADLINE_EXCEEDED})
WORTH_WAITING_OUT = OUTAGES | {Reason.DISK_FULL}


class Stage(StrEnum):
    TRIAGE = "triage"
    PARSE = "parse"
    OCR = "ocr"
    STRUCTURE = "structure"
    SUMMARY = "summary"
    INDEX = "index"

    def to_proto(self) -> "job_pb2.Stage.ValueType":
        return job_pb2.Stage.Value(f"STAGE_{self.name}")


class Fallback(StrEnum):
    DEGRADED_OCR = "degraded_ocr"
    PAGE_UNREAD = "page_unread"
    NO_SUMMARY = "no_summary"
    INDEX_LATER = "index_later"


@dataclass(frozen=True)
class RetryPolicy:
    needs: tuple[Stage, ...]
    tries: int
    """How many calls may break or run late. Waiting out an outage uses none."""
    last_try: Fallback | None = None
    """What the last try settles for."""
    then: Fallback | None = None
    """What happens when the tries are spent. With none, the job fails."""


POLICIES = {
    Stage.TRIAGE: RetryPolicy(needs=(), tries=4),
    Stage.PARSE: RetryPolicy(needs=(Stage.TRIAGE,), tries=4),
    Stage.OCR: RetryPolicy(
        needs=(Stage.PARSE,), tries=3, last_try=Fallback.DEGRADED_OCR, then=Fallback.PAGE_UNREAD
    ),
    Stage.STRUCTURE: RetryPolicy(needs=(Stage.PARSE, Stage.OCR), tries=4),
    Stage.SUMMARY: RetryPolicy(needs=(Stage.STRUCTURE,), tries=3, then=Fallback.NO_SUMMARY),
    Stage.INDEX: RetryPolicy(needs=(Stage.STRUCTURE,), tries=1, then=Fallback.INDEX_LATER),
}


@cache
def plan_for(outcome: int, indexed: bool = False) -> tuple[Stage, ...]:
    """The stages that lead to an outcome, in an order in which they can run."""
    summarised = outcome in (analysis_pb2.OUTCOME_UNSPECIFIED, analysis_pb2.OUTCOME_SUMMARY)
    graph: dict[Stage, tuple[Stage, ...]] = {}
    wanted = [Stage.SUMMARY if summarised else Stage.STRUCTURE]
    while wanted:
        stage = wanted.pop()
        graph[stage] = POLICIES[stage].needs
        wanted += graph[stage]
    if indexed:  # last, since no one waits for it to read the review
        graph[Stage.INDEX] = (*POLICIES[Stage.INDEX].needs, *graph)
    return tuple(TopologicalSorter(graph).static_order())
