"""`pincite submit`: hands files to a server."""

import secrets
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pincite.client import Client
from pincite.errors import REFUSALS, PinciteError
from pincite.v1.job_pb2 import Filing, Job
from pincite_cli import options
from pincite_cli.failures import EXIT_FAILED, complain


def submit(
    paths: options.Paths,
    password: options.Password = "",
    side: options.Side = "",
    playbook: options.Playbooks = None,
    type: options.TypeHint = "",
    language: options.ReportLanguage = None,
    outcome: options.WantedOutcome = options.OutcomeChoice.SUMMARY,
    context: options.Context = None,
    as_one: options.AsOne = False,
    urgent: Annotated[bool, typer.Option("--urgent", help="Move the jobs up a lane.")] = False,
    request_id: Annotated[
        str, typer.Option(help="For one file: submitting it again returns the same job.")
    ] = "",
    webhook: Annotated[str, typer.Option(metavar="URL", help="Call this as each job ends.")] = "",
    collection: Annotated[
        str, typer.Option(metavar="NAME", help='The collection to join. By default, "default".')
    ] = "",
    title: Annotated[str, typer.Option(help="For one file: the title to show with hits.")] = "",
    reference: Annotated[str, typer.Option(help="Your own, such as a matter number.")] = "",
    batch: Annotated[str, typer.Option(help="Names this import. By default, its time.")] = "",
    server: options.Server = None,
) -> None:
    """Hand files to a server, and print one job id a line."""
    wanted = options.review_options(outcome, type, side, language, context, playbook)
    wanted.as_one = as_one
    files, all_taken = options.files_of(paths), True
    if request_id and len(files) > 1:
        raise typer.BadParameter("It names one file's job.", param_hint="--request-id")
    if title and len(files) > 1:
        raise typer.BadParameter("It is one file's title.", param_hint="--title")
    batch = batch or f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    filing = Filing(collection=collection, title=title, reference=reference, batch=batch)
    with Client(server) as client:
        send = partial(
            client.submit,
            options=wanted,
            password=password,
            urgent=urgent,
            request_id=request_id,
            webhook_url=webhook,
            filing=filing,
        )
        for file in files:
            if job_id := job_or_complaint(file, send):
                print(job_id, flush=True)
            else:
                all_taken = False
    raise typer.Exit(0 if all_taken else EXIT_FAILED)


def job_or_complaint(file: Path, send: Callable[[Path], Job]) -> str:
    """The id of the file's job, or none if the file is unreadable or refused."""
    try:
        return send(file).id
    except OSError as error:
        complain(f"{file}: {error.strerror}")
    except PinciteError as error:
        if error.reason not in REFUSALS:
            raise
        complain(f"{file}: {error}")
    return ""
