"""`pincite compare`: what changed between two versions, or which quote is lowest."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pincite.runtime.protojson import to_json
from pincite_cli import options
from pincite_cli.connection import server_or_stack
from pincite_cli.failures import EXIT_FAILED, complain
from pincite_cli.output import terminal_style

if TYPE_CHECKING:
    from pincite.client import Client
    from pincite.v1.comparison_pb2 import Comparison

_JOB_ID = re.compile(r"[0-9a-f]{32}")


class ComparisonFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def compare(
    documents: Annotated[
        list[str],
        typer.Argument(
            metavar="A B...", help="Files or job ids: the earlier version first, or several quotes."
        ),
    ],
    format: Annotated[
        ComparisonFormat, typer.Option(help="HTML is a redline in one file.")
    ] = ComparisonFormat.TEXT,
    out: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write to this file, not the terminal.")
    ] = None,
    quotes: Annotated[
        bool, typer.Option("--quotes", help="Compare two files as quotes, whatever their type.")
    ] = False,
    set_aside: Annotated[
        bool, typer.Option("--set-aside", help="In text, list what was taken for reading noise.")
    ] = False,
    settle: Annotated[
        list[str] | None,
        typer.Option(
            metavar="2:tax=excluded",
            help="Say what a quote does not: its tax, rate or currency, or as 2.3:unit=kg "
            "a line's unit, price or spec. Repeat it as needed.",
        ),
    ] = None,
    password: options.Password = "",
    language: options.ReportLanguage = None,
    server: options.Server = None,
) -> None:
    """Compare two versions of a document, or several suppliers' quotes. Files need no server.

    Exit status: 0 compared, whatever was found, 1 a file refused or a page unread, 2 wrong usage.
    """
    files = _files(documents)
    with _connected(server, has_jobs=len(files) < len(set(documents))) as client:
        jobs = _read(client, files, password, is_embedded=not server)
        ids = [jobs.get(name, name) for name in documents]
        comparison = client.compare(
            ids,
            quotes=quotes,
            rows=format == ComparisonFormat.HTML,
            language=language or "",
            settled=settle or (),
        )
        if format == ComparisonFormat.JSON:
            report = f"{to_json(comparison)}\n"
        else:
            report = _report(client, comparison, format, set_aside, is_shown=not out)
    if out:
        out.write_text(report, encoding="utf-8")
    else:
        sys.stdout.buffer.write(report.encode())
        sys.stdout.flush()
    for page in comparison.not_compared[:1]:
        name, count = comparison.documents[page.document].file_name, len(comparison.not_compared)
        complain(
            f"{count} page{'s' * (count > 1)} not compared. {name}, page {page.page}: {page.reason}"
        )
        raise typer.Exit(EXIT_FAILED)


def _files(documents: Sequence[str]) -> dict[str, Path]:
    """Those of the documents that are not job ids."""
    if len(documents) < 2:
        raise typer.BadParameter("Name two versions, or several quotes.")
    files = {
        name: Path(name)
        for name in documents
        if os.path.lexists(name) or not _JOB_ID.fullmatch(name)
    }
    for name, path in files.items():
        if not path.is_file():
            raise typer.BadParameter(f"{name} is neither a file nor a job id.")
    return files


def _connected(server: str | None, *, has_jobs: bool) -> AbstractContextManager["Client"]:
    if not has_jobs:
        return server_or_stack(server)
    from pincite.client import Client

    return Client(server)


def _read(
    client: "Client", files: dict[str, Path], password: str, *, is_embedded: bool
) -> dict[str, str]:
    """The job of each file. Ends the command if one is refused."""
    from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
    from pincite_cli.batch import Batch

    wanted, jobs = ReviewOptions(outcome=OUTCOME_REVIEW, as_one=True), {}
    batch = Batch(client, wanted, password, offers_models=is_embedded)
    for name, result in zip(files, batch.results(list(files.values())), strict=True):
        error = result.analysis.error
        if result.job and not error.reason:
            jobs[name] = result.job.id
        else:
            complain(f"{result.analysis.file_name}: {error.message} ({error.reason})")
    if len(jobs) < len(files):
        raise typer.Exit(EXIT_FAILED)
    return jobs


def _report(
    client: "Client",
    comparison: "Comparison",
    format: ComparisonFormat,
    set_aside: bool,
    *,
    is_shown: bool,
) -> str:
    analyses = [client.analysis(document.job_id) for document in comparison.documents]
    if format == ComparisonFormat.HTML:
        from pincite.reports.comparison_page import to_html

        return to_html(comparison, analyses)
    from pincite.reports.comparison_text import to_text

    if not (is_shown and sys.stdout.isatty()):
        return to_text(comparison, analyses, set_aside=set_aside)
    width, color = terminal_style()
    return to_text(comparison, analyses, width, color=color, set_aside=set_aside)
