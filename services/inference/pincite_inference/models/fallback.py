"""Tries the models in order of preference. If all fail, only the rules' results remain."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from itertools import product

from prometheus_client import Counter

from pincite.runtime.priority import PrioritySemaphore
from pincite_inference.models.breaker import Breaker
from pincite_inference.models.chat import Chat, Model, ModelError
from pincite_inference.replies import DraftClaim, ReplyReader
from pincite_inference.vocabulary import ModelVocabulary
from pincite_inference.wording import Trouble

log = logging.getLogger(__name__)
CALLS = Counter("pincite_model_calls", "Calls to a model, by how they ended.", ["model", "ending"])
_TOKENS = Counter("pincite_model_tokens", "Tokens sent to a model, and written by it.", ["kind"])
PROMPT_TOKENS, OUTPUT_TOKENS = _TOKENS.labels("prompt"), _TOKENS.labels("output")

OnDraft = Callable[[str, DraftClaim], Awaitable[None]]
"""Takes the name of a model and a claim that it has just finished writing."""


@dataclass(frozen=True)
class Backend:
    model: Model
    breaker: Breaker
    has_room: Callable[[], Awaitable[bool]] | None = None

    async def is_usable(self) -> bool:
        return self.breaker.allows() and (self.has_room is None or await self.has_room())


class FallbackChain:
    def __init__(
        self,
        backends: Sequence[Backend],
        vocabulary: ModelVocabulary,
        slots: int,
        max_documents: int,
        call_seconds: float,
    ) -> None:
        self._backends = backends
        self.vocabulary = vocabulary
        self._semaphore = PrioritySemaphore(slots)
        self._free_places = max_documents
        self._call_seconds = call_seconds
        # Prometheus's rate() misses the first rise of a series that did not start at 0.
        for backend, ending in product(backends, ("ok", *Trouble)):
            CALLS.labels(backend.model.name, ending)

    @contextmanager
    def place(self) -> Iterator[None]:
        """Reserves a document's queue slot, or fails at once: waiting would miss the deadline."""
        if not self._free_places:
            raise ModelError(Trouble.SWAMPED)
        self._free_places -= 1
        try:
            yield
        finally:
            self._free_places += 1

    async def ask(self, chat: Chat, deadline: float, on_draft: OnDraft) -> str:
        """Returns the name of the model that finished. `deadline` is on the loop's clock."""
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout_at(deadline) as waiting, self._semaphore.take():
                waiting.reschedule(None)  # from here each call keeps the time, and takes the blame
                failure = ModelError(Trouble.RESTING)
                for backend in self._backends:
                    if not await backend.is_usable():
                        continue
                    seconds = min(self._call_seconds, deadline - loop.time())
                    if seconds <= 0:
                        raise TimeoutError
                    try:
                        await self._call(backend, chat, seconds, on_draft)
                    except ModelError as error:
                        failure = error
                    else:
                        return backend.model.name
                raise failure
        except TimeoutError:
            raise ModelError(Trouble.LATE) from None

    async def _call(self, backend: Backend, chat: Chat, seconds: float, on_draft: OnDraft) -> None:
        name, reader, count = backend.model.name, ReplyReader(), self.vocabulary.count
        PROMPT_TOKENS.inc(count(self.vocabulary.prompt(chat.instructions, chat.message)))
        try:
            await _read_reply(backend.model, chat, seconds, reader, on_draft)
        except ModelError as error:
            backend.breaker.failed()
            CALLS.labels(name, error.trouble).inc()
            log.warning("model %s is %s: %s", name, error.trouble, error.detail)
            raise
        finally:
            OUTPUT_TOKENS.inc(count(reader.reply))
        backend.breaker.succeeded()
        CALLS.labels(name, "ok").inc()


async def _read_reply(
    model: Model, chat: Chat, seconds: float, reader: ReplyReader, on_draft: OnDraft
) -> None:
    try:
        async with asyncio.timeout(seconds), aclosing(model.reply(chat, seconds)) as pieces:
            async for piece in pieces:
                for draft in reader.feed(piece):
                    await on_draft(model.name, draft)
        reader.finish()
    except TimeoutError:
        raise ModelError(Trouble.LATE, f"no whole reply in {seconds:.0f} s") from None
    except ValueError as error:
        raise ModelError(Trouble.GARBLED, "the reply does not follow the schema") from error
