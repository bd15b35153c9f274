import json
import re
import threading

import pytest
from sqlalchemy import func, select

from pincite.analysis.crawls import start_of
from pincite.errors import Reason
from pincite.v1 import collector_pb2, job_pb2
from pincite.v1 import crawls_pb2 as api
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_SUBMIT
from pincite_gateway.crawls import leases, repository, scheduling
from pincite_gateway.crawls.hosts import CrawlSettings, reach_of
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import crawls as tables
from pincite_gateway.storage.tables import jobs
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.websites import Reply, Website, page, pdf

QUICK = api.CrawlOptions(delay_seconds=0)


@pytest.fixture
def firm():
    """A site whose /slow answers only once `go_on` is set."""
    go_on = threading.Event()
    routes = {
        "/robots.txt": "User-agent: *\nDisallow: /private",
        "/": page(("/a.pdf", "Annual report"), "/private.pdf", "/locked.pdf", "/slow"),
        "/locked.pdf": Reply(status=401),
        "/slow": lambda hit: go_on.wait() and page("/b.pdf"),
        re.compile(r"/.\.pdf"): lambda hit: pdf(hit.path * 200_000),
    }
    with Website(routes) as website:
        website.go_on = go_on
        yield website
        go_on.set()


@pytest.fixture
def site(open_site):
    return open_site(workers=["collector"], crawl_hosts="127.0.0.1")


def ended(client, crawl):
    return list(client.watch_crawl(crawl.id))[-1]


def test_a_crawl_submits_its_documents_and_keeps_its_proof(site, firm):
    firm.go_on.set()
    crawl = ended(site.admin, site.admin.create_crawl(firm.url, "Reports", QUICK))
    assert (crawl.state, crawl.summary.ended_by) == (api.CRAWL_STATE_FINISHED, "complete")
    found = {d.url.removeprefix(firm.url): d for d in site.admin.crawl_documents(crawl.id)}
    assert {path: d.reason or d.outcome for path, d in found.items()} == {
        "/a.pdf": "saved",
        "/b.pdf": "saved",
        "/private.pdf": "robots",
        "/locked.pdf": "login",
    }
    assert list(site.admin.crawl_documents(crawl.id, "gated")) == [found["/locked.pdf"]]
    job = site.admin.get(found["/a.pdf"].job_id)
    assert (job.file_name, job.sha256) == ("a.pdf", found["/a.pdf"].sha256)
    assert job.filing == job_pb2.Filing(
        collection="Reports", title="Annual report", batch=crawl.id, source_url=f"{firm.url}/a.pdf"
    )
    assert [row.bulk for row in site.database.rows(jobs.select())] == [True, True]
    log = [json.loads(line) for line in site.admin.crawl_log(crawl.id).splitlines()]
    allowed = [line["url"].removeprefix(firm.url) for line in log if line["allowed"]]
    assert sorted(allowed) == sorted(firm.asked())
    site.admin.delete_crawl(crawl.id)
    for table in (tables.crawls, tables.documents, tables.log, tables.journal):
        assert site.database.rows(select(func.count()).select_from(table)) == [(0,)]
    assert site.admin.get(job.id).id == job.id


def test_a_crawl_outlives_its_collector_its_gateway_and_a_cancellation(site, firm):
    def comes_to_wait(times):
        eventually(lambda: len(firm.asked("/slow")) >= times)

    crawl = site.admin.create_crawl(firm.url, options=QUICK)
    comes_to_wait(1)
    site.kill("collector")
    site.start("collector")
    comes_to_wait(2)
    for name in [name for name in site.processes if name.startswith("gateway")]:
        site.kill(name)
    site.start_gateways()
    comes_to_wait(3)
    assert site.admin.cancel_crawl(crawl.id).summary.documents_skipped == 3
    assert {d.reason for d in site.admin.crawl_documents(crawl.id)} == {"interrupted"}
    firm.go_on.set()
    site.admin.resume_crawl(crawl.id)
    assert ended(site.admin, crawl).summary.documents_saved == 2
    assert [firm.asked().count(path) for path in ("/", "/a.pdf", "/b.pdf")] == [1, 1, 1]
    assert sorted(job.file_name for job in site.admin.list_jobs()) == ["a.pdf", "b.pdf"]


def test_no_host_may_be_named_by_default_but_a_crawl_from_elsewhere_is_listed(
    open_site, firm, tmp_path
):
    site = open_site(workers=())
    assert refusal(site.admin.create_crawl, firm.url).reason == Reason.ROLE_INSUFFICIENT
    firm.go_on.set()
    for _ in range(2):
        result = site.run("collect", firm.url, "--out", tmp_path, "--delay", 0, "--collection", "C")
        assert (result.returncode, result.stderr) == (0, "")
    [crawl] = site.admin.list_crawls()
    assert crawl.imported and crawl.summary.documents_saved == 2
    assert site.admin.crawl_log(crawl.id) == (tmp_path / "requests.jsonl").read_bytes()
    made = list(site.admin.list_jobs())
    assert {d.job_id for d in site.admin.crawl_documents(crawl.id, "saved")} == {j.id for j in made}
    assert sorted((job.filing.collection, job.filing.source_url) for job in made) == [
        ("C", f"{firm.url}/a.pdf"),
        ("C", f"{firm.url}/b.pdf"),
    ]
    assert refusal(site.admin.resume_crawl, crawl.id).reason == Reason.WRONG_STATE


