"""The dependencies and helpers that all public servicers share."""

import asyncio
from collections.abc import Iterator, Mapping

from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.gateway_pb2 import ROLE_SUBMIT, Role
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.access import Authenticator
from pincite_gateway.api.changes import ChangeListener
from pincite_gateway.integrity.analyses import read_revision
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs import revisions
from pincite_gateway.jobs.intake import Intake
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow


class ApiContext:
    def __init__(self, backends: Backends, intake: Intake, changes: ChangeListener) -> None:
        self.backends = backends
        self.database = backends.database
        self.access = Authenticator(backends.database)
        self.intake = intake
        self.changes = changes
        self.peers = backends.peers

    async def admit(self, context: Context, role: "Role.ValueType" = ROLE_SUBMIT) -> Caller:
        return await self.access.admit(context, role)

    async def job(
        self, job_id: str, context: Context, role: "Role.ValueType" = ROLE_SUBMIT
    ) -> tuple[Caller, JobRow]:
        caller = await self.admit(context, role)
        if self.database.is_sqlite:  # one row by its key takes less than the trip to a thread
            return caller, jobs.get(self.database, caller, job_id)
        return caller, await asyncio.to_thread(jobs.get, self.database, caller, job_id)

    async def analysis(self, job: JobRow, number: int = 0) -> Analysis:
        """Loads a revision as it was made, without reviewers' decisions."""
        found = await asyncio.to_thread(revisions.find, self.database, job, number)
        stored = await self.backends.using_store(read_revision, self.backends, job, found)
        return Analysis.FromString(stored + found.revision.addendum)

    async def note(
        self,
        caller: Caller,
        job: JobRow,
        action: audit_log.Action,
        facts: Mapping[str, object] | None = None,
        *,
        details: Mapping[str, object] | None = None,
    ) -> None:
        """Audits a view or a download, as `audit_log.event` takes it. Call it before answering."""
        event = audit_log.event(caller, job, action, facts, details=details)
        await asyncio.to_thread(audit_log.note, self.database, event)


def pieces(data: bytes, media_type: str = "", file_name: str = "") -> Iterator[Piece]:
    """Splits a file into messages: at least one, so that an empty file still has its name."""
    yield Piece(data=data[:CHUNK_BYTES], media_type=media_type, file_name=file_name)
    for start in range(CHUNK_BYTES, len(data), CHUNK_BYTES):
        yield Piece(data=data[start : start + CHUNK_BYTES])
