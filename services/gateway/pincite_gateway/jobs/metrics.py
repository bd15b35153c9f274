"""The metrics of jobs. No label names a tenant, a job or a file."""

from prometheus_client import Counter, Gauge, Histogram

from pincite.analysis.jobs import State
from pincite.runtime.telemetry import LATENCY_BUCKETS
from pincite_gateway.jobs.lanes import LANES
from pincite_gateway.jobs.plan import Fallback, JobStage


def _seconds(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(name, meaning, labels, buckets=LATENCY_BUCKETS)


def _level(name: str, meaning: str) -> Gauge:
    return Gauge(name, meaning, ["queue"], multiprocess_mode="mostrecent")


QUEUE_WAIT = _seconds("pincite_queue_wait_seconds", "Time that a job waited for a worker.", "queue")
STEP = _seconds("pincite_step_seconds", "Time of one try at a stage or page.", "stage", "lane")
JOB = _seconds("pincite_job_seconds", "Time from submission to end.", "lane", "state")
RETRIES = Counter("pincite_retries", "Tries that were followed by another.", ["stage"])
FALLBACKS = Counter("pincite_fallbacks", "Fallbacks taken.", ["fallback"])
PAGES = Counter("pincite_pages", "Pages of finished revisions, by how they were read.", ["source"])
LOST_LEASES = Counter("pincite_lost_leases", "Jobs taken back from a silent worker.")
WAITING = _level("pincite_waiting_jobs", "Jobs that wait for a worker.")
OLDEST = _level("pincite_oldest_waiting_seconds", "How long the oldest job has waited.")
BREAKER = _level("pincite_breaker_open", "1 while a lane's scans get degraded OCR.")

# Prometheus sees no rise in a series that first appears at 1, and these are rare events.
for _stage in JobStage:
    RETRIES.labels(_stage)
for _fallback in Fallback:
    FALLBACKS.labels(_fallback)
for _lane in LANES:
    for _state in (State.PARTIAL, State.FAILED):
        JOB.labels(_lane, _state)
