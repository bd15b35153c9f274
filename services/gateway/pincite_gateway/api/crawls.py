"""Crawls of web sites."""

from pincite.v1 import crawls_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Crawls(crawls_pb2_grpc.CrawlServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
