"""Each public service, with its servicer and its REST routes."""

from typing import Any

import grpc

from pincite.v1 import (
    audit_pb2_grpc,
    comparison_pb2_grpc,
    crawls_pb2_grpc,
    downloads_pb2_grpc,
    gateway_pb2_grpc,
    library_pb2_grpc,
    review_pb2_grpc,
)
from pincite_gateway.api import audit, comparisons, crawls, downloads, library, reviews, servicer
from pincite_gateway.api.gate import Gate
from pincite_gateway.web.routes import Route

_AREAS: list[tuple[Any, Any, list[Route]]] = [
    (
        gateway_pb2_grpc.add_GatewayServiceServicer_to_server,
        servicer.Gateway,
        [Route("POST", "/v1/jobs", "SubmitJob"), *servicer.ROUTES],
    ),
    (review_pb2_grpc.add_ReviewServiceServicer_to_server, reviews.Reviews, reviews.ROUTES),
    (audit_pb2_grpc.add_AuditServiceServicer_to_server, audit.Audit, audit.ROUTES),
    (
        comparison_pb2_grpc.add_ComparisonServiceServicer_to_server,
        comparisons.Comparisons,
        comparisons.ROUTES,
    ),
    (
        downloads_pb2_grpc.add_DownloadServiceServicer_to_server,
        downloads.Downloads,
        downloads.ROUTES,
    ),
    (library_pb2_grpc.add_LibraryServiceServicer_to_server, library.Library, library.ROUTES),
    (crawls_pb2_grpc.add_CrawlServiceServicer_to_server, crawls.Crawls, crawls.ROUTES),
]


def add_to(server: grpc.aio.Server, gate: Gate) -> dict[Route, Any]:
    """Returns the method behind each route, so that REST calls the very same."""
    methods: dict[Route, Any] = {}
    for add, kind, routes in _AREAS:
        add(area := kind(gate), server)
        methods |= {route: getattr(area, route.method) for route in routes}
    return methods
