"""`pincite collections`: lists and exports collections, and rebuilds the search index."""

import sys
from operator import attrgetter
from typing import Annotated

import typer

from pincite.client import Client
from pincite.v1.job_pb2 import ImportState, Job
from pincite_cli import options
from pincite_cli.describe import print_listing, word
from pincite_cli.jobs import filed_jobs
from pincite_cli.options import Listing

app = typer.Typer(help="List, export and rebuild the knowledge base.", no_args_is_help=True)


@app.command("list")
def list_collections(
    format: options.ListFormat = Listing.TEXT, server: options.Server = None
) -> None:
    """List collections, with how many documents are in each state."""
    names = ("name", "documents", "indexed", "queued", "parsing", "ocr_required", "failed")
    headings = [name.upper().replace("_", " ") for name in names]
    with Client(server) as client:
        print_listing(client.list_collections(), format, headings, attrgetter(*names))


@app.command()
def show(
    name: Annotated[str, typer.Argument(help="As `pincite collections list` shows it.")],
    batch: Annotated[str, typer.Option(help="Only the documents of this import.")] = "",
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """List a collection's documents, and how far each is on its way into the index."""
    jobs = filed_jobs(server, name, batch)
    print_listing(jobs, format, ("ID", "BATCH", "REFERENCE", "DOCUMENT", "STATE"), _row)


def _row(job: Job) -> tuple[str, ...]:
    filing, state = job.filing, word(ImportState, job.indexing.state).replace("_", " ")
    state += f": {job.indexing.reason}" if job.indexing.reason else ""
    return job.id, filing.batch, filing.reference, filing.title or job.file_name, state


@app.command()
def export(
    name: Annotated[str, typer.Argument(help="By default, all collections.")] = "",
    server: options.Server = None,
) -> None:
    """Print the chunks as JSON lines, for another retrieval system."""
    with Client(server) as client:
        sys.stdout.buffer.writelines(client.export_chunks(name))


@app.command()
def rebuild(server: options.Server = None) -> None:
    """Erase the search index, and fill it again from the record."""
    with Client(server) as client:
        count = client.rebuild_index()
    print(f"Documents queued: {count}. `pincite collections list` shows how far they are.")
