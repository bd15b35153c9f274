"""The services that the gateway offers. No two have a method of the same name."""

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

PUBLIC_STUBS = (
    gateway_pb2_grpc.GatewayServiceStub,
    review_pb2_grpc.ReviewServiceStub,
    audit_pb2_grpc.AuditServiceStub,
    comparison_pb2_grpc.ComparisonServiceStub,
    downloads_pb2_grpc.DownloadServiceStub,
    library_pb2_grpc.LibraryServiceStub,
    linking_pb2_grpc.LinkServiceStub,
    dates_pb2_grpc.DateServiceStub,
    parties_pb2_grpc.PartyServiceStub,
    grid_pb2_grpc.GridServiceStub,
    crawls_pb2_grpc.CrawlServiceStub,
    playbooks_pb2_grpc.PlaybookServiceStub,
)
PUBLIC_SERVICES = tuple(f"pincite.v1.{stub.__name__.removesuffix('Stub')}" for stub in PUBLIC_STUBS)
