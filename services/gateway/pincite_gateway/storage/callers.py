"""The identity behind an API key."""

from dataclasses import dataclass

from pincite.v1.gateway_pb2 import ROLE_ADMIN

OPERATOR_TENANT = "default"


@dataclass(frozen=True)
class Caller:
    key_id: str
    tenant: str
    role: int
    name: str = ""

    @property
    def is_operator(self) -> bool:
        return self.role == ROLE_ADMIN and self.tenant == OPERATOR_TENANT
