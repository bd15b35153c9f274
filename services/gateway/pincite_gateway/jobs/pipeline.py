"""The service calls of each stage. The worker and replay both use them, so they cannot drift."""

from pincite.errors import PinciteError, Reason
from pincite.v1.inference_pb2 import GetModelRequest, SummarizeRequest
from pincite.v1.ocr_pb2 import GetEngineRequest, RecognizeRequest, RecognizeResponse
from pincite.v1.parser_pb2 import (
    GetBuildRequest,
    ParseRequest,
    ParseResponse,
    ProbeRequest,
    RenderPageRequest,
    Source,
)
from pincite.v1.structurer_pb2 import AnalyzeRequest, AnalyzeResponse, GetPromptsRequest
from pincite.v1.summary_pb2 import Summary
from pincite_gateway.jobs.resources import portion_of
from pincite_gateway.storage.backends import Backends, file_key
from pincite_gateway.storage.tables import JobRow


class Pipeline:
    """Runs the stages on one job's file, with the current packs unless others are named."""

    def __init__(self, backends: Backends, job: JobRow, packs_sha256: str = "") -> None:
        self._peers, self._settings = backends.peers, backends.settings
        self._job, self._packs = job, packs_sha256

    @property
    def pages_to_parse(self) -> tuple[int, int]:
        """The first and last page, or zeros for all. The first document answers for the file."""
        portion = portion_of(self._job)
        return (portion.first_page, portion.last_page) if portion.number > 1 else (0, 0)

    def source(self, password: str) -> Source:
        return Source(key=file_key(self._job), password=password)

    async def check_password(self, password: str) -> None:
        """Raises if the file stays locked. Any other trouble is left to the job's own run."""
        peers, request = self._peers, ProbeRequest(source=self.source(password))
        try:
            peers.check_not_down("parser")
            await peers.call(peers.parser.Probe, request, self._settings.triage_seconds)
        except PinciteError as error:
            if error.reason == Reason.PASSWORD_REQUIRED:
                raise

    async def parser_build(self) -> str:
        peers, seconds = self._peers, self._settings.parse_seconds
        return (await peers.call(peers.parser.GetBuild, GetBuildRequest(), seconds)).fingerprint

    async def parse(self, source: Source, content_key: str, members: str) -> ParseResponse:
        """Parses the file. The files inside it are stored in the folder `members`."""
        peers, job = self._peers, self._job
        request = ParseRequest(source=source, content_key=content_key, unpacked=job.unpacked)
        if not job.unpacked:
            request.members_folder = members
        request.first_page, request.last_page = self.pages_to_parse
        return await peers.call(peers.parser.Parse, request, self._settings.parse_seconds)

    async def ocr_engine(self) -> str:
        peers, seconds = self._peers, self._settings.ocr_page_seconds
        return (await peers.call(peers.ocr.GetEngine, GetEngineRequest(), seconds)).fingerprint

    async def recognize(self, source: Source, page: int, degraded: bool) -> RecognizeResponse:
        peers, seconds = self._peers, self._settings.ocr_page_seconds
        request = RenderPageRequest(source=source, page=page)
        async with peers.calling(peers.parser.RenderPage, request, seconds) as call:
            parts = [
                RecognizeRequest(image=part.image, degraded=degraded)
                if part.HasField("image")
                else RecognizeRequest(data=part.data)
                async for part in call
            ]
        return await peers.call(peers.ocr.Recognize, iter(parts), seconds)

    async def analyze(self, request: AnalyzeRequest, analysis_key: str) -> AnalyzeResponse:
        """Completes a request that has the pages that were read and the options, and sends it."""
        request.analysis_key, request.packs_sha256 = analysis_key, self._packs
        peers, seconds = self._peers, self._settings.structure_seconds
        return await peers.call(peers.structurer.Analyze, request, seconds)

    async def has_model(self, seconds: float) -> bool:
        peers = self._peers
        return (await peers.call(peers.inference.GetModel, GetModelRequest(), seconds)).configured

    async def summarize(self, key: str, review: AnalyzeResponse, seconds: float) -> Summary:
        peers, packs = self._peers, self._packs
        which = GetPromptsRequest(type=review.type, language=review.language, packs_sha256=packs)
        prompts = await peers.call(peers.structurer.GetPrompts, which, seconds)
        request = SummarizeRequest(analysis_key=key, prompts=prompts)
        return await peers.call(peers.inference.Summarize, request, seconds)
