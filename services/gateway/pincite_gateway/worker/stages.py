"""Runs a worker's part of a job's plan: triage, or reading and review, or the summary."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.document_pb2 import FORMAT_MAIL, FORMAT_ZIP, Portion
from pincite.v1.job_pb2 import Route
from pincite.v1.parser_pb2 import ParseResponse, ProbeRequest, Source
from pincite.v1.structurer_pb2 import AnalyzeRequest, AnalyzeResponse, ClassifyRequest
from pincite.v1.summary_pb2 import Summary
from pincite_gateway.audit.versions import versions_of
from pincite_gateway.jobs import members, metrics, passwords
from pincite_gateway.jobs.attention import digest_columns
from pincite_gateway.jobs.lanes import choose_route, queue_of
from pincite_gateway.jobs.leases import Checkpoint, JobLease, Revision, TraceStep
from pincite_gateway.jobs.pipeline import Pipeline
from pincite_gateway.jobs.plan import JobStage, plan_for
from pincite_gateway.jobs.repository import DRAFT
from pincite_gateway.jobs.resources import file_metadata, lane_of, pages_in, portion_of
from pincite_gateway.playbooks.options import options_for
from pincite_gateway.reviews.recorder import carried_over
from pincite_gateway.storage.backends import Backends, members_folder
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.worker.checkpoints import Checkpoints
from pincite_gateway.worker.index_stage import index_draft
from pincite_gateway.worker.ocr_stage import DEGRADED, OcrStage, page_name
from pincite_gateway.worker.retries import StageRetrier

CONTENT = "content"
MIN_SUMMARY_SECONDS = 10.0
"""What a job that waited out its deadline still gets: enough for the summary by the rules."""


class Stages:
    def __init__(self, lease: JobLease, backends: Backends) -> None:
        self._lease = lease
        self._job = lease.job
        self._backends = backends
        self._settings = backends.settings
        self._peers = backends.peers
        self._pipeline = Pipeline(backends, lease.job)
        self._options = ReviewOptions.FromString(lease.job.options)
        self._portion = portion_of(lease.job)
        self._retrier = StageRetrier(lease, backends.settings.outage_seconds)

    async def run(self) -> None:
        if self._job.leased_from == JobQueue.TRIAGE:
            # Every job waits for triage, so its calls go first in the services.
            current_lane.set(JobQueue.FAST)
            await self._triage()
            return
        current_lane.set(lane_of(self._job))
        checkpoints = Checkpoints(self._lease, self._backends)
        await checkpoints.forget_damaged(DRAFT)
        if DRAFT not in checkpoints.own:
            await checkpoints.forget_damaged(*checkpoints.own)
            await self._read_and_review(checkpoints)
        if JobStage.SUMMARY in plan_for(self._options.outcome):
            await self._summarize(checkpoints)
        else:
            await self._finish(checkpoints, None, whole=True)

    async def _triage(self) -> None:
        peers, seconds = self._peers, self._settings.triage_seconds

        async def look(step: TraceStep) -> Route:
            request = ProbeRequest(source=self._source())
            probe = await peers.call(peers.parser.Probe, request, seconds)
            type = self._options.type_hint
            if pages := len(pages_in(self._portion, range(1, probe.page_count + 1))):
                probe.page_count, probe.ocr_page_count = pages, min(probe.ocr_page_count, pages)
            if probe.opening_text and not type:
                text = ClassifyRequest(opening_text=probe.opening_text)
                type = (await peers.call(peers.structurer.Classify, text, seconds)).type
            return choose_route(probe, type, self._job.urgent, self._settings, bulk=self._job.bulk)

        route = await self._retrier.run(JobStage.TRIAGE, look)
        waiting = {"state": State.QUEUED, "stage": JobStage.PARSE}
        self._hand_over(queue_of(route), "", route=route.SerializeToString(), **waiting)

    async def _read_and_review(self, checkpoints: Checkpoints) -> None:
        parsed = await self._parse(checkpoints)
        await self._add_members(members.of_files(self._job, parsed.members))
        pages = pages_in(self._portion, parsed.ocr_pages)
        unread: dict[int, str] = {}
        if pages:
            scans = OcrStage(
                self._lease, self._backends, self._pipeline, checkpoints, self._retrier
            )
            unread = await scans.read(self._source(), pages, parsed.fingerprint)
            if self._lease.rereading and self._degraded_pages(checkpoints):
                raise PinciteError(Reason.UNAVAILABLE, "Degraded pages could not be read again.")
            self._lease.report(stage=JobStage.STRUCTURE)
        self._backends.transport.announce(self._job.id)

        async def analyze(step: TraceStep) -> Checkpoint:
            draft = checkpoints.draft(DRAFT)
            request = AnalyzeRequest(
                content_key=checkpoints.own[CONTENT].key,
                ocr_page_keys=[checkpoints.own[page_name(p)].key for p in pages if p not in unread],
                unread_pages=unread,
                options=self._options_for(parsed),
                portion=self._portion if self._portion.number else None,
                max_portions=0 if self._options.as_one else self._settings.max_members,
            )
            response = await self._pipeline.analyze(request, draft.key)
            step.versions = versions_of(response)
            return replace(draft, shareable=False, detail=response.SerializeToString())

        last = plan_for(self._options.outcome)[-1]
        reviewed = await self._retrier.run(JobStage.STRUCTURE, analyze)
        if portions := AnalyzeResponse.FromString(reviewed.detail).portions:
            # The division is for good: other jobs now answer for the rest of the file.
            self._portion, *further = portions
            own = self._portion.SerializeToString()
            await self._add_members(members.of_portions(self._job, further), portion=own)
        checkpoints.keep(reviewed, stage=last)

    async def _add_members(self, found: Iterable[members.Member], **values: object) -> None:
        if count := await asyncio.to_thread(self._lease.add_members, found, **values):
            self._backends.transport.wake_workers(JobQueue.TRIAGE, count)

    def _options_for(self, parsed: ParseResponse) -> ReviewOptions:
        """A list of names or a covering mail is no contract. A hint is for what they carry."""
        options = options_for(self._backends.database, self._job)
        format = Route.FromString(self._job.route or b"").format
        if format in (FORMAT_ZIP, FORMAT_MAIL) and parsed.has_members:
            options.type_hint = "other"
        return options

    def _degraded_pages(self, checkpoints: Checkpoints) -> list[int]:
        parsed = ParseResponse.FromString(checkpoints.own[CONTENT].detail)
        readings = {
            p: checkpoints.own.get(page_name(p)) for p in pages_in(self._portion, parsed.ocr_pages)
        }
        return [
            page for page, reading in readings.items() if reading and reading.detail == DEGRADED
        ]

    async def _parse(self, checkpoints: Checkpoints) -> ParseResponse:
        pages = [str(page) for page in self._pipeline.pages_to_parse if page]

        async def parse(step: TraceStep) -> Checkpoint:
            # Only the parser knows its code and libraries, since its image is not the worker's.
            content = checkpoints.draft(CONTENT, await self._pipeline.parser_build(), *pages)
            if checkpoints.holds(content):
                step.result = "REUSED"
                return checkpoints.own[CONTENT]
            if borrowed := await checkpoints.borrow(content):
                step.result = "REUSED"
                return borrowed
            response = await self._pipeline.parse(
                self._source(), content.key, members_folder(self._job.id)
            )
            # During an upgrade, a replica of another build may have answered.
            recipe = checkpoints.draft(CONTENT, response.fingerprint, *pages).recipe
            return replace(content, recipe=recipe, detail=response.SerializeToString())

        content = await self._retrier.run(JobStage.PARSE, parse)
        parsed = ParseResponse.FromString(content.detail)
        if content is checkpoints.own.get(CONTENT):  # keeping it again would count as progress
            return parsed
        # Signatures depend on the trusted roots and the date, and members on the password.
        if parsed.signed or parsed.has_members:
            content = replace(content, recipe="", shareable=False)
        checkpoints.keep(content, stage=JobStage.OCR if parsed.ocr_pages else JobStage.STRUCTURE)
        return parsed

    async def _summarize(self, checkpoints: Checkpoints) -> None:
        draft = checkpoints.own[DRAFT]
        review = AnalyzeResponse.FromString(draft.detail)

        in_lane = self._job.leased_from != JobQueue.SUMMARY

        async def summarize(step: TraceStep) -> Summary | None:
            """Returns the summary, or None if it would keep a lane's worker waiting for a model."""
            # The wait counts against the deadline, so a swamped model cannot build up a backlog.
            waited = 0 if in_lane else time.time() - self._job.queued_at
            seconds = max(self._settings.summary_seconds - waited, MIN_SUMMARY_SECONDS)
            if in_lane and await self._pipeline.has_model(seconds):
                return None
            summary = await self._pipeline.summarize(draft.key, review, seconds)
            step.versions["model"] = summary.model
            return summary

        try:
            summary, whole = await self._retrier.run(JobStage.SUMMARY, summarize), True
        except PinciteError as error:
            if self._lease.rereading:  # the current revision has its summary, so it stays
                raise
            self._retrier.give_up(JobStage.SUMMARY, error)
            summary, whole = Summary(fallback_reason=error.message), False
        if summary is None:
            self._hand_over(JobQueue.SUMMARY, current_lane.get())
        else:
            await self._finish(checkpoints, summary, whole=whole)

    async def _finish(
        self, checkpoints: Checkpoints, summary: Summary | None, *, whole: bool
    ) -> None:
        draft = checkpoints.own[DRAFT]
        review = AnalyzeResponse.FromString(draft.detail)
        addendum = file_metadata(self._job)
        addendum.MergeFrom(Analysis(summary=summary))
        revision = Revision(draft.key, addendum.SerializeToString(), review.type, review.language)
        is_read = not review.unread_pages and not review.digest.unread_parts
        state = State.SUCCEEDED if whole and is_read else State.PARTIAL
        unread, degraded = list(review.unread_pages), self._degraded_pages(checkpoints)
        columns = digest_columns(review.digest)
        if self._job.index_state:
            columns |= await index_draft(self._lease, self._peers, self._retrier, draft.key)
        reviewed, abstract = await carried_over(self._backends, self._job, revision)
        versions = versions_of(review, summary)
        self._lease.finish(
            state, revision, unread, degraded, versions, abstract, **columns | reviewed
        )
        parsed = ParseResponse.FromString(checkpoints.own[CONTENT].detail)
        _count_pages(parsed, self._portion, unread, degraded)
        if not self._lease.rereading:
            took = time.time() - self._job.created_at
            metrics.JOB.labels(current_lane.get(), state).observe(took)

    def _hand_over(self, queue: JobQueue, lane: str, **values: object) -> None:
        self._lease.hand_over(queue, lane, **values)
        self._backends.transport.wake_workers(queue)

    def _source(self) -> Source:
        return self._pipeline.source(
            passwords.unseal(self._job.password, self._settings.secret_key)
        )


def _count_pages(
    parsed: ParseResponse, portion: Portion, unread: list[int], degraded: list[int]
) -> None:
    sources = dict.fromkeys(range(1, parsed.page_count + 1), "text_layer")
    for source, pages in (
        ("ocr", parsed.ocr_pages),
        ("degraded_ocr", degraded),
        ("unread", unread),
    ):
        sources |= dict.fromkeys(pages, source)
    for source, count in Counter(sources[page] for page in pages_in(portion, sources)).items():
        metrics.PAGES.labels(source).inc(count)
