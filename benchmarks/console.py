"""How long a reviewer waits in Chromium, from the click in the inbox to a legible first page.

python -m benchmarks.console
"""

import shutil
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.documents import CONTRACT, long_contract
from benchmarks.servers import report, server

PAGES = 500
ROUNDS = 5
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
DECODED = """async (selector) => {
    while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake, 10));
    await document.querySelector(selector).decode();
}"""


class Cost(NamedTuple):
    waited: float
    processor: float
    """Of the stack and the browser together. A busy machine changes it far less."""

    def __str__(self) -> str:
        return f"{self.waited:.2f} s ({self.processor:.2f} s CPU)"


def processor_seconds() -> float:
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def cost(page: Page, act: Callable[[], object], number: int) -> Cost:
    """Until the picture of that page has been decoded."""
    used, started = processor_seconds(), time.perf_counter()
    act()
    page.evaluate(DECODED, f'.sheet[data-page="{number}"] img')
    return Cost(time.perf_counter() - started, processor_seconds() - used)


def opening(page: Page, file_name: str) -> Cost:
    page.goto("/#/inbox")
    link = page.get_by_role("link", name=file_name)
    link.wait_for()
    return cost(page, lambda: link.dispatch_event("click"), 1)


def measure(page: Page, long_name: str) -> None:
    opening(page, CONTRACT.name)
    report(f"{PAGES} pages, opened for the first time", str(opening(page, long_name)), "1 s")
    page.get_by_label("Page number").fill(str(PAGES))
    report("A jump to its last page", str(cost(page, lambda: page.keyboard.press("Enter"), PAGES)))
    rounds = [(opening(page, CONTRACT.name), opening(page, long_name)) for _ in range(ROUNDS)]
    short, long = (sorted(costs)[ROUNDS // 2] for costs in zip(*rounds, strict=True))
    report(f"{PAGES} pages, opened again (median of {ROUNDS})", str(long), "1 s")
    report("The same, as a multiple of 3 pages", f"{long.waited / short.waited:.1f}")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with server(http_listen=address, indexing=False) as running, sync_playwright() as playwright:
        long = long_contract(PAGES, running.scratch / "long.pdf")
        for path in (CONTRACT, long):
            running.client.wait(running.client.submit(path).id)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        page = browser.new_page(base_url=f"http://{address}", locale="en-GB")
        page.request.post("/v1/session", data={"key": running.stack.api_key})
        measure(page, long.name)


if __name__ == "__main__":
    main()
