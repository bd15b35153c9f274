"""`pincite jobs`: follows and manages a server's jobs."""

from collections.abc import Callable
from itertools import islice
from typing import Annotated

import typer

from pincite.analysis.jobs import State
from pincite.client import Client
from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.runtime.protojson import to_json
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED, Job, JobState, Lane, Stage
from pincite_cli import options
from pincite_cli.describe import local_time, print_columns, print_listing, standing, word
from pincite_cli.failures import EXIT_FAILED, complain
from pincite_cli.options import Listing

app = typer.Typer(help="Follow and manage a server's jobs.", no_args_is_help=True)

Ids = Annotated[list[str], typer.Argument(help="Job ids.")]
_HEADINGS = ("ID", "SUBMITTED", "LANE", "FILE", "STATE")


@app.command("list")
def list_jobs(
    state: Annotated[State | None, typer.Option(help="Only jobs in this state.")] = None,
    parent: Annotated[
        str, typer.Option(metavar="JOB", help="Only the documents that came in this job's file.")
    ] = "",
    limit: Annotated[int | None, typer.Option(min=1, help="Only the newest so many.")] = None,
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """List jobs, newest first."""
    wanted = state.to_proto() if state else JobState.JOB_STATE_UNSPECIFIED
    with Client(server) as client:
        jobs = islice(client.list_jobs(wanted, parent_id=parent), limit)
        print_listing(jobs, format, _HEADINGS, _row)


@app.command()
def show(
    ids: Ids, format: options.ListFormat = Listing.TEXT, server: options.Server = None
) -> None:
    """Show where jobs stand, why they took their lanes, and their traces."""

    def show_one(client: Client, job_id: str) -> None:
        job = client.get(job_id)
        if format == Listing.JSON:
            print(to_json(job))
            return
        _print_job(job)
        _print_trace(client, job)
        if members := client.members(job):
            print()
            print_columns([_HEADINGS, *map(_row, members)])

    for_each(server, ids, show_one)


@app.command()
def wait(ids: Ids, server: options.Server = None) -> None:
    """Wait for jobs and their members to end. The exit status is 0 if all succeeded."""

    def wait_for(client: Client, job_id: str) -> bool:
        states = {_print_standing(job).state for job in client.wait_all(job_id)}
        return states == {JOB_STATE_SUCCEEDED}

    for_each(server, ids, wait_for)


@app.command()
def cancel(ids: Ids, server: options.Server = None) -> None:
    """Stop jobs and their members."""
    for_each(server, ids, lambda client, job_id: _print_standing(client.cancel(job_id)))


@app.command()
def retry(
    ids: Ids,
    password: options.Password = "",
    side: Annotated[
        str | None, typer.Option(help="Review for this party now, or with '' for neither.")
    ] = None,
    server: options.Server = None,
) -> None:
    """Run ended jobs again, from where they stopped, with the rules now in force."""
    for_each(
        server,
        ids,
        lambda client, job_id: _print_standing(client.retry(job_id, password, side=side)),
    )


@app.command()
def delete(ids: Ids, server: options.Server = None) -> None:
    """Delete jobs, with their files, analyses and members."""
    for_each(server, ids, Client.delete)


def filed_jobs(server: str | None, collection: str, batch: str) -> list[Job]:
    """Yields the matching jobs, newest first."""
    with Client(server) as client:
        jobs = list(client.list_jobs(collection=collection, batch=batch))
    if not jobs:
        raise typer.BadParameter("No job is filed under that name.")
    return jobs


def for_each(server: str | None, ids: list[str], act: Callable[[Client, str], object]) -> None:
    """Calls `act` for each job, going on past one that is missing, unready, refused or False."""
    all_well = True
    with Client(server) as client:
        for job_id in ids:
            try:
                all_well &= act(client, job_id) is not False
            except PinciteError as error:
                if error.reason not in (Reason.NOT_FOUND, Reason.WRONG_STATE, *REFUSALS):
                    raise
                complain(f"{job_id}: {error.message}")
                all_well = False
    raise typer.Exit(0 if all_well else EXIT_FAILED)


def _row(job: Job) -> tuple[str, ...]:
    lane = word(Lane, job.route.lane)
    return job.id, local_time(job.create_time), lane, job.file_name, standing(job)


def _print_standing(job: Job) -> Job:
    print_columns([(job.id, standing(job))])
    return job


def _print_job(job: Job) -> None:
    lane = f"{word(Lane, job.route.lane)} ({job.route.reason})" if job.HasField("route") else ""
    facts = {
        "Job": job.id,
        "File": job.file_name,
        "Came in": job.parent_id,
        "State": standing(job),
        "Lane": lane,
        "Plan": ", ".join(word(Stage, stage) for stage in job.plan),
        "Revision": job.revision,
        "Submitted": local_time(job.create_time),
        "Ended": local_time(job.end_time) if job.HasField("end_time") else "",
    }
    print_columns([(name, value) for name, value in facts.items() if value])


def _print_trace(client: Client, job: Job) -> None:
    rows = [
        (
            word(Stage, step.stage),
            step.page or "",
            step.attempt,
            f"{step.wait.ToMilliseconds() / 1000:.2f} s",
            f"{step.duration.ToMilliseconds() / 1000:.2f} s",
            f"{step.peak_memory_bytes / 1e6:.0f} MB" if step.peak_memory_bytes else "",
            f"{step.result.lower()} {step.fallback}",
        )
        for step in client.trace(job.id).steps
    ]
    print()
    print_columns([("STAGE", "PAGE", "ATTEMPT", "WAITED", "TOOK", "MEMORY", "RESULT"), *rows])
