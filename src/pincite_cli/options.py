"""The arguments and options that several commands share."""

import os
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pincite.reports import ReportFormat
from pincite.v1 import analysis_pb2

# The largest numbers that the API's fields hold.
INT32_MAX, INT64_MAX = 2**31 - 1, 2**63 - 1


class OutcomeChoice(StrEnum):
    TEXT = "text"
    STRUCTURE = "structure"
    REVIEW = "review"
    SUMMARY = "summary"


class Language(StrEnum):
    ZH = "zh"
    EN = "en"


class Listing(StrEnum):
    TEXT = "text"
    JSON = "json"


Paths = Annotated[
    list[Path], typer.Argument(exists=True, readable=False, help="Files, or folders of them.")
]
Server = Annotated[
    str | None, typer.Option(envvar="PINCITE_SERVER", help="The gateway, as host:port.")
]
Password = Annotated[
    str, typer.Option(envvar="PINCITE_PASSWORD", help="Opens encrypted files.", show_default=False)
]
Author = Annotated[
    str, typer.Option(envvar="PINCITE_AUTHOR", help="The name on a redline or an opinion.")
]
OpinionTemplate = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A Word template to write the opinion on.")
]
Revision = Annotated[int, typer.Option(min=0, max=INT32_MAX, help="By default, the current one.")]
Format = Annotated[ReportFormat, typer.Option("--format", help="The form of each report.")]
ListFormat = Annotated[Listing, typer.Option("--format", help="JSON is one object a line.")]
Out = Annotated[
    Path | None,
    typer.Option(file_okay=False, help="Write a report for each file into this folder."),
]
WantedOutcome = Annotated[OutcomeChoice, typer.Option(help="How far to take each document.")]
TypeHint = Annotated[str, typer.Option("--type", help="The documents' type, instead of a guess.")]
AsOne = Annotated[
    bool,
    typer.Option(
        "--as-one", help="Review a file's pages as one document, even if they seem several."
    ),
]
Side = Annotated[str, typer.Option(help="The party you act for: a, b, a role or a name.")]
Playbooks = Annotated[
    list[str] | None,
    typer.Option(
        "--playbook",
        metavar="NAME|FILE",
        help="Review against this playbook too.",
    ),
]
ReportLanguage = Annotated[
    Language | None, typer.Option(help="The language of reports. By default, the document's.")
]
Context = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A fact that a check needs and no document states."),
]


def review_options(
    outcome: OutcomeChoice,
    type: str,
    side: str,
    language: Language | None,
    context: list[str] | None,
    playbooks: list[str] | None = None,
) -> analysis_pb2.ReviewOptions:
    if not all("=" in pair for pair in context or ()):
        raise typer.BadParameter("Write it as NAME=VALUE.", param_hint="--context")
    return analysis_pb2.ReviewOptions(
        outcome=analysis_pb2.Outcome.Value(f"OUTCOME_{outcome.name}"),
        type_hint=type,
        side=side,
        language=language or "",
        context=dict(pair.split("=", 1) for pair in context or ()),
        playbooks=map(given_playbook, playbooks or ()),
    )


def given_playbook(name_or_file: str) -> analysis_pb2.GivenPlaybook:
    """A file's playbook with its text, or else a name for the server to know."""
    path = Path(name_or_file)
    if not path.suffix and not path.is_file():
        return analysis_pb2.GivenPlaybook(name=name_or_file)
    try:
        is_workbook = path.suffix.lower() == ".xlsx"
        text = _workbook_as_yaml(path) if is_workbook else path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise typer.BadParameter(f"{path}: {error.strerror}.", param_hint="--playbook") from None
    except UnicodeDecodeError:
        raise typer.BadParameter(f"Save {path} as UTF-8.", param_hint="--playbook") from None
    if not text.strip():
        raise typer.BadParameter(f"{path} is empty.", param_hint="--playbook")
    return analysis_pb2.GivenPlaybook(name=path.name, text=text)


def _workbook_as_yaml(path: Path) -> str:
    from pincite.errors import PinciteError
    from pincite_structurer.authoring.checking import workbook_as_yaml
    from pincite_structurer.packs import builtin_packs

    try:
        return workbook_as_yaml(path.read_bytes(), builtin_packs())
    except PinciteError as error:
        raise typer.BadParameter(f"{path}: {error.message}", param_hint="--playbook") from None


def template_of(path: Path | None, format: ReportFormat) -> bytes:
    """An opinion's template, checked before any document is read."""
    if not path:
        return b""
    if not format.is_opinion:
        raise typer.BadParameter("Only an opinion takes one.", param_hint="--template")
    from pincite.errors import PinciteError
    from pincite.reports.opinion.template import Template, template_bytes

    try:
        Template.read(data := template_bytes(path))
    except OSError as error:
        raise typer.BadParameter(f"{path}: {error.strerror}.", param_hint="--template") from None
    except PinciteError as error:
        raise typer.BadParameter(error.message, param_hint="--template") from None
    return data


def files_of(paths: Sequence[Path], leave_out: Path | None = None) -> list[Path]:
    """Each file named, and each in a folder named, once."""
    skipped = leave_out.resolve() if leave_out else None
    found = [file for path in paths for file in (_walk(path, skipped) if path.is_dir() else [path])]
    if not found:
        raise typer.BadParameter("There is no file in it.", param_hint="PATHS")
    if odd := [file for file in found if file.exists() and not file.is_file()]:
        raise typer.BadParameter(f"{odd[0]} is a pipe or a device. Save it as a file first.")
    return list({file.absolute(): file for file in found}.values())


def _walk(folder: Path, skipped: Path | None) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        # Office keeps a "~$" lock file beside each open document, and Windows a thumbnail cache.
        names = [e.name for e in entries if not e.name.startswith((".", "~$", "Thumbs.db"))]
    for path in (folder / name for name in sorted(names)):
        if not path.is_dir():
            yield path
        elif not path.is_symlink() and path.resolve() != skipped:
            yield from _walk(path, skipped)
