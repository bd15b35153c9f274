"""Gaps are asserted only from below, which a slow machine cannot break."""

import time
from itertools import pairwise

import pytest

from pincite_collector.fetching.pace import retry_time
from tests.support.websites import Reply, crawl, in_turn, page, pdf, redirect

SMALL = {"/": page("/a", "/b", "/c.pdf"), "/a": redirect("/d"), "/b": page(), "/c.pdf": pdf("c")}


def gaps(site):
    return [later.time - earlier.time for earlier, later in pairwise(site.hits)]


@pytest.mark.parametrize("status", [401, 403, 404, 410])
def test_a_robots_txt_that_answers_4xx_opens_the_site(website, tmp_path, status):
    site = website(SMALL | {"/robots.txt": Reply("User-agent: *\nDisallow: /", status)})
    got = crawl(site.url, tmp_path)
    assert list(got.files) == ["c.pdf"]
    assert got.log[-1]["rule"] == f"robots.txt answered {status}, so all is open"


@pytest.mark.parametrize("reply", [Reply(status=503), Reply("User-agent: *\n" * 9, cut_at=20)])
def test_a_robots_txt_that_cannot_be_had_closes_the_site_until_it_can(website, tmp_path, reply):
    site = website(SMALL | {"/robots.txt": reply})
    summary = crawl(site.url, tmp_path).summary
    assert set(site.asked()) == {"/robots.txt"}
    assert summary["ended_by"] == "start" and "closed" in summary["message"]
    del site.routes["/robots.txt"]
    assert list(crawl(site.url, tmp_path).files) == ["c.pdf"]


def test_robots_txt_is_followed_through_redirects(website, tmp_path):
    rules = website({"/rules": "User-agent: *\nDisallow: /c"})
    site = website(SMALL | {"/robots.txt": redirect(f"{rules.url}/rules")})
    assert crawl(site.url, tmp_path).of("/c.pdf") == "skipped robots"


def test_a_hop_to_another_host_is_put_to_that_hosts_robots_txt(website, tmp_path):
    store = website({"/robots.txt": "User-agent: *\nDisallow: /", "/c.pdf": pdf("c")})
    site = website(SMALL | {"/c.pdf": redirect(f"{store.url}/c.pdf")})
    assert crawl(site.url, tmp_path).of("/c.pdf") == "skipped robots"
    assert store.asked() == ["/robots.txt"]


def test_a_start_that_leaves_the_site_says_where_to(website, tmp_path):
    other = website({"/": page()})
    summary = crawl(website({"/": redirect(other.url)}).url, tmp_path).summary
    assert other.url in summary["message"] and other.connections == 0


def test_the_delay_holds_between_all_requests_to_a_host(website, tmp_path):
    crawl((site := website(SMALL)).url, tmp_path, delay_seconds=0.05)
    assert len(site.hits) == 7 and min(gaps(site)) >= 0.05


def test_a_longer_crawl_delay_wins(website, tmp_path):
    site = website(SMALL | {"/robots.txt": "User-agent: *\nCrawl-delay: 0.08"})
    crawl(site.url, tmp_path)
    assert len(site.hits) == 7 and min(gaps(site)) >= 0.08


def test_retry_after_is_waited_out(website, tmp_path):
    busy = in_turn(Reply(status=429, headers={"Retry-After": "1"}), pdf("c"))
    site = website(SMALL | {"/c.pdf": busy})
    assert crawl(site.url, tmp_path).of("/c.pdf") == "saved"
    assert gaps(site)[-1] >= 0.999


def test_a_long_retry_after_holds_for_the_next_run_too(website, tmp_path):
    site = website(SMALL | {"/c.pdf": Reply(status=503, headers={"Retry-After": "86400"})})
    assert crawl(site.url, tmp_path).of("/c.pdf") == "failed retry_after"
    asked = site.asked()
    crawl(site.url, tmp_path)
    assert site.asked() == asked and asked.count("/c.pdf") == 1


def test_retry_after_may_be_a_date_or_nonsense():
    assert retry_time("Thu, 01 Jan 1970 00:01:00 GMT", time.time()) == 60
    assert retry_time("soon", 5) == retry_time("inf", 5) == 5
