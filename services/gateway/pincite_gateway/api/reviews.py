"""Reviewers' decisions on an analysis."""

from pincite.v1 import review_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Reviews(review_pb2_grpc.ReviewServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
