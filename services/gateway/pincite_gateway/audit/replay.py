"""Re-runs a job in a scratch folder, with the packs that it used, and compares the results."""

import asyncio
import hashlib
import tempfile
import uuid
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from pathlib import Path

from google.protobuf.message import DecodeError

from pincite.analysis.audit.actions import Action
from pincite.errors import PinciteError, Reason
from pincite.v1 import document_pb2, job_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.audit_pb2 import AuditEntry, Replay
from pincite.v1.job_pb2 import Progress
from pincite.v1.parser_pb2 import Source
from pincite.v1.structurer_pb2 import AnalyzeRequest, GetPromptsRequest
from pincite.v1.summary_pb2 import SUMMARY_ORIGIN_RULES
from pincite_gateway.audit import reading
from pincite_gateway.audit.contrast import contrast
from pincite_gateway.jobs.pipeline import Pipeline
from pincite_gateway.jobs.resources import pages_in
from pincite_gateway.storage.backends import Backends, file_key, scratch_folder
from pincite_gateway.storage.tables import JobRow, RevisionRow

CAVEATS = {
    "ENGINE_VERSION": "The revision was made by Pincite {then}, and the replay by {now}.",
    "OCR_ENGINE": "The scans were read by the OCR engine {then}, and now by {now}.",
    "DEGRADED_OCR": "{count} of the pages had degraded OCR, and were read that way again.",
    "UNREAD_PAGES": "{count} of the pages could not be read then, and were left unread again.",
    "SIGNATURES": "Signatures were checked against today's date and trusted roots.",
    "MODEL_WORDS": "The summary is not compared: the model {model} may word it otherwise.",
    "SUMMARY": "The summary is not compared: a model was configured then, or is now.",
    Reason.PASSWORD_REQUIRED: "The file was not read again, since its password was erased. Only "
    "its stored pages were reviewed again. Give the password to replay it all.",
    Reason.OCR_UNAVAILABLE: "The file was not read again, since there is no OCR now. Only its "
    "stored pages were reviewed again.",
}
FAULTS = {
    "SOURCE_ALTERED": "The stored file is not the one that was submitted, so nothing was run.",
    "ANALYSIS_ALTERED": "The stored analysis is not the one that the log recorded.",
    "NOT_RECORDED": "The log has no entry for this revision, so nothing was run.",
}


