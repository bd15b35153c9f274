"""A backup of decisions, a collection and a crawl, restored and used through real services."""

from pincite.v1.crawls_pb2 import CrawlOptions
from pincite.v1.job_pb2 import IMPORT_STATE_INDEXED, Filing
from pincite.v1.search_pb2 import Bounds, Filter
from pincite_gateway.storage.tables import index_tombstones
from tests.support.backings import eventually
from tests.support.sites import WORKERS, Site
from tests.support.websites import Website, page, pdf

SERVICES = ("parser", "structurer", "inference", "knowledge")


def started(site, *more):
    site.start(*SERVICES, *more)
    site.start_gateways()
    site.start(*WORKERS)
    return site.client()


def total_of(review):
    return next(field for field in review.analysis.fields if field.name == "total_amount")


def test_review_search_and_audit_go_on_beside_an_index_that_outlived_the_record(backing, tmp_path):
    backups, index = tmp_path / "backups", tmp_path / "index"
    routes = {"/": page("/a.pdf"), "/a.pdf": lambda hit: pdf("A report")}
    with Site(backing, index=index, crawl_hosts="127.0.0.1") as site, Website(routes) as website:
        client = started(site, "collector")
        job = client.submit("examples/purchase_contract_zh.pdf", filing=Filing(collection="采购"))
        client.wait(job.id)
        client.decide(job.id, total_of(client.review(job.id)), "correct", "46.8万")
        eventually(lambda: client.search("", Filter(amount=Bounds(at_most="468000"))).hits)
        crawl = client.create_crawl(website.url, "site", CrawlOptions(delay_seconds=0))
        *_, crawl = client.watch_crawl(crawl.id)
        review, found = client.review(job.id), list(client.crawl_documents(crawl.id))
        log = client.crawl_log(crawl.id)
        assert site.run("backup", backups).returncode == 0
        client.delete(job.id)
        eventually(lambda: not site.database.rows(index_tombstones.select())[1:])

    with Site(backing, index=index) as site:
        assert site.run("restore", backups).returncode == 0
        client = started(site)
        assert client.review(job.id) == review
        assert (client.get_crawl(crawl.id), client.crawl_log(crawl.id)) == (crawl, log)
        assert list(client.crawl_documents(crawl.id)) == found != []

        eventually(lambda: client.get(job.id).indexing.state == IMPORT_STATE_INDEXED)
        corrected = Filter(amount=Bounds(at_most="468000"))
        assert [hit.job_id for hit in client.search("", corrected, collection="采购").hits] == [
            job.id
        ]
        assert (
            total_of(client.decide(job.id, total_of(review), "correct", "47万")).value
            == "470000.00"
        )
        verified = site.run("audit", "verify")
        assert verified.returncode == 0, verified.stdout + verified.stderr
