"""Opens the database, Redis, the object store and the services, and names a job's objects."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from typing import TypeVar

import redis

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import open_store
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.peers import Peers
from pincite_gateway.storage.tables import JobRow
from pincite_gateway.storage.transport import RedisTransport, check_redis, connect

Result = TypeVar("Result")

STORE_THREADS = 16
JOBS_FOLDER = "jobs"


class Backends:
    def __init__(self, settings: GatewaySettings) -> None:
        self.settings = settings
        self.store = open_store()
        self._store_threads = ThreadPoolExecutor(STORE_THREADS)
        self.database = Database(settings.database_url.get_secret_value())
        self.peers = Peers(settings)
        self._redis_url = settings.redis_url.get_secret_value()
        self._redis = connect(redis.Redis, self._redis_url)

    async def using_store(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Runs `work` in the store's own thread pool, so that a hung store blocks nothing else."""
        call = partial(contextvars.copy_context().run, work, *arguments)
        return await asyncio.get_running_loop().run_in_executor(self._store_threads, call)

    @cached_property
    def transport(self) -> RedisTransport:
        return RedisTransport(self._redis_url, self.database.site())

    def checks(self) -> dict[str, Callable[[], object]]:
        """Returns for each back end a call that raises `PinciteError` unless it can be used."""
        return {
            "database": self.database.site,
            "Redis": lambda: check_redis(self._redis),
            "object store": self.store.check,
        }

    def problems(self) -> list[str]:
        found = []
        for check in self.checks().values():
            try:
                check()
            except PinciteError as error:
                found.append(error.message)
        return found

    def check(self) -> None:
        if problems := self.problems():
            raise PinciteError(Reason.UNAVAILABLE, " ".join(problems))


def job_folder(job_id: str) -> str:
    """Returns a job's folder. Reused objects are copied in, so a deletion harms no other job."""
    return f"{JOBS_FOLDER}/{job_id}"


def job_id_of(key: str) -> str:
    return key.split("/")[1]


def scratch_folder(job_id: str) -> str:
    """Returns the folder for a job's temporary objects, which backups leave out."""
    return f"{job_folder(job_id)}/scratch"


def source_key(job_id: str) -> str:
    return f"{job_folder(job_id)}/source"


def members_folder(job_id: str) -> str:
    return f"{job_folder(job_id)}/members"


def file_key(job: JobRow) -> str:
    """Returns the key of a job's file, whether it was submitted or came in another."""
    return job.stored_at or source_key(job.id)
