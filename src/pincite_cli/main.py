"""The `pincite` command."""

import importlib
import os
import signal
import sys
from typing import Annotated

import typer

import pincite
from pincite_cli.failures import reporting_failures

# Each name's module and attribute. Only the one that is asked for is imported.
COMMANDS = {
    "analyze": "analyze:analyze",
    "serve": "serve:serve",
    "submit": "submit:submit",
    "jobs": "jobs:app",
    "report": "report:report",
    "grid": "grid:app",
    "compare": "compare:compare",
    "links": "links:app",
    "dates": "dates:dates",
    "parties": "parties:app",
    "search": "search:search",
    "ask": "ask:ask",
    "collections": "collections:app",
    "collect": "collect:collect",
    "crawls": "crawls:app",
    "export": "export:export",
    "audit": "audit:app",
    "keys": "keys:app",
    "status": "status:status",
    "rules": "rules:app",
    "playbooks": "playbooks:app",
    "eval": "accuracy:evaluate",
    "models": "models:app",
    "llm": "llm:app",
    "run": "run:app",
    "doctor": "doctor:doctor",
    "migrate": "storage:migrate",
    "backup": "storage:backup",
    "restore": "storage:restore",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"pincite {pincite.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """On-premises document review that quotes the page for every claim."""


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # its chatter is no help to a user
    # SIGTERM unwinds as Ctrl-C does, so that what was started is stopped.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app = typer.Typer(
        callback=_root, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    for name in COMMANDS.keys() & sys.argv[1:2] or COMMANDS:
        module, attribute = COMMANDS[name].split(":")
        command = getattr(importlib.import_module(f"pincite_cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    with reporting_failures():
        app()
