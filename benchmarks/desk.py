"""What a reviewer waits for on a long contract, as the processor time of the whole stack.

python -m benchmarks.desk
"""

import socket
from collections.abc import Callable
from urllib.request import Request, urlopen

from benchmarks.documents import CONTRACT, long_contract
from benchmarks.servers import Server, report, server

PAGES = 500
ROUNDS = 3


def cost(running: Server, work: Callable[[], object], rounds: int = ROUNDS) -> float:
    """The least of some rounds, since the stack has chores of its own."""

    def once() -> float:
        started = running.cpu_seconds()
        work()
        return running.cpu_seconds() - started

    return min(once() for _ in range(rounds))


def measure(running: Server, address: str, job_id: str, name: str) -> None:
    client = running.client

    def get(path: str) -> None:
        headers = {"Authorization": f"Bearer {running.stack.api_key}"}
        with urlopen(Request(f"http://{address}/v1/jobs/{job_id}/{path}", headers=headers)) as page:
            page.read()

    opening = cost(running, lambda: get("review"))
    brief = cost(running, lambda: get("review?abridged=true"))
    report(f"{name}: the abridged review, as the console reads it", f"{brief:.2f} s", "at most 1 s")
    whole = cost(running, lambda: get("review?whole=true"), 1)
    report(f"{name}: the review as JSON", f"{opening:.2f} s")
    report(f"{name}: the same, as a share of the whole analysis", f"{opening / whole:.2f}")
    report(f"{name}: a range of its text", f"{cost(running, lambda: get('text')):.2f} s")
    fields = {field.name: field for field in client.review(job_id).analysis.fields}
    accepting = cost(running, lambda: client.decide(job_id, fields["title"], "accept"), 1)
    report(f"{name}: accepting a fact", f"{accepting:.2f} s")
    total = fields["total_amount"]
    correcting = cost(running, lambda: client.decide(job_id, total, "correct", "46.8万"), 1)
    report(f"{name}: correcting one, with its checks", f"{correcting:.2f} s", "at most 0.5 s")
    cells = (field for row in client.review(job_id).analysis.records for field in row.fields)
    rate = next(field for field in cells if field.name == "penalty_rate")
    correcting = cost(running, lambda: client.decide(job_id, rate, "correct", "1%"), 1)
    report(f"{name}: correcting a cell of a record", f"{correcting:.2f} s")
    party = fields["party_b"]
    correcting = cost(
        running, lambda: client.decide(job_id, party, "correct", "宁波澜岸有限公司"), 1
    )
    report(f"{name}: renaming a party, so that each sentence is read again", f"{correcting:.2f} s")
    report(f"{name}: the review after that", f"{cost(running, lambda: get('review')):.2f} s")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with server(http_listen=address, indexing=False) as running:
        long = long_contract(PAGES, running.scratch / "long.pdf")
        for name, path in (("3 pages", CONTRACT), (f"{PAGES} pages", long)):
            measure(running, address, running.client.wait(running.client.submit(path).id).id, name)


if __name__ == "__main__":
    main()
