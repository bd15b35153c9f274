"""`pincite links`: shows and changes what ties documents to their contracts."""

from enum import StrEnum
from typing import Annotated, cast

import typer

from pincite.analysis.masking import printable
from pincite.client import Client
from pincite.client.links import RelationName
from pincite.v1.links_pb2 import Links, Relation
from pincite_cli import options
from pincite_cli.describe import print_columns, print_json_lines, word
from pincite_cli.options import Listing

app = typer.Typer(help="Tie amendments and invoices to their contracts.", no_args_is_help=True)

JobId = Annotated[str, typer.Argument(help="The job of an amendment, invoice or other document.")]


class RelationChoice(StrEnum):
    AMENDMENT = "amendment"
    SUPPLEMENT = "supplement"
    RENEWAL = "renewal"
    ORDER = "order"
    COPY = "copy"
    INVOICE = "invoice"


@app.command()
def show(
    id: JobId, format: options.ListFormat = Listing.TEXT, server: options.Server = None
) -> None:
    """List a document's main contract or its candidates, and what belongs to it."""
    with Client(server) as client:
        _print(client.links(id), format)


@app.command("set")
def set_link(
    id: JobId,
    main: Annotated[str, typer.Argument(help="The job of its main contract.")],
    relation: Annotated[
        RelationChoice | None, typer.Option("--as", help="By default, what it says that it is.")
    ] = None,
    server: options.Server = None,
) -> None:
    """Confirm or change a document's main contract."""
    with Client(server) as client:
        _print(client.link(id, main, cast("RelationName", relation or "")))


@app.command()
def remove(id: JobId, server: options.Server = None) -> None:
    """Say that a document belongs to no contract here."""
    with Client(server) as client:
        _print(client.link(id, ""))


@app.command()
def reset(id: JobId, server: options.Server = None) -> None:
    """Take back a reviewer's choice, so that Pincite ties the document again."""
    with Client(server) as client:
        _print(client.reset_link(id))


def _print(links: Links, format: Listing = Listing.TEXT) -> None:
    if format != Listing.TEXT:
        print_json_lines([links])
        return
    groups = {
        "main": [links.main] * links.HasField("main"),
        "candidate": list(links.candidates),
        "dependent": list(links.dependents),
    }
    rows = [
        (link.job_id, role, word(Relation, link.relation), " ".join(link.basis), link.file_name)
        for role, group in groups.items()
        for link in group
    ]
    if rows:
        print_columns([("ID", "ROLE", "RELATION", "BASIS", "DOCUMENT"), *rows])
    else:
        print("No document is tied to this one.")
    if links.reviewer:
        print(printable(f"Chosen by {links.reviewer}."))
    if links.invoiced:
        print(f"Invoiced: {links.invoiced}" + f" of {links.price}" * bool(links.price))
