"""The knowledge service's gRPC interface."""

import asyncio
import hashlib
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar

import grpc

from pincite.runtime.cores import usable_cores
from pincite.runtime.objects import ObjectStore, open_store, open_unchecked
from pincite.runtime.priority import FastLaneSemaphore
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import knowledge_pb2 as pb
from pincite.v1 import knowledge_pb2_grpc
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Chunk, Hits
from pincite.v1.vectors_pb2 import Vectors
from pincite_knowledge.chunks import chunks_of
from pincite_knowledge.durability import Durability
from pincite_knowledge.folders import index_id, reset, table_name
from pincite_knowledge.housekeeping import Housekeeping
from pincite_knowledge.passages import texts_of
from pincite_knowledge.settings import KnowledgeSettings

if TYPE_CHECKING:
    from pincite_knowledge.search_index import SearchIndex

WRITING_SLOTS = 2  # the work holds the interpreter's lock; the second lets a short job pass

T = TypeVar("T")


class Knowledge(knowledge_pb2_grpc.KnowledgeServiceServicer):
    def __init__(self, settings: KnowledgeSettings, folder: ObjectStore) -> None:
        self.housekeeping = Housekeeping(self._search_index, folder)
        self._settings = settings
        self._folder = folder
        self._durability = Durability(folder, settings.index_folder)
        self._store = open_store(settings)
        self._semaphore = FastLaneSemaphore(WRITING_SLOTS)
        self._searches = asyncio.Semaphore(usable_cores())  # they never wait behind an import
        self._opening = threading.Lock()
        self._opened: SearchIndex | None = None

    async def ListChunks(
        self, request: pb.ListChunksRequest, context: Context
    ) -> AsyncIterator[Chunk]:
        key = request.analysis_key
        for chunk in await self._in_turn(lambda: chunks_of(self._analysis(key).document)):
            yield chunk

    async def PrepareTexts(
        self, request: pb.PrepareTextsRequest, context: Context
    ) -> pb.PrepareTextsResponse:
        return await self._in_turn(lambda: self._prepare(request))

    async def IndexJob(self, request: pb.IndexJobRequest, context: Context) -> pb.IndexJobResponse:
        indexed = await self._in_turn(lambda: self._index(request))
        self.housekeeping.note_write(table_name(request.tenant), indexed.chunks)
        return indexed

    async def RemoveJobs(
        self, request: pb.RemoveJobsRequest, context: Context
    ) -> pb.RemoveJobsResponse:
        if request.job_ids:
            await self._in_turn(lambda: self._search_index().remove(request))
        return pb.RemoveJobsResponse()

    async def FindPassages(self, request: pb.FindPassagesRequest, context: Context) -> Hits:
        self.housekeeping.note_search(table_name(request.tenant))
        async with self._searches:
            return await asyncio.to_thread(lambda: self._search_index().find(request))

    async def FindJobs(self, request: pb.FindJobsRequest, context: Context) -> pb.FindJobsResponse:
        self.housekeeping.note_search(table_name(request.search.tenant))
        async with self._searches:
            return await asyncio.to_thread(lambda: self._search_index().find_jobs(request.search))

    async def GetIndex(self, request: pb.GetIndexRequest, context: Context) -> pb.Index:
        table = table_name(request.tenant)
        await asyncio.to_thread(self._durability.inspect_once, table)
        return pb.Index(id=await asyncio.to_thread(index_id, self._folder, table))

    async def ResetIndex(self, request: pb.ResetIndexRequest, context: Context) -> pb.Index:
        return pb.Index(id=await asyncio.to_thread(reset, self._folder, table_name(request.tenant)))

    def _prepare(self, request: pb.PrepareTextsRequest) -> pb.PrepareTextsResponse:
        analysis = self._analysis(request.analysis_key)
        texts = texts_of(analysis, chunks_of(analysis.document))
        data = texts.SerializeToString()
        key = f"{request.folder}/texts-{hashlib.sha256(data).hexdigest()[:32]}"
        self._store.put(key, data)
        return pb.PrepareTextsResponse(texts_key=key, count=len(texts.texts))

    def _index(self, job: pb.IndexJobRequest) -> pb.IndexJobResponse:
        vectors = Vectors.FromString(self._store.get(job.vectors_key)) if job.vectors_key else None
        return self._search_index().index(job, self._analysis(job.analysis_key), vectors)

    def _analysis(self, key: str) -> Analysis:
        return Analysis.FromString(self._store.get(key))

    def _search_index(self) -> "SearchIndex":
        """Loads the index on first use, so that an idle server does not hold the engine."""
        with self._opening:
            if self._opened is None:
                from pincite_knowledge.search_index import SearchIndex

                self._opened = SearchIndex(self._settings, self._folder, self._durability)
            return self._opened

    async def _in_turn(self, work: Callable[[], T]) -> T:
        async with self._semaphore.take():
            return await asyncio.to_thread(work)


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[None]:
    settings = KnowledgeSettings()
    servicer = Knowledge(settings, open_unchecked(settings.index_store))
    knowledge_pb2_grpc.add_KnowledgeServiceServicer_to_server(servicer, server)
    housekeeping = asyncio.create_task(servicer.housekeeping.run(settings.index_erase_seconds))
    try:
        yield
    finally:
        housekeeping.cancel()
