"""Stores each tenant's playbooks as numbered versions."""

import hashlib
import re
import time

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects import postgresql, sqlite

from pincite.errors import PinciteError, Reason
from pincite.v1.playbooks_pb2 import Playbook
from pincite_gateway.playbooks import settings
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.playbooks import PlaybookVersionRow, playbooks, versions

NAME = re.compile(r"\w(?:[\w -]{0,62}\w)?")
"""It has no dot or slash, by which the command line tells a file, and no @."""
MAX_PLAYBOOKS = 500
"""Of a tenant, so that their list fits one message."""
VERSIONS_A_PAGE = 200

_CURRENT = versions.join(
    playbooks,
    (versions.c.tenant == playbooks.c.tenant)
    & (versions.c.name == playbooks.c.name)
    & (versions.c.version == playbooks.c.version),
)
_KEPT = playbooks.c.deleted_at.is_(None)


def listed(database: Database, tenant: str) -> list[Playbook]:
    query = select(versions.c.summary).select_from(_CURRENT)
    rows = database.rows(query.where(playbooks.c.tenant == tenant, _KEPT))
    return sorted((Playbook.FromString(row.summary) for row in rows), key=lambda each: each.name)


def history(database: Database, tenant: str, name: str, before: int) -> list[Playbook]:
    query = select(versions.c.summary).filter_by(tenant=tenant, name=name)
    query = query.where(versions.c.version < before) if before else query
    query = query.order_by(versions.c.version.desc()).limit(VERSIONS_A_PAGE)
    rows = database.rows(query) if NAME.fullmatch(name) else []
    if not rows and not before:
        raise _not_found()
    return [Playbook.FromString(row.summary) for row in rows]


def current(database: Database, tenant: str, name: str, kept_at: float) -> Playbook | None:
    """Returns the newest version, unless the playbook had been deleted by `kept_at`."""
    query = select(versions).select_from(_CURRENT)
    query = query.where(playbooks.c.tenant == tenant, playbooks.c.name == name)
    query = query.where(_KEPT | (playbooks.c.deleted_at > kept_at))
    row = database.row(query, PlaybookVersionRow) if NAME.fullmatch(name) else None
    return _with_text(row) if row else None


def get(database: Database, tenant: str, name: str, version: int = 0) -> Playbook:
    if not version:
        if playbook := current(database, tenant, name, float("inf")):
            return playbook
    elif NAME.fullmatch(name):
        query = versions.select().filter_by(tenant=tenant, name=name, version=version)
        if row := database.row(query, PlaybookVersionRow):
            return _with_text(row)
    raise _not_found()


def save(database: Database, caller: Caller, content: Playbook, base_version: int) -> Playbook:
    """Stores checked content as the version after `base_version`, which must be the current."""
    saved = Playbook(author=caller.name or caller.key_id)
    saved.create_time.GetCurrentTime()
    saved.MergeFrom(content)
    with database.transaction() as connection:
        saved.version = _next_version(connection, caller.tenant, saved.name, base_version)
        summary = Playbook.FromString(saved.SerializeToString())
        summary.yaml = summary.json = ""
        which = {"tenant": caller.tenant, "name": saved.name, "version": saved.version}
        connection.execute(
            versions.insert().values(summary=summary.SerializeToString(), text=saved.yaml, **which)
        )
        facts = {
            "playbook": saved.name,
            "version": saved.version,
            "restored_from": saved.restored_from or None,
            "sha256": hashlib.sha256(saved.yaml.encode()).hexdigest(),
        }
        event = AuditEvent(caller.tenant, caller.key_id, Action.PLAYBOOK_SAVED, facts)
        audit_log.append(connection, event)
    return saved


def delete(database: Database, caller: Caller, name: str) -> None:
    hide = playbooks.update().filter_by(tenant=caller.tenant, name=name).where(_KEPT)
    hide = hide.values(deleted_at=time.time())
    with database.transaction() as connection:
        # Its row is locked first, so it cannot become the default meanwhile.
        if not (NAME.fullmatch(name) and connection.execute(hide).rowcount):
            raise _not_found()
        if settings.read(connection, caller.tenant).default_playbook == name:
            message = "It is the tenant's default playbook. Choose another default first."
            raise PinciteError(Reason.WRONG_STATE, message)
        facts = {"playbook": name}
        event = AuditEvent(caller.tenant, caller.key_id, Action.PLAYBOOK_DELETED, facts)
        audit_log.append(connection, event)


def _next_version(connection: Connection, tenant: str, name: str, base: int) -> int:
    """Moves the playbook on by one version. Of two saves from one base, only one can."""
    moved = {"version": playbooks.c.version + 1, "deleted_at": None}
    if base:
        update = playbooks.update().filter_by(tenant=tenant, name=name, version=base).where(_KEPT)
        version = connection.scalar(update.values(moved).returning(playbooks.c.version))
        message = f"Version {base} of {name!r} is not the current one. Load it again."
    else:
        count = select(func.count()).where(playbooks.c.tenant == tenant, _KEPT)
        if connection.execute(count).scalar_one() >= MAX_PLAYBOOKS:
            message = f"A tenant has at most {MAX_PLAYBOOKS} playbooks. Delete one first."
            raise PinciteError(Reason.LIMIT_EXCEEDED, message)
        is_sqlite = connection.dialect.name == "sqlite"
        insert = sqlite.insert(playbooks) if is_sqlite else postgresql.insert(playbooks)
        add = insert.values(tenant=tenant, name=name, version=1).on_conflict_do_update(
            index_elements=["tenant", "name"], set_=moved, where=~_KEPT
        )
        version = connection.scalar(add.returning(playbooks.c.version))
        message = f"There is a playbook {name!r} already. Give its version, or another name."
    if version is None:
        raise PinciteError(Reason.CONFLICT, message)
    return int(version)


def _with_text(row: PlaybookVersionRow) -> Playbook:
    playbook = Playbook.FromString(row.summary)
    playbook.yaml = row.text
    return playbook


def _not_found() -> PinciteError:
    message = "There is no such playbook or version. `pincite playbooks stored` has the names."
    return PinciteError(Reason.NOT_FOUND, message)
