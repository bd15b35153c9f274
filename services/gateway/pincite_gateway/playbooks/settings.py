"""Stores a tenant's default playbook, and the names of its own companies."""

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from pincite.errors import PinciteError, Reason
from pincite.v1.playbooks_pb2 import PlaybookSettings
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.playbooks import playbooks, settings


def get(database: Database, tenant: str) -> PlaybookSettings:
    with database.transaction(writes=False) as connection:
        return read(connection, tenant)


def read(connection: Connection, tenant: str) -> PlaybookSettings:
    stored = connection.scalar(select(settings.c.settings).filter_by(tenant=tenant))
    return PlaybookSettings.FromString(stored or b"")


def save(database: Database, caller: Caller, wanted: PlaybookSettings) -> PlaybookSettings:
    """Replaces the settings, if `wanted.version` is the current one."""
    tenant, default = caller.tenant, wanted.default_playbook
    names = dict.fromkeys(filter(None, map(str.strip, wanted.own_names)))
    saved = PlaybookSettings(default_playbook=default, own_names=names)
    with database.transaction() as connection:
        held = playbooks.select().filter_by(tenant=tenant, name=default, deleted_at=None)
        if default and not connection.execute(held.with_for_update()).first():
            message = f"There is no stored playbook {default!r} to be the default."
            raise PinciteError(Reason.NOT_FOUND, message)
        saved.version = read(connection, tenant).version + 1
        values = {"version": saved.version, "settings": saved.SerializeToString()}
        insert = sqlite.insert(settings) if database.is_sqlite else postgresql.insert(settings)
        write = insert.values(tenant=tenant, **values).on_conflict_do_update(
            index_elements=["tenant"], set_=values, where=settings.c.version == wanted.version
        )
        is_current = saved.version == wanted.version + 1
        if not (is_current and connection.scalar(write.returning(settings.c.version))):
            message = "The settings have changed since you read them. Load them again."
            raise PinciteError(Reason.CONFLICT, message)
        facts = {"version": saved.version, "default": default, "own_names": "; ".join(names)}
        event = AuditEvent(tenant, caller.key_id, Action.PLAYBOOK_SETTINGS_SAVED, facts)
        audit_log.append(connection, event)
    return saved
