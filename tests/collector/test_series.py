"""What is endless ends soon, and what only looks so is read whole."""

import re
from datetime import date, timedelta
from hashlib import sha1
from urllib.parse import urlencode

import pytest

from pincite_collector.series.novelty import PATIENCE, Novelty
from pincite_collector.series.steps import Series
from tests.support.websites import crawl, page, pdf

NUMBERED = re.compile(r"/[a-z]+/(\d+)")
FILES = {re.compile(r".*\.pdf"): lambda hit: pdf(hit.path)}
FILTERS = [f"{name}-{value}" for name in ("brand", "colour", "size", "use") for value in range(4)]


@pytest.mark.parametrize(
    "links",
    [
        lambda n: [(f"/page/{k}", k) for k in (2 * n + 1, 2 * n + 2)],
        lambda n: [
            (f"/page/{n + 1}", "next"),
            *((f"/page/{k}", k) for k in (2 * n + 1, 2 * n + 2)),
        ],
        lambda n: [(f"/page/{k}", f"Part {k}") for k in range(n + 1, n + 4)],
    ],
    ids=["tree", "tree with next", "window"],
)
def test_numbered_content_is_not_taken_for_an_endless_pager(website, tmp_path, links):
    def numbered(hit):
        return page(*(link for link in links(int(hit.match[1])) if int(link[0][6:]) < 100))

    site = website({NUMBERED: numbered})
    crawl(f"{site.url}/page/0", tmp_path)
    assert len(site.asked("/page")) == 100


@pytest.mark.parametrize(
    "onward",
    [
        lambda n: [(f"/e?year={2026 + (n + 1) // 12}&month={(n + 1) % 12}&n={n + 1}", "»")],
        lambda n: [(f"/e/{n + 1}", "Next month")],
        lambda n: [(f"/e?offset={n + k}", k) for k in range(1, 6)],
        lambda n: [(f"/e/index_{n + 1}.html", "下一页")],
        lambda n: [(f"/e?state=x{n + 1:06}", "Refresh")],
        lambda n: [(f"/e/page/{n + 1}/", f"Page {n + 1}")],
        lambda n: [(f"/e/{(n or 2020) + 1}", (n or 2020) + 1)],
    ],
    ids=["query", "months", "numbers", "static", "token", "worded", "years"],
)
def test_an_endless_series_ends_by_itself(website, tmp_path, onward):
    def endless(hit):
        return page("/", *onward(int(["0", *re.findall(r"\d+", hit.target)][-1])))

    site = website({"/": page("/e"), re.compile("/e.*"): endless})
    assert crawl(site.url, tmp_path, max_pages=100).summary["ended_by"] == "complete"
    assert len(site.asked("/e")) < 30


def test_articles_told_apart_by_query_are_not_facets(website, tmp_path):
    def script(hit):
        if "id" in hit.query:
            return page(*["/last.pdf"] * (hit.query["id"] == "59"))
        return page(*(f"/index.php?m=content&a=show&id={n}" for n in range(60)))

    site = website({"/index.php": script} | FILES)
    assert list(crawl(f"{site.url}/index.php?m=content&a=list", tmp_path).files) == ["last.pdf"]


def numbers(hit):
    return [int(number) for number in re.findall(r"\d+", hit.target)]


def month_with_days(hit):
    year, month, *day = numbers(hit)
    days = [(f"/e/day/{year}-{month:02}-{each:02}", each) for each in range(1, 29)]
    later = (f"/e?y={year + month // 12}&m={month % 12 + 1}", "下月")
    return [] if day else [later, *days]


def day_with_a_form(hit):
    later = date(*numbers(hit)) + timedelta(1)
    return [f"/e?day={later}", f"/add?day={hit.query['day']}"]


def year_with_months(hit):
    year = numbers(hit)[0]
    return [(f"/e/{year + 1}", ">"), *((f"/e/{year}/{n}", f"{n}月") for n in range(1, 13))]


def filters_by_id(hit):
    choices = (hit.query | {f"{name}id": value} for name in "bcst" for value in range(6))
    return [f"/e?{urlencode(choice)}" for choice in choices]


def filters_in_order(hit):
    chosen = {part.partition("-")[0]: part for part in hit.path.split("/")[2:]}
    choices = (chosen | {each.partition("-")[0]: each} for each in FILTERS)
    return ["/".join(["/e", *sorted(choice.values())]) for choice in choices]


