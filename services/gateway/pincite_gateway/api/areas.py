"""Registers each public servicer and its REST routes."""

from typing import Any

import grpc

from pincite.v1 import (
    audit_pb2_grpc,
    comparison_pb2_grpc,
    crawls_pb2_grpc,
    dates_pb2_grpc,
    downloads_pb2_grpc,
    gateway_pb2_grpc,
    grid_pb2_grpc,
    library_pb2_grpc,
    linking_pb2_grpc,
    parties_pb2_grpc,
    playbooks_pb2_grpc,
    review_pb2_grpc,
)
from pincite_gateway.api import (
    audit,
    comparisons,
    crawls,
    dates,
    downloads,
    gateway,
    grid,
    links,
    playbooks,
    reviews,
    search,
    streams,
)
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute

_AREAS: list[tuple[Any, Any, list[RestRoute]]] = [
    (
        gateway_pb2_grpc.add_GatewayServiceServicer_to_server,
        gateway.GatewayServicer,
        [RestRoute("POST", "/v1/jobs", "SubmitJob"), *gateway.ROUTES],
    ),
    (review_pb2_grpc.add_ReviewServiceServicer_to_server, reviews.ReviewServicer, reviews.ROUTES),
    (audit_pb2_grpc.add_AuditServiceServicer_to_server, audit.AuditServicer, audit.ROUTES),
    (
        comparison_pb2_grpc.add_ComparisonServiceServicer_to_server,
        comparisons.ComparisonServicer,
        comparisons.ROUTES,
    ),
    (
        downloads_pb2_grpc.add_DownloadServiceServicer_to_server,
        downloads.DownloadServicer,
        downloads.ROUTES,
    ),
    (library_pb2_grpc.add_LibraryServiceServicer_to_server, search.SearchServicer, search.ROUTES),
    (linking_pb2_grpc.add_LinkServiceServicer_to_server, links.LinkServicer, links.ROUTES),
    (dates_pb2_grpc.add_DateServiceServicer_to_server, dates.DateServicer, dates.DATE_ROUTES),
    (parties_pb2_grpc.add_PartyServiceServicer_to_server, dates.PartyServicer, dates.PARTY_ROUTES),
    (grid_pb2_grpc.add_GridServiceServicer_to_server, grid.GridServicer, grid.ROUTES),
    (crawls_pb2_grpc.add_CrawlServiceServicer_to_server, crawls.CrawlServicer, crawls.ROUTES),
    (
        playbooks_pb2_grpc.add_PlaybookServiceServicer_to_server,
        playbooks.PlaybookServicer,
        playbooks.ROUTES,
    ),
]


def add_to(server: grpc.aio.Server, api: ApiContext) -> dict[RestRoute, Any]:
    """Adds the servicers, and returns the method behind each route for REST to call."""
    methods: dict[RestRoute, Any] = {}
    for add, kind, routes in _AREAS:
        streams.guard(api, area := kind(api))
        add(area, server)
        methods |= {route: getattr(area, route.method) for route in routes}
    return methods
