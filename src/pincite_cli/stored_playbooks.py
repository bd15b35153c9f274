"""The `pincite playbooks` commands for those that a server keeps for the tenant."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pincite.analysis.masking import printable
from pincite.analysis.playbook_faults import described
from pincite.client import Client
from pincite.v1.analysis_pb2 import PositionOutcome
from pincite.v1.playbooks_pb2 import Playbook
from pincite_cli import options
from pincite_cli.describe import local_time, print_columns
from pincite_cli.failures import EXIT_FAILED, complain
from pincite_cli.playbook_files import Headings, OutFile, deliver, is_workbook

app = typer.Typer()

MAX_FILE_BYTES = 3_000_000
"""A file travels in one message, as base64 over REST."""

Name = Annotated[str, typer.Argument(help="A stored playbook.")]
File = Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="YAML or XLSX.")]
Clear = Annotated[bool, typer.Option("--none", help="Have none.")]


@app.command()
def stored(server: options.Server = None) -> None:
    """List the playbooks that the server keeps for your tenant."""
    with Client(server) as client:
        _print_versions(client.list_playbooks())


@app.command("import")
def import_playbook(
    file: File,
    name: Annotated[str, typer.Option(help="By default, the file's.")] = "",
    base_version: Annotated[
        int, typer.Option(min=0, max=options.INT32_MAX, help="The version that the file replaces.")
    ] = 0,
    server: options.Server = None,
) -> None:
    """Store a file as a new playbook, or as the next version of one."""
    with Client(server) as client:
        saved = client.save_playbook(name or file.stem, _checked(client, file), base_version)
    print(f"Saved {saved.name} as version {saved.version}.")


@app.command()
def export(
    name: Name,
    out: OutFile = None,
    version: options.Revision = 0,
    language: Headings = options.Language.EN,
    server: options.Server = None,
) -> None:
    """Write a stored playbook as YAML or as a workbook."""
    with Client(server) as client:
        file = client.export_playbook(
            name, version, as_workbook=is_workbook(out), language=language
        )
    deliver(file.data, out)


@app.command("try")
def try_playbook(
    file: File,
    jobs: Annotated[list[str], typer.Argument(help="The jobs of stored contracts.")],
    side: options.Side = "",
    server: options.Server = None,
) -> None:
    """Show how stored contracts stand against a file's playbook. Nothing is changed."""
    rows = [("JOB", "POSITION", "SIDE", "OUTCOME", "QUOTE")]
    with Client(server) as client:
        content = _checked(client, file)
        for job in jobs:
            positions = client.try_playbook(job, content, side).positions
            for each in positions:
                outcome = PositionOutcome.Name(each.outcome).removeprefix("POSITION_OUTCOME_")
                quote = " ".join(each.evidence[0].quote.split()) if each.evidence else ""
                rows.append((job, each.id, each.side, outcome.lower(), quote))
            rows += [] if positions else [(job, "", "", "none applies", "")]
    print_columns(rows)


@app.command()
def history(name: Name, server: options.Server = None) -> None:
    """List a stored playbook's versions."""
    with Client(server) as client:
        _print_versions(client.playbook_versions(name))


@app.command()
def restore(
    name: Name,
    version: Annotated[int, typer.Argument(min=1, max=options.INT32_MAX)],
    server: options.Server = None,
) -> None:
    """Store an earlier version again as the newest. It brings a deleted playbook back too."""
    with Client(server) as client:
        base = next((each.version for each in client.list_playbooks() if each.name == name), 0)
        saved = client.restore_playbook(name, version, base)
    print(f"Saved version {version} of {saved.name} as version {saved.version}.")


@app.command()
def delete(name: Name, server: options.Server = None) -> None:
    """Hide a stored playbook from new jobs. It needs an admin key."""
    with Client(server) as client:
        client.delete_playbook(name)


@app.command()
def default(
    name: Annotated[str, typer.Argument(help="A stored playbook.")] = "",
    none: Clear = False,
    server: options.Server = None,
) -> None:
    """Print the playbook for jobs that name none, or with an admin key, choose it."""
    if name and none:
        raise typer.BadParameter("Give a name or --none, not both.")
    with Client(server) as client:
        settings = client.playbook_settings()
        if name or none:
            settings.default_playbook = name
            client.save_playbook_settings(settings)
    print(settings.default_playbook or "There is no default playbook.")


@app.command()
def companies(
    names: Annotated[list[str] | None, typer.Argument(help="All of their full names.")] = None,
    none: Clear = False,
    server: options.Server = None,
) -> None:
    """Print your own companies, which give a contract's side, or with an admin key, set them."""
    if names and none:
        raise typer.BadParameter("Give names or --none, not both.")
    with Client(server) as client:
        settings = client.playbook_settings()
        if names or none:
            settings.own_names[:] = names or []
            settings = client.save_playbook_settings(settings)
    print(printable("\n".join(settings.own_names)) or "No company is named.")


def _checked(client: Client, file: Path) -> str:
    """Returns a file's playbook as YAML, or prints all its faults and exits."""
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise typer.BadParameter(f"{file} has more than {MAX_FILE_BYTES:,} bytes.")
        checked = client.check_playbook(file.read_bytes())
    except OSError as error:
        raise typer.BadParameter(f"{file}: {error.strerror}.") from None
    for fault in checked.faults:
        complain(f"{file.name}: {described(fault)}")
    if checked.faults:
        raise typer.Exit(EXIT_FAILED)
    return checked.playbook.yaml


def _print_versions(playbooks: Iterable[Playbook]) -> None:
    rows = [
        (p.name, p.version, p.positions, local_time(p.create_time), p.author, p.title_en)
        for p in playbooks
    ]
    print_columns([("NAME", "VERSION", "POSITIONS", "SAVED", "BY", "TITLE"), *rows])
