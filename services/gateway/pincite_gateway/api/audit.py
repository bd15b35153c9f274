"""The audit log."""

from pincite.v1 import audit_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Audit(audit_pb2_grpc.AuditServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
