"""Comparisons of documents."""

from pincite.v1 import comparison_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Comparisons(comparison_pb2_grpc.ComparisonServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
