"""The models in order of preference. Below the last rung there are only the rules."""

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
from pincite_inference.replies import Draft, ReplyReader
from pincite_inference.vocabulary import Vocabulary
from pincite_inference.wording import Trouble

log = logging.getLogger(__name__)
CALLS = Counter("pincite_model_calls", "Calls to a model, by how they ended.", ["model", "ending"])
_TOKENS = Counter("pincite_model_tokens", "Tokens sent to a model, and written by it.", ["kind"])
PROMPT_TOKENS, OUTPUT_TOKENS = _TOKENS.labels("prompt"), _TOKENS.labels("output")

OnDraft = Callable[[str, Draft], Awaitable[None]]
"""Takes the name of a model and a claim that it has just finished writing."""


@dataclass(frozen=True)
class Rung:
    model: Model
    breaker: Breaker
    has_room: Callable[[], Awaitable[bool]] | None = None

    async def is_usable(self) -> bool:
        return self.breaker.allows() and (self.has_room is None or await self.has_room())


class Ladder:
    def __init__(
        self,
        rungs: Sequence[Rung],
        vocabulary: Vocabulary,
        slots: int,
        max_documents: int,
        call_seconds: float,
    ) -> None:
        self._rungs = rungs
        self.vocabulary = vocabulary
        self._semaphore = PrioritySemaphore(slots)
        self._free_places = max_documents
        self._call_seconds = call_seconds
        # Prometheus's rate() misses the first rise of a series that did not start at 0.
        for rung, ending in product(rungs, ("ok", *Trouble)):
            CALLS.labels(rung.model.name, ending)

    @contextmanager
    def place(self) -> Iterator[None]:
        """A document's place in the queue. With none free, waiting would only end in lateness."""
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
                for rung in self._rungs:
                    if not await rung.is_usable():
                        continue
                    seconds = min(self._call_seconds, deadline - loop.time())
                    if seconds <= 0:
                        raise TimeoutError
                    try:
                        await self._call(rung, chat, seconds, on_draft)
                    except ModelError as error:
                        failure = error
                    else:
                        return rung.model.name
                raise failure
        except TimeoutError:
            raise ModelError(Trouble.LATE) from None

    async def _call(self, rung: Rung, chat: Chat, seconds: float, on_draft: OnDraft) -> None:
        name, reader, count = rung.model.name, ReplyReader(), self.vocabulary.count
        PROMPT_TOKENS.inc(count(self.vocabulary.prompt(chat.instructions, chat.message)))
        try:
            await _read_reply(rung.model, chat, seconds, reader, on_draft)
        except ModelError as error:
            rung.breaker.failed()
            CALLS.labels(name, error.trouble).inc()
            log.warning("model %s is %s: %s", name, error.trouble, error.detail)
            raise
        finally:
            OUTPUT_TOKENS.inc(count(reader.reply))
        rung.breaker.succeeded()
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
