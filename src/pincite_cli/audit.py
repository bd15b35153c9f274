"""`pincite audit`: reads and checks the audit log, and replays jobs."""

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from pincite.analysis.audit.actions import Action
from pincite.analysis.audit.files import read_heads, verify_file
from pincite.client import Client
from pincite.runtime.protojson import to_json
from pincite.v1.audit_pb2 import AuditHeads
from pincite_cli import options
from pincite_cli.audit_text import ENTRY_HEADINGS, doing, entry_row, print_replay, print_verdict
from pincite_cli.describe import print_json_lines, print_listing
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.options import Listing

if TYPE_CHECKING:
    from pincite_gateway.storage.database import Database

app = typer.Typer(help="Read and check the audit log, and replay jobs.", no_args_is_help=True)

Data = Annotated[
    Path | None,
    typer.Option(exists=True, file_okay=False, help="Read this folder of `pincite serve` itself."),
]


@app.command("list")
def list_entries(
    job: Annotated[str, typer.Argument(help="Only this job's, even if it is deleted.")] = "",
    action: Annotated[Action | None, typer.Option(help="Only this action.", metavar="NAME")] = None,
    actor: Annotated[str, typer.Option(help="Only what the key with this id did.")] = "",
    limit: Annotated[int, typer.Option(min=1, help="Only the newest so many.")] = 100,
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """List entries, newest first."""
    with Client(server) as client:
        found = client.audit_entries(job, action=action or "", actor=actor)
        entries = list(islice(found, limit))
        if next(found, None):
            print("There are older entries. Raise --limit for them.", file=sys.stderr)
    print_listing(entries, format, ENTRY_HEADINGS, entry_row)


@app.command()
def export(server: options.Server = None) -> None:
    """Print your tenant's whole log, oldest first, as JSON lines that `verify` reads."""
    with Client(server) as client:
        print_json_lines(client.export_audit_log())


@app.command()
def head(data: Data = None, server: options.Server = None) -> None:
    """Print where the log ends now. Keep it elsewhere, and give it to `verify --head`."""
    if data:
        from pincite_gateway.audit import reading

        heads = reading.heads_of(_record_in(data), None)
    else:
        with Client(server) as client:
            heads = client.audit_heads()
    print(to_json(AuditHeads(heads=heads)))


@app.command()
def verify(
    log: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help="An export, instead of the server's log."),
    ] = None,
    head: Annotated[
        list[Path] | None,
        typer.Option(exists=True, dir_okay=False, help="A file of heads that were printed before."),
    ] = None,
    data: Data = None,
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Find edited, removed and reordered entries, and with --head a cut or rewritten log."""
    if log and data:
        raise typer.BadParameter("Give an export or --data, not both.")
    heads = [each for file in head or () for each in read_heads(file)]
    if log:
        verdict = verify_file(log, heads)
    elif data:
        from pincite_gateway.audit import reading

        verdict = reading.verify(_record_in(data), None, heads)
    else:
        with Client(server) as client:
            verdict = client.verify_audit_log(heads)
    if format == Listing.JSON:
        print(to_json(verdict))
    else:
        print_verdict(verdict, {each.tenant for each in heads})
    raise typer.Exit(0 if verdict.intact else EXIT_FAILED)


@app.command()
def replay(
    job: Annotated[str, typer.Argument(help="A job id.")],
    revision: options.Revision = 0,
    password: options.Password = "",
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Run a job again with its recorded packs, and show any difference. The job stays as it is."""
    with Client(server) as client, Console(stderr=True).status("replaying") as status:
        result = client.replay(job, revision, password, lambda now: status.update(doing(now)))
    if format == Listing.JSON:
        print(to_json(result))
    else:
        print_replay(result)
    raise typer.Exit(0 if result.identical else EXIT_FAILED)


def _record_in(data: Path) -> "Database":
    from pincite_cli.storage import backends_of

    if not (data / "record.sqlite").exists():
        raise typer.BadParameter("It is not a folder of `pincite serve`.", param_hint="--data")
    return backends_of(data).database
