import json
import socket
from urllib.parse import unquote

import psutil
import pytest

from pincite.v1.gateway_pb2 import ROLE_REVIEW, ROLE_SUBMIT
from tests.support.backings import eventually
from tests.support.sites import ADMIN_KEY


@pytest.fixture
def site(open_site):
    return open_site(max_file_bytes=10_000, http_hosts="desk.example")


@pytest.fixture
def rest(site):
    return site.http()


@pytest.fixture
def browser(site):
    """Signed in by cookie, with the token that a page of the console would hold."""
    browser = site.http(key=None)
    browser.token = browser.post("/v1/session", json={"key": ADMIN_KEY}).json()["csrf_token"]
    return browser


def upload(client, path, headers=None, name=None, **fields):
    files = {"file": (name or path.name, path.read_bytes())}
    return client.post("/v1/jobs", files=files, data=fields, headers=headers)


def posting(rest, path, *headers):
    """A connection on which a request has been begun."""
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Authorization: Bearer {ADMIN_KEY}"]
    connection = socket.create_connection((rest.base_url.host, rest.base_url.port))
    connection.sendall("\r\n".join([*lines, *headers, "", ""]).encode())
    return connection


def reason(response):
    return response.status_code, response.json()["error"]["reason"]


def test_an_upload_is_accepted_and_becomes_the_job_that_grpc_shows(site, rest, document):
    options = {"side": "b", "outcome": "review", "urgent": "true", "context": '{"size": "sme"}'}
    response = upload(rest, document(), name="采购合同.pdf", collection="二月", **options)

    assert response.status_code == 202
    job = site.admin.wait(response.json()["id"])
    assert (job.file_name, job.filing.collection, job.urgent) == ("采购合同.pdf", "二月", True)
    assert (job.options.side, dict(job.options.context)) == ("b", {"size": "sme"})
    shown = rest.get(response.headers["location"]).json()
    assert shown["state"] == "JOB_STATE_SUCCEEDED"
    assert shown["options"]["outcome"] == "OUTCOME_REVIEW"
    assert rest.get(f"/v1/jobs/{job.id}/analysis").json()["document"]["text"] == "contract"


def test_a_stream_comes_as_json_lines(rest, document):
    job = upload(rest, document()).json()
    lines = rest.get(f"/v1/jobs/{job['id']}/watch").text.splitlines()
    assert json.loads(lines[-1])["state"] == "JOB_STATE_SUCCEEDED"


def test_errors_have_the_reasons_of_grpc(site, rest, document):
    job = upload(rest, document(), request_id="once").json()
    site.admin.wait(job["id"])
    submitter = site.http(site.admin.create_key(ROLE_SUBMIT).secret)

    assert reason(site.http("wrong").get("/v1/jobs")) == (401, "KEY_INVALID")
    assert reason(submitter.get("/v1/keys")) == (403, "ROLE_INSUFFICIENT")
    assert reason(submitter.get(f"/v1/jobs/{job['id']}")) == (404, "NOT_FOUND")
    assert reason(rest.post(f"/v1/jobs/{job['id']}/cancel")) == (409, "WRONG_STATE")
    assert reason(upload(rest, document(), request_id="once")) == (409, "REQUEST_ID_REUSED")
    assert reason(rest.get("/v1/nothing")) == (404, "NOT_FOUND")


def test_malformed_requests_are_refused_with_their_cause(rest, document):
    refusals = {
        "pagesize": rest.get("/v1/jobs?pagesize=3"),
        "page_size": rest.get("/v1/jobs?page_size=many"),
        "state": rest.get("/v1/jobs?state=asleep"),
        "control character": rest.get("/v1/jobs?name=%00"),
        "JSON object": rest.post("/v1/keys", content=b"[" * 100_000),
        "name": rest.post("/v1/keys", content=rb'{"key": {"name": "\ud800"}}'),
        "multipart": rest.post("/v1/jobs", json={}),
        "key.role": rest.post("/v1/keys", json={"key": {"role": True}}),
        "'password'": rest.post("/v1/jobs/any/retry?password=secret"),
        "at most 255": rest.get("/v1/jobs", params={"name": "x" * 50_001}),
        "urgent": upload(rest, document(), urgent="very"),
    }
    for cause, response in refusals.items():
        assert reason(response) == (400, "INVALID_REQUEST")
        assert cause.lower() in response.json()["error"]["message"].lower()


@pytest.mark.parametrize("path", ["/v1/jobs", "/v1/session"])
def test_a_request_that_its_sender_breaks_off_is_no_fault(site, rest, path):
    form = "Content-Type: multipart/form-data; boundary=b"
    with posting(rest, path, form, "Content-Length: 999", "Expect: 100-continue") as connection:
        assert b" 100 " in connection.recv(100)
    assert rest.get("/v1/jobs").json()["jobs"] == []
    assert '"exception"' not in site.log.read_text()


def test_the_model_stops_when_the_one_who_asked_has_left(site, rest, document):
    job = site.admin.wait(upload(rest, document()).json()["id"])
    site.services.hold("Answer")
    with posting(rest, f"/v1/jobs/{job.id}/ask?question=why"):
        (call,) = eventually(lambda: site.services.made("Answer"))
    eventually(lambda: call.cancelled, 20)


