"""The inference service: briefs for a model, and the model's claims checked against the source."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import partial

import grpc

from pincite.errors import PinciteError, Reason
from pincite.runtime.cores import usable_cores
from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import open_store
from pincite.runtime.priority import FastLaneSemaphore
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import inference_pb2 as pb
from pincite.v1 import inference_pb2_grpc
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.summary_pb2 import Claim, Summary
from pincite.v1.vectors_pb2 import Vectors
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Briefing, Budget
from pincite_inference.model_review import ModelReview
from pincite_inference.models.fallback import FallbackChain
from pincite_inference.settings import EMBEDDING_FOLDER, InferenceSettings
from pincite_inference.summaries import model_summary, rules_summary
from pincite_inference.training_examples import examples_from
from pincite_inference.vectors import Embeddings
from pincite_inference.vocabulary import ESTIMATED

DEFAULT_SECONDS = 600.0  # for a caller that sets no deadline
# The model must stop this long before the caller's deadline, or a fifth before a short one.
RESERVE_SECONDS = 5.0
RESERVE_SHARE = 0.2
MOST_SOURCES = 4  # documents read for one question, each in a call or two


class Servicer(inference_pb2_grpc.InferenceServiceServicer):
    def __init__(
        self,
        store: CheckedStore,
        briefer: Briefer,
        chain: FallbackChain | None,
        embeddings: Embeddings | None,
    ) -> None:
        self._store = store
        self._briefer = briefer
        self._chain = chain
        self._embeddings = embeddings
        self._semaphore = FastLaneSemaphore(usable_cores())

    async def Summarize(self, request: pb.SummarizeRequest, context: Context) -> Summary:
        deadline = _model_deadline(context)
        build = partial(self._briefer.for_review, prompts=request.prompts)
        analysis, briefing = await self._brief(request.analysis_key, build)
        if not (self._chain and briefing.briefs):
            return rules_summary(analysis, briefing)
        asked = ModelReview(analysis, briefing, is_question=False)
        async with aclosing(asked.claims(self._chain, self._semaphore, deadline)) as stream:
            claims = [claim async for claim in stream]
        return model_summary(analysis, briefing, claims, asked.models, asked.unfinished)

    async def Answer(self, request: pb.AnswerRequest, context: Context) -> AsyncIterator[Claim]:
        build = partial(
            self._briefer.for_question, prompts=request.prompts, question=request.question
        )
        answer = self._answer(self._model(), request.analysis_key, build, _model_deadline(context))
        async with aclosing(answer):
            async for claim in answer:
                yield claim

    async def AnswerAcross(
        self, request: pb.AnswerAcrossRequest, context: Context
    ) -> AsyncIterator[pb.SourcedClaim]:
        chain, deadline = self._model(), _model_deadline(context)
        self._briefer.check(request.question)
        for place, source in enumerate(request.sources[:MOST_SOURCES]):
            build = partial(
                self._briefer.for_found,
                prompts=source.prompts,
                question=request.question,
                found=source.passages,
            )
            async with aclosing(self._answer(chain, source.analysis_key, build, deadline)) as told:
                async for claim in told:
                    yield pb.SourcedClaim(source=place, claim=claim)

    async def EmbedQuery(self, request: pb.EmbedQueryRequest, context: Context) -> Vectors:
        return await self._embedding().of_query(request.query)

    async def EmbedTexts(
        self, request: pb.EmbedTextsRequest, context: Context
    ) -> pb.EmbedTextsResponse:
        embedding = self._embedding()
        key = await embedding.of_stored(self._store, request.texts_key)
        return pb.EmbedTextsResponse(vectors_key=key, model=embedding.fingerprint)

    async def ListLessons(
        self, request: pb.ListLessonsRequest, context: Context
    ) -> AsyncIterator[pb.Lesson]:
        async with self._semaphore.take():
            stored = await asyncio.to_thread(self._store.get, request.analysis_key)
            given = (Analysis.FromString(stored), request.prompts, self._briefer)
            examples = await asyncio.to_thread(examples_from, *given)
        for example in examples:
            yield example

    async def GetModel(self, request: pb.GetModelRequest, context: Context) -> pb.Model:
        fingerprint = self._embeddings.fingerprint if self._embeddings else ""
        return pb.Model(configured=self._chain is not None, embedding=fingerprint)

    def _model(self) -> FallbackChain:
        if not self._chain:
            raise PinciteError(
                Reason.MODEL_UNAVAILABLE,
                "Questions need a language model. Set PINCITE_LLM_GGUF, PINCITE_LLM_URL or "
                "PINCITE_TRITON for the server.",
            )
        return self._chain

    def _embedding(self) -> Embeddings:
        if not self._embeddings:
            message = "There is no embedding model. Run `pincite llm embedding` on the server."
            raise PinciteError(Reason.MODEL_UNAVAILABLE, message)
        return self._embeddings

    async def _answer(
        self, chain: FallbackChain, key: str, build: Callable[[Analysis], Briefing], deadline: float
    ) -> AsyncGenerator[Claim, None]:
        analysis, briefing = await self._brief(key, build)
        asked = ModelReview(analysis, briefing, is_question=True)
        async with aclosing(asked.claims(chain, self._semaphore, deadline)) as stream:
            async for claim in stream:
                yield claim
        if asked.unfinished:
            message = asked.unfinished[0][1].message(analysis.language)
            raise PinciteError(Reason.MODEL_UNAVAILABLE, message)

    async def _brief(
        self, key: str, build: Callable[[Analysis], Briefing]
    ) -> tuple[Analysis, Briefing]:
        async with self._semaphore.take():
            analysis = Analysis.FromString(await asyncio.to_thread(self._store.get, key))
            return analysis, await asyncio.to_thread(build, analysis)


def _model_deadline(context: Context) -> float:
    remaining = context.time_remaining()
    seconds = DEFAULT_SECONDS if remaining is None else remaining
    return (
        asyncio.get_running_loop().time() + seconds - min(RESERVE_SECONDS, RESERVE_SHARE * seconds)
    )


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[None]:
    settings = InferenceSettings()
    folder = settings.models / EMBEDDING_FOLDER
    embeddings = Embeddings(folder) if folder.exists() else None
    async with AsyncExitStack() as stack:
        chain, similarities = None, None
        # With no model, nothing heavy is imported.
        if settings.names_a_model:
            from pincite_inference.models.assembly import open_chain

            chain = await stack.enter_async_context(open_chain(settings))
            similarities = embeddings.similarities if embeddings else None
        vocabulary = chain.vocabulary if chain else ESTIMATED
        budget = Budget(vocabulary, settings.call_tokens, settings.document_tokens)
        servicer = Servicer(open_store(), Briefer(budget, similarities), chain, embeddings)
        inference_pb2_grpc.add_InferenceServiceServicer_to_server(servicer, server)
        yield
