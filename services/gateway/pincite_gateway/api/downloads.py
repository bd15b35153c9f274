"""Files made from a job."""

from pincite.v1 import downloads_pb2_grpc
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

ROUTES: list[Route] = []


class Downloads(downloads_pb2_grpc.DownloadServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
