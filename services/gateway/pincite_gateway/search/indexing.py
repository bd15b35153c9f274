"""Adds one analysis and its embeddings to the search index."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pincite.errors import PinciteError
from pincite.v1.inference_pb2 import EmbedTextsRequest, GetModelRequest
from pincite.v1.knowledge_pb2 import IndexJobRequest, PrepareTextsRequest
from pincite_gateway.jobs.index_state import IndexState
from pincite_gateway.jobs.plan import BROKEN, WORTH_WAITING_OUT
from pincite_gateway.storage.backends import job_folder
from pincite_gateway.storage.peers import Peers
from pincite_gateway.storage.tables import JobRow

CALL_SECONDS = 120.0
SECONDS_A_CHUNK = 0.5
"""Fifty times what a small model takes on one core, since replicas are shared."""
AGAIN_SECONDS = 5.0
MAX_TRIES = 4
"""For calls that break or run late, which the document may be the cause of."""


@dataclass(frozen=True)
class IndexResult:
    index_id: str
    embedding: str
    """The model's fingerprint, or empty."""
    trouble: str | None = None
    """Why the job has no vectors by that model."""

    @property
    def stamp(self) -> str:
        """Identifies the index and the model. A job with an older stamp is indexed again."""
        return f"{self.index_id}/{self.embedding}"

    def columns(self, job: JobRow) -> dict[str, Any]:
        """Returns the job's index columns. Unembedded, it stays stale until its tries run out."""
        tries = (job.index_tries + 1) % MAX_TRIES if self.trouble else 0
        stamp = IndexResult(self.index_id, "").stamp if tries else self.stamp
        done = {"index_state": IndexState.DONE, "index_error": self.trouble, "index_tries": tries}
        return done | {"index_id": stamp, "index_at": None}


async def index(peers: Peers, job: JobRow, revision: int, analysis_key: str) -> IndexResult:
    peers.check_not_down("knowledge")
    vectors_key, embedding, trouble = "", "", None
    with suppress(PinciteError):  # words are found meanwhile, and the stamp brings it back
        embedding = await embedding_model(peers)
    if embedding:
        try:
            vectors_key, embedding = await _embed(peers, job, analysis_key)
        except PinciteError as error:
            peers.check_not_down("knowledge")
            trouble = f"It is found by its words alone, since it was not embedded. {error.message}"
    request = IndexJobRequest(
        tenant=job.tenant,
        collection=job.collection,
        job_id=job.id,
        revision=revision,
        file_name=job.file_name,
        title=job.title,
        reference=job.reference,
        analysis_key=analysis_key,
        vectors_key=vectors_key,
    )
    response = await peers.call(peers.knowledge.IndexJob, request, CALL_SECONDS)
    return IndexResult(response.index_id, embedding, trouble)


def postponed_columns(job: JobRow, error: PinciteError) -> dict[str, Any]:
    """Returns the column values after indexing failed: a later try, or a final failure."""
    tries = job.index_tries + (error.reason not in WORTH_WAITING_OUT)
    if error.reason in WORTH_WAITING_OUT or (error.reason in BROKEN and tries < MAX_TRIES):
        again = {"index_at": time.time() + AGAIN_SECONDS, "index_tries": tries}
        return {"index_state": IndexState.WANTED, "index_error": error.message, **again}
    over = {"index_at": None, "index_tries": 0}
    return {"index_state": IndexState.FAILED, "index_error": error.message, **over}


async def embedding_model(peers: Peers) -> str:
    peers.check_not_down("inference")
    model = await peers.call(peers.inference.GetModel, GetModelRequest(), CALL_SECONDS)
    return model.embedding


async def _embed(peers: Peers, job: JobRow, analysis_key: str) -> tuple[str, str]:
    which = PrepareTextsRequest(analysis_key=analysis_key, folder=f"{job_folder(job.id)}/index")
    texts = await peers.call(peers.knowledge.PrepareTexts, which, CALL_SECONDS)
    request = EmbedTextsRequest(texts_key=texts.texts_key)
    seconds = CALL_SECONDS + texts.count * SECONDS_A_CHUNK
    vectors = await peers.call(peers.inference.EmbedTexts, request, seconds)
    return vectors.vectors_key, vectors.model