def filters_in_slots(hit):
    now = numbers(hit)
    choices = ([*now[:slot], value, *now[slot + 1 :]] for slot in range(5) for value in range(6))
    return [f"/e/{'-'.join(map(str, choice))}.html" for choice in choices]


def filters_with_pagers(hit):
    chosen = "".join(f"&{name}=1" for name in hit.query if name not in ("in", "page"))
    further = (f"/e?in=all{chosen}&page={int(hit.query.get('page', 1)) + 1}", "Next")
    return [further, *(f"/e?in=all{chosen}&{each}=1" for each in FILTERS)]


@pytest.mark.parametrize(
    ("start", "links"),
    [
        ("/e/0", lambda hit: [(f"/e/{numbers(hit)[0] + 1}", "Tomorrow")]),
        ("/e?t=1780000000", lambda hit: [f"/e?t={numbers(hit)[0] + 604_800}"]),
        ("/e?y=2020&m=5", month_with_days),
        ("/e", lambda hit: [f"{hit.path}/{each}" for each in FILTERS if each not in hit.path]),
        ("/e", lambda hit: [f"{hit.path}/{each}" for each in range(6)]),
        ("/e", filters_in_order),
        ("/e/0-0-0-0-0.html", filters_in_slots),
        ("/e?in=all", filters_with_pagers),
        ("/e", lambda hit: [f"/e/{sha1(f'{hit.path}{n}'.encode()).hexdigest()}" for n in (1, 2)]),
        ("/e?from=0", lambda hit: [f"/e?from={numbers(hit)[0] + 20}"]),
        ("/e?day=2020-5-1", day_with_a_form),
        ("/e/2020", year_with_months),
        ("/e/a", lambda hit: [f"{hit.path}+{each}" for each in "bcdefgh" if each not in hit.path]),
        ("/e?in=all", filters_by_id),
    ],
    ids=range(14),
)
def test_a_trap_costs_tens_of_requests(website, tmp_path, start, links):
    site = website({re.compile("/e.*"): lambda hit: page(*links(hit))})
    assert crawl(site.url + start, tmp_path, max_pages=70).summary["ended_by"] == "complete"


@pytest.mark.parametrize("beyond", [None, page("/part/0")], ids=["404", "soft 404"])
@pytest.mark.parametrize("words", ["On", "Next", "{}"])
def test_a_chain_that_has_an_end_is_followed_to_it(website, tmp_path, beyond, words):
    def part(hit):
        following = int(hit.match[1]) + 1
        if following > 1850:
            return beyond
        return page(
            (f"/part/{following}", words.format(following)) if following < 1850 else "a.pdf"
        )

    got = crawl(website({NUMBERED: part} | FILES).url + "/part/1790", tmp_path)
    assert list(got.files) == ["a.pdf"] and got.summary["pages"] == 60
    assert [line["purpose"] for line in got.log].count("probe") == 1


@pytest.mark.parametrize("address", ["/p?page={}", "/p?lang=en&n={}"])
def test_a_tree_that_is_numbered_in_the_query_is_read_whole(website, tmp_path, address):
    def branch(hit):
        first = 5 * numbers(hit)[0] + 1
        return page(*(address.format(n) for n in range(first, min(first + 5, 80))))

    assert crawl(website({"/p": branch}).url + address.format(0), tmp_path).summary["pages"] == 80


def test_a_short_paragraph_of_chinese_is_something_new():
    novelty = Novelty()
    for number in range(PATIENCE[Series.FACETS]):
        novelty.note("facets a", [], 0, chr(ord("一") + number) * 40)
    assert not novelty.is_spent("facets a")


def test_numbered_folders_that_have_an_end_are_read_whole(website, tmp_path):
    def folder(hit):
        return page(*(f"{hit.path}/{n}" for n in range(4) if hit.path.count("/") < 4))

    site = website({re.compile(r"/e(/\d){0,3}"): folder})
    assert crawl(f"{site.url}/e", tmp_path).summary["pages"] == 1 + 4 + 16 + 64


def test_the_short_pages_of_a_section_are_not_facets(website, tmp_path):
    names = [f"/about/units/{one}{other}" for one in "abcdef" for other in "abcdefgh"]
    routes = dict.fromkeys(names, page()) | {"/about/units": page(*names)}
    site = website(routes | {names[-1]: page("/a.pdf")} | FILES)
    assert list(crawl(f"{site.url}/about/units", tmp_path).files) == ["a.pdf"]
