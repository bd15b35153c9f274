"""One document's calls to the model, and the claims that come of them."""

import asyncio
from collections.abc import AsyncGenerator

from prometheus_client import Counter

from pincite.runtime.priority import FastLaneSemaphore
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.summary_pb2 import Claim
from pincite_inference.briefs.packing import Brief, Briefing
from pincite_inference.briefs.quotable import quotable
from pincite_inference.models.chat import Chat, ModelError
from pincite_inference.models.fallback import FallbackChain
from pincite_inference.replies import DraftClaim, answer_schema, review_schema
from pincite_inference.verifier import Verifier
from pincite_inference.wording import Trouble

CLAIMS = Counter("pincite_model_claims", "Claims that a model made, by their doubt.", ["doubt"])
_CLAIMS_BY_DOUBT = {doubt: CLAIMS.labels(name) for name, doubt in summary_pb2.Doubt.items()}


class ModelReview:
    def __init__(self, analysis: Analysis, briefing: Briefing, *, is_question: bool) -> None:
        self.models: set[str] = set()
        """The models that made a claim or finished a reply."""
        self.unfinished: list[tuple[Brief, Trouble]] = []
        self._text = analysis.document.text
        self._briefing = briefing
        self._is_question = is_question
        self._known_fields = {field.name for field in analysis.fields}
        self._verifier = Verifier(analysis, briefing.lexicon)
        self._claims: asyncio.Queue[Claim | None] = asyncio.Queue()

    async def claims(
        self, chain: FallbackChain, semaphore: FastLaneSemaphore, deadline: float
    ) -> AsyncGenerator[Claim, None]:
        """Yields each claim once, as soon as it is checked. Closing this cancels the calls."""
        calls = asyncio.create_task(self._ask_all(chain, semaphore, deadline))
        calls.add_done_callback(lambda _: self._claims.put_nowait(None))
        told = set()
        try:
            while claim := await self._claims.get():
                if (gist := (claim.text, claim.field, claim.doubt)) not in told:
                    told.add(gist)
                    _CLAIMS_BY_DOUBT[claim.doubt].inc()
                    yield claim
            await calls
        finally:
            calls.cancel()

    async def _ask_all(
        self, chain: FallbackChain, semaphore: FastLaneSemaphore, deadline: float
    ) -> None:
        try:
            with chain.place():
                async with asyncio.TaskGroup() as calls:
                    for brief in self._briefing.briefs:
                        calls.create_task(self._ask(brief, chain, semaphore, deadline))
        except ModelError as error:
            self.unfinished = [(brief, error.trouble) for brief in self._briefing.briefs]

    async def _ask(
        self, brief: Brief, chain: FallbackChain, semaphore: FastLaneSemaphore, deadline: float
    ) -> None:
        missing = [name for name in brief.topic.fields if name not in self._known_fields]

        async def check(model: str, draft: DraftClaim) -> None:
            if draft.kind == summary_pb2.CLAIM_KIND_FACT and draft.field not in missing:
                raise ValueError("the schema does not offer this field")
            async with semaphore.take():
                claim = await asyncio.to_thread(self._verifier.check, draft, brief)
            self.models.add(model)
            self._claims.put_nowait(claim)

        if not (quotes := quotable(self._text, brief)):
            return
        schema = answer_schema(quotes) if self._is_question else review_schema(quotes, missing)
        chat = Chat(self._briefing.instructions, brief.message, schema)
        try:
            self.models.add(await chain.ask(chat, deadline, check))
        except ModelError as error:
            self.unfinished.append((brief, error.trouble))
