"""`pincite migrate`, `backup` and `restore`, which work on the database and objects directly."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pincite_cli.embedded.stack import data_settings
from pincite_cli.failures import EXIT_FAILED, complain
from pincite_gateway import backups
from pincite_gateway.jobs.housekeeping import DAY_SECONDS
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage import migrate as migrations
from pincite_gateway.storage.backends import Backends

_DATA_HELP = "The folder of `pincite serve`. A cluster names its back ends by settings instead."
Data = Annotated[
    Path | None, typer.Option(envvar="PINCITE_DATA", exists=True, file_okay=False, help=_DATA_HELP)
]
NewData = Annotated[
    Path | None, typer.Option(envvar="PINCITE_DATA", file_okay=False, help=_DATA_HELP)
]


def backends_of(data: Path | None) -> Backends:
    if data:
        for name, value in data_settings(data).items():
            os.environ[name] = os.environ.get(name) or value
    elif not os.environ.get("PINCITE_DATABASE_URL"):
        raise typer.BadParameter("Give --data, or set PINCITE_DATABASE_URL and PINCITE_OBJECTS.")
    return Backends(GatewaySettings())


def migrate(data: Data = None) -> None:
    """Bring the database's schema up to date. A gateway also does this as it starts."""
    migrations.migrate(backends_of(data).database)
    print("The schema is up to date.")


def backup(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where backups are kept.")],
    data: Data = None,
    keep_days: Annotated[float, typer.Option(min=0.001, help="Delete older snapshots.")] = 7,
) -> None:
    """Add a snapshot of a site to a backup folder. The site may be running."""
    site = backends_of(data)
    kept = keep_days * DAY_SECONDS
    _tell("Saved", backups.back_up(site.database, site.store, folder, kept, _key()))


def restore(
    backup: Annotated[
        Path, typer.Argument(exists=True, help="A snapshot, or a backup folder for its newest.")
    ],
    data: NewData = None,
) -> None:
    """Fill an empty site from a backup."""
    site = backends_of(data)
    _tell("Restored", backups.restore(site.database, site.store, backup, _key()))


def _key() -> str | None:
    return os.environ.get("PINCITE_BACKUP_KEY") or None


def _tell(verb: str, copied: backups.CopyResult) -> None:
    print(f"{verb} {copied.snapshot}. Objects copied: {copied.objects}.")
    for key in copied.missing:
        complain(f"{key} is missing, so its job is not whole. Delete the job, or submit it again.")
    for key in copied.damaged:
        complain(f"{key} is damaged, and was left out. See `pincite doctor --deep`.")
    raise typer.Exit(EXIT_FAILED if copied.missing or copied.damaged else 0)
