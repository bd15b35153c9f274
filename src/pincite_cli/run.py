"""`pincite run`: one service or worker alone, as in a cluster."""

import os
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

import typer

from pincite_cli.services import run_service, run_worker

app = typer.Typer(help="Run one service or worker alone, as in a cluster.", no_args_is_help=True)

SERVICES = {
    "gateway": "The public API.",
    "parser": "Bytes to pages.",
    "ocr": "Pictures of pages to text.",
    "structurer": "Pages to clauses, facts and risks.",
    "inference": "Summaries and answers.",
    "knowledge": "The search index.",
    "collector": "Crawls of web sites.",
}


class Lane(StrEnum):
    TRIAGE = "triage"
    FAST = "fast"
    PRIORITY = "priority"
    BULK = "bulk"
    SUMMARY = "summary"


def _command(name: str) -> Callable[..., None]:
    def run(
        listen: Annotated[
            str, typer.Option(envvar="PINCITE_LISTEN", help="host:port or unix:path.")
        ] = "",
    ) -> None:
        os.environ["PINCITE_LISTEN"] = listen
        run_service(name)

    return run


for _name, _purpose in SERVICES.items():
    app.command(_name, help=_purpose)(_command(_name))


@app.command()
def worker(
    lane: Annotated[
        Lane | None, typer.Option(envvar="PINCITE_LANE", help="The queue that it serves.")
    ] = None,
    health: Annotated[
        bool, typer.Option("--health", help="Only check the database, Redis and the store.")
    ] = False,
    run_once: Annotated[
        bool, typer.Option("--run-once", help="Take one waiting job, if there is one, and exit.")
    ] = False,
) -> None:
    """Carry the jobs of one queue through the services."""
    if health:
        from pincite_gateway.settings import GatewaySettings
        from pincite_gateway.storage.backends import Backends

        Backends(GatewaySettings()).check()
        print("The database, Redis and the object store are in order.")
    elif lane:
        run_worker(lane, once=run_once)
    else:
        raise typer.BadParameter("A worker serves one queue. Name it.", param_hint="--lane")
