import base64
import hmac
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pincite.errors import Reason
from pincite_gateway.jobs.webhooks import check_url
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage.tables import jobs
from tests.support.backings import eventually
from tests.support.failures import refusal


@pytest.fixture
def receiver():
    """Answers its first call with a redirect, and later ones with success."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            server.posts.append((self.path, self.headers, body))
            self.send_response(204 if len(server.posts) > 1 else 307)
            self.send_header("location", "/elsewhere")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def test_end_of_a_job_is_posted_signed_until_it_is_accepted(open_site, document, receiver):
    host = f"127.0.0.1:{receiver.server_port}"
    site = open_site(webhook_hosts=host, webhook_secret="shared")
    job = site.admin.submit(document(), request_id="r", webhook_url=f"http://{host}/done")
    eventually(lambda: receiver.posts)
    site.database.change(jobs.update().values(webhook_at=0))  # rather than wait for the retry
    eventually(lambda: site.database.row(jobs.select()).webhook_at is None)
    (_, first, _), (path, headers, body) = receiver.posts
    assert (path, headers["webhook-id"]) == ("/done", first["webhook-id"])
    expected = {"id": job.id, "state": "succeeded", "revision": 1, "request_id": "r"}
    assert json.loads(body) == expected | {"error_reason": ""}
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    mac = base64.b64encode(hmac.digest(b"shared", signed, "sha256")).decode()
    assert headers["webhook-signature"] == f"v1,{mac}"


@pytest.mark.parametrize(
    "url",
    [
        "https://other.example/",
        "https://hooks.example.other.example/",
        "https://hooks.example@other.example/",
        "https://hooks.example:8443/",
        "http://hooks.example/",
        "ftp://hooks.example/",
        "https://hooks.example:port/",
        "hooks.example",
    ],
)
def test_only_https_to_an_allowed_host_passes(url):
    settings = GatewaySettings(webhook_hosts="hooks.example", webhook_secret="s")
    check_url("https://HOOKS.example:443/done?job=1", settings)
    assert refusal(check_url, url, settings).reason == Reason.INVALID_REQUEST
