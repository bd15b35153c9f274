"""`pincite crawls`: follows and manages a server's crawls."""

import sys
from typing import Annotated

import typer

from pincite.client import Client
from pincite.v1.crawls_pb2 import Crawl, CrawlOptions, CrawlState
from pincite_cli import options
from pincite_cli.crawl_text import counts, exit_status, print_outcome, ticker
from pincite_cli.describe import local_time, print_json_lines, print_listing, word
from pincite_cli.options import INT32_MAX, INT64_MAX, Listing

app = typer.Typer(help="Follow and manage a server's crawls.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(help="As `pincite crawls list` shows it.")]
Delay = Annotated[
    float | None, typer.Option(min=0, help="Seconds between requests to a host. By default, 1.")
]
MaxPages = Annotated[
    int | None, typer.Option(min=1, max=INT32_MAX, help="The budget of pages. By default, 20,000.")
]
MaxBytes = Annotated[
    int | None, typer.Option(min=1, max=INT64_MAX, help="The budget of bytes. By default, 10 GB.")
]
MaxSeconds = Annotated[
    float | None, typer.Option(min=0.1, help="The budget of time. By default, a day.")
]
MaxNewsPages = Annotated[
    int | None, typer.Option(min=0, max=INT32_MAX, help="The cap on news pages. By default, 200.")
]
Topics = Annotated[
    list[str] | None,
    typer.Option("--topic", help="A word or phrase that marks what you want. It may be repeated."),
]


def crawl_options(
    delay: float | None,
    max_pages: int | None,
    max_bytes: int | None,
    max_seconds: float | None,
    max_news_pages: int | None,
    topics: list[str] | None,
) -> CrawlOptions:
    return CrawlOptions(
        delay_seconds=delay,
        max_pages=max_pages or 0,
        max_bytes=max_bytes or 0,
        max_seconds=max_seconds or 0,
        max_news_pages=max_news_pages,
        topics=topics,
    )


def follow(client: Client, crawl_id: str) -> None:
    with ticker() as show:
        for crawl in client.watch_crawl(crawl_id):
            show(crawl.summary)
    print_outcome(crawl.summary, client.crawl_documents(crawl_id))
    raise typer.Exit(exit_status(crawl.summary))


@app.command("list")
def list_crawls(format: options.ListFormat = Listing.TEXT, server: options.Server = None) -> None:
    """List crawls, newest first."""
    with Client(server) as client:
        headings = ("ID", "CREATED", "STATE", "URL", "SO FAR")
        print_listing(client.list_crawls(), format, headings, _row)


def _row(crawl: Crawl) -> tuple[str, ...]:
    state = word(CrawlState, crawl.state)
    return crawl.id, local_time(crawl.create_time), state, crawl.url, counts(crawl.summary)


@app.command()
def wait(crawl_id: Id, server: options.Server = None) -> None:
    """Wait for a crawl to end, and say what it did."""
    with Client(server) as client:
        follow(client, crawl_id)


@app.command()
def documents(crawl_id: Id, server: options.Server = None) -> None:
    """Print what became of each document, one JSON object a line."""
    with Client(server) as client:
        print_json_lines(client.crawl_documents(crawl_id))


@app.command()
def log(crawl_id: Id, server: options.Server = None) -> None:
    """Print a crawl's requests.jsonl."""
    with Client(server) as client:
        sys.stdout.buffer.write(client.crawl_log(crawl_id))


@app.command()
def cancel(crawl_id: Id, server: options.Server = None) -> None:
    """Stop a crawl. What it has gathered stays."""
    with Client(server) as client:
        client.cancel_crawl(crawl_id)


@app.command()
def resume(
    crawl_id: Id,
    delay: Delay = None,
    max_pages: MaxPages = None,
    max_bytes: MaxBytes = None,
    max_seconds: MaxSeconds = None,
    max_news_pages: MaxNewsPages = None,
    topic: Topics = None,
    server: options.Server = None,
) -> None:
    """Queue an ended crawl again. It keeps the options that are not given."""
    wanted = crawl_options(delay, max_pages, max_bytes, max_seconds, max_news_pages, topic)
    with Client(server) as client:
        client.resume_crawl(crawl_id, wanted)


@app.command()
def delete(crawl_id: Id, server: options.Server = None) -> None:
    """Delete a crawl with its log. Its jobs stay. It needs an admin key."""
    with Client(server) as client:
        client.delete_crawl(crawl_id)
