"""The settings of the gateway and its workers."""

import resource
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)
from pydantic_settings import NoDecode

from pincite.runtime.rpc.transport import default_address
from pincite.runtime.settings import Limits, Settings, TlsSettings

CommaSeparated = Annotated[
    frozenset[str],
    NoDecode,
    BeforeValidator(lambda v: v.lower().replace(",", " ").split() if isinstance(v, str) else v),
]


def _usual_connections() -> int:
    """A third of the files that may be open, since an upload takes two and gRPC needs its own."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(files // 3, 4000)


class RoutingSettings(Settings):
    fast_max_pages: NonNegativeInt = 2
    fast_types: CommaSeparated = frozenset({"invoice"})
    fast_type_max_pages: NonNegativeInt = 10
    """An invoice with its list of goods. A bundle of invoices would hold up the lane."""
    bulk_over_pages: NonNegativeInt = 50
    priority_types: CommaSeparated = frozenset({"contract"})
    priority_type_max_pages: NonNegativeInt = 200
    bulk_over_ocr_pages: NonNegativeInt = 20


class GatewaySettings(RoutingSettings, Limits, TlsSettings):
    database_url: SecretStr = SecretStr("sqlite:///pincite-data/record.sqlite")
    redis_url: SecretStr = SecretStr("redis://127.0.0.1:6379")
    parser_address: str = default_address("parser")
    ocr_address: str = default_address("ocr")
    structurer_address: str = default_address("structurer")
    inference_address: str = default_address("inference")
    knowledge_address: str = default_address("knowledge")
    collector_address: str = default_address("collector")

    http_listen: str | None = None
    """`host:port` for REST and the console. By default, none."""
    http_hosts: CommaSeparated = frozenset()
    """The names that browsers reach it by. Addresses and `localhost` are always taken."""
    http_max_connections: PositiveInt = Field(default_factory=_usual_connections)
    http_header_seconds: PositiveFloat = 10.0
    upload_stall_seconds: PositiveFloat = 120.0
    """How long the next piece of an upload, or of any HTTP body, may take."""

    api_key: SecretStr | None = None
    secret_key: SecretStr | None = None
    """Encrypts documents' passwords while their jobs run."""

    max_waiting_jobs: PositiveInt = 100_000
    min_free_bytes: NonNegativeInt = 100_000_000
    """Uploads stop while this much is left, so that the jobs in hand have room to finish."""
    retention_days: PositiveFloat | None = None

    indexing: bool = True
    opinion_templates: Path | None = None
    """A folder of Word templates for opinions, each named after its tenant."""

    degrade: bool = True
    breaker_opens_over: NonNegativeInt = 50
    breaker_closes_at: NonNegativeInt = 10
    bulk_hold_cpu_percent: PositiveFloat = 85.0
    worker_max_bytes: PositiveInt = 500_000_000
    ocr_parallel_pages: PositiveInt = 4

    lease_seconds: PositiveFloat = 10.0
    max_lost_leases: PositiveInt = 4
    drain_seconds: PositiveFloat = 15.0
    """After SIGTERM, how long the job in hand may go on before it goes back to its queue."""
    connect_seconds: PositiveFloat = 10.0
    """How long one try waits for a service that is down."""
    outage_seconds: PositiveFloat = 1800.0
    """How long a stage with no fallback waits for a service or the object store."""
    triage_seconds: PositiveFloat = 180.0
    parse_seconds: PositiveFloat = 1200.0
    ocr_page_seconds: PositiveFloat = 300.0
    structure_seconds: PositiveFloat = 600.0
    summary_seconds: PositiveFloat = 600.0

    webhook_hosts: CommaSeparated = frozenset()
    webhook_secret: SecretStr | None = None

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.webhook_hosts and not self.webhook_secret:
            raise ValueError("PINCITE_WEBHOOK_HOSTS needs PINCITE_WEBHOOK_SECRET, to sign with")
        if self.breaker_closes_at > self.breaker_opens_over:
            raise ValueError("PINCITE_BREAKER_CLOSES_AT is above PINCITE_BREAKER_OPENS_OVER")
        return self
