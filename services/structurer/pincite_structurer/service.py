"""The structurer's gRPC face."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import TypeVar

import grpc

from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import open_store
from pincite.runtime.priority import FastLaneSemaphore
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import authoring_pb2_grpc, structurer_pb2_grpc
from pincite.v1 import structurer_pb2 as pb
from pincite.v1.amendments_pb2 import (
    GetChoicesRequest,
    RecheckRequest,
    RecheckResponse,
    VerifyEditsRequest,
    VerifyEditsResponse,
)
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Portion
from pincite.v1.expansion_pb2 import ExpandQueryRequest, ExpandQueryResponse
from pincite.v1.packs_pb2 import GetPacksRequest, PackSet
from pincite.v1.piece_pb2 import Piece
from pincite.v1.prompts_pb2 import Prompts
from pincite.v1.review_pb2 import ReviewChoices
from pincite.v1.versions_pb2 import CompareRequest
from pincite_structurer.authoring_service import Authoring
from pincite_structurer.clinical.terminology import expand_query
from pincite_structurer.clinical.terminology.lexicon import lexicon_of
from pincite_structurer.document.doctypes import classify
from pincite_structurer.packs.archive import PackArchive
from pincite_structurer.packs.choices import choices_for, deal_term_choices, labels_of
from pincite_structurer.packs.prompts import prompts_for
from pincite_structurer.packs.watcher import PackWatcher
from pincite_structurer.read_documents import ReadDocuments
from pincite_structurer.settings import StructurerSettings
from pincite_structurer.stored import analyzing, keep, rechecking, verifying

# The work holds the interpreter's lock, so more threads would not be faster. The second one lets
# a contract pass while a long step of a bulk job runs.
SLOTS = 2
FORGETTING_SECONDS = 60

T = TypeVar("T")

GC_THRESHOLD = 100_000
"""Objects. A long table makes millions, and at the usual 700 they are searched again and again."""


class Structurer(structurer_pb2_grpc.StructurerServiceServicer):
    def __init__(self, store: CheckedStore, watcher: PackWatcher) -> None:
        self._store = store
        self._watcher = watcher
        self._archive = PackArchive(store, watcher)
        self._kept = ReadDocuments()
        self._semaphore = FastLaneSemaphore(SLOTS)

    async def Classify(self, request: pb.ClassifyRequest, context: Context) -> pb.ClassifyResponse:
        packs = self._watcher.packs
        guess = await self.in_turn(lambda: classify(request.opening_text, packs))
        return pb.ClassifyResponse(type=guess)

    async def Analyze(self, request: pb.AnalyzeRequest, context: Context) -> pb.AnalyzeResponse:
        analysis, portions = Analysis(), list[Portion]()
        await self._in_turns(
            analyzing(analysis, portions, request, self._store, self._archive, self._kept)
        )
        response = await asyncio.to_thread(keep, analysis, request, self._store)
        response.portions.extend(portions)
        return response

    async def Recheck(self, request: RecheckRequest, context: Context) -> RecheckResponse:
        await self._in_turns(rechecking(request, self._store, self._archive, self._kept))
        return RecheckResponse()

    async def VerifyEdits(
        self, request: VerifyEditsRequest, context: Context
    ) -> VerifyEditsResponse:
        await self._in_turns(verifying(request, self._store, self._archive))
        return VerifyEditsResponse(findings=request.findings)

    async def GetChoices(self, request: GetChoicesRequest, context: Context) -> ReviewChoices:
        if request.all_labels:
            return ReviewChoices(labels=labels_of(request.language, self._watcher.packs))
        if request.all_deal_terms:
            terms = deal_term_choices(request.language, self._watcher.packs)
            return ReviewChoices(deal_terms=terms)
        packs = await asyncio.to_thread(self._archive.if_runnable, request.packs_sha256)
        choices = choices_for(request.type, request.language, packs or self._watcher.packs)
        choices.outdated = packs is None
        return choices

    async def GetPrompts(self, request: pb.GetPromptsRequest, context: Context) -> Prompts:
        packs = await asyncio.to_thread(self._archive.get, request.packs_sha256)
        return prompts_for(request.type, request.language, packs)

    async def GetPacks(self, request: GetPacksRequest, context: Context) -> PackSet:
        return self._archive.in_force()

    async def Compare(self, request: CompareRequest, context: Context) -> AsyncIterator[Piece]:
        from pincite_structurer.compare.stored import comparing  # few jobs are ever compared

        work = comparing(request, self._store, self._archive)
        while (piece := await self.in_turn(lambda: next(work, None))) is not None:
            if piece.data:
                yield piece

    async def ExpandQuery(
        self, request: ExpandQueryRequest, context: Context
    ) -> ExpandQueryResponse:
        # It takes no turn: it is quick, and a search must not wait behind analyses.
        return await asyncio.to_thread(expand_query, request, self._watcher.packs)

    async def forget_idle_documents(self) -> None:
        while True:
            await asyncio.sleep(FORGETTING_SECONDS)
            self._kept.forget_idle()

    async def _in_turns(self, steps: Iterator[str]) -> None:
        """Content is fetched in the first step, so callers who wait hold none of it in memory."""
        while await self.in_turn(lambda: next(steps, None)):
            pass

    async def in_turn(self, work: Callable[[], T]) -> T:
        async with self._semaphore.take():
            running = asyncio.ensure_future(asyncio.to_thread(work))
            try:
                return await asyncio.shield(running)
            except asyncio.CancelledError:
                # A thread cannot be stopped, so its turn lasts until the step in hand ends.
                await asyncio.gather(running, return_exceptions=True)
                raise


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[None]:
    settings = StructurerSettings()
    gc.set_threshold(GC_THRESHOLD)
    # A large dictionary's lexicon takes a second to build, which no job or query should wait for.
    watcher = PackWatcher(settings.packs, lexicon_of, settings.packs_last_good)
    servicer = Structurer(store := open_store(), watcher)
    structurer_pb2_grpc.add_StructurerServiceServicer_to_server(servicer, server)
    authoring = Authoring(store, watcher, servicer.in_turn)
    authoring_pb2_grpc.add_AuthoringServiceServicer_to_server(authoring, server)
    watching = asyncio.create_task(watcher.watch(settings.packs_poll_seconds))
    forgetting = asyncio.create_task(servicer.forget_idle_documents())
    try:
        yield
    finally:
        watching.cancel()
        forgetting.cancel()
