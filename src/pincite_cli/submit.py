"""`pincite submit`: hands files to a server."""

import secrets
from datetime import datetime
from typing import Annotated

import typer

from pincite.client import Client
from pincite.errors import REFUSALS, PinciteError
from pincite.v1.job_pb2 import Filing
from pincite_cli import options
from pincite_cli.failures import EXIT_FAILED, complain


def submit(
    paths: options.Paths,
    password: options.Password = "",
    side: options.Side = "",
    type: options.TypeHint = "",
    language: options.ReportLanguage = None,
    outcome: options.WantedOutcome = options.Outcome.SUMMARY,
    context: options.Context = None,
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
    wanted = options.review_options(outcome, type, side, language, context)
    files, all_taken = options.files_of(paths), True
    if request_id and len(files) > 1:
        raise typer.BadParameter("It names one file's job.", param_hint="--request-id")
    if title and len(files) > 1:
        raise typer.BadParameter("It is one file's title.", param_hint="--title")
    batch = batch or f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    filing = Filing(collection=collection, title=title, reference=reference, batch=batch)
    with Client(server) as client:
        for file in files:
            try:
                job = client.submit(
                    file,
                    wanted,
                    password,
                    urgent=urgent,
                    request_id=request_id,
                    webhook_url=webhook,
                    filing=filing,
                )
            except (OSError, PinciteError) as error:
                if isinstance(error, PinciteError) and error.reason not in REFUSALS:
                    raise
                complain(f"{file}: {getattr(error, 'strerror', error)}")
                all_taken = False
            else:
                print(job.id, flush=True)
    raise typer.Exit(0 if all_taken else EXIT_FAILED)