def test_an_upload_that_the_disk_cannot_take_says_so(site, rest):
    psutil.Process(site.processes["gateway"].pid).rlimit(psutil.RLIMIT_FSIZE, (2_000_000,) * 2)
    response = rest.post("/v1/jobs", files={"file": ("big.pdf", bytes(3_000_000))})
    assert reason(response) == (429, "DISK_FULL")


@pytest.mark.parametrize("size", [10_001, 5_000_000])
def test_a_file_over_the_limit_leaves_nothing(site, rest, size):
    response = rest.post("/v1/jobs", files={"file": ("big.pdf", bytes(size))})
    assert reason(response) == (413, "LIMIT_EXCEEDED")
    assert not list(site.admin.list_jobs())


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(rest):
    response = rest.post("/v1/keys", content=(bytes(1 << 20) for _ in range(5)))
    assert reason(response) == (413, "LIMIT_EXCEEDED")


def test_a_file_name_stays_text_in_the_header(site, rest, document):
    name = '合同"; filename="x.exe'
    path = document()
    job = site.admin.wait(site.admin.submit(path.rename(path.with_name(name))).id)
    header = rest.get(f"/v1/jobs/{job.id}/original").headers["content-disposition"]
    kind, named = header.split("; ")
    assert (kind, unquote(named)) == ("attachment", f"filename*=UTF-8''{name}")


def test_the_cookie_is_hidden_from_scripts_and_is_not_the_key(site):
    browser = site.http(key=None)
    assert reason(browser.post("/v1/session", json={"key": "wrong"})) == (401, "KEY_INVALID")
    cookie = browser.post("/v1/session", json={"key": ADMIN_KEY}).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and ADMIN_KEY not in cookie
    assert browser.get("/v1/session").json()["operator"] is True


def test_a_change_by_cookie_needs_the_token_and_this_origin(browser, document):
    token = {"X-CSRF-Token": browser.token}
    for headers in ({}, {"X-CSRF-Token": "guess"}, token | {"Origin": "http://127.0.0.1:1"}):
        assert reason(upload(browser, document(), headers)) == (403, "ORIGIN_REFUSED")
    assert browser.get("/v1/jobs").json()["jobs"] == []
    assert upload(browser, document(), token).status_code == 202


def test_signing_out_or_revoking_the_key_ends_a_copied_cookie(site, browser):
    copied = {"Cookie": f"pincite_session={browser.cookies['pincite_session']}"}
    browser.delete("/v1/session", headers={"X-CSRF-Token": browser.token})
    assert browser.get("/v1/jobs", headers=copied).status_code == 401

    key = site.admin.create_key(ROLE_REVIEW)
    browser.post("/v1/session", json={"key": key.secret})
    assert browser.get("/v1/jobs").status_code == 200
    site.http().delete(f"/v1/keys/{key.id}")
    assert browser.get("/v1/jobs").status_code == 401


def test_only_addresses_and_named_hosts_are_served(rest):
    hosts = {"localhost:1": 200, "[::1]:1": 200, "DESK.example": 200, "rebound.example": 403}
    assert {host: rest.get("/", headers={"Host": host}).status_code for host in hosts} == hosts


def test_every_answer_has_a_strict_policy_and_no_document_is_cached(rest):
    for path in ("/", "/console/main.js", "/v1/jobs", "/v1/jobs/none"):
        policy = rest.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
    assert rest.get("/v1/jobs").headers["cache-control"] == "no-store"


def test_openapi_describes_every_public_method_by_its_proto(rest):
    from pincite_gateway.web.calls import METHODS

    document = rest.get("/openapi.json").json()
    ids = [op["operationId"] for path in document["paths"].values() for op in path.values()]
    assert len(ids) == len(set(ids)) and set(METHODS) - set(ids) == {"ImportCrawl"}
    quote = document["components"]["schemas"]["Evidence"]["properties"]["quote"]
    assert quote["type"] == "string" and "Document.text[start:end]" in quote["description"]
    assert "202" in document["paths"]["/v1/jobs"]["post"]["responses"]


def test_jobs_are_listed_by_name_collection_and_need_of_attention(site, rest, document):
    plain = upload(rest, document(), name="Lease 100%.pdf", collection="leases").json()["id"]
    locked = upload(rest, document(password="secret"), reference="M-7").json()["id"]
    for job_id in (plain, locked):
        site.admin.wait(job_id)

    def listed(**query):
        return [job["id"] for job in rest.get("/v1/jobs", params=query).json()["jobs"]]

    assert listed(name="lease") == listed(name="%") == listed(collection="leases") == [plain]
    assert listed(name="m-7") == listed(attention="true") == listed(state="failed") == [locked]


def test_a_report_is_of_the_current_revision_while_a_retry_has_only_a_draft(site, rest, document):
    job = site.admin.wait(upload(rest, document()).json()["id"])
    site.services.hold("Summarize")
    site.admin.retry(job.id)
    eventually(lambda: site.admin.get(job.id).draft_ready)
    report = rest.get(f"/v1/jobs/{job.id}/report", params={"format": "json", "revision": 1})
    assert report.json()["summary"]["text"] == "All is well."


def test_the_status_leaves_out_services_that_the_site_has_no_use_for(rest):
    names = {component["name"] for component in rest.get("/v1/status").json()["components"]}
    assert "parser" in names and not names & {"collector", "knowledge"}
