"""Serves a tenant's playbooks. The structurer reads and judges their content."""

import asyncio
from collections.abc import AsyncIterator

from google.protobuf.empty_pb2 import Empty

from pincite.analysis.playbook_faults import raise_faults
from pincite.errors import PinciteError, Reason
from pincite.reports import ReportFormat
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import playbooks_pb2 as pb
from pincite.v1 import playbooks_pb2_grpc
from pincite.v1.authoring_pb2 import DraftRequest, ReviewAgain, TryRequest, WriteWorkbookRequest
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.jobs import revisions
from pincite_gateway.jobs.validation import LANGUAGES, MAX_SIDE_LENGTH, check_text, invalid
from pincite_gateway.playbooks import repository, settings
from pincite_gateway.playbooks.options import options_for
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

CHECK_SECONDS = 30.0
MAX_OWN_NAMES = 200
"""Enough for a group's companies. Each is compared with the parties of every contract."""
_ON_TRIAL = "@trial"

ROUTES = [
    RestRoute("GET", "/v1/playbooks", "ListPlaybooks"),
    RestRoute("GET", "/v1/playbooks/{name}", "GetPlaybook"),
    RestRoute("POST", "/v1/playbooks/{name}", "SavePlaybook"),
    RestRoute("DELETE", "/v1/playbooks/{name}", "DeletePlaybook"),
    RestRoute("GET", "/v1/playbooks/{name}/versions", "ListPlaybookVersions"),
    RestRoute("POST", "/v1/playbooks/{name}/restore", "RestorePlaybook"),
    RestRoute("GET", "/v1/playbooks/{name}/export", "ExportPlaybook"),
    RestRoute("POST", "/v1/playbook-check", "CheckPlaybook"),
    RestRoute("GET", "/v1/playbook-choices", "GetPlaybookChoices"),
    RestRoute("GET", "/v1/playbook-settings", "GetPlaybookSettings"),
    RestRoute("POST", "/v1/playbook-settings", "SavePlaybookSettings"),
    RestRoute("POST", "/v1/jobs/{id}/playbook-trial", "TryPlaybook"),
    RestRoute("POST", "/v1/jobs/{id}/playbook-draft", "DraftPlaybook"),
]


