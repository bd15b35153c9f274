"""Stores a job's checkpoints, and reuses the same work from the tenant's other jobs."""

import asyncio
import hashlib
import logging
import uuid
from dataclasses import replace
from typing import Any

from pincite.errors import PinciteError
from pincite.runtime.digests import UNREADABLE
from pincite_gateway.jobs import leases
from pincite_gateway.jobs.leases import Checkpoint, JobLease
from pincite_gateway.storage.backends import Backends, job_folder

log = logging.getLogger(__name__)


class Checkpoints:
    def __init__(self, lease: JobLease, backends: Backends) -> None:
        self._lease = lease
        self._backends = backends
        self.own = leases.own_checkpoints(backends.database, lease.job.id)

    def draft(self, name: str, *depends_on: str) -> Checkpoint:
        """Returns an empty checkpoint, under a key that nothing else will ever write to."""
        job = self._lease.job
        facts = "\n".join((job.tenant, job.sha256, name, *depends_on))
        return Checkpoint(
            name=name,
            recipe=hashlib.sha256(facts.encode()).hexdigest(),
            # Another job with these bytes must not get the text without knowing the password.
            shareable=job.password is None,
            key=f"{job_folder(job.id)}/{name}-{uuid.uuid4().hex[:12]}",
            detail=b"",
        )

    async def forget_damaged(self, *names: str) -> None:
        """Forgets those of the checkpoints that cannot be read, so that they are made again."""
        for name in self.own.keys() & names:
            if not await asyncio.to_thread(self._backends.store.is_whole, self.own[name].key):
                log.warning("%s is damaged or lost, and is made again", self.own.pop(name).key)

    def holds(self, wanted: Checkpoint) -> bool:
        return wanted.name in self.own and self.own[wanted.name].recipe == wanted.recipe

    async def borrow(self, wanted: Checkpoint) -> Checkpoint | None:
        """Fills `wanted` with a copy of another job's result, if there is one."""
        database, store = self._backends.database, self._backends.store
        found = leases.shared_checkpoint(database, wanted.recipe) if wanted.shareable else None
        if found is None:
            return None
        try:
            await asyncio.to_thread(lambda: store.put(wanted.key, store.get(found.key)))
        except PinciteError as error:
            if error.reason in UNREADABLE:  # damaged, or its job was deleted just now
                return None
            raise
        return replace(wanted, detail=found.detail)

    def keep(self, checkpoint: Checkpoint, **progress: Any) -> None:
        self._lease.save(checkpoint, **progress)
        self.own[checkpoint.name] = checkpoint
