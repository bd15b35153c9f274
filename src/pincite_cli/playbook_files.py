"""The `pincite playbooks` commands that write a playbook's file. They need no server."""

from pathlib import Path
from typing import Annotated

import typer

from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
from pincite_cli import options
from pincite_cli.connection import server_or_stack
from pincite_cli.failures import EXIT_FAILED, complain

app = typer.Typer()

Packs = Annotated[
    Path | None,
    typer.Option(
        exists=True, file_okay=False, envvar="PINCITE_PACKS", help="A folder of your own packs."
    ),
]
Which = Annotated[str, typer.Argument(metavar="NAME|FILE", help="A playbook.")]
Headings = Annotated[options.Language, typer.Option(help="The language of a workbook's headings.")]


def _new_file(path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".yaml", ".yml", ".xlsx"):
        raise typer.BadParameter("End its name in .yaml or .xlsx.")
    if path and path.exists():  # it may hold a lawyer's edits
        raise typer.BadParameter(f"{path} exists. Delete it, or choose another name.")
    return path


OutFile = Annotated[
    Path | None,
    typer.Option(callback=_new_file, help="A new .yaml or .xlsx file. By default, print YAML."),
]


@app.command()
def convert(
    playbook: Which,
    out: OutFile = None,
    language: Headings = options.Language.EN,
    packs: Packs = None,
) -> None:
    """Write a file's playbook, or one of the packs', as YAML or as a workbook."""
    from pincite_structurer.authoring.trees import tree_of, yaml_of
    from pincite_structurer.packs import load_packs
    from pincite_structurer.packs.own_playbooks import requested_playbooks

    given = options.given_playbook(playbook)
    books = requested_playbooks(ReviewOptions(playbooks=[given]), load_packs(packs)).books
    _write(given.text or yaml_of(tree_of(books[given.name])), out, language)


@app.command()
def draft(
    template: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="Your own standard contract.")
    ],
    side: options.Side = "",
    out: OutFile = None,
    language: Headings = options.Language.EN,
    password: options.Password = "",
    server: options.Server = None,
) -> None:
    """Propose a playbook: the template's deal terms as standards, and its clauses as wording."""
    wanted = ReviewOptions(outcome=OUTCOME_REVIEW, type_hint="contract", side=side)
    with server_or_stack(server) as client:
        job = client.wait(client.submit(template, wanted, password).id)
        if job.HasField("error"):
            complain(f"{template.name}: {job.error.message} ({job.error.reason})")
            raise typer.Exit(EXIT_FAILED)
        if job.unread_pages:
            complain(f"{template.name}: some pages were not read, so positions may be lacking.")
        _write(client.draft_playbook(job.id).yaml, out, language)


def is_workbook(path: Path | None) -> bool:
    return bool(path and path.suffix.lower() == ".xlsx")


def deliver(data: bytes, out: Path | None) -> None:
    try:
        out.write_bytes(data) if out else print(data.decode(), end="")
    except OSError as error:
        raise typer.BadParameter(f"{out}: {error.strerror}.", param_hint="--out") from None


def _write(text: str, out: Path | None, language: str) -> None:
    data = text.encode()
    if is_workbook(out):
        from pincite_structurer.authoring.workbook_writer import write_workbook
        from pincite_structurer.packs import builtin_packs
        from pincite_structurer.packs.own_playbooks import read_playbook
        from pincite_structurer.packs.sources import PackSource

        book = read_playbook(PackSource("playbook", data))
        data = write_workbook(book, language, builtin_packs())
    deliver(data, out)
