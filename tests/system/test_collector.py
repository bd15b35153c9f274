"""The command under signals, and pages in a real Chromium."""

import json
import re
import signal
import socket
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from pincite_collector import settings
from tests.support.backings import eventually
from tests.support.sites import pincite
from tests.support.websites import Harvest, Reply, Website, crawl, page, pdf, redirect


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_crawl_resumes_without_fetching_again_what_it_has(tmp_path, how):
    go_on = threading.Event()
    routes = {
        "/": page(*(f"/part/{n}" for n in range(20))),
        re.compile(r"/part/(\d+)"): lambda hit: page(f"/{hit.match[1]}.pdf"),
        re.compile(r".*\.pdf"): lambda hit: pdf(hit.path),
        "/7.pdf": lambda hit: go_on.wait() and pdf("7"),
    }
    journal = tmp_path / ".crawl" / "journal.jsonl"
    with Website(routes) as site:
        arguments = ["collect", site.url, "--out", str(tmp_path), "--delay", "0"]
        with subprocess.Popen([Path(sys.executable).with_name("pincite"), *arguments]) as first:
            eventually(lambda: journal.exists() and journal.read_text().count("sha256") == 19)
            first.send_signal(how)
        assert first.returncode == (130 if how == signal.SIGINT else -how)
        go_on.set()
        second = pincite(*arguments)
    assert (second.returncode, second.stderr) == (0, "")
    assert "20 saved" in second.stdout
    assert {path for path, n in Counter(site.asked()).items() if n > 1} == {"/robots.txt", "/7.pdf"}
    got = Harvest(tmp_path)
    assert sorted(got.files) == sorted(f"{n}.pdf" for n in range(20))
    assert sum(line["allowed"] for line in got.log) == len(site.hits)


def script(code):
    return Reply(code.encode(), headers={"Content-Type": "text/javascript"})


SHOW = "const show = (url) => (app.innerHTML += `<a href='${url}'>Report</a>`);"


def scripted(code, more=""):
    return f"<html><body><div id=app></div>{more}<script>{SHOW}{code}</script>"


def test_a_page_is_rendered_under_the_same_rules(tmp_path):
    with (
        Website() as site,
        Website(host="127.0.0.2") as inside,
        socket.socket(type=socket.SOCK_DGRAM) as stun,
    ):
        stun.bind(("127.0.0.2", 0))
        stun.setblocking(False)
        reaching = f"""
            for (const url of ["/private/x", "/hop", "/hop-in", "{inside.url}/x"]) fetch(url);
            for (const url of ["{site.url}/private/ws", "{inside.url}/ws"])
                new WebSocket(url.replace("http", "ws"));"""
        tries = f"""{reaching}
            new Worker("/worker.js"); new SharedWorker("/worker.js");
            navigator.serviceWorker.register("/worker.js");
            navigator.sendBeacon("/private/beacon"); open("/private/popup");
            new EventSource("/private/events"); new Image().src = "{inside.url}/image";
            const peer = new RTCPeerConnection(
                {{iceServers: [{{urls: "stun:127.0.0.2:{stun.getsockname()[1]}"}}]}});
            peer.createDataChannel("a"); peer.setLocalDescription();
            fetch("/list", {{method: "POST"}}).then((answer) => answer.json()).then(show);"""
        hints = f"<link rel=preconnect href={inside.url}><link rel=prefetch href=/private/next>"
        site.routes |= {
            "/robots.txt": "User-agent: *\nDisallow: /private",
            "/": scripted("", f"{hints}<script src=/app.js defer></script>"),
            "/app.js": script(tries),
            "/worker.js": script(reaching),
            "/hop": redirect("/private/hopped"),
            "/hop-in": redirect(f"{inside.url}/hopped"),
            "/list": json.dumps("/a.pdf").encode(),
            "/a.pdf": pdf("a"),
        }
        got = crawl(site.url, tmp_path)
        with pytest.raises(BlockingIOError):
            stun.recv(1)
    assert list(got.files) == ["a.pdf"]
    assert (site.asked("/private"), inside.connections) == ([], 0)
    allowed = [line["url"].removeprefix(site.url) for line in got.log if line["allowed"]]
    assert sorted(allowed) == sorted(site.asked())
    refused = {line["url"] for line in got.log if not line["allowed"]}
    assert {f"{site.url}/private/hopped", f"{inside.url}/x"} <= refused


def test_a_cookie_banner_hides_no_link(tmp_path):
    def banner(*buttons):
        return f"<div id=cookie-banner>We use cookies. {''.join(buttons)}</div>"

    accept = "<button onclick=\"show('/{}.pdf')\">Accept all</button>"
    reload = "<button onclick=\"document.cookie='ok=1'; location.reload()\">同意</button>"
    routes = {
        "/": page("/covered", "/either", "/wall", "/reloading", "/forwarding"),
        "/covered": scripted("show('/covered.pdf')", banner(accept.format("tracked"))),
        "/either": scripted(
            "",
            banner(accept.format("tracked"), "<button onclick=\"show('/no.pdf')\">Reject</button>"),
        ),
        "/wall": scripted("", banner(accept.format("wall"))),
        "/reloading": lambda hit: (
            page("/reloaded.pdf")
            if hit.headers["Cookie"] == "ok=1"
            else scripted("", banner(reload))
        ),
        "/forwarding": scripted("location = '/forwarded.pdf'"),
        re.compile(r".*\.pdf"): lambda hit: pdf(hit.path),
    }
    with Website(routes) as site:
        files = crawl(site.url, tmp_path).files
    assert sorted(files) == ["covered.pdf", "forwarded.pdf", "no.pdf", "reloaded.pdf", "wall.pdf"]


def test_without_chromium_the_page_is_named_as_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "_CHROMIUM_NAMES", ())
    with Website({"/": page("/app"), "/app": scripted("show('/a.pdf')")}) as site:
        assert crawl(site.url, tmp_path).summary["pages_unread"] == {"needs_javascript": 1}
