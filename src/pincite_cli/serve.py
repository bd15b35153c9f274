"""`pincite serve`: the whole system on one machine."""

import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.transport import DEFAULT_PORTS
from pincite_cli.embedded.stack import data_settings, lasting_stack

HTTP_PORT = 8050


def serve(
    data: Annotated[
        Path, typer.Option(envvar="PINCITE_DATA", file_okay=False, help="Where everything is kept.")
    ] = Path("pincite-data"),
    port: Annotated[
        int, typer.Option(envvar="PINCITE_PORT", min=1, max=65535, help="The gRPC port.")
    ] = DEFAULT_PORTS["gateway"],
    http_port: Annotated[
        int | None,
        typer.Option(
            envvar="PINCITE_HTTP_PORT",
            min=1,
            max=65535,
            help=f"For the console and REST: {HTTP_PORT}, or a free one beside another --port.",
            show_default=False,
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(envvar="PINCITE_HOST", help="Any but loopback needs TLS.")
    ] = "127.0.0.1",
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics, on loopback.")
    ] = None,
) -> None:
    """Run a server, with all services and workers, until Ctrl-C."""
    host = f"[{host}]" if ":" in host else host
    http_port = http_port or (HTTP_PORT if port == DEFAULT_PORTS["gateway"] else _free_port())
    address = f"{host}:{port}"
    given = {name: value for name, value in os.environ.items() if value}
    settings = {"PINCITE_LOG_LEVEL": "WARNING"} | data_settings(data) | given
    settings["PINCITE_LISTEN"] = address
    settings["PINCITE_HTTP_LISTEN"] = f"{host}:{http_port}"
    settings["PINCITE_HTTP_HOSTS"] = f"{given.get('PINCITE_HTTP_HOSTS', '')} {host}"
    if metrics_port:
        settings["PINCITE_METRICS_LISTEN"] = f"127.0.0.1:{metrics_port}"
    _prepare_record(settings)
    with lasting_stack(settings) as stack:
        stack.wait_until_ready()
        print(f"Pincite is listening on {address}. Its data is in {data}.")
        scheme = "https" if settings.get("PINCITE_TLS_CERT") else "http"
        print(f"The console is at {scheme}://{host}:{http_port}/", flush=True)
        try:
            stack.supervisor.wait()
        except KeyboardInterrupt:
            print("Finishing the jobs in hand. Press Ctrl-C again to stop at once.", flush=True)
            stack.drain()
            return
    raise PinciteError(Reason.UNAVAILABLE, "The server stopped. The lines above may say why.")


def _free_port() -> int:
    """Picks an unused port, so that several servers can share a machine."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _prepare_record(settings: dict[str, str]) -> None:
    """Migrates the database, refuses one that was emptied, and makes a new site's first key."""
    from pincite.runtime.objects import open_store
    from pincite.runtime.settings import StoreSettings
    from pincite_gateway.integrity.record import check_before_start
    from pincite_gateway.storage import keys
    from pincite_gateway.storage.database import Database
    from pincite_gateway.storage.migrate import migrate

    database = Database(settings["PINCITE_DATABASE_URL"])
    migrate(database)
    check_before_start(database, open_store(StoreSettings(objects=settings["PINCITE_OBJECTS"])))
    if not settings.get("PINCITE_API_KEY") and not keys.any_exist(database):
        keys.add_operator(database, secret := keys.new_secret())
        print(f"The admin key, shown only now:\n\n  export PINCITE_API_KEY={secret}\n", flush=True)
    database.engine.dispose()