def test_a_crawl_is_its_tenants_and_has_one_holder(open_site, firm):
    site = open_site(workers=(), crawl_hosts="127.0.0.1")
    ours, clerk, theirs = (
        site.client(site.admin.create_key(role, tenant).secret)
        for role, tenant in ((ROLE_ADMIN, "firm"), (ROLE_SUBMIT, "firm"), (ROLE_ADMIN, "rival"))
    )
    crawl = ours.create_crawl(firm.url, request_id="1")
    assert ours.create_crawl(firm.url, request_id="1").id == crawl.id
    assert refusal(clerk.create_crawl, firm.url, request_id="1").reason == Reason.REQUEST_ID_REUSED
    wrong = api.CrawlOptions(delay_seconds=float("nan"))
    assert refusal(ours.create_crawl, firm.url, "", wrong).reason == Reason.INVALID_REQUEST
    for other in (clerk, theirs):
        calls = [other.get_crawl, other.cancel_crawl, other.resume_crawl, other.crawl_log]
        assert {refusal(call, crawl.id).reason for call in calls} == {Reason.NOT_FOUND}
        assert refusal(list, other.crawl_documents(crawl.id)).reason == Reason.NOT_FOUND
        assert not list(other.list_crawls())
    assert refusal(theirs.delete_crawl, crawl.id).reason == Reason.NOT_FOUND
    assert refusal(clerk.delete_crawl, crawl.id).reason == Reason.ROLE_INSUFFICIENT

    theirs.create_crawl(firm.url)
    for name in list(site.processes):
        site.kill(name)
    lapsed = eventually(lambda: leases.claim(site.database, 0))
    holder = eventually(lambda: leases.claim(site.database, 600))
    assert holder.crawl.id == lapsed.crawl.id
    assert leases.claim(site.database, 600) is None  # nor the other crawl of the same host
    with pytest.raises(leases.CrawlLeaseLost):
        lapsed.keep_line("{}")


def test_only_a_host_that_the_operator_spelled_out_may_be_private():
    allowed = CrawlSettings(crawl_hosts="Wiki.test, files.test:8080, *.例子.test").crawl_hosts

    def reach(url):
        return reach_of(start_of(url), allowed)

    assert reach("http://wiki.test:81") == collector_pb2.PRIVATE_REACH_HOST
    assert reach("http://files.test:8080") == collector_pb2.PRIVATE_REACH_PORT
    assert reach("例子.test") == reach("ir.例子.test") == collector_pb2.PRIVATE_REACH_UNSPECIFIED
    for url in ("files.test", "a.wiki.test", "wiki.test.evil.test", "axn--fsqu00a.test"):
        assert refusal(reach, url).reason == Reason.ROLE_INSUFFICIENT


def test_tenants_take_turns_and_a_long_crawl_gives_way(open_site, monkeypatch):
    site = open_site(workers=())
    for name in list(site.processes):
        site.kill(name)
    for tenant, host in ("a1", "a2", "a3", "b4", "b5", "c6"):
        request = api.CreateCrawlRequest(url=f"http://{host}.test/")
        repository.create(site.database, Caller("key", tenant, ROLE_SUBMIT), request)

    def claim():
        return leases.claim(site.database, 600)

    first, second = claim(), claim()
    assert (first.crawl.host, second.crawl.host) == ("1.test", "4.test")
    assert not first.should_give_way()
    monkeypatch.setattr(scheduling, "TURN_SECONDS", 0)
    assert first.should_give_way()
    first.release(0)
    rest = [claim(), claim()]
    assert [lease.crawl.host for lease in rest] == ["6.test", "1.test"]
    assert not any(lease.should_give_way() for lease in (second, *rest))  # each has one


def test_revoking_a_key_cancels_its_crawl_and_another_key_can_take_it_over(site, firm):
    key = site.admin.create_key(ROLE_SUBMIT)
    crawl = site.client(key.secret).create_crawl(firm.url, "Reports", QUICK)
    eventually(lambda: "/slow" in firm.asked())
    site.admin.delete_key(key.id)
    crawl = ended(site.admin, crawl)
    assert (crawl.state, "revoked" in crawl.summary.message) == (api.CRAWL_STATE_CANCELLED, True)
    firm.go_on.set()
    crawl = ended(site.admin, site.admin.resume_crawl(crawl.id))
    assert crawl.state == api.CRAWL_STATE_FINISHED
    assert sorted(job.file_name for job in site.admin.list_jobs()) == ["a.pdf", "b.pdf"]
