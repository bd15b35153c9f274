"""`serve`, and the commands that talk to it."""

import json
import os
import re
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import grpc
import httpx
import psutil

from pincite.client import Client
from pincite.runtime.rpc.transport import CHANNEL_OPTIONS
from pincite.v1.packs_pb2 import GetPacksRequest
from pincite.v1.structurer_pb2_grpc import StructurerServiceStub
from pincite_cli.embedded.stack import data_settings, lasting_stack
from tests.support.backings import eventually, free_port
from tests.support.sites import ADMIN_KEY, is_serving, pincite

CONTRACT = Path(__file__).parents[2] / "examples" / "purchase_contract_zh.pdf"


@contextmanager
def serving(data, port, *more):
    command = [Path(sys.executable).with_name("pincite"), "serve", "--data", data, "--port", port]
    with subprocess.Popen(map(str, [*command, *more]), stdout=subprocess.PIPE, text=True) as server:
        try:
            server.greeting = ""
            while "listening" not in server.greeting:
                server.greeting += (line := server.stdout.readline())
                assert line, "it did not start"
            yield server
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0
        finally:
            server.kill()


def test_a_day_in_the_life_of_a_server(tmp_path):
    data, port, metrics = tmp_path / "my%20data?", free_port(), free_port()
    settings = {"PINCITE_SERVER": f"127.0.0.1:{port}"}

    def run(*arguments, status=0):
        done = pincite(*arguments, settings=settings)
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
        return done.stdout if status == 0 else done.stderr + done.stdout

    assert "does not answer" in run("jobs", "list", status=1)
    with serving(data, port, "--metrics-port", metrics) as server:
        assert "PINCITE_API_KEY" in run("jobs", "list", status=1)
        settings["PINCITE_API_KEY"] = re.search(r"PINCITE_API_KEY=(\S+)", server.greeting)[1]
        (empty := tmp_path / "empty.pdf").touch()
        good, bad = run("submit", CONTRACT, empty).split()
        assert "succeeded" in run("jobs", "wait", good)
        assert "DOCUMENT_EMPTY" in run("jobs", "wait", good, bad, status=1)
        assert re.search(r"Lane +priority \(of type contract: 3 pages\)", run("jobs", "show", good))
        assert "model" in run("ask", good, "谁付款？", status=1).lower()
        scraped = httpx.get(f"http://127.0.0.1:{metrics}", trust_env=False).text
        assert 'pincite_job_seconds_count{lane="priority",state="succeeded"} 1.0' in scraped
        assert "another program" in run("serve", "--data", tmp_path / "2", "--port", port, status=2)

        for child in psutil.Process(server.pid).children()[0].children():
            child.kill()
        with Client(settings["PINCITE_SERVER"], settings["PINCITE_API_KEY"]) as client:
            eventually(lambda: is_serving(client.server))
            assert client.analyze(CONTRACT) == client.analysis(good)

    assert (data / "record.sqlite").exists()
    assert not any(path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO) for path in data.rglob("*"))
    with serving(data, port) as server:
        assert "PINCITE_API_KEY" not in server.greeting
        assert "大小写" in run("report", good)
        run("jobs", "delete", bad)
        listed = [json.loads(line) for line in run("jobs", "list", "--format", "json").splitlines()]
        assert [job["state"] for job in listed] == ["JOB_STATE_SUCCEEDED"] * 2
        clerk = run("keys", "create", "--tenant", "firm", "--name", "clerk").strip()
        run("keys", "revoke", re.search(r"(\w+) +firm +submit", run("keys", "list"))[1])
        settings["PINCITE_API_KEY"] = clerk
        assert "revoked" in run("submit", CONTRACT, status=1)


def test_server_will_not_face_the_network_without_tls(tmp_path):
    arguments = ("--data", tmp_path, "--host", "0.0.0.0", "--port", free_port())
    run = pincite("serve", *arguments, settings={"PINCITE_API_KEY": ADMIN_KEY})
    assert (run.returncode, "needs TLS" in run.stderr) == (2, True)


def test_a_structurer_that_crashes_beside_refused_packs_restarts_on_the_last_good_set(tmp_path):
    (packs := tmp_path / "packs").mkdir()
    (pack := packs / "mine.yaml").write_text("words: {mine: [one]}")
    own = {"PINCITE_PACKS": str(packs), "PINCITE_API_KEY": ADMIN_KEY, "PINCITE_INDEXING": "false"}
    with lasting_stack(os.environ | data_settings(tmp_path / "data") | own) as stack:
        address = stack.address.replace("gateway.sock", "structurer.sock")

        def in_force():
            with grpc.insecure_channel(address, CHANNEL_OPTIONS) as channel:
                call = StructurerServiceStub(channel).GetPacks
                return call(GetPacksRequest(), 60, wait_for_ready=True)

        good = in_force()
        pack.write_text("words: 7")
        children = psutil.Process(stack.supervisor.pid).children()
        (structurer,) = (child for child in children if child.name() == "structurer")
        structurer.kill()
        structurer.wait(30)
        again = in_force()
        assert (again.sha256, "mine.yaml:1" in again.reload_error) == (good.sha256, True)
        assert stack.supervisor.poll() is None
