"""`pincite audit`: reads and checks the audit log, and replays jobs."""

import re
import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from pincite.audit.actions import Action
from pincite.audit.files import read_heads, verify_file
from pincite.client import Client
from pincite.reports import to_json
from pincite.reports.masking import printable
from pincite.v1.audit_pb2 import AuditEntry, AuditHeads, AuditVerdict, Replay, TextDifference
from pincite.v1.job_pb2 import Progress, Stage
from pincite_cli import options
from pincite_cli.describe import local_time, print_columns, word
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.options import Listing

if TYPE_CHECKING:
    from pincite_gateway.record.database import Database

SHORT_HASH = 12
"""Hexadecimal digits in a listing. JSON has them all."""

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
    if format == Listing.JSON:
        _print_lines(entries)
    else:
        print_columns([("NO.", "TIME", "WHO", "ACTION", "JOB", "DETAILS"), *map(_row, entries)])


@app.command()
def export(server: options.Server = None) -> None:
    """Print your tenant's whole log, oldest first, as JSON lines that `verify` reads."""
    with Client(server) as client:
        _print_lines(client.export_audit_log())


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
        _print_verdict(verdict, {each.tenant for each in heads})
    raise typer.Exit(0 if verdict.intact else EXIT_FAILED)


@app.command()
def replay(
    job: Annotated[str, typer.Argument(help="A job id.")],
    revision: Annotated[
        int, typer.Option(min=0, max=2**31 - 1, help="By default, the current one.")
    ] = 0,
    password: options.Password = "",
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Run a job again with its recorded packs, and show any difference. The job stays as it is."""
    with Client(server) as client, Console(stderr=True).status("replaying") as status:
        result = client.replay(job, revision, password, lambda now: status.update(_doing(now)))
    if format == Listing.JSON:
        print(to_json(result))
    else:
        _print_replay(result)
    raise typer.Exit(0 if result.identical else EXIT_FAILED)


def _record_in(data: Path) -> "Database":
    from pincite_cli.upkeep import backends_of

    if not (data / "record.sqlite").exists():
        raise typer.BadParameter("It is not a folder of `pincite serve`.", param_hint="--data")
    return backends_of(data).database


def _print_lines(entries: Iterable[AuditEntry]) -> None:
    for entry in entries:
        print(to_json(entry))


def _row(entry: AuditEntry) -> tuple[object, ...]:
    named = sorted(entry.facts.items()) + sorted(entry.content.details.items())
    said = [f"{name}={_short(value)}" for name, value in named]
    said += [f"{each.name}: {_redline(each)}" for each in entry.content.differences]
    if entry.content_sha256 and not entry.HasField("content"):
        said.append("(content erased)")
    who = f"{entry.actor_name} ({entry.actor})" if entry.actor_name else entry.actor
    details = " ".join(" ".join(said).split())
    return entry.sequence, local_time(entry.time), who, entry.action, entry.job_id, details


def _short(value: str) -> str:
    return value[:SHORT_HASH] if re.fullmatch("[0-9a-f]{64}", value) else value


def _redline(difference: TextDifference) -> str:
    """As `git diff --word-diff` marks it."""
    return "".join(
        edit.kept
        + (edit.removed and f"[-{edit.removed}-]")
        + (edit.added and f"{{+{edit.added}+}}")
        for edit in difference.edits
    )


def _print_verdict(verdict: AuditVerdict, with_head: set[str]) -> None:
    for chain in verdict.chains:
        state = f"BROKEN, faults: {chain.fault_count}" if chain.fault_count else "intact"
        counts = f"Entries: {chain.entry_count}, with content erased: {chain.erased_count}"
        print(printable(f"{chain.head.tenant}: {state}. {counts}."))
        for fault in chain.faults:
            print(f"  {printable(fault.message)}")
    if any(chain.head.tenant not in with_head for chain in verdict.chains):
        print("Without an earlier --head, a log that was cut or rewritten whole may pass.")


def _doing(progress: Progress) -> str:
    pages = f", {progress.pages_done} of {progress.pages_total} pages"
    return word(Stage, progress.stage) + (pages if progress.pages_total else "")


def _print_replay(result: Replay) -> None:
    ending = (
        "identical"
        if result.identical
        else f"NOT identical, differences: {result.difference_count}"
    )
    print(
        f"Revision {result.revision}, replayed with packs {_short(result.packs_sha256)}: {ending}."
    )
    for each in result.differences:
        print(printable(f"  {each.name}: {_redline(each).strip()}"))
    if untold := result.difference_count - len(result.differences):
        print(f"  and {untold} more")
    for label, remarks in (("Fault", result.faults), ("Note", result.caveats)):
        for remark in remarks:
            print(printable(f"{label}: {remark.message}"))
