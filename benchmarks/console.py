"""How long a reviewer waits in Chromium, from the click in the inbox to a legible first page.

python -m benchmarks.console
"""

import shutil
import socket
import time
from collections.abc import Callable
from statistics import median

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


def timed(page: Page, act: Callable[[], object], number: int) -> float:
    """Seconds until the picture of that page has been decoded."""
    started = time.perf_counter()
    act()
    page.evaluate(
        """async (selector) => {
            while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
            await document.querySelector(selector).decode();
        }""",
        f'.sheet[data-page="{number}"] img',
    )
    return time.perf_counter() - started


def opening(page: Page, file_name: str) -> float:
    page.goto("/#/inbox")
    link = page.get_by_role("link", name=file_name)
    link.wait_for()
    return timed(page, lambda: link.dispatch_event("click"), 1)


def measure(page: Page, long_name: str) -> None:
    opening(page, CONTRACT.name)
    report(f"{PAGES} pages, opened for the first time", f"{opening(page, long_name):.2f} s", "1 s")
    page.get_by_label("Page number").fill(str(PAGES))
    jump = timed(page, lambda: page.keyboard.press("Enter"), PAGES)
    report("A jump to its last page", f"{jump:.2f} s")
    rounds = [(opening(page, CONTRACT.name), opening(page, long_name)) for _ in range(ROUNDS)]
    short, long = map(median, zip(*rounds, strict=True))
    report(f"{PAGES} pages, opened again (median of {ROUNDS})", f"{long:.2f} s", "1 s")
    report("The same, as a multiple of 3 pages", f"{long / short:.1f}")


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
