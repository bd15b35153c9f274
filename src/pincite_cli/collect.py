"""`pincite collect`: gathers a site's documents, into a folder, a server's collection, or both."""

import asyncio
import hashlib
import signal
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pincite.analysis import crawls as shared
from pincite.client import Client
from pincite.runtime.settings import Limits
from pincite.v1.collector_pb2 import PRIVATE_REACH_HOST, CrawlOrder
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlOptions, CrawlSummary, CreateCrawlRequest
from pincite_cli import crawls, options
from pincite_cli.crawl_text import exit_status, print_outcome, ticker
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.submit import job_or_complaint

if TYPE_CHECKING:
    from pincite_collector.folder import Folder


def collect(
    url: Annotated[str, typer.Argument(help="Where to start.")],
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Crawl from this machine, into this folder."),
    ] = None,
    collection: Annotated[
        str, typer.Option(help="The server's collection. By default, one named after the host.")
    ] = "",
    delay: crawls.Delay = None,
    max_pages: crawls.MaxPages = None,
    max_bytes: crawls.MaxBytes = None,
    max_seconds: crawls.MaxSeconds = None,
    max_news_pages: crawls.MaxNewsPages = None,
    topic: crawls.Topics = None,
    server: options.Server = None,
) -> None:
    """Gather a site's documents. Run it again to resume. Without --out, the server crawls."""
    wanted = crawls.crawl_options(delay, max_pages, max_bytes, max_seconds, max_news_pages, topic)
    request = CreateCrawlRequest(
        url=shared.start_of(url).geturl(), options=shared.completed(wanted)
    )
    request.collection = collection or shared.collection_for(url)
    if not server and (collection or not out):
        raise typer.BadParameter(
            "A collection needs a server." if out else "Name a folder with --out, or a server."
        )
    with ExitStack() as stack:
        client = stack.enter_context(Client(server)) if server else None
        if out:
            try:
                raise typer.Exit(_collect_here(request, out, client))
            except OSError as error:
                error.filename = error.filename or out  # a full disk names no file
                raise
        assert client
        crawl = client.create_crawl(request.url, request.collection, request.options)
        print(crawl.id, flush=True)
        crawls.follow(client, crawl.id)


def _collect_here(request: CreateCrawlRequest, out: Path, client: Client | None) -> int:
    from pincite_collector.folder import Folder

    if client:
        next(client.list_crawls(), None)  # a wrong key or address shows now, not after the crawl
    ticking = ExitStack()
    show = ticking.enter_context(ticker())
    with ticking, Folder(out, request.url, lambda state: show(state.summary)) as folder:
        summary, documents = asyncio.run(_crawl(request.url, request.options, folder))
        ticking.close()
        folder.write_summary(summary, documents)
        print_outcome(summary, documents)
        print(f"The documents are in {folder.documents}, and all else in {folder.summary_file}.")
        if summary.ended_by == shared.Ending.INTERRUPTED:
            print("Run the same command to resume.")
        elif client and not _hand_over(client, request, folder, summary, documents):
            return EXIT_FAILED
    return exit_status(summary)


async def _crawl(
    url: str, wanted: CrawlOptions, folder: "Folder"
) -> tuple[CrawlSummary, list[CrawlDocument]]:
    from pincite_collector.crawl import Crawl
    from pincite_collector.settings import CollectorSettings

    order = CrawlOrder(url=url, options=wanted, private_reach=PRIVATE_REACH_HOST)
    order.max_file_bytes = Limits().max_file_bytes
    crawl = Crawl(order, folder, CollectorSettings())
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, crawl.stop)
    return await crawl.run(), crawl.documents()


def _hand_over(
    client: Client,
    request: CreateCrawlRequest,
    folder: "Folder",
    summary: CrawlSummary,
    documents: list[CrawlDocument],
) -> bool:
    """Submits what was saved, and records the crawl. Doing it twice adds nothing."""
    request.request_id = hashlib.sha256(f"{folder.id} {request.collection}".encode()).hexdigest()
    saved = [each for each in documents if each.outcome == shared.Outcome.SAVED]
    for document in saved:
        send = partial(
            client.submit,
            request_id=shared.request_id_of(document, request.request_id),
            filing=shared.filing_of(document, request.collection, folder.id),
            bulk=True,
        )
        document.job_id = job_or_complaint(folder.documents / document.file_name, send)
    folder.write_summary(summary, documents)
    with folder.log_file.open(encoding="utf-8", newline="\n") as log:
        crawl = client.import_crawl(request, summary, documents, (line[:-1] for line in log))
    submitted = sum(bool(document.job_id) for document in saved)
    print(f"{submitted:,} submitted to the collection {crawl.collection}, as crawl {crawl.id}.")
    return submitted == len(saved)
