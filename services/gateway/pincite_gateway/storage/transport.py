"""Wakes workers through RQ, and watchers through pub/sub. Redis holds no other state.

A wake-up is an RQ job that says that a queue has work; the worker asks the database which job is
next. So a duplicate does no harm, and housekeeping replaces a lost one.
"""

from contextlib import suppress
from typing import Any, TypeVar

import redis
import redis.asyncio
import rq
from rq.serializers import JSONSerializer

from pincite.errors import PinciteError, Reason
from pincite_gateway.storage.queues import JobQueue

WAKEUP_FUNCTION = "wake_up"
"""RQ wants a function's name for each job. Workers ignore it."""
TIMEOUT_SECONDS = 3.0

Client = TypeVar("Client", redis.Redis, redis.asyncio.Redis)


def connect(kind: type[Client], url: str, **options: Any) -> Client:
    # With no retries of its own, a call to a Redis that is down fails at once.
    defaults: dict[str, Any] = {
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "socket_timeout": TIMEOUT_SECONDS,
    }
    try:
        return kind.from_url(url, retry=None, **defaults | options)
    except ValueError:
        message = "PINCITE_REDIS_URL must start with redis://, rediss:// or unix://."
        raise PinciteError(Reason.MISCONFIGURED, message) from None


class RedisTransport:
    def __init__(self, url: str, site: str) -> None:
        """Prefixes all Redis names with `site`, so that installations can share a Redis."""
        self.url = url
        self.changes_channel = f"pincite-{site}-changes"
        self._site = site
        self._redis = connect(redis.Redis, url)
        self._queues = {queue: self.rq_queue(queue, self._redis) for queue in JobQueue}

    def rq_queue(self, queue: JobQueue, connection: redis.Redis) -> rq.Queue:
        return rq.Queue(f"pincite-{self._site}-{queue}", connection, serializer=JSONSerializer)

    def wake_workers(self, queue: JobQueue, count: int = 1) -> None:
        """Enqueues wake-ups. If Redis is down it does nothing, and `top_up` adds them later."""
        wakeup = rq.Queue.prepare_data(WAKEUP_FUNCTION, failure_ttl=60)
        with suppress(redis.RedisError):
            self._queues[queue].enqueue_many([wakeup] * count)

    def top_up(self, queue: JobQueue, wanted: int) -> None:
        with suppress(redis.RedisError):
            if (short := wanted - self._queues[queue].count) > 0:
                self.wake_workers(queue, short)

    def announce(self, job_id: str) -> None:
        """Publishes that a job has changed. Watchers also poll, so the message may be lost."""
        with suppress(redis.RedisError):
            self._redis.publish(self.changes_channel, job_id)


def check_redis(connection: redis.Redis) -> None:
    try:
        connection.ping()
    except redis.RedisError as error:
        refused = isinstance(error, redis.AuthenticationError)
        cause = "refused the user or password" if refused else "cannot be reached"
        message = f"Redis {cause}. Check PINCITE_REDIS_URL."
        raise PinciteError(Reason.UNAVAILABLE, message) from error
