from contextlib import asynccontextmanager

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from opentelemetry import trace
from prometheus_client import REGISTRY

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.server import LIVENESS
from pincite.v1 import parser_pb2, parser_pb2_grpc
from tests.support.servers import failure_of, running


class Scripted(parser_pb2_grpc.ParserServiceServicer):
    async def Probe(self, request, context):
        trace_id = trace.get_current_span().get_span_context().trace_id
        return parser_pb2.ProbeResponse(opening_text=f"{current_lane.get()} {trace_id:032x}")

    async def Parse(self, request, context):
        raise ValueError("甲方的秘密")

    async def RenderPage(self, request, context):
        yield parser_pb2.RenderPageResponse(data=b"first")
        raise PinciteError(Reason.QUEUE_FULL, "满" * 5000, retry_after=2.5)


@asynccontextmanager
async def mount(server):
    async def never_ready():
        raise PinciteError(Reason.UNAVAILABLE, "The store is down.")

    parser_pb2_grpc.add_ParserServiceServicer_to_server(Scripted(), server)
    yield never_ready


@pytest.fixture(scope="module")
def channel():
    with running("parser", mount) as channel:
        yield channel


@pytest.fixture
def stub(channel):
    return parser_pb2_grpc.ParserServiceStub(channel)


def test_trace_and_lane_reach_the_handler_and_the_call_is_counted(stub):
    labels = {"method": "ParserService/Probe", "reason": "OK"}
    before = REGISTRY.get_sample_value("pincite_rpc_calls_total", labels) or 0
    headers = [("traceparent", f"00-{'ab' * 16}-{'cd' * 8}-01"), ("pincite-lane", "bulk")]
    answer, call = stub.Probe.with_call(parser_pb2.ProbeRequest(), metadata=headers)
    assert answer.opening_text == f"bulk {'ab' * 16}"
    assert int(dict(call.trailing_metadata())["pincite-peak-memory"]) > 10_000_000
    assert REGISTRY.get_sample_value("pincite_rpc_calls_total", labels) == before + 1


def test_unexpected_error_does_not_leak_its_message(stub):
    error = failure_of(lambda: stub.Parse(parser_pb2.ParseRequest()))
    assert error.reason == Reason.INTERNAL
    assert "秘密" not in error.message


def test_error_in_mid_stream_keeps_reason_and_retry_hint_however_long_its_message(stub):
    stream = stub.RenderPage(parser_pb2.RenderPageRequest())
    assert next(stream).data == b"first"
    error = failure_of(lambda: next(stream))
    assert (error.reason, error.retry_after) == (Reason.QUEUE_FULL, 2.5)


def test_service_with_a_back_end_down_is_alive_but_not_ready(channel):
    check = health_pb2_grpc.HealthStub(channel).Check
    statuses = [check(health_pb2.HealthCheckRequest(service=s)).status for s in ("", LIVENESS)]
    assert statuses == [
        health_pb2.HealthCheckResponse.NOT_SERVING,
        health_pb2.HealthCheckResponse.SERVING,
    ]


def test_reflection_lists_the_service(channel):
    assert "pincite.v1.ParserService" in ProtoReflectionDescriptorDatabase(channel).get_services()
