"""A crawl's progress and outcome, in the terminal."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console

from pincite.analysis.crawls import GATES, Ending, Outcome
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlSummary
from pincite_cli.failures import EXIT_FAILED

EXIT_INTERRUPTED = 130
MAX_LISTED = 20

_HINTS = {
    Ending.PAGES: "Raise --max-pages to go on.",
    Ending.BYTES: "Raise --max-bytes to go on.",
    Ending.TIME: "Raise --max-seconds to go on.",
}


@contextmanager
def ticker() -> Iterator[Callable[[CrawlSummary], None]]:
    """Yields a callback that rewrites one line of counts, on a terminal only."""
    with Console(stderr=True).status("starting") as status:
        yield lambda summary: status.update(counts(summary))


def counts(summary: CrawlSummary) -> str:
    waiting = f", {summary.documents_waiting:,} waiting" if summary.documents_waiting else ""
    return (
        f"Pages: {summary.pages:,}. Documents: {summary.documents_saved:,} saved, "
        f"{summary.documents_skipped:,} skipped, {summary.documents_failed:,} failed{waiting}."
    )


def print_outcome(summary: CrawlSummary, documents: Iterable[CrawlDocument]) -> None:
    hint = next((hint for ending, hint in _HINTS.items() if ending == summary.ended_by), "")
    print(_shown(f"{summary.message} {hint}".strip()))
    print(counts(summary))
    if unread := ", ".join(f"{n:,} {why}" for why, n in sorted(summary.pages_unread.items())):
        print(_shown(f"Pages not read: {unread}."))
    if summary.pages_unread.get("needs_javascript"):
        print("Pages that need JavaScript are read with Chromium and the extra 'pincite[render]'.")
    listed = list(documents)
    _print_list("Behind a gate, for a person:", [d for d in listed if d.reason in GATES])
    _print_list("Failed:", [d for d in listed if d.outcome == Outcome.FAILED])


def exit_status(summary: CrawlSummary) -> int:
    if summary.ended_by == Ending.INTERRUPTED:
        return EXIT_INTERRUPTED
    return EXIT_FAILED if summary.ended_by in (Ending.START, Ending.FAULT) else 0


def _print_list(heading: str, documents: list[CrawlDocument]) -> None:
    if documents:
        print(heading)
    for document in documents[:MAX_LISTED]:
        print(_shown(f"  {document.url} ({document.reason}: {document.detail})"))
    if len(documents) > MAX_LISTED:
        print(f"  and {len(documents) - MAX_LISTED:,} more")


def _shown(text: str) -> str:
    """Makes a site's text safe to print, so that it cannot control the terminal."""
    return "".join(filter(str.isprintable, text))
