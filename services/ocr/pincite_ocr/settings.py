"""The OCR service's settings."""

from typing import Literal

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, SecretStr

from pincite.runtime.cores import usable_cores
from pincite.runtime.settings import Limits, ModelSettings, TlsSettings


class OcrSettings(Limits, ModelSettings, TlsSettings):
    ocr_provider: Literal["paddle", "http", "disabled"] = "paddle"
    ocr_slots: PositiveInt = Field(default_factory=usable_cores)
    """Pages read at once."""
    ocr_url: HttpUrl | None = None
    ocr_token: SecretStr | None = None
    ocr_timeout_seconds: PositiveFloat = 60.0
