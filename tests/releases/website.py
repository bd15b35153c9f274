"""The small site that a frozen release crawled."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# A crawl folder resumes only at its own URL, so the port is fixed. It is below those that
# the system and `free_port` hand out.
PORT = 9415
HOST = f"127.0.0.1:{PORT}"
URL = f"http://{HOST}/"

FILES = {
    "/robots.txt": "User-agent: *\nDisallow: /private/\n",
    "/": '<html><title>Contracts</title><p>Our contracts.</p><a href="/hire.txt">Hire contract</a>'
    ' <a href="/private/draft.txt">Draft</a> <a href="/more">More contracts</a></html>',
    "/more": '<html><title>More</title><a href="/storage.txt">Storage contract</a></html>',
    "/hire.txt": "Hire Agreement\n1. The Owner shall deliver one forklift by 1 May 2026.\n",
    "/storage.txt": "Storage Agreement\n1. The Keeper shall store the pallets under cover.\n",
}


@contextmanager
def website():
    """Yields the list of the paths that have been asked for."""
    requested = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requested.append(self.path)
            body = FILES.get(self.path, "").encode()
            self.send_response(200 if body else 404)
            self.send_header("Content-Type", "text/plain" if "." in self.path else "text/html")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", PORT), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield requested
        finally:
            server.shutdown()
