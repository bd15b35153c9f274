"""Serves search and collections."""

import asyncio
from collections.abc import AsyncIterator, Iterable

from pincite.errors import PinciteError, Reason
from pincite.runtime.protojson import to_json
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import library_pb2 as pb
from pincite.v1 import library_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, Role
from pincite.v1.inference_pb2 import AnswerAcrossRequest, AnswerSource
from pincite.v1.knowledge_pb2 import ListChunksRequest, ResetIndexRequest
from pincite.v1.piece_pb2 import Piece
from pincite.v1.review_pb2 import Labels
from pincite.v1.search_pb2 import Chunk, Hit, Hits, Stretch
from pincite.v1.structurer_pb2 import GetPromptsRequest
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.labels import labels_in
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.resources import filing_of
from pincite_gateway.jobs.validation import LANGUAGES, invalid
from pincite_gateway.search import repository
from pincite_gateway.search.deal_terms import in_each_language, known_terms
from pincite_gateway.search.indexing import CALL_SECONDS
from pincite_gateway.search.interpretation import interpret
from pincite_gateway.search.query import check_length, search
from pincite_gateway.storage import audit_log, tables
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.paging import page_of
from pincite_gateway.storage.tables import JobRow

PASSAGES_ASKED = 8

ROUTES = [
    RestRoute("GET", "/v1/search", "Search"),
    RestRoute("GET", "/v1/search/interpretation", "InterpretQuery"),
    RestRoute("GET", "/v1/labels", "GetLabels"),
    RestRoute("POST", "/v1/ask", "AskCollection"),
    RestRoute("GET", "/v1/collections", "ListCollections"),
    RestRoute("GET", "/v1/deal-terms", "ListDealTerms"),
    RestRoute("GET", "/v1/chunks", "ExportChunks"),
    RestRoute("POST", "/v1/index/rebuild", "RebuildIndex"),
]


