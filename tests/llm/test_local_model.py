"""The server that the service starts for a GGUF file. SmolLM2 is too small to be right."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from pincite.v1.summary_pb2 import SUMMARY_ORIGIN_MODEL
from tests.llm.models import SMOLLM
from tests.support.backings import eventually
from tests.support.inference import analysis_of, inference

GGUF = SMOLLM / "model.gguf"
CONTRACT = """
    # Services Agreement
    This Agreement is between Harrow Foods Ltd ("Customer") and Tessel Systems Inc ("Supplier").
    1. Liability
    Supplier's liability shall not exceed $5,000.
    2. Notices
    Notices must be in writing.
"""
PARENT = """
import asyncio, sys
from pathlib import Path
from pincite_inference.models.chat import Chat
from pincite_inference.models.local import local_model

async def main():
    async with local_model(Path(sys.argv[1]), 1, 800) as model:
        async for _ in model.reply(Chat("Count.", "Count.", {"type": "array"}), 60):
            print("serving", flush=True)
            await asyncio.sleep(600)

asyncio.run(main())
"""


def servers_of(pid):
    children = psutil.Process(pid).children()
    return [child for child in children if any("gguf_server" in each for each in child.cmdline())]


@pytest.fixture
def service(tmp_path):
    analysis = analysis_of(CONTRACT)
    with inference(tmp_path, analysis, "liability", llm_gguf=GGUF, llm_threads=1) as running:
        yield running
    assert not servers_of(os.getpid())


def test_server_is_private_and_is_started_again_after_a_crash(service):
    summary = service.summarize(600)
    assert (summary.origin, summary.fallback_reason) == (SUMMARY_ORIGIN_MODEL, "")
    assert not summary.usage.estimated

    [server] = servers_of(os.getpid())
    assert not server.net_connections("inet")
    socket = next(Path(each) for each in server.cmdline() if each.endswith(".sock"))
    assert stat.S_IMODE(socket.parent.stat().st_mode) == 0o700

    server.kill()
    eventually(lambda: not psutil.pid_exists(server.pid))
    assert service.summarize(600).origin == SUMMARY_ORIGIN_MODEL


def test_server_dies_with_its_parent_and_leaves_no_socket():
    with subprocess.Popen([sys.executable, "-c", PARENT, GGUF], stdout=subprocess.PIPE) as parent:
        try:
            assert parent.stdout.readline() == b"serving\n"
            [server] = servers_of(parent.pid)
            socket = next(Path(each) for each in server.cmdline() if each.endswith(".sock"))
        finally:
            parent.kill()
    eventually(lambda: not server.is_running() or server.status() == psutil.STATUS_ZOMBIE)
    assert not socket.parent.exists()
