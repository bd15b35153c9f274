"""Embeddings for search, from a model that is loaded only when it is first needed."""

import asyncio
import hashlib
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pincite.runtime.digests import CheckedStore
from pincite.runtime.priority import FastLaneSemaphore
from pincite.v1.vectors_pb2 import Texts, Vectors
from pincite_inference.settings import no_model_in

if TYPE_CHECKING:
    from pincite_inference.embeddings import Embedder

TEXTS_A_TURN = 8  # a third of a second, after which an urgent job may pass or a cancelled one stop
SAMPLES, SAMPLE_BYTES = 64, 4096


class Embeddings:
    def __init__(self, folder: Path) -> None:
        self.fingerprint = _fingerprint(folder)
        self._folder = folder
        self._semaphore = FastLaneSemaphore(1)  # one run uses every core
        self._loading = threading.Lock()
        self._loaded: Embedder | None = None

    async def of_query(self, query: str) -> Vectors:
        """Embeds a query at once, without queueing, since somebody is waiting."""
        return await asyncio.to_thread(self._vectors, [query])

    async def of_stored(self, store: CheckedStore, texts_key: str) -> str:
        """The key of the vectors, which are made only if they are missing or damaged."""
        key = f"{texts_key}.{self.fingerprint}"
        if await asyncio.to_thread(store.is_whole, key):
            return key
        texts = Texts.FromString(await asyncio.to_thread(store.get, texts_key)).texts
        parts = []
        for start in range(0, len(texts), TEXTS_A_TURN):
            async with self._semaphore.take():
                some = texts[start : start + TEXTS_A_TURN]
                parts.append(await asyncio.to_thread(self._vectors, some))
        vectors = Vectors(
            model=self.fingerprint,
            dimensions=parts[0].dimensions if parts else 0,
            values=b"".join(part.values for part in parts),
        )
        await asyncio.to_thread(store.put, key, vectors.SerializeToString())
        return key

    def similarities(self, queries: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        return self._embedder().similarities(queries, texts)

    def _vectors(self, texts: Sequence[str]) -> Vectors:
        matrix = self._embedder().embed(texts)
        values = matrix.astype("<f4").tobytes()
        return Vectors(model=self.fingerprint, dimensions=matrix.shape[1], values=values)

    def _embedder(self) -> "Embedder":
        with self._loading:
            if self._loaded is None:
                from pincite_inference.embeddings import Embedder

                self._loaded = Embedder(self._folder)
            return self._loaded


def _fingerprint(folder: Path) -> str:
    """Hashes samples from all over the weights: hashing them whole would delay every start."""
    try:
        size = (folder / "model.onnx").stat().st_size
        digest = hashlib.sha256(str(size).encode())
        with (folder / "model.onnx").open("rb") as weights:
            for sample in range(SAMPLES):
                weights.seek(sample * size // SAMPLES)
                digest.update(weights.read(SAMPLE_BYTES))
    except OSError as error:
        raise no_model_in(folder) from error
    return digest.hexdigest()[:16]
