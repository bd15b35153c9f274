"""Settings that several parts share. Each is the environment variable `PINCITE_<NAME>`."""

from pathlib import Path
from typing import Literal

from pydantic import AnyHttpUrl, Field, FilePath, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PINCITE_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )


class Limits(Settings):
    """The limits on a file. Past one, it is refused with LIMIT_EXCEEDED."""

    max_file_bytes: PositiveInt = 200_000_000
    max_pages: PositiveInt = 2_000
    max_image_pixels: PositiveInt = 120_000_000
    max_unpacked_bytes: PositiveInt = 1_000_000_000
    max_members: PositiveInt = 1_000


class ModelSettings(Settings):
    models: Path = Field(default_factory=lambda: Path.home() / ".cache" / "pincite" / "models")


class StoreSettings(Settings):
    objects: str = "pincite-data/objects"
    """A folder, or `s3://bucket/prefix`."""
    s3_endpoint: AnyHttpUrl | None = None
    s3_ca: FilePath | None = None
    """An authority to trust for the endpoint, beside the system's."""
    s3_region: str = "us-east-1"
    s3_access_key: str | None = None
    s3_secret_key: SecretStr | None = None
    s3_proxy: AnyHttpUrl | None = None
    """The proxy to reach S3 through. Those of the environment are never used."""

    @property
    def s3_proxy_options(self) -> dict[str, str]:
        """The options of Rust's `object_store`, which both obstore and LanceDB are built on."""
        if self.s3_proxy:
            return {"proxy_url": str(self.s3_proxy), "proxy_excludes": ""}
        # It follows `http_proxy` unless it is given a proxy, so give one with every host exempt.
        return {"proxy_url": "http://127.0.0.1:0", "proxy_excludes": "*,0.0.0.0/0,::/0"}


class TlsSettings(Settings):
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: Path | None = None
    """The authority whose certificates are trusted, as servers and as callers of a service."""
    allow_plaintext: bool = False
    """Lets traffic leave this machine without TLS."""


class ProcessSettings(TlsSettings):
    listen: str | None = None
    """`host:port` or `unix:path`. By default, the service's own port on loopback."""
    health_listen: str | None = None
    """`host:port` for gRPC health alone, in plain text, since Kubernetes' probes have no TLS."""
    otlp_endpoint: str | None = None
    """`host:port` of an OTLP/gRPC receiver for traces. By default, none."""
    metrics_listen: str | None = None
    """`host:port` for Prometheus. By default, none."""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
