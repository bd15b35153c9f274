"""The inference service's settings."""

from pathlib import Path
from typing import Self

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, SecretStr, model_validator

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import ModelSettings

EMBEDDING_FOLDER = "embedding"
"""Where the embedding model is looked for, under PINCITE_MODELS."""


def no_model_in(folder: Path) -> PinciteError:
    message = f"{folder} holds no embedding model. Run `pincite llm embedding`."
    return PinciteError(Reason.MISCONFIGURED, message)


class InferenceSettings(ModelSettings):
    triton: str | None = None
    """`host:port` of Triton's gRPC endpoint."""
    triton_model: str = "pincite-int4"
    triton_fp16_model: str | None = None
    """Preferred while the GPU has memory to spare."""
    triton_metrics: HttpUrl | None = None
    triton_lora: str | None = None
    gpu_memory_limit: float = Field(default=0.9, gt=0, le=1)

    llm_url: HttpUrl | None = None
    """The root of an OpenAI-compatible API, which usually ends in `/v1`."""
    llm_model: str | None = None
    llm_api_key: SecretStr | None = None

    llm_gguf: Path | None = None
    """A model to serve on this machine. A relative path may also start from PINCITE_MODELS."""
    llm_threads: PositiveInt | None = None

    llm_tokenizer: Path | None = None
    """A folder with the model's `tokenizer.json` and chat template."""
    llm_concurrency: PositiveInt = 4
    llm_max_documents: PositiveInt = 16
    llm_call_seconds: PositiveFloat = 300
    llm_rest_seconds: PositiveFloat = 30

    call_tokens: int = Field(default=800, ge=500)
    document_tokens: PositiveInt = 4000

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if sum(map(bool, (self.triton, self.llm_url, self.llm_gguf))) > 1:
            raise ValueError(
                "Set only one of PINCITE_TRITON, PINCITE_LLM_URL and PINCITE_LLM_GGUF."
            )
        for given, needed in (
            ("triton", "llm_tokenizer"),
            ("triton_fp16_model", "triton_metrics"),
            ("llm_url", "llm_model"),
        ):
            if getattr(self, given) and not getattr(self, needed):
                raise ValueError(f"PINCITE_{given.upper()} needs PINCITE_{needed.upper()}.")
        return self

    @property
    def names_a_model(self) -> bool:
        return bool(self.triton or self.llm_url or self.llm_gguf)

    def locate(self, path: Path) -> Path:
        path = path.expanduser()
        return path.absolute() if path.exists() else self.models / path
