"""Builds the fallback chain of models from the settings."""

import importlib.util
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import httpx
from pydantic import HttpUrl

from pincite.errors import PinciteError, Reason
from pincite.runtime.cores import usable_cores
from pincite.runtime.settings import TlsSettings
from pincite.runtime.tls import is_local
from pincite_inference.models.breaker import Breaker
from pincite_inference.models.chat import Model
from pincite_inference.models.fallback import Backend, FallbackChain
from pincite_inference.models.local import local_model
from pincite_inference.models.openai import OpenAiModel
from pincite_inference.settings import InferenceSettings
from pincite_inference.vocabulary import ESTIMATED, ModelVocabulary, from_folder, from_gguf


@asynccontextmanager
async def open_chain(settings: InferenceSettings) -> AsyncIterator[FallbackChain]:
    tokenizer, slots = settings.llm_tokenizer, settings.llm_concurrency
    vocabulary = from_folder(settings.locate(tokenizer)) if tokenizer else ESTIMATED
    async with AsyncExitStack() as stack:
        if settings.triton:
            backends = await _triton_backends(settings.triton, settings, vocabulary, stack)
        elif settings.llm_gguf:
            gguf = _servable(settings.locate(settings.llm_gguf))
            vocabulary, slots = from_gguf(gguf), 1
            threads = settings.llm_threads or usable_cores()
            local = await stack.enter_async_context(
                local_model(gguf, threads, settings.call_tokens)
            )
            backends = [_backend(local, settings)]
        else:
            assert settings.llm_url and settings.llm_model
            http = await stack.enter_async_context(_api_client(settings.llm_url, settings))
            backends = [_backend(OpenAiModel(http, settings.llm_model), settings)]
        yield FallbackChain(
            backends, vocabulary, slots, settings.llm_max_documents, settings.llm_call_seconds
        )


def _backend(
    model: Model, settings: InferenceSettings, has_room: Callable[[], Awaitable[bool]] | None = None
) -> Backend:
    return Backend(model, Breaker(settings.llm_rest_seconds), has_room)


async def _triton_backends(
    address: str, settings: InferenceSettings, vocabulary: ModelVocabulary, stack: AsyncExitStack
) -> list[Backend]:
    from pincite_inference.models.triton import TritonModel, connect, gpu_has_room

    client = await stack.enter_async_context(connect(address, TlsSettings()))
    named = partial(TritonModel, client, vocabulary=vocabulary, lora=settings.triton_lora)
    int4 = _backend(named(settings.triton_model), settings)
    if not settings.triton_fp16_model:
        return [int4]
    http = await stack.enter_async_context(_http_client())
    has_room = partial(gpu_has_room, http, str(settings.triton_metrics), settings.gpu_memory_limit)
    return [_backend(named(settings.triton_fp16_model), settings, has_room), int4]


def _servable(gguf: Path) -> Path:
    if not all(map(importlib.util.find_spec, ("llama_cpp", "uvicorn"))):
        message = "PINCITE_LLM_GGUF needs the `llm` extra. Install Pincite with `[llm]`."
        raise PinciteError(Reason.MISCONFIGURED, message)
    if not gguf.is_file():
        message = f"PINCITE_LLM_GGUF names {gguf}, which is not a file. Run `pincite llm pull`."
        raise PinciteError(Reason.MISCONFIGURED, message)
    return gguf


def _api_client(url: HttpUrl, settings: InferenceSettings) -> httpx.AsyncClient:
    private = url.scheme == "https" or is_local(f"{url.host}:{url.port}")
    if not (private or TlsSettings().allow_plaintext):
        raise PinciteError(
            Reason.MISCONFIGURED,
            "PINCITE_LLM_URL would send documents off this machine unencrypted. Use https, or set "
            "PINCITE_ALLOW_PLAINTEXT=true.",
        )
    http = _http_client()
    http.base_url = httpx.URL(str(url))
    if settings.llm_api_key:
        http.headers["Authorization"] = f"Bearer {settings.llm_api_key.get_secret_value()}"
    return http


def _http_client() -> httpx.AsyncClient:
    # It would otherwise send documents through whatever `http_proxy` names.
    trusted = ssl.create_default_context(cafile=TlsSettings().tls_ca)
    return httpx.AsyncClient(verify=trusted, trust_env=False)
