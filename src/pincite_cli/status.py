"""`pincite status`: a server's queues and back ends."""

import typer

from pincite.client import Client
from pincite_cli import options
from pincite_cli.describe import print_columns
from pincite_cli.failures import EXIT_FAILED, complain


def status(server: options.Server = None) -> None:
    """Show a server's queues, and what is wrong with its back ends."""
    with Client(server) as client:
        found = client.status()
    rows = [(q.name, q.waiting, q.running, "open" if q.degraded else "") for q in found.queues]
    print_columns([("QUEUE", "WAITING", "RUNNING", "BREAKER"), *rows])
    parts = [(c.name, "up" if c.healthy else "down", c.detail) for c in found.components]
    print()
    print_columns([("PART", "STATE", ""), *parts])
    for problem in found.problems:
        complain(problem)
    raise typer.Exit(EXIT_FAILED if found.problems else 0)
