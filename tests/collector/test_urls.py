import pytest

from pincite.analysis.crawls import start_of
from pincite.errors import PinciteError
from pincite_collector.parameters import is_noise
from pincite_collector.urls import on_site, parse, resolve

BASE = "https://firm.test/a/b"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("/p", "HTTP://WWW.Firm.test:80/p/Default.aspx#top"),
        ("/报告", "/%e6%8a%a5%e5%91%8a/"),
        ("/p?a=1&b=x+y", "/p?b=x%20y&a=1&&a=1"),
        ("/p", "/p?gclid=1&spm=a.b&_ga=2&sid=9f8e7d&visitor_id=7&ref=footer"),
        ("/p?page=2", "/p?orderby=date&dir=desc&per_page=50&layout=list&page=2&print=1"),
        ("/a/c", "..\\a\\.\\c"),
    ],
)
def test_two_spellings_are_one_page(one, other):
    assert resolve(BASE, one).key == resolve(BASE, other).key


@pytest.mark.parametrize(
    "query", ["lang=en", "year=2024", "id=1", "sid=12", "sort=3", "view=article", "from=2020", "x"]
)
def test_a_parameter_that_may_name_content_is_kept(query):
    assert resolve(BASE, f"/p?{query}").key != resolve(BASE, "/p").key


def test_escapes_of_another_encoding_stay_distinct():
    assert resolve(BASE, "/%B1%A8").key != resolve(BASE, "/%B8%E6").key


def test_what_is_requested_keeps_its_spelling_but_not_its_noise_or_credentials():
    url = parse("https://me:secret@firm.test/P/?z=%2F&utm_medium=a&b=1")
    assert url.without(is_noise) == "https://firm.test/P/?z=%2F&b=1"


def test_a_query_is_sent_in_the_encoding_of_its_page():
    assert resolve(BASE, "/报?k=报", "gbk").target == "/%E6%8A%A5?k=%B1%A8"


@pytest.mark.parametrize(
    "link",
    ["#a", "", "JavaScript:go()", "mailto:a", "tel:1", "file:///a", "//a:x", "/" + "a" * 2000],
    ids=lambda link: link[:12],
)
def test_what_is_no_web_address_is_no_link(link):
    assert resolve(BASE, link) is None


def test_the_site_is_the_named_host_and_those_under_it():
    start = parse("https://www.firm.test/")
    assert all(on_site(parse(url), start) for url in ("http://firm.test", "https://ir.firm.test"))
    others = ("https://notfirm.test", "https://firm.test.evil.test", "https://firm.test:8443")
    assert not any(on_site(parse(url), start) for url in others)


def test_a_start_may_be_a_bare_or_chinese_name():
    assert start_of(" 例子.test/报告#a").geturl() == "https://xn--fsqu00a.test/报告"


@pytest.mark.parametrize("url", ["", "ftp://a.test", "http://", "http://a b", "http://u:p@a.test"])
def test_a_wrong_start_is_refused(url):
    with pytest.raises(PinciteError):
        start_of(url)
