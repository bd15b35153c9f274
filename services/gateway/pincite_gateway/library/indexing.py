"""Carries one analysis, and its embeddings, into the search index."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pincite.errors import OUTAGES, PinciteError, Reason
from pincite.v1.inference_pb2 import EmbedTextsRequest, GetModelRequest
from pincite.v1.knowledge_pb2 import IndexJobRequest, PrepareTextsRequest
from pincite_gateway.backends import job_folder
from pincite_gateway.library.states import Indexing
from pincite_gateway.peers import Peers
from pincite_gateway.record.tables import AnyRow

CALL_SECONDS = 120.0
SECONDS_A_CHUNK = 0.5
"""Fifty times what a small model takes on one core, since replicas are shared."""
AGAIN_SECONDS = 5.0
MAX_TRIES = 4
"""For calls that break or run late, which the document may be the cause of."""
_WAITED_OUT = OUTAGES | {Reason.DISK_FULL}
_BROKEN = {Reason.UNAVAILABLE, Reason.DEADLINE_EXCEEDED}


@dataclass(frozen=True)
class Indexed:
    index_id: str
    embedding: str
    """The model's fingerprint, or empty."""

    @property
    def stamp(self) -> str:
        """A job with any other stamp than the current one must be indexed again."""
        return f"{self.index_id}/{self.embedding}"

    def columns(self) -> dict[str, Any]:
        done = {"index_state": Indexing.DONE, "index_error": None, "index_tries": 0}
        return done | {"index_id": self.stamp, "index_at": None}


async def index(peers: Peers, job: AnyRow, revision: int, analysis_key: str) -> Indexed:
    peers.check_not_down("knowledge")
    vectors_key, embedding = "", ""
    with suppress(PinciteError):  # words are found meanwhile, and the stamp brings it back
        vectors_key, embedding = await _embed(peers, job, analysis_key)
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
    response = await peers.call("knowledge", "IndexJob", request, CALL_SECONDS)
    return Indexed(response.index_id, embedding)


def postponed(job: AnyRow, error: PinciteError) -> dict[str, Any]:
    """The columns of a job that could not be indexed: for now, or until it is retried."""
    tries = job.index_tries + (error.reason not in _WAITED_OUT)
    if error.reason in _WAITED_OUT or (error.reason in _BROKEN and tries < MAX_TRIES):
        again = {"index_at": time.time() + AGAIN_SECONDS, "index_tries": tries}
        return {"index_state": Indexing.WANTED, "index_error": error.message, **again}
    over = {"index_at": None, "index_tries": 0}
    return {"index_state": Indexing.FAILED, "index_error": error.message, **over}


async def embedding_model(peers: Peers) -> str:
    peers.check_not_down("inference")
    model = await peers.call("inference", "GetModel", GetModelRequest(), CALL_SECONDS)
    return str(model.embedding)


async def _embed(peers: Peers, job: AnyRow, analysis_key: str) -> tuple[str, str]:
    if not await embedding_model(peers):
        return "", ""
    which = PrepareTextsRequest(analysis_key=analysis_key, folder=f"{job_folder(job.id)}/index")
    texts = await peers.call("knowledge", "PrepareTexts", which, CALL_SECONDS)
    request = EmbedTextsRequest(texts_key=texts.texts_key)
    seconds = CALL_SECONDS + texts.count * SECONDS_A_CHUNK
    vectors = await peers.call("inference", "EmbedTexts", request, seconds)
    return vectors.vectors_key, vectors.model
