"""Runs any version of Pincite and reads what it holds, by its commands and public API alone."""

import hashlib
import os
import signal
import subprocess
from contextlib import contextmanager

from google.protobuf.json_format import MessageToDict

from pincite.client import Client
from tests.support.backings import free_port

OPERATOR_KEY = "operator-key-of-the-frozen-release"
QUERIES = ["违约金", "螺杆式制冷机组", "liability", "forklift"]


@contextmanager
def serving(pincite, folder, *flags, **settings):
    """Runs `pincite serve` on `folder`/data with `folder`/packs, and yields its address."""
    port = free_port()
    command = [pincite, "serve", "--data", "data", "--port", str(port), *flags]
    environment = os.environ | {"PINCITE_PACKS": str(folder / "packs")} | settings
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert any("is listening" in line for line in server.stdout), "It did not start."
            yield f"127.0.0.1:{port}"
        finally:
            server.send_signal(signal.SIGTERM)
            server.communicate()


def as_json(message):
    return MessageToDict(message, preserving_proto_field_name=True)


def contents(server, key):
    """Everything that an admin's key can read of its tenant, as JSON."""
    with Client(server, key) as client:
        jobs = list(client.list_jobs())
        analysed = [job for job in jobs if job.revision]
        return {
            "jobs": [as_json(job) for job in jobs],
            "traces": {job.id: as_json(client.trace(job.id)) for job in jobs},
            "originals": {
                job.id: hashlib.sha256(client.original(job.id).data).hexdigest() for job in jobs
            },
            "analyses": {
                job.id: [as_json(client.analysis(job.id, n + 1)) for n in range(job.revision)]
                for job in analysed
            },
            "reviews": {job.id: as_json(client.review(job.id)) for job in analysed},
            "collections": [as_json(collection) for collection in client.list_collections()],
            "hits": {query: found(client, query) for query in QUERIES},
            "crawls": [_crawl(client, crawl) for crawl in client.list_crawls()],
            "keys": [as_json(key) for key in client.list_keys()],
            # These two come last, since reading is recorded too.
            "audit": [as_json(entry) for entry in client.export_audit_log()],
            "heads": [as_json(head) for head in client.audit_heads()],
        }


def found(client, query):
    """The jobs that quote the query. Ranks and the bounds of passages are free to change."""
    hits = client.search(query, page_size=50).hits
    return sorted({hit.job_id for hit in hits if query in hit.evidence.quote.lower()})


def _crawl(client, crawl):
    return {
        "crawl": as_json(crawl),
        "documents": [as_json(document) for document in client.crawl_documents(crawl.id)],
        "log": client.crawl_log(crawl.id).decode(),
    }
