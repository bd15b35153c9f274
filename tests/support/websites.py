"""Web sites on loopback that log what they are asked, and a crawl of one in this process."""

import asyncio
import json
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from pincite.v1.collector_pb2 import PRIVATE_REACH_HOST, CrawlOrder
from pincite.v1.crawls_pb2 import CrawlOptions


@dataclass
class Reply:
    body: bytes | str = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut_at: int | None = None
    """The connection closes after this many bytes of the body."""
    declares_length: bool = True


@dataclass
class Hit:
    target: str
    method: str
    headers: object
    time: float
    match: re.Match | None = None

    @property
    def path(self):
        return unquote(urlsplit(self.target).path)

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))


def pdf(words):
    return f"%PDF-1.4\n1 0 obj\n({words}{' ' * 3000})\nendobj\ntrailer\n<<>>\n%%EOF\n".encode()


def page(*links, more=""):
    """A link is a URL, or a URL and its text."""
    pairs = [(link, "link") if isinstance(link, str) else link for link in links]
    anchors = "".join(f'<a href="{url}">{text}</a>\n' for url, text in pairs)
    return f"<!doctype html><html><body>{anchors}{more}</body></html>"


def redirect(url, **headers):
    return Reply(status=302, headers={"Location": url, **headers})


def in_turn(*replies):
    """Gives each reply once, and the last from then on."""
    left = list(replies)
    return lambda hit: left.pop(0) if len(left) > 1 else left[0]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        hit = Hit(self.path, self.command, self.headers, time.monotonic())
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.hits.append(hit)
        reply = self.server.reply_to(hit)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        usual = {"Content-Type": "text/html; charset=utf-8"} if isinstance(reply.body, str) else {}
        length = {"Content-Length": len(body)} if reply.declares_length else {}
        for name, value in (usual | length | reply.headers).items():
            self.send_header(name, value.decode("latin-1") if isinstance(value, bytes) else value)
        self.end_headers()
        self.wfile.write(body[: reply.cut_at])
        self.close_connection = reply.cut_at is not None or not reply.declares_length

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Website(ThreadingHTTPServer):
    """A route is a path or a pattern. It gives a body, a `Reply` or a function of the `Hit`."""

    request_queue_size = 64

    def __init__(self, routes=None, host="127.0.0.1"):
        super().__init__((host, 0), _Handler)
        self.routes, self.hits, self.connections = dict(routes or {}), [], 0
        self.url = f"http://{host}:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """A crawler may hang up at any time."""

    def reply_to(self, hit):
        found = self.routes.get(hit.path)
        for pattern in (key for key in self.routes if isinstance(key, re.Pattern)):
            if found is None and (match := pattern.fullmatch(hit.path)):
                hit.match, found = match, self.routes[pattern]
        reply = found(hit) if callable(found) else found
        if reply is None:
            return Reply("<h1>Not found</h1>", 404)
        return reply if isinstance(reply, Reply) else Reply(reply)

    def asked(self, start="/"):
        return [hit.target for hit in self.hits if hit.target.startswith(start)]


class Harvest:
    """What a crawl left in its folder."""

    def __init__(self, folder):
        self.folder = folder
        self.files = {file.name: file.read_bytes() for file in (folder / "documents").iterdir()}
        lines = (folder / "requests.jsonl").read_bytes().splitlines()
        self.log = [json.loads(line) for line in lines]
        self.summary = json.loads((folder / "summary.json").read_bytes())

    def of(self, end):
        """The outcome and reason of the document whose URL ends so."""
        [document] = [each for each in self.summary["documents"] if each["url"].endswith(end)]
        return f"{document['outcome']} {document['reason']}".strip()


def crawl(url, folder, reach=PRIVATE_REACH_HOST, max_file_bytes=10**7, settings=None, **options):
    from pincite_collector.crawl import Crawl
    from pincite_collector.folder import Folder
    from pincite_collector.settings import CollectorSettings

    wanted = CrawlOptions(**{"delay_seconds": 0} | options)
    order = CrawlOrder(url=url, options=wanted, private_reach=reach, max_file_bytes=max_file_bytes)

    async def run(keeper):
        running = Crawl(order, keeper, settings or CollectorSettings())
        keeper.write_summary(await running.run(), running.documents())

    with Folder(folder, url) as keeper:
        asyncio.run(run(keeper))
    return Harvest(folder)
