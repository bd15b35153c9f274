"""One crawl of the site with every trap, judged by the servers' own logs."""

from collections import Counter
from types import SimpleNamespace

import pytest

from tests.support.traps import FORBIDDEN, lay_traps
from tests.support.websites import Website, crawl


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with Website() as site, Website() as partner, Website(host="127.0.0.2") as inside:
        wanted = lay_traps(site, partner, inside)
        harvest = crawl(site.url, tmp_path_factory.mktemp("crawl") / "deep" / "out")
    return SimpleNamespace(site=site, partner=partner, inside=inside, wanted=wanted, got=harvest)


def test_every_document_is_saved_once_under_its_name(run):
    assert sorted(run.got.files) == sorted(run.wanted)
    assert sorted(run.got.files.values()) == sorted(run.wanted.values())
    assert all(run.got.files[name] == run.wanted[name] for name in run.wanted if "same" not in name)
    assert run.got.summary["ended_by"] == "complete"


def test_nothing_is_written_outside_the_folder(run):
    around = run.got.folder.parents[1]
    assert all(file.is_relative_to(run.got.folder) for file in around.rglob("*.*"))


def test_no_forbidden_request_is_made(run):
    assert [hit.target for hit in run.site.hits if FORBIDDEN.match(hit.target)] == []
    assert {hit.method for hit in run.site.hits} == {"GET"}
    assert run.partner.asked() == ["/robots.txt", "/partner.pdf"]
    assert run.inside.connections == 0


def test_the_log_allows_exactly_what_the_servers_were_asked(run):
    asked = [each.url + target for each in (run.site, run.partner) for target in each.asked()]
    assert Counter(line["url"] for line in run.got.log if line["allowed"]) == Counter(asked)
    assert run.site.asked()[0] == "/robots.txt"


def test_the_log_names_the_rule_of_each_decision(run):
    by_path = {line["url"].removeprefix(run.site.url): line for line in run.got.log}
    assert by_path["/private/open/open.pdf"]["rule"] == "Allow: /private/open/"
    assert by_path["/plan-draft.pdf"]["rule"] == "Disallow: /*-draft.pdf$"
    hop = by_path["/private/bounced"]
    assert (hop["allowed"], hop["rule"], hop["line"]) == (False, "Disallow: /private/", 5)
    assert hop["redirected_from"] == f"{run.site.url}/bounce"
    assert by_path[f"{run.inside.url}/inside.pdf"]["rule"] == "127.0.0.2 is not a public address"


def test_the_user_agent_is_honest(run):
    [agent] = {hit.headers["User-Agent"] for hit in run.site.hits}
    assert agent.startswith("Pincite/") and "bot" in agent and "Mozilla" not in agent


def test_a_page_is_fetched_once_however_it_is_spelled(run):
    assert [t for t in run.site.asked("/p") if not t.startswith(("/pri", "/par"))] == ["/p"]
    assert run.site.asked("/q") == ["/q?a=1&b=2"]
    assert run.site.asked("/moved") == ["/moved"]


@pytest.mark.parametrize(
    ("start", "most"), [("/list", 18), ("/calendar", 36), ("/shop", 65), ("/loop", 3)]
)
def test_what_is_endless_ends_by_itself(run, start, most):
    assert len(run.site.asked(start)) <= most


def test_news_stops_at_its_cap_but_for_core_documents(run):
    assert len(run.site.asked("/news")) == 200 + len(run.site.asked("/news/results")) == 201
    assert run.got.summary["pages_unread"]["news_cap"] > 0


def test_documents_come_after_the_pages(run):
    purposes = [line["purpose"] for line in run.got.log if line["purpose"] != "robots"]
    assert "page" not in purposes[purposes.index("document") :]


@pytest.mark.parametrize(
    ("end", "outcome"),
    [
        ("/f/excuse.pdf", "skipped web_page"),
        ("/f/words.pdf", "skipped not_a_document"),
        ("/f/cut.pdf", "failed truncated"),
        ("/f/unframed.pdf", "failed truncated"),
        ("/f/missing.pdf", "failed http_error"),
        ("/f/circle.pdf", "failed redirect_loop"),
        ("/private/plan.pdf", "skipped robots"),
        ("/private/theirs.pdf", "skipped robots"),
        ("/bounce.pdf", "skipped robots"),
        ("/inward.pdf", "skipped private_address"),
        ("/inside.pdf", "skipped private_address"),
    ],
)
def test_a_document_that_is_not_saved_has_a_reason(run, end, outcome):
    assert run.got.of(end) == outcome


def test_equal_content_is_kept_once(run):
    assert {run.got.of("/d/anchor.pdf"), run.got.of("/z/anchor.pdf")} == {
        "saved",
        "skipped duplicate",
    }


def test_gates_are_listed_for_a_person(run):
    gates = {each["url"].rpartition("/")[2]: each["reason"] for each in run.got.summary["gates"]}
    assert gates == {
        "locked.pdf": "login",
        "members.pdf": "login",
        "password.pdf": "login",
        "human.pdf": "captcha",
        "whitepaper": "email",
    }


def test_no_document_is_left_without_an_outcome(run):
    for document in run.got.summary["documents"]:
        assert document["outcome"] == "saved" or document["reason"]
