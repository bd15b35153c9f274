"""The guard as a function, and between loopback servers. No other address is ever sent anything."""

import pytest

from pincite.v1.collector_pb2 import (
    PRIVATE_REACH_HOST,
    PRIVATE_REACH_PORT,
    PRIVATE_REACH_UNSPECIFIED,
)
from pincite_collector.fetching.addresses import AddressGuard, is_public
from pincite_collector.urls import parse
from tests.support.websites import crawl, page, pdf, redirect

PRIVATE = """127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1
192.0.0.192 168.63.129.16 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fec0::1
ff02::1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::a00:1 2002:7f00:1:: 2001::1 127.1 0x7f000001 2130706433
"""
PUBLIC = "93.184.215.14"


@pytest.mark.parametrize("address", PRIVATE.split())
def test_an_address_is_private(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", [PUBLIC, "172.32.0.1", "2606:2800::1", f"::ffff:{PUBLIC}"])
def test_an_address_is_public(address):
    assert is_public(address)


def test_only_the_named_host_may_be_private():
    guard = AddressGuard(named := parse("http://wiki.test/"), PRIVATE_REACH_HOST)
    assert guard.allows(named, "10.0.0.1")
    assert not guard.allows(parse("http://files.wiki.test/"), "10.0.0.1")
    assert guard.allows(parse("http://other.test/"), PUBLIC)


def test_a_public_name_may_not_turn_private():
    guard = AddressGuard(named := parse("http://firm.test/"), PRIVATE_REACH_HOST)
    assert guard.allows(named, PUBLIC)
    assert not guard.allows(named, "127.0.0.1")


def test_another_name_for_the_named_address_is_refused_as_it_connects(website, tmp_path):
    other = website({"/a.pdf": pdf("a")})
    by_name = f"http://localhost:{other.server_port}/a.pdf"
    site = website({"/": page(by_name, "/b.pdf"), "/b.pdf": redirect(by_name)})
    got = crawl(site.url, tmp_path)
    assert got.of("/a.pdf") == got.of("/b.pdf") == "skipped private_address"
    assert other.connections == 0


def test_robots_txt_may_not_lead_inside_either(website, tmp_path):
    inside = website(host="127.0.0.2")
    site = website({"/robots.txt": redirect(f"{inside.url}/robots.txt"), "/": page()})
    assert crawl(site.url, tmp_path).summary["ended_by"] == "start"
    assert (site.asked(), inside.connections) == (["/robots.txt"], 0)


def test_a_host_allowed_on_one_port_is_private_on_the_others(website, tmp_path):
    other = website({"/a.pdf": pdf("a")})
    site = website({"/": page(f"{other.url}/a.pdf")})
    assert crawl(site.url, tmp_path, PRIVATE_REACH_PORT).of("/a.pdf") == "skipped private_address"
    assert other.connections == 0


def test_a_host_allowed_by_a_wildcard_must_be_public(website, tmp_path):
    site = website({"/": page()})
    summary = crawl(site.url, tmp_path, PRIVATE_REACH_UNSPECIFIED).summary
    assert "127.0.0.1 is not a public address" in summary["message"]
    assert site.connections == 0


def test_a_proxy_in_the_environment_is_not_used(website, tmp_path, monkeypatch):
    proxy, site = website(), website({"/": page()})
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    crawl(site.url, tmp_path)
    assert "/" in site.asked() and proxy.connections == 0
