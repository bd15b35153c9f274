import re
import threading

import pytest

from pincite.errors import PinciteError
from pincite_collector import crawl as crawling
from pincite_collector.folder import Folder
from pincite_collector.frontier.threshold import MANY_LEADS, PATIENCE_WITH_MANY, Threshold
from pincite_collector.frontier.topics import LEAD, NEUTRAL, OFF_TOPIC
from tests.support.websites import Reply, crawl, page, pdf

NUMBERED = re.compile(r"/[a-z]+/(\d+)")
FILES = {re.compile(r".*\.pdf"): lambda hit: pdf(hit.path)}


def test_the_best_links_get_a_small_budget_and_their_documents_are_still_fetched(website, tmp_path):
    links = [*(f"/misc/{n}" for n in range(30)), ("/x", "投资者关系"), ("/y", "Valve tests")]
    routes = {"/": page(*links), NUMBERED: page(), "/x": page("/x.pdf"), "/y": page("/y.pdf")}
    got = crawl(website(routes | FILES).url, tmp_path, max_pages=3, topics=["valve test"])
    assert sorted(got.files) == ["x.pdf", "y.pdf"]
    assert (got.summary["ended_by"], got.summary["pages"]) == ("pages", 3)


def test_documents_are_fetched_best_first(website, tmp_path):
    links = ("/menu.pdf", ("/2.pdf", "Privacy policy"), ("/1.pdf", "2025年年度报告"))
    site = website({"/": page(*links)} | FILES)
    crawl(site.url, tmp_path, delay_seconds=0.001)
    assert site.asked()[-3:] == ["/1.pdf", "/2.pdf", "/menu.pdf"]


def test_a_raised_budget_goes_on_without_fetching_anything_again(website, tmp_path):
    site = website({"/": page(*(f"/{n}.pdf" for n in range(9)))} | FILES)
    first = crawl(site.url, tmp_path, max_bytes=10_000, delay_seconds=0.001)
    assert first.summary["ended_by"] == "bytes" and 0 < len(first.files) <= 3
    assert first.of("/8.pdf") == "skipped budget" and "/8.pdf" not in site.asked()
    site.hits.clear()
    second = crawl(site.url, tmp_path)
    assert second.summary["ended_by"] == "complete" and len(second.files) == 9
    assert not {"/", *(f"/{name}" for name in first.files)} & set(site.asked())


def test_pages_leave_bytes_for_the_documents(website, tmp_path):
    home = page("/a.pdf", *(f"/misc/{n}" for n in range(50)))
    site = website({"/": home, NUMBERED: page(more="x" * 5000)} | FILES)
    got = crawl(site.url, tmp_path, max_bytes=100_000, delay_seconds=0.001)
    assert (got.summary["ended_by"], got.of("/a.pdf")) == ("bytes", "saved")


def test_the_budget_of_time_ends_a_crawl_that_hangs(website, tmp_path, monkeypatch):
    monkeypatch.setattr(crawling, "GRACE_SECONDS", 0.01)
    over = threading.Event()
    site = website({"/a.pdf": lambda hit: over.wait() and None})
    got = crawl(f"{site.url}/a.pdf", tmp_path, max_seconds=0.3)
    over.set()
    assert (got.summary["ended_by"], got.of("/a.pdf")) == ("time", "skipped budget")


def test_the_threshold_tightens_when_leads_are_many_and_loosens_when_few():
    few, many = Threshold(0), Threshold(MANY_LEADS)
    for _ in range(PATIENCE_WITH_MANY):
        few.note_off_topic_page()
        many.note_off_topic_page()
    assert (few.to_follow(), many.to_follow()) == (OFF_TOPIC, NEUTRAL)
    assert (few.to_remember(10, 100), few.to_remember(10**6, 100)) == (OFF_TOPIC, LEAD)


@pytest.mark.parametrize(("leads", "ending"), [(MANY_LEADS, "leads"), (1, "complete")])
def test_a_shop_is_given_up_only_where_leads_are_many(website, tmp_path, leads, ending):
    links = [*(f"/product/{n}" for n in range(130)), *(f"/report/{n}" for n in range(leads))]
    site = website({"/": page(*links), NUMBERED: page()})
    assert crawl(site.url, tmp_path).summary["ended_by"] == ending
    assert len(site.asked("/product")) == (100 if ending == "leads" else 130)


def test_a_cookie_and_a_torn_line_outlast_a_crash(website, tmp_path):
    def guarded(hit):
        return pdf("a") if hit.headers["Cookie"] == "pass=1" else Reply(status=403)

    home = Reply(page("/a.pdf"), headers={"Set-Cookie": "pass=1"})
    site = website({"/": home, "/a.pdf": Reply(status=500)})
    assert crawl(site.url, tmp_path).of("/a.pdf") == "failed server_error"
    for name in (".crawl/journal.jsonl", "requests.jsonl"):
        with (tmp_path / name).open("a") as file:
            file.write('{"half')
    site.routes["/a.pdf"] = guarded
    assert crawl(site.url, tmp_path).of("/a.pdf") == "saved"
    assert site.asked().count("/") == 1


def test_a_folder_holds_one_crawl_and_one_run_at_a_time(tmp_path):
    with (
        Folder(tmp_path, "http://a.test/"),
        pytest.raises(PinciteError, match="Another crawl"),
        Folder(tmp_path, "http://a.test/"),
    ):
        pass
    with pytest.raises(PinciteError, match="holds the crawl"), Folder(tmp_path, "http://b.test/"):
        pass