class SearchServicer(library_pb2_grpc.LibraryServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._database = api.database
        self._peers = api.peers

    async def Search(self, request: pb.SearchRequest, context: Context) -> Hits:
        return (await self._search(await self._admit(context), request))[0]

    async def InterpretQuery(
        self, request: pb.InterpretQueryRequest, context: Context
    ) -> pb.Interpretation:
        await self._api.admit(context, ROLE_REVIEW)
        check_length(request.query)
        return interpret(request.query, await in_each_language(self._peers))

    async def GetLabels(self, request: pb.GetLabelsRequest, context: Context) -> Labels:
        await self._api.admit(context)
        return await labels_in(self._peers, request.language)

    async def AskCollection(
        self, request: pb.AskCollectionRequest, context: Context
    ) -> AsyncIterator[pb.Answer]:
        caller = await self._admit(context)
        if not request.question.strip():
            raise invalid("The question is empty.")
        wanted = pb.SearchRequest(
            query=request.question,
            collection=request.collection,
            filter=request.filter,
            page_size=PASSAGES_ASKED,
        )
        found, rows = await self._search(caller, wanted)
        asked = [rows[job_id] for job_id in dict.fromkeys(hit.job_id for hit in found.hits)]
        if not asked and found.waiting_documents:
            message = "Some documents are not in the search index yet. Try again soon."
            raise PinciteError(Reason.WRONG_STATE, message)
        if not asked:
            return
        sources = [await self._source(job, found.hits) for job in asked]
        question = AnswerAcrossRequest(question=request.question, sources=sources)
        seconds = self._api.backends.settings.summary_seconds
        async with self._peers.calling(
            self._peers.inference.AnswerAcross, question, seconds
        ) as answer:
            async for part in answer:
                job = asked[part.source]
                yield pb.Answer(
                    claim=part.claim, file_name=job.file_name, job_id=job.id, revision=job.revision
                )

    async def ListCollections(
        self, request: pb.ListCollectionsRequest, context: Context
    ) -> pb.ListCollectionsResponse:
        caller = await self._api.admit(context, ROLE_REVIEW)
        which = (caller, request.page_size, request.page_token)
        return await asyncio.to_thread(repository.collections, self._database, *which)

    async def ListDealTerms(
        self, request: pb.ListDealTermsRequest, context: Context
    ) -> pb.ListDealTermsResponse:
        await self._api.admit(context, ROLE_REVIEW)
        if request.language not in ("", *LANGUAGES):
            raise invalid("The language is zh or en.")
        return pb.ListDealTermsResponse(deal_terms=await known_terms(self._peers, request.language))

    async def ExportChunks(
        self, request: pb.ExportChunksRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, database = await self._admit(context), self._database
        which = (caller, request.collection)
        filed = await asyncio.to_thread(repository.filed_in, database, *which)
        read, token = filed & (tables.jobs.c.revision > 0), ""
        yield Piece(media_type="application/jsonl", file_name="chunks.jsonl")
        while True:
            rows, token = await asyncio.to_thread(
                page_of, database, tables.jobs, JobRow, read, 0, token
            )
            for job in rows:
                for piece in pieces(await self._chunks(caller, job)):
                    yield piece
            if not token:
                return

    async def RebuildIndex(
        self, request: pb.RebuildIndexRequest, context: Context
    ) -> pb.RebuildIndexResponse:
        tenant = (await self._admit(context, ROLE_ADMIN)).tenant
        reset = ResetIndexRequest(tenant=tenant)
        await self._peers.call(self._peers.knowledge.ResetIndex, reset, CALL_SECONDS)
        count = await asyncio.to_thread(
            repository.queue_stale, self._database, tenant, stamp="", failed_too=True
        )
        return pb.RebuildIndexResponse(documents=count)

    async def _admit(self, context: Context, role: "Role.ValueType" = ROLE_REVIEW) -> Caller:
        caller = await self._api.admit(context, role)
        if not self._api.backends.settings.indexing:
            message = "This server keeps no search index. Unset PINCITE_INDEXING to have one."
            raise PinciteError(Reason.MISCONFIGURED, message)
        return caller

    async def _search(
        self, caller: Caller, request: pb.SearchRequest
    ) -> tuple[Hits, dict[str, JobRow]]:
        found, rows = await search(self._database, self._peers, caller, request)
        # A hit shows a document's words, so it is a view of that document.
        shown = dict.fromkeys(hit.job_id for hit in found.hits)
        views = [
            audit_log.event(caller, rows[job_id], audit_log.Action.SEARCHED) for job_id in shown
        ]
        if views:
            await asyncio.to_thread(audit_log.note, self._database, *views)
        return found, rows

    async def _source(self, job: JobRow, hits: Iterable[Hit]) -> AnswerSource:
        revision = await asyncio.to_thread(jobs.revision, self._database, job.id, job.revision)
        if revision is None:
            raise PinciteError(Reason.CONFLICT, "A document was deleted just now. Ask again.")
        which = GetPromptsRequest(type=revision.type, language=revision.language)
        own = [hit for hit in hits if hit.job_id == job.id]
        quotes = [quote for hit in own for quote in (hit.table_header, hit.evidence)]
        return AnswerSource(
            analysis_key=revision.key,
            prompts=await self._peers.call(self._peers.structurer.GetPrompts, which, CALL_SECONDS),
            passages=[Stretch(start=quote.start, end=quote.end) for quote in quotes if quote.end],
        )

    async def _chunks(self, caller: Caller, job: JobRow) -> bytes:
        revision = await asyncio.to_thread(jobs.revision, self._database, job.id, job.revision)
        if revision is None:  # deleted meanwhile
            return b""
        request = ListChunksRequest(analysis_key=revision.key)
        async with self._peers.calling(
            self._peers.knowledge.ListChunks, request, CALL_SECONDS
        ) as stream:
            chunks = [chunk async for chunk in stream]
        facts = {"what": "chunks", "revision": job.revision}
        await self._api.note(caller, job, audit_log.Action.DOWNLOADED, facts)
        return await asyncio.to_thread(lambda: b"".join(_line(job, chunk) for chunk in chunks))


def _line(job: JobRow, chunk: Chunk) -> bytes:
    exported = pb.ExportedChunk(
        id=f"{job.id}-{job.revision}-{chunk.number}",
        job_id=job.id,
        revision=job.revision,
        file_name=job.file_name,
        filing=filing_of(job),
        chunk=chunk,
    )
    return f"{to_json(exported)}\n".encode()
