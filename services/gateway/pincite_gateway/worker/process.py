"""A worker process. It serves one queue, since an RQ worker on several loses jobs when killed."""

import asyncio
import contextvars
import logging
import signal
import threading
import time
from collections.abc import Callable
from contextlib import closing

import psutil
import redis
import rq
from redis.client import Pipeline
from rq.exceptions import StopRequested
from rq.serializers import JSONSerializer
from rq.worker import WorkerStatus

from pincite.errors import PinciteError
from pincite.runtime.settings import ProcessSettings
from pincite.runtime.telemetry import telemetry
from pincite_gateway.jobs import leases
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.transport import connect
from pincite_gateway.worker.pressure import MAX_HOLD_SECONDS, CpuThrottle, memory_limit
from pincite_gateway.worker.runner import JobRunner

RECONNECT_SECONDS = 0.1
QUIET_SECONDS = 15.0
"""A worker may start before the gateway has made the tables, so it complains only after this."""
# RQ blocks for this less 15 s, and its socket times out 10 s after that. So this bounds how long a
# worker listens to a Redis that has vanished without closing the connection.
RQ_WORKER_TTL_SECONDS = 20
RQ_HEARTBEAT_SECONDS = 5.0

log = logging.getLogger(__name__)


class QueueWorker:
    def __init__(
        self, queue: JobQueue, backends: Backends, tell_busy: Callable[[bool], None]
    ) -> None:
        self._queue = queue
        self._tell_busy = tell_busy
        self._backends = backends
        self._settings = backends.settings
        self._runner = asyncio.Runner()
        self._job_runner = JobRunner(backends)
        self._throttle = CpuThrottle(self._settings.bulk_hold_cpu_percent)
        self._max_bytes = memory_limit(self._settings.worker_max_bytes)
        self.leaving = False

    def take_next(self) -> bool:
        """Claims and runs the next job of the queue. Returns whether there was one."""
        hold_ends = time.monotonic() + MAX_HOLD_SECONDS
        while not (self._throttle.clear.wait(0.1) or self.leaving or time.monotonic() > hold_ends):
            pass
        if self.leaving:
            return False
        try:
            lease = leases.claim(self._backends.database, self._queue, self._settings.lease_seconds)
        except PinciteError as error:
            log.warning(error.message)
            time.sleep(1)  # or the worker would burn through the wake-ups
            return False
        if lease:
            self._tell_busy(True)
            try:
                self._runner.run(self._job_runner.work(lease), context=contextvars.Context())
            finally:
                self._tell_busy(False)
            if psutil.Process().memory_info().rss > self._max_bytes:
                log.warning("over its memory limit, so it makes way for a fresh worker")
                self.leaving = True
        return lease is not None

    def drain(self) -> None:
        self.leaving = True
        self._job_runner.leave_at = time.monotonic() + self._settings.drain_seconds

    def listen(self) -> None:
        """Serves wake-ups until told to stop, and restarts RQ's worker when Redis drops it."""
        if self._queue == JobQueue.BULK:
            threading.Thread(target=self._throttle.watch, daemon=True).start()
        stuck_since, told = time.monotonic(), False
        while not self.leaving:
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: self.drain())
            try:
                _RqWorker(self, self._queue, self._backends).work()
                stuck_since, told = time.monotonic(), False
            except (redis.RedisError, PinciteError):
                if not told and time.monotonic() - stuck_since > QUIET_SECONDS:
                    log.error("cannot take jobs: %s", " ".join(self._backends.problems()))
                    told = True
            time.sleep(0 if self.leaving else RECONNECT_SECONDS)

    def close(self) -> None:
        self._runner.run(self._backends.peers.close())
        self._runner.close()


class _RqWorker(rq.SimpleWorker):
    max_connection_wait_time = 1.0  # RQ backs off up to a minute

    def __init__(self, worker: QueueWorker, queue: JobQueue, backends: Backends) -> None:
        self._worker = worker
        self._beat_at = 0.0
        transport = backends.transport
        connection = connect(redis.Redis, transport.url, socket_timeout=None)
        super().__init__(
            [transport.rq_queue(queue, connection)],
            connection=connection,
            serializer=JSONSerializer,
            worker_ttl=RQ_WORKER_TTL_SECONDS,
        )

    def request_stop(self, signum: int, frame: object) -> None:
        """Starts draining. RQ's version writes to Redis, where an error would fail the job."""
        self._worker.drain()
        if self.get_state() != WorkerStatus.BUSY:
            raise StopRequested

    def execute_job(self, job: rq.job.Job, queue: rq.Queue) -> None:
        """Deletes the RQ job and takes the next job from the database, skipping RQ's bookkeeping.

        That costs some twenty round trips, and nothing would read it. The function that the RQ job
        names is never imported, so one left by another version of Pincite works as well.
        """
        with self.connection.pipeline() as pipeline:
            self.set_state(WorkerStatus.BUSY, pipeline)
            pipeline.lrem(queue.intermediate_queue_key, 1, job.id)
            pipeline.delete(job.key)
            pipeline.execute()
        self._worker.take_next()
        self.set_state(WorkerStatus.IDLE)
        self._stop_requested |= self._worker.leaving

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        """Limits the rate of heartbeats, since RQ asks for four with each wake-up."""
        if time.monotonic() >= self._beat_at:
            self._beat_at = time.monotonic() + RQ_HEARTBEAT_SECONDS
            super().heartbeat(timeout, pipeline)

    def subscribe(self) -> None:
        """Does nothing: Pincite sends no RQ commands, and their thread would delay the exit."""


def run_worker(queue: JobQueue, tell_busy: Callable[[bool], None], *, once: bool = False) -> None:
    """Runs a worker. With `once`, it takes one waiting job, if there is one, and returns."""
    backends = Backends(GatewaySettings())
    with (
        telemetry(f"worker-{queue}", ProcessSettings()),
        closing(QueueWorker(queue, backends, tell_busy)) as worker,
    ):
        if once:
            backends.check()
            worker.take_next()
        else:
            worker.listen()
