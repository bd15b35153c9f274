"""Connects to SQLite or PostgreSQL, and turns their failures into `PinciteError`."""

import fcntl
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import sqlalchemy
from sqlalchemy import Connection, Engine, Executable, Row, event, exc

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import disk_full
from pincite_gateway.storage import tables
from pincite_gateway.storage.tables.base import TypedRow

Kind = TypeVar("Kind", bound=TypedRow)

SQLITE_BUSY_SECONDS = 30
SCRUB_WAIT_MILLISECONDS = 200
"""For readers to finish. Writers wait meanwhile, and a backup reads for much longer."""
_READ_ONLY, _DISK_FULL = "25006", "53100"  # PostgreSQL's codes
_CORRUPT = ("XX001", "XX002", "SQLITE_CORRUPT", "SQLITE_NOTADB")
RESERVE_BYTES = 8_000_000
"""Kept beside SQLite's file, since even a deletion must first be written to its log."""


class Database:
    def __init__(self, url: str) -> None:
        try:
            parsed = sqlalchemy.make_url(url)
        except (exc.ArgumentError, ValueError):
            message = (
                "PINCITE_DATABASE_URL must be like postgresql://user:password@host/name, with any "
                "'@', ':' or '/' in the password percent-encoded."
            )
            raise PinciteError(Reason.MISCONFIGURED, message) from None
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        self.engine = _sqlite(parsed) if self.is_sqlite else _postgresql(parsed)
        self._write_lock = Path(f"{parsed.database}-lock") if self.is_sqlite else None
        self._reserve = Path(f"{parsed.database}-reserve") if self.is_sqlite else None

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[Connection]:
        """Opens a read-committed transaction, so each write must carry its own conditions."""
        turn = _locked(self._write_lock) if writes and self._write_lock else nullcontext()
        try:
            with turn, self.engine.begin() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            raise _explained(error) from error
        except exc.DataError as error:  # PostgreSQL's text cannot hold NUL, for one
            message = "The request holds a character or number that cannot be stored."
            raise PinciteError(Reason.INVALID_REQUEST, message) from error
        except exc.DatabaseError as error:
            code = getattr(error.orig, "sqlstate", "") or getattr(
                error.orig, "sqlite_errorname", ""
            )
            if code.startswith(_CORRUPT):
                raise damaged_database() from error
            if code != _READ_ONLY:
                raise
            self.engine.dispose()  # after a failover, new connections reach the new primary
            raise _explained(error) from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Opens a read-only view of the database at one moment. It does not block writers."""
        with self.transaction(writes=False) as connection:
            isolate = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else isolate)
            yield connection

    @overload
    def rows(self, statement: Executable, kind: type[Kind], /, **parameters: Any) -> list[Kind]: ...
    @overload
    def rows(self, statement: Executable, /, **parameters: Any) -> list[Row[*tuple[Any, ...]]]: ...
    def rows(self, statement: Executable, kind: object = None, /, **parameters: Any) -> list[Any]:
        """Runs one statement. `kind` tells the type checker which table's rows it returns."""
        with self.transaction(writes=not statement.is_select) as connection:
            return list(connection.execute(statement, parameters))

    def row(
        self, statement: Executable, kind: type[Kind] | None = None, /, **parameters: Any
    ) -> Kind | None:
        """Returns the first row. With no `kind`, typed code can only test whether there is one."""
        return cast("Kind | None", next(iter(self.rows(statement, **parameters)), None))

    def change(self, statement: Executable) -> int:
        """Runs one write, and returns the number of rows that it touched."""
        with self.transaction() as connection:
            return connection.execute(statement).rowcount

    def scrub(self) -> None:
        """Empties SQLite's write-ahead log of deleted rows, unless a long read is using it."""
        if self.is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={SCRUB_WAIT_MILLISECONDS}")
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout={SQLITE_BUSY_SECONDS * 1000}")

    def keep_reserve(self) -> None:
        """Sets space aside for deleting on a full disk, if there is room."""
        if not self._reserve or self._reserve.exists():
            return
        try:
            if shutil.disk_usage(self._reserve.parent).free > 2 * RESERVE_BYTES:
                self._reserve.touch(0o600)
                # Zeros would take no room on a file system that compresses.
                self._reserve.write_bytes(os.urandom(RESERVE_BYTES))
        except OSError:
            self.free_reserve()

    def free_reserve(self) -> None:
        if self._reserve:
            self._reserve.unlink(missing_ok=True)

    def site(self) -> str:
        """Returns the random name that this database was given when it was made."""
        with self.transaction(writes=False) as connection:
            if not sqlalchemy.inspect(connection).has_table(tables.site.name):
                message = "The database has no tables yet. Start the gateway first."
                raise PinciteError(Reason.DATABASE_UNAVAILABLE, message)
            return str(connection.scalar(tables.site.select()))


def damaged_database() -> PinciteError:
    message = "The database is damaged. Move it aside, and run `pincite restore`."
    return PinciteError(Reason.DATA_DAMAGED, message)


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    """Takes a file lock. It wakes a waiter at once, where SQLite polls in sleeps of up to 0.1 s."""
    lock = os.open(file, os.O_CREAT, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def _sqlite(url: sqlalchemy.URL) -> Engine:
    file = Path(url.database or "")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():  # closing a file drops the locks that this process holds on it
        os.close(os.open(file, os.O_CREAT, 0o600))
    engine = sqlalchemy.create_engine(
        url,
        connect_args={"timeout": SQLITE_BUSY_SECONDS},
        hide_parameters=True,
        pool_size=16,
        max_overflow=-1,
        pool_use_lifo=True,  # the last one used has the pages and statements in its caches
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sqlalchemy.URL) -> Engine:
    try:
        return sqlalchemy.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                "connect_timeout": 5,
                "tcp_user_timeout": 15_000,
                "target_session_attrs": "read-write",
            },
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        message = "PostgreSQL needs the extra: install Pincite as 'pincite[postgres]'."
        raise PinciteError(Reason.MISCONFIGURED, message) from None


def _explained(error: exc.SQLAlchemyError) -> PinciteError:
    cause = getattr(error, "orig", None)
    if getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or (
        getattr(cause, "sqlstate", "") == _DISK_FULL
    ):
        return disk_full()
    # libpq gives no code for a failure to connect, only words.
    refused = "authentication failed" in str(cause) or "no password supplied" in str(cause)
    what = "refused the user or password" if refused else "cannot be reached or written to"
    message = f"The database {what}. Check PINCITE_DATABASE_URL."
    return PinciteError(Reason.DATABASE_UNAVAILABLE, message)
