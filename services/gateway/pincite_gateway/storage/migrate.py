"""Brings the schema up to date."""

from pathlib import Path

from sqlalchemy import func, select

from pincite.errors import PinciteError, Reason
from pincite_gateway.storage.database import Database

_FOLDER = Path(__file__).with_name("migrations")
_LOCK_ID = 0x70696E63  # any number, as long as every gateway takes the same


def check_current(database: Database) -> None:
    """Raises unless the database has this version's schema."""
    from alembic import migration, script

    with database.snapshot() as connection:
        revision = migration.MigrationContext.configure(connection).get_current_revision()
    if revision != script.ScriptDirectory(_FOLDER).get_current_head():
        message = "The database is empty, or has another version's schema. See `pincite migrate`."
        raise PinciteError(Reason.WRONG_STATE, message)


def migrate(database: Database) -> None:
    """Runs the pending migrations in one transaction, one process at a time."""
    from alembic import command, config, util  # workers share this package and never need it

    settings = config.Config()
    settings.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    with database.transaction() as connection:
        if database.is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver begins none for DDL
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK_ID)))
        settings.attributes["connection"] = connection
        try:
            command.upgrade(settings, "head")
        except util.CommandError as error:
            message = "The database was written by a later Pincite. Run that version, or a newer."
            raise PinciteError(Reason.MISCONFIGURED, message) from error
