import random

import pytest
from protego import Protego

from pincite_collector.fetching.robots import MAX_BYTES, read_robots


def allows(text, target):
    content = text.encode() if isinstance(text, str) else text
    return read_robots(content, "Pincite").verdict(target).allowed


@pytest.mark.parametrize(
    ("rules", "allowed", "refused"),
    [
        ("Disallow: /a\nAllow: /a/b", "/a/b/c", "/about"),
        ("Allow: /a\nDisallow: /a/b", "/a/c", "/a/b"),
        ("Disallow: /a\nAllow: /a\nDisallow: /b", "/a", "/b"),
        ("Disallow: /*.pdf$", "/a.pdf?x", "/b/a.pdf"),
        ("Disallow: /*a*a$", "/a", "/aa"),
        ("Disallow: /\nAllow: /$", "/", "/a"),
        ("Disallow: /*?", "/a", "/a?b=1"),
        ("Disallow: /A", "/a", "/A"),
        ("Disallow:\nDisallow: /b # why", "/a", "/b"),
        ("Disallow: /报告", "/%E6%8A%A5", "/%e6%8a%a5%e5%91%8a"),
        ("Disallow: /%62az", "/bar", "/b%61z"),
        ("Disallow: /a%2Fb", "/a/b", "/a%2fb"),
        ("Disallow: /a%2A", "/ab", "/a*"),
        ("Disallow: /%B1%A8", "/%B8%E6", "/%b1%a8"),
        ("Disallow: /a/\nAllow: /a/index.html", "/a/index.html", "/a/"),
    ],
)
def test_the_longest_rule_decides(rules, allowed, refused):
    assert allows(f"User-agent: *\n{rules}", allowed)
    assert not allows(f"User-agent: *\n{rules}", refused)


@pytest.mark.parametrize(
    "text",
    [
        "User-agent: *\nDisallow: /\n\nUser-agent: PINCITE\nDisallow: /no",
        "User-agent: Pincite/1.0\nDisallow: /no",
        "User-agent: pin\nDisallow: /\nUser-agent: pincite-x\nDisallow: /\n"
        "User-agent: *\nDisallow: /no",
        "User-agent: pincite\nDisallow: /a\nUser-agent: b\nDisallow: /\n"
        "User-agent: pincite\nDisallow: /no",
        "User-agent: pincite\n\nCrawl-delay: 1\nUser-agent: other\nDisallow: /no",
        "Disallow: /\nuser-agent:*\rDISALLOW : /no\r\n",
        "\ufeffUser-agent: *\nDisallow: /no",
        "User-agent: *\nDisallow: /no".encode("utf-16"),
    ],
)
def test_only_the_groups_for_this_crawler_count(text):
    assert allows(text, "/yes") and not allows(text, "/no")


def test_an_empty_group_of_its_own_frees_it_from_the_general_one():
    assert allows("User-agent: *\nDisallow: /\nUser-agent: Pincite\nDisallow:", "/a")


def test_crawl_delay_is_that_of_its_group():
    text = b"User-agent: slow\nCrawl-delay: 30\nUser-agent: *\nCrawl-delay: 2.5\nCrawl-delay: nan"
    assert read_robots(text, "Pincite").delay == 2.5


def test_a_rule_cut_by_the_size_limit_is_not_obeyed_in_part():
    start = "User-agent: *\nDisallow: /\n"
    filler = "#" * (MAX_BYTES - len(start) - len("\nAllow: /"))
    assert not allows(f"{start}{filler}\nAllow: /public", "/private")


def test_many_wildcards_do_not_backtrack():
    assert allows("User-agent: *\nDisallow: /" + "*a" * 200 + "*b", "/" + "a" * 1900)


def test_it_agrees_with_protego_on_random_rules():
    chance = random.Random(9309)

    def path(letters):
        return "/" + "".join(chance.choices(letters, k=chance.randint(0, 4)))

    for _ in range(500):
        rules = [
            f"{chance.choice(['Allow', 'Disallow'])}: {path('ab.*')}{chance.choice(['', '', '$'])}"
            for _ in range(4)
        ]
        text = "\n".join(["User-agent: *", *rules])
        for target in (path("ab.") for _ in range(8)):
            assert allows(text, target) == Protego.parse(text).can_fetch(target, "Pincite"), text


def test_a_rule_saved_in_gbk_holds_for_both_spellings_of_its_path():
    robots = read_robots("User-agent: *\nDisallow: /内部/".encode("gbk"), "Pincite")
    targets = ["/%C4%DA%B2%BF/a", "/%E5%86%85%E9%83%A8/a", "/a"]
    assert [robots.verdict(target).allowed for target in targets] == [False, False, True]
