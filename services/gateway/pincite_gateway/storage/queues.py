"""The names of the job queues."""

from enum import StrEnum


class JobQueue(StrEnum):
    TRIAGE = "triage"
    FAST = "fast"
    PRIORITY = "priority"
    BULK = "bulk"
    SUMMARY = "summary"  # apart, so that a slow model never holds a lane's worker
