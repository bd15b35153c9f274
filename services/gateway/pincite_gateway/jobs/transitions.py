"""Builds the column values that move a job in and out of queues.

A queue is fair between flows, and first come, first served within one. A flow is one tenant's jobs
of one kind. A job's turn is one after its flow's last, or else one after the head of the queue.
So a newcomer waits for two jobs of each flow at most, and newcomers cannot hold the head for ever.
"""

import time
from typing import Any

from sqlalchemy import BindParameter, ColumnElement, case, func, select

from pincite.analysis.jobs import State
from pincite.errors import PinciteError
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import jobs

UNLEASED = {"leased_from": None, "lease_ends_at": None}
_others = jobs.alias("others")


def flow_of(tenant: str, urgent: bool, lane: str = "") -> str:
    return f"{tenant}/{lane}/{'urgent' if urgent else ''}"


def next_turn(queue: JobQueue, flow: str | BindParameter[str]) -> ColumnElement[int]:
    waiting = _others.c.waiting_in == queue
    after_own = select(func.max(_others.c.turn) + 1).where(waiting, _others.c.flow == flow)
    after_head = select(func.min(_others.c.turn) + 1).where(waiting)
    return func.coalesce(after_own.scalar_subquery(), after_head.scalar_subquery(), 0)


def enqueue_columns(queue: JobQueue, flow: str) -> dict[str, Any]:
    """Returns the column values that put a job in a queue."""
    place = {"flow": flow, "turn": next_turn(queue, flow), "queued_at": time.time()}
    return {"waiting_in": queue, **place, **UNLEASED}


def restart_columns() -> dict[str, Any]:
    """Returns the column values that make an ended job forget how it ended."""
    cleared = ("ended_at", "error_reason", "error_message", "reread_at", "webhook_at")
    return dict.fromkeys(cleared) | {"state": State.QUEUED, "rereads": 0}


def requeue_columns() -> dict[str, Any]:
    """Returns the column values that put a leased job back in its old place in its queue."""
    state = case((jobs.c.state == State.RUNNING, State.QUEUED), else_=jobs.c.state)
    return {"waiting_in": jobs.c.leased_from, "state": state, "queued_at": time.time(), **UNLEASED}


def idle_columns() -> dict[str, Any]:
    """Returns the column values of a job with no work left. They erase its password."""
    return {"waiting_in": None, "stage": None, "password": None, "lost_leases": 0, **UNLEASED}


def webhook_due_columns() -> dict[str, Any]:
    """Returns the column values that make a job's webhook due, if it has one."""
    return {"webhook_at": case((jobs.c.webhook_url.is_not(None), time.time())), "webhook_tries": 0}


def end_columns(state: State, error: PinciteError | None = None) -> dict[str, Any]:
    cause = {"error_reason": error and error.reason, "error_message": error and error.message}
    return {
        "state": state,
        "ended_at": time.time(),
        **cause,
        **idle_columns(),
        **webhook_due_columns(),
    }