class PlaybookServicer(playbooks_pb2_grpc.PlaybookServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._database = api.database
        self._peers = api.peers
        self._review_seconds = api.backends.settings.structure_seconds

    async def ListPlaybooks(
        self, request: pb.ListPlaybooksRequest, context: Context
    ) -> pb.ListPlaybooksResponse:
        caller = await self._api.admit(context)
        found = await asyncio.to_thread(repository.listed, self._database, caller.tenant)
        return pb.ListPlaybooksResponse(playbooks=found)

    async def GetPlaybook(self, request: pb.GetPlaybookRequest, context: Context) -> pb.Playbook:
        caller = await self._api.admit(context, ROLE_REVIEW)
        playbook = await self._stored(caller, request.name, request.version)
        # One that a change of the packs has broken must still open, to be mended.
        playbook.json = (await self._check(pb.PlaybookSource(yaml=playbook.yaml))).playbook.json
        return playbook

    async def SavePlaybook(self, request: pb.SavePlaybookRequest, context: Context) -> pb.Playbook:
        caller = await self._api.admit(context, ROLE_REVIEW)
        if not repository.NAME.fullmatch(request.name):
            raise invalid("A playbook's name is up to 64 letters, digits, spaces, '_' and '-'.")
        content = await self._valid(request.source, request.name)
        return await asyncio.to_thread(
            repository.save, self._database, caller, content, request.base_version
        )

    async def DeletePlaybook(self, request: pb.DeletePlaybookRequest, context: Context) -> Empty:
        caller = await self._api.admit(context, ROLE_ADMIN)
        await asyncio.to_thread(repository.delete, self._database, caller, request.name)
        return Empty()

    async def ListPlaybookVersions(
        self, request: pb.ListPlaybookVersionsRequest, context: Context
    ) -> pb.ListPlaybooksResponse:
        caller = await self._api.admit(context, ROLE_REVIEW)
        which = (caller.tenant, request.name, request.before)
        found = await asyncio.to_thread(repository.history, self._database, *which)
        return pb.ListPlaybooksResponse(playbooks=found)

    async def RestorePlaybook(
        self, request: pb.RestorePlaybookRequest, context: Context
    ) -> pb.Playbook:
        caller = await self._api.admit(context, ROLE_REVIEW)
        earlier = await self._stored(caller, request.name, request.version)
        content = await self._valid(pb.PlaybookSource(yaml=earlier.yaml), earlier.name)
        content.restored_from = earlier.version
        return await asyncio.to_thread(
            repository.save, self._database, caller, content, request.base_version
        )

    async def ExportPlaybook(
        self, request: pb.ExportPlaybookRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller = await self._api.admit(context, ROLE_REVIEW)
        _check_language(request.language)
        playbook = await self._stored(caller, request.name, request.version)
        data, media_type, format = playbook.yaml.encode(), "application/yaml", "yaml"
        if request.format == pb.PLAYBOOK_FORMAT_XLSX:
            asked = WriteWorkbookRequest(yaml=playbook.yaml, language=request.language)
            file = await self._peers.call(self._peers.authoring.WriteWorkbook, asked, CHECK_SECONDS)
            data, media_type, format = file.data, ReportFormat.XLSX.media_type, "xlsx"
        facts = {"playbook": playbook.name, "version": playbook.version, "format": format}
        event = AuditEvent(caller.tenant, caller.key_id, Action.PLAYBOOK_EXPORTED, facts)
        await asyncio.to_thread(audit_log.note, self._database, event)
        for piece in pieces(data, media_type, f"{playbook.name}.{format}"):
            yield piece

    async def CheckPlaybook(
        self, request: pb.CheckPlaybookRequest, context: Context
    ) -> pb.CheckedPlaybook:
        await self._api.admit(context, ROLE_REVIEW)
        return await self._check(request.source, request.name)

    async def TryPlaybook(
        self, request: pb.TryPlaybookRequest, context: Context
    ) -> pb.PlaybookTrial:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        _check_language(request.language)
        asked = await self._review_again(job, request.side)
        asked.options.language = request.language or asked.options.language
        asked.options.playbooks.add(name=_ON_TRIAL, text=(await self._valid(request.source)).yaml)
        trial = await self._peers.call(
            self._peers.authoring.Try, TryRequest(review=asked), self._review_seconds
        )
        await self._api.note(caller, job, Action.VIEWED, {"what": "playbook trial"})
        return trial

    async def DraftPlaybook(
        self, request: pb.DraftPlaybookRequest, context: Context
    ) -> pb.CheckedPlaybook:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        asked = await self._review_again(job, request.side)
        draft = await self._peers.call(
            self._peers.authoring.Draft, DraftRequest(review=asked), self._review_seconds
        )
        await self._api.note(caller, job, Action.VIEWED, {"what": "playbook draft"})
        return draft

    async def GetPlaybookChoices(
        self, request: pb.GetPlaybookChoicesRequest, context: Context
    ) -> pb.PlaybookChoices:
        await self._api.admit(context, ROLE_REVIEW)
        _check_language(request.language)
        return await self._peers.call(
            self._peers.authoring.GetPlaybookChoices, request, CHECK_SECONDS
        )

    async def GetPlaybookSettings(
        self, request: pb.GetPlaybookSettingsRequest, context: Context
    ) -> pb.PlaybookSettings:
        caller = await self._api.admit(context)
        return await asyncio.to_thread(settings.get, self._database, caller.tenant)

    async def SavePlaybookSettings(
        self, request: pb.SavePlaybookSettingsRequest, context: Context
    ) -> pb.PlaybookSettings:
        caller = await self._api.admit(context, ROLE_ADMIN)
        wanted = request.settings
        if len(wanted.own_names) > MAX_OWN_NAMES:
            raise invalid(f"A tenant names at most {MAX_OWN_NAMES} companies.")
        for name in (*wanted.own_names, wanted.default_playbook):
            check_text("A name", name, MAX_SIDE_LENGTH)
        return await asyncio.to_thread(settings.save, self._database, caller, wanted)

    async def _stored(self, caller: Caller, name: str, version: int) -> pb.Playbook:
        return await asyncio.to_thread(repository.get, self._database, caller.tenant, name, version)

    async def _check(self, source: pb.PlaybookSource, name: str = "") -> pb.CheckedPlaybook:
        request = pb.CheckPlaybookRequest(source=source, name=name)
        return await self._peers.call(self._peers.authoring.CheckPlaybook, request, CHECK_SECONDS)

    async def _valid(self, source: pb.PlaybookSource, name: str = "") -> pb.Playbook:
        checked = await self._check(source, name)
        raise_faults(checked.faults)
        return checked.playbook

    async def _review_again(self, job: JobRow, side: str) -> ReviewAgain:
        """Builds a request to review the job's document again, with none of its playbooks."""
        check_text("side", side, MAX_SIDE_LENGTH)
        found = await asyncio.to_thread(revisions.find, self._database, job)
        if not found.revision.key:
            raise PinciteError(Reason.WRONG_STATE, "The job's file was not read. Choose another.")
        options = await asyncio.to_thread(options_for, self._database, job)
        options.ClearField("playbooks")
        options.ClearField("outcome")
        options.side = side.strip() or options.side
        return ReviewAgain(analysis_key=found.revision.key, options=options)


def _check_language(language: str) -> None:
    if language not in ("", *LANGUAGES):
        raise invalid("The language is zh or en.")
