"""Calls a model through Triton's vLLM backend."""

import json
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any

import grpc
import httpx
import numpy as np
from prometheus_client.parser import text_string_to_metric_families
from tritonclient.grpc.aio import InferenceServerClient, InferInput

from pincite.runtime.rpc.transport import CHANNEL_OPTIONS
from pincite.runtime.settings import TlsSettings
from pincite.runtime.tls import channel_credentials
from pincite_inference.models.chat import MAX_REPLY_TOKENS, Chat, ModelError
from pincite_inference.vocabulary import ModelVocabulary
from pincite_inference.wording import Trouble

METRICS_SECONDS = 2.0

log = logging.getLogger(__name__)
# Triton hangs up on a client that pings it more than once in five minutes.
_OPTIONS = [option for option in CHANNEL_OPTIONS if option[0] != "grpc.keepalive_time_ms"]
_TROUBLES = {
    grpc.StatusCode.DEADLINE_EXCEEDED: Trouble.LATE,
    grpc.StatusCode.RESOURCE_EXHAUSTED: Trouble.SWAMPED,
}


def connect(address: str, tls: TlsSettings) -> InferenceServerClient:
    credentials = channel_credentials(address, tls)
    return InferenceServerClient(address, creds=credentials, channel_args=_OPTIONS)


class TritonModel:
    def __init__(
        self,
        client: InferenceServerClient,
        name: str,
        vocabulary: ModelVocabulary,
        lora: str | None,
    ) -> None:
        self.name = name
        self._client = client
        self._vocabulary = vocabulary
        self._lora = lora

    async def reply(self, chat: Chat, seconds: float) -> AsyncGenerator[str, None]:
        async def requests() -> AsyncIterator[dict[str, Any]]:
            yield {"model_name": self.name, "inputs": inputs}

        inputs = self._inputs(chat)
        # The backend is decoupled, so it answers only on a stream, which ends with the reply.
        responses = self._client.stream_infer(requests(), stream_timeout=seconds)
        try:
            async for result, error in responses:
                if error:
                    raise ModelError(Trouble.DOWN, "Triton refused the request; see its log")
                if (pieces := result.as_numpy("text_output")) is not None:
                    yield pieces[0].decode()
        except grpc.aio.AioRpcError as error:
            trouble = _TROUBLES.get(error.code(), Trouble.DOWN)
            raise ModelError(trouble, f"the call to Triton ended {error.code().name}") from error
        finally:
            responses.cancel()

    def _inputs(self, chat: Chat) -> list[InferInput]:
        sampling = {
            "temperature": 0.0,
            "max_tokens": MAX_REPLY_TOKENS,
            # The backend parses this value a second time.
            "structured_outputs": json.dumps({"json": chat.schema}),
        }
        if self._lora:
            sampling["lora_name"] = self._lora
        return [
            _input("text_input", self._vocabulary.prompt(chat.instructions, chat.message)),
            _input("sampling_parameters", json.dumps(sampling)),
            _input("stream", True),
            _input("exclude_input_in_output", True),
        ]


def _input(name: str, value: str | bool) -> InferInput:
    if isinstance(value, str):
        return InferInput(name, [1], "BYTES").set_data_from_numpy(
            np.array([value.encode()], object)
        )
    return InferInput(name, [1], "BOOL").set_data_from_numpy(np.array([value]))


def fullest_gpu(metrics: str) -> float | None:
    """The greatest share of memory in use on any GPU in Triton's metrics, if they name one."""
    sizes = {
        (sample.name, sample.labels.get("gpu_uuid")): sample.value
        for family in text_string_to_metric_families(metrics)
        for sample in family.samples
    }
    shares = (
        used / total
        for (name, gpu), used in sizes.items()
        if name == "nv_gpu_memory_used_bytes"
        and (total := sizes.get(("nv_gpu_memory_total_bytes", gpu)))
    )
    return max(shares, default=None)


async def gpu_has_room(http: httpx.AsyncClient, url: str, limit: float) -> bool:
    """Whether the GPUs have memory to spare. False if unknown: the smaller model is safer."""
    try:
        response = await http.get(url, timeout=METRICS_SECONDS)
        share = fullest_gpu(response.raise_for_status().text)
    except (httpx.HTTPError, ValueError):
        share = None
    if share is None:
        log.warning("PINCITE_TRITON_METRICS tells nothing of GPU memory, so INT4 is used")
    return share is not None and share <= limit
