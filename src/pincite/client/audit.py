"""The audit log, replays and the packs in force."""

from collections.abc import Callable, Iterable, Iterator

from pincite.client.connection import TRANSFER_SECONDS, Connection
from pincite.v1 import audit_pb2 as api
from pincite.v1.job_pb2 import Progress
from pincite.v1.packs_pb2 import GetPacksRequest, PackSet

ENTRIES_A_PAGE = 200


class AuditCalls(Connection):
    def audit_entries(
        self, job_id: str = "", *, action: str = "", actor: str = ""
    ) -> Iterator[api.AuditEntry]:
        """Lists audit entries, newest first."""
        request = api.ListAuditEntriesRequest(
            job_id=job_id, action=action, actor=actor, page_size=ENTRIES_A_PAGE
        )
        for page in self._pages("ListAuditEntries", request):
            yield from page.entries

    def export_audit_log(self) -> Iterator[api.AuditEntry]:
        """Streams the tenant's whole audit chain, oldest first."""
        return self._stream("ExportAuditLog", api.ExportAuditLogRequest(), None)

    def audit_heads(self) -> list[api.AuditHead]:
        return list(self._repeatable("GetAuditHeads", api.GetAuditHeadsRequest()).heads)

    def verify_audit_log(self, heads: Iterable[api.AuditHead] = ()) -> api.AuditVerdict:
        request = api.VerifyAuditLogRequest(heads=heads)
        verdict: api.AuditVerdict = self._call("VerifyAuditLog", request, TRANSFER_SECONDS)
        return verdict

    def replay(
        self,
        job_id: str,
        revision: int = 0,
        password: str = "",
        on_progress: Callable[[Progress], object] | None = None,
    ) -> api.Replay:
        request = api.ReplayJobRequest(id=job_id, revision=revision, password=password)
        news = api.ReplayJobResponse()
        for news in self._stream("ReplayJob", request, None):
            if on_progress and news.HasField("progress"):
                on_progress(news.progress)
        return news.replay

    def packs(self) -> PackSet:
        packs: PackSet = self._repeatable("GetPacks", GetPacksRequest())
        return packs
