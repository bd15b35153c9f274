"""Idle connections, stalled uploads, revoked keys, and weak and wrong ones."""

import queue
import select
import socket
import time
from contextlib import ExitStack, suppress

import grpc

from pincite.errors import Reason
from pincite.v1 import gateway_pb2 as pb
from pincite.v1.downloads_pb2 import DownloadOriginalRequest
from pincite.v1.downloads_pb2_grpc import DownloadServiceStub
from pincite.v1.gateway_pb2_grpc import GatewayServiceStub
from pincite_gateway.api.wrong_keys import DELAY_SECONDS
from pincite_gateway.storage import keys
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.servers import failure_of
from tests.support.sites import ADMIN_KEY, is_serving

FORM = "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 9999\r\n\r\n--b\r\n"


def bearing(key):
    return [("authorization", f"Bearer {key}")]


def connect(site, text=""):
    host, port = site.http_address.split(":")
    connection = site.enter_context(socket.create_connection((host, int(port)), 20))
    connection.sendall(text.encode())
    return connection


def begun(line, key):
    return f"{line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\n"


def is_closed(connection):
    return bool(select.select([connection], [], [], 0)[0])


def uploading(site, key):
    """A gRPC upload of two bytes that has sent the first, and the queue that feeds it."""
    pieces = queue.Queue()
    site.callback(pieces.put, None)
    submission = pb.Submission(file_name="a.txt", size_bytes=2)
    pieces.put(pb.SubmitJobRequest(submission=submission, data=b"a"))
    stub = GatewayServiceStub(site.enter_context(grpc.insecure_channel(site.gateways[0])))
    return stub.SubmitJob.future(iter(pieces.get, None), 20, bearing(key)), pieces


def test_idle_connections_give_way_to_callers_with_keys(open_site, document):
    site = open_site((), http_hosts="desk", http_max_connections=8, http_header_seconds=60)
    job = site.admin.submit(document())
    watch = begun(f"GET /v1/jobs/{job.id}/watch", ADMIN_KEY) + "\r\n"
    watcher = connect(site, watch)
    assert b"200 OK" in watcher.recv(9999)
    idle = [connect(site) for _ in range(100)]
    eventually(lambda: sum(map(is_closed, idle)) == 93)
    assert site.http().get("/v1/jobs").is_success and is_serving(site.gateways[0])
    assert site.log.read_text().count("PINCITE_HTTP_MAX_CONNECTIONS") == 1
    with suppress(ConnectionResetError):
        answers = [connect(site, watch).recv(9999) for _ in range(9)]
        assert answers[0] and not answers[-1], "callers with keys are not bounded"
    site.admin.cancel(job.id)
    assert any(b"CANCELLED" in data for data in iter(lambda: watcher.recv(9999), b""))


def test_unfinished_headers_and_stalled_uploads_time_out_and_a_watch_does_not(open_site, document):
    site = open_site((), http_hosts="desk", http_header_seconds=1, upload_stall_seconds=1)
    job = site.admin.submit(document())
    watcher = connect(site, begun(f"GET /v1/jobs/{job.id}/watch", ADMIN_KEY) + "\r\n")
    silent, halting = connect(site), connect(site, "GET / HTTP/1.1\r\n")
    form = connect(site, begun("POST /v1/jobs", ADMIN_KEY) + FORM)
    sign_in = connect(site, begun("POST /v1/session", "") + FORM)
    call, _ = uploading(site, ADMIN_KEY)
    assert failure_of(call.result).message.startswith("No more of the upload came for 1 s")
    assert silent.recv(1) == halting.recv(1) == b""
    for stalled in (form, sign_in):
        assert b"DEADLINE_EXCEEDED" in stalled.makefile("rb").read()
    site.admin.cancel(job.id)
    assert any(b"CANCELLED" in data for data in iter(lambda: watcher.recv(9999), b""))


def test_revoking_a_key_ends_its_uploads_and_streams(open_site, tmp_path):
    site = open_site((), http_hosts="desk")
    key = site.admin.create_key(pb.ROLE_REVIEW, "firm")
    (file := tmp_path / "large.pdf").write_bytes(bytes(20 << 20))
    job = site.client(key.secret).submit(file)
    call, pieces = uploading(site, key.secret)
    form = connect(site, begun("POST /v1/jobs", key.secret) + FORM)
    # Without the probe, gRPC would take the whole file into its buffers at once.
    with grpc.insecure_channel(site.gateways[0], [("grpc.http2.bdp_probe", 0)]) as channel:
        read = DownloadServiceStub(channel).DownloadOriginal
        download = read(DownloadOriginalRequest(id=job.id), 20, bearing(key.secret))
        next(download)
        with ExitStack() as stack:  # through the same gateway, which forgets the key at once
            revoke = GatewayServiceStub(
                stack.enter_context(grpc.insecure_channel(site.gateways[0]))
            )
            revoke.DeleteKey(pb.DeleteKeyRequest(id=key.id), 20, bearing(ADMIN_KEY))
        pieces.put(pb.SubmitJobRequest(data=b"b"))
        pieces.put(None)
        form.sendall(b"Content-")
        assert failure_of(lambda: list(download)).reason == Reason.KEY_INVALID
    assert failure_of(call.result).reason == Reason.KEY_INVALID
    assert b"401" in form.recv(9999)


def test_wrong_keys_are_slowed_and_logged_once_while_right_ones_pass(open_site):
    site = open_site(())
    stub = GatewayServiceStub(site.enter_context(grpc.insecure_channel(site.gateways[0])))
    started = time.monotonic()
    guesses = [
        stub.ListJobs.future(pb.ListJobsRequest(), 20, bearing(f"guess-{n}")) for n in range(200)
    ]
    stub.ListJobs(pb.ListJobsRequest(), 20, bearing(ADMIN_KEY))
    assert not guesses[-1].done()
    assert {failure_of(each.result).reason for each in guesses} == {Reason.KEY_INVALID}
    assert time.monotonic() - started >= DELAY_SECONDS
    log = site.log.read_text()
    assert 1 <= log.count("wrong or revoked key") <= 2 and "127.0.0.1" in log
    assert "guess-" not in log


def test_a_weak_key_is_refused_unless_the_site_has_it(open_site):
    site = open_site(())
    for weak in ("changeme", "password" * 4, "1234567890" * 3, "abcdefghijklmnopqrstuvwxyz"):
        assert refusal(keys.add_operator, site.database, weak).reason == Reason.MISCONFIGURED
    site.kill("gateway")
    site.start("gateway", api_key="changeme")
    eventually(lambda: "too easy to guess" in site.log.read_text())
    keys.add(site.database, "", "changeme", "default", pb.ROLE_ADMIN, "of an earlier release")
    site.kill("gateway")
    site.start("gateway", api_key="changeme")
    eventually(lambda: is_serving(site.gateways[0]))
    assert list(site.client("changeme").list_keys())
