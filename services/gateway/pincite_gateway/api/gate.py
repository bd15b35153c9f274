"""What every public servicer works with."""

import asyncio
from collections.abc import Iterator, Mapping

from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.gateway_pb2 import ROLE_SUBMIT, Role
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api import analyses
from pincite_gateway.api.access import Access
from pincite_gateway.api.changes import Changes
from pincite_gateway.api.intake import Intake
from pincite_gateway.audit import log as audit
from pincite_gateway.backends import Backends
from pincite_gateway.peers import Peers
from pincite_gateway.record import jobs
from pincite_gateway.record.keys import Caller
from pincite_gateway.record.tables import AnyRow


class Gate:
    def __init__(self, backends: Backends, intake: Intake, changes: Changes, peers: Peers) -> None:
        self.backends = backends
        self.database = backends.database
        self.access = Access(backends.database)
        self.intake = intake
        self.changes = changes
        self.peers = peers

    async def admit(self, context: Context, role: "Role.ValueType" = ROLE_SUBMIT) -> Caller:
        return await self.access.admit(context, role)

    async def job(
        self, job_id: str, context: Context, role: "Role.ValueType" = ROLE_SUBMIT
    ) -> tuple[Caller, AnyRow]:
        caller = await self.admit(context, role)
        if self.database.is_sqlite:  # one row by its key takes less than the trip to a thread
            return caller, jobs.get(self.database, caller, job_id)
        return caller, await asyncio.to_thread(jobs.get, self.database, caller, job_id)

    async def analysis(self, job: AnyRow, number: int = 0) -> Analysis:
        """The revision as it was made, without reviewers' decisions."""
        revision = (await asyncio.to_thread(analyses.find, self.database, job, number)).revision
        store, key = self.backends.store, revision.key
        stored = await self.backends.using_store(store.get, key) if key else b""
        return Analysis.FromString(stored + revision.addendum)

    async def note(
        self,
        caller: Caller,
        job: AnyRow,
        action: audit.Action,
        facts: Mapping[str, object] | None = None,
        *,
        details: Mapping[str, object] | None = None,
    ) -> None:
        """Records a view or a download, as `audit.event` takes it. Call it before answering."""
        event = audit.event(caller, job, action, facts, details=details)
        await asyncio.to_thread(audit.note, self.database, event)


def pieces(data: bytes, media_type: str = "", file_name: str = "") -> Iterator[Piece]:
    """At least one, so that an empty file still has its name."""
    yield Piece(data=data[:CHUNK_BYTES], media_type=media_type, file_name=file_name)
    for start in range(CHUNK_BYTES, len(data), CHUNK_BYTES):
        yield Piece(data=data[start : start + CHUNK_BYTES])