class JobReplay:
    def __init__(self, backends: Backends, job: JobRow, revision: RevisionRow) -> None:
        self._backends = backends
        self._settings = backends.settings
        self._job = job
        self._revision = revision
        self._folder = f"{scratch_folder(job.id)}/replay-{uuid.uuid4().hex[:12]}"
        self._recorded = Analysis()
        self._ocr_engine = ""
        self.result = Replay(revision=revision.number)

    async def run(self, password: str) -> AsyncGenerator[Progress, None]:
        """Runs the replay, yields its progress and fills in `result`. Deletes its scratch files."""
        if not await self._backends.using_store(self._recall):
            return
        await self._check_not_outdated()
        inputs = AnalyzeRequest.FromString(await self._get(f"{self._revision.key}-inputs"))
        request = AnalyzeRequest(options=inputs.options)
        if inputs.HasField("portion"):
            request.portion.CopyFrom(inputs.portion)
        inputs.ClearField("max_portions")
        pipeline = Pipeline(self._backends, self._job, self.result.packs_sha256)
        try:
            try:
                async for progress in self._read(pipeline, request, password):
                    yield progress
            except PinciteError as error:
                erased = error.reason == Reason.PASSWORD_REQUIRED and not password
                if not (erased or error.reason == Reason.OCR_UNAVAILABLE):
                    raise
                self._warn(error.reason)
                request = inputs
            yield Progress(stage=job_pb2.STAGE_STRUCTURE)
            await self._compare(pipeline, request)
        finally:
            with suppress(PinciteError):  # what is left goes with the job
                await self._backends.using_store(self._backends.store.delete_folder, self._folder)

    async def _check_not_outdated(self) -> None:
        """Has the structurer load the packs, so that it refuses outdated ones before any OCR."""
        peers, seconds = self._backends.peers, self._settings.structure_seconds
        request = GetPromptsRequest(packs_sha256=self.result.packs_sha256)
        await peers.call(peers.structurer.GetPrompts, request, seconds)

    def _recall(self) -> bool:
        """Checks the stored file and analysis against the log. Returns whether to go on."""
        made = self._entry_of_revision()
        if made is None:
            self._fault("NOT_RECORDED")
            return False
        self.result.packs_sha256 = made.facts["packs"]
        store = self._backends.store.unchecked  # a difference is a finding here, not an error
        stored, addendum = store.get(self._revision.key), self._revision.addendum
        logged = [made.facts["analysis_sha256"], made.content.details["addendum_sha256"]]
        if logged != [hashlib.sha256(data).hexdigest() for data in (stored, addendum)]:
            self._fault("ANALYSIS_ALTERED")
        with suppress(DecodeError):  # then all of it differs
            self._recorded.ParseFromString(stored + addendum)
        if made.source_sha256 != self._source_sha256():
            self._fault("SOURCE_ALTERED")
            return False
        return True

    def _entry_of_revision(self) -> AuditEntry | None:
        """Finds the revision's audit entry, and remembers the last OCR engine logged before it."""
        number = str(self._revision.number)
        for entry in reading.of_job(self._backends.database, self._job):
            self._ocr_engine = entry.facts.get("ocr", self._ocr_engine)
            if entry.action == Action.ANALYSED and entry.facts["revision"] == number:
                return entry
        return None

    def _source_sha256(self) -> str:
        with tempfile.TemporaryDirectory() as spare:
            source = self._backends.store.unchecked.as_file(
                file_key(self._job), Path(spare, "source")
            )
            with source.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()

    async def _read(
        self, pipeline: Pipeline, request: AnalyzeRequest, password: str
    ) -> AsyncIterator[Progress]:
        """Parses the file and reads its scans afresh, as the inputs of `request`."""
        yield Progress(stage=job_pb2.STAGE_PARSE)
        source, request.content_key = pipeline.source(password), f"{self._folder}/content"
        parsed = await pipeline.parse(source, request.content_key, f"{self._folder}/members")
        parsed.ocr_pages[:] = pages_in(request.portion, parsed.ocr_pages)
        unread = {
            p.number: p.unread_reason for p in self._recorded.document.pages if p.unread_reason
        }
        request.unread_pages.update({p: unread[p] for p in parsed.ocr_pages if p in unread})
        if pages := [page for page in parsed.ocr_pages if page not in unread]:
            async for progress in self._read_scans(pipeline, source, pages):
                yield progress
            request.ocr_page_keys.extend(map(self._page_key, pages))
        if request.unread_pages:
            self._warn("UNREAD_PAGES", count=len(request.unread_pages))
        if parsed.signed:
            self._warn("SIGNATURES")

    async def _read_scans(
        self, pipeline: Pipeline, source: Source, pages: list[int]
    ) -> AsyncIterator[Progress]:
        engine, at_once = await pipeline.ocr_engine(), self._settings.ocr_parallel_pages
        degraded = {
            page.number
            for page in self._recorded.document.pages
            if page.source == document_pb2.PAGE_SOURCE_DEGRADED_OCR
        }

        async def read(number: int) -> None:
            page = (await pipeline.recognize(source, number, number in degraded)).page
            key, data = self._page_key(number), page.SerializeToString()
            await self._backends.using_store(self._backends.store.put, key, data)

        for done in range(0, len(pages), at_once):
            yield Progress(stage=job_pb2.STAGE_OCR, pages_done=done, pages_total=len(pages))
            # All end before any failure is raised, so that none writes after the clean-up.
            batch = map(read, pages[done : done + at_once])
            if failures := list(filter(None, await asyncio.gather(*batch, return_exceptions=True))):
                raise failures[0]
        if engine != self._ocr_engine:
            self._warn("OCR_ENGINE", then=self._ocr_engine, now=engine)
        if degraded:
            self._warn("DEGRADED_OCR", count=len(degraded))

    async def _compare(self, pipeline: Pipeline, request: AnalyzeRequest) -> None:
        recorded, key = self._recorded, f"{self._folder}/analysis"
        review = await pipeline.analyze(request, key)
        again = Analysis.FromString(await self._get(key) + self._revision.addendum)
        first, seconds = recorded.summary, self._settings.summary_seconds
        # Only the rules' summary can be made again word for word.
        if first.origin == SUMMARY_ORIGIN_RULES:
            if await pipeline.has_model(seconds) or first.fallback_reason:
                self._warn("SUMMARY")
            else:
                again.summary.text = (await pipeline.summarize(key, review, seconds)).text
        elif first.origin:
            self._warn("MODEL_WORDS", model=first.model)
        then, now = recorded.provenance.engine_version, again.provenance.engine_version
        if then != now:
            self._warn("ENGINE_VERSION", then=then, now=now)
            again.provenance.engine_version = then
        differences, self.result.difference_count = await asyncio.to_thread(
            contrast, recorded, again
        )
        self.result.differences.extend(differences)
        self.result.identical = not (differences or self.result.faults)

    async def _get(self, key: str) -> bytes:
        return await self._backends.using_store(self._backends.store.get, key)

    def _page_key(self, number: int) -> str:
        return f"{self._folder}/page-{number}"

    def _warn(self, reason: str, **values: object) -> None:
        self.result.caveats.add(reason=reason, message=CAVEATS[reason].format(**values))

    def _fault(self, reason: str) -> None:
        self.result.faults.add(reason=reason, message=FAULTS[reason])
