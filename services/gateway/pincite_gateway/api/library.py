"""Collections, and search across them."""

from pincite.v1 import library_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Library(library_pb2_grpc.LibraryServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
