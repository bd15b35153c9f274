"""Calls a second that the gateway serves, against a gRPC handler that does nothing.

The calls are those of deploy/ghz, made by ghz where it is installed.
"""

import asyncio
import json
import multiprocessing
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from string import Template
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.json_format import ParseDict
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from benchmarks.documents import INVOICE
from benchmarks.servers import report, server
from pincite.v1 import gateway_pb2
from pincite.v1.gateway_pb2_grpc import GatewayServiceStub
from pincite_gateway.storage.queues import JobQueue

ROOT = Path(__file__).parent.parent
GHZ = ROOT / "deploy" / "ghz"


async def _nothing(request: bytes, context: object) -> bytes:
    return b""


def serve_nothing(address: str) -> None:
    async def run() -> None:
        empty = grpc.aio.server()
        methods = {"GetJob": grpc.unary_unary_rpc_method_handler(_nothing)}
        handler = grpc.method_handlers_generic_handler("pincite.v1.GatewayService", methods)
        empty.add_generic_rpc_handlers([handler])
        empty.add_insecure_port(address)
        await empty.start()
        await empty.wait_for_termination()

    asyncio.run(run())


def configuration(name: str, **values: str) -> dict[str, Any]:
    """One of deploy/ghz, with its $NAMES filled in."""
    found: dict[str, Any] = json.loads(
        Template((GHZ / f"{name}.json").read_text()).substitute(values)
    )
    return found


def requests_of(config: dict[str, Any]) -> tuple[MethodDescriptor, list[Message]]:
    method = gateway_pb2.DESCRIPTOR.pool.FindMethodByName(config["call"])
    data = config["data"] if method.client_streaming else [config["data"]]
    return method, [ParseDict(each, GetMessageClass(method.input_type)()) for each in data]


async def own_rate(config: dict[str, Any]) -> float:
    method, requests = requests_of(config)
    async with grpc.aio.insecure_channel(config["host"]) as channel:
        await channel.channel_ready()
        send = getattr(GatewayServiceStub(channel), method.name)
        headers, left = list(config["metadata"].items()), iter(range(config["total"]))

        async def keep_calling() -> None:
            for _ in left:
                call = send(
                    iter(requests) if method.client_streaming else requests[0], metadata=headers
                )
                _ = [job async for job in call] if method.server_streaming else await call

        started = time.perf_counter()
        await asyncio.gather(*(keep_calling() for _ in range(config["concurrency"])))
        return float(config["total"] / (time.perf_counter() - started))


def ghz_rate(config: dict[str, Any]) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(config | {"format": "json"}, file)
        file.flush()
        result = json.loads(subprocess.check_output(["ghz", "--config", file.name], cwd=ROOT))
    assert result["statusCodeDistribution"].keys() == {"OK"}, result["errorDistribution"]
    return float(result["rps"])


def main() -> None:
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        ours, theirs = (f"127.0.0.1:{listener.getsockname()[1]}" for listener in (one, two))
    empty = multiprocessing.get_context("spawn").Process(
        target=serve_nothing, args=(theirs,), daemon=True
    )
    empty.start()
    # With no workers, so that the cores go to the calls and not to the jobs that they make.
    with server(listen=ours, **{f"{queue}_workers": 0 for queue in JobQueue}) as running:
        job = running.client.cancel(running.client.submit(INVOICE).id)

        def rate(name: str, host: str = ours) -> float:
            config = configuration(name, JOB=job.id, PINCITE_API_KEY=running.stack.api_key)
            config["host"] = host
            return ghz_rate(config) if shutil.which("ghz") else asyncio.run(own_rate(config))

        floor = rate("get", theirs)
        report("an empty gRPC handler", f"{floor:.0f} /s")
        for name, target in (("get", "at least 1/3"), ("watch", ""), ("submit", "at least 1/15")):
            report(f"{name}, {(each := rate(name)):.0f} /s", f"1/{floor / each:.1f}", target)
    empty.kill()


if __name__ == "__main__":
    main()
