"""API keys. Only their hashes are stored."""

import hashlib
import secrets
import time
from contextlib import suppress
from itertools import pairwise

from sqlalchemy import ColumnElement, exc, true

from pincite.errors import PinciteError, Reason
from pincite.v1.gateway_pb2 import ROLE_ADMIN, Role
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import OPERATOR_TENANT, Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_of
from pincite_gateway.storage.tables import KeyRow, keys

MIN_KEY_LENGTH = 20
MIN_KEY_PAIRS = 12
"""Different pairs of neighbours, leaving out the likes of "aa", "ab" and "21". Repeats add none."""


def new_secret() -> str:
    return f"pk_{secrets.token_urlsafe(32)}"


def digest(secret: str) -> str:
    # A made key has 256 random bits, so it needs no salt and no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()


def add(database: Database, by: str, secret: str, tenant: str, role: int, name: str) -> KeyRow:
    identity = {"id": secrets.token_hex(8), "sha256": digest(secret), "created_at": time.time()}
    insert = keys.insert().values(tenant=tenant, role=role, name=name, revoked=False, **identity)
    with database.transaction() as connection:
        key = KeyRow.one(connection.execute(insert.returning(keys)))
        audit_log.append(connection, _event(by, key, Action.KEY_CREATED))
    return key


def add_operator(database: Database, secret: str) -> None:
    """Adds the operator's key if it is unknown, so a restart never revives or promotes one."""
    if _is_weak(secret) and not database.row(keys.select().filter_by(sha256=digest(secret))):
        message = (
            f"PINCITE_API_KEY is too easy to guess. Use at least {MIN_KEY_LENGTH} random "
            "characters, such as `openssl rand -hex 32` prints."
        )
        raise PinciteError(Reason.MISCONFIGURED, message)
    with suppress(exc.IntegrityError):
        add(database, audit_log.STARTUP, secret, OPERATOR_TENANT, ROLE_ADMIN, "operator")


def _is_weak(secret: str) -> bool:
    pairs = {(a, b) for a, b in pairwise(secret) if abs(ord(a) - ord(b)) > 1}
    return len(secret) < MIN_KEY_LENGTH or len(pairs) < MIN_KEY_PAIRS


def any_exist(database: Database) -> bool:
    return database.row(keys.select().limit(1)) is not None


def find(database: Database, sha256: str) -> Caller | None:
    row = database.row(keys.select().where(keys.c.sha256 == sha256, ~keys.c.revoked), KeyRow)
    return Caller(row.id, row.tenant, row.role, row.name) if row else None


def page(database: Database, caller: Caller, size: int, token: str) -> tuple[list[KeyRow], str]:
    return page_of(database, keys, KeyRow, _managed_by(caller), size, token)


def revoke(database: Database, caller: Caller, key_id: str) -> None:
    if key_id == caller.key_id:
        message = "A key cannot revoke itself, or nobody might be left. Use another admin key."
        raise PinciteError(Reason.WRONG_STATE, message)
    update = keys.update().where(keys.c.id == key_id, _managed_by(caller)).values(revoked=True)
    with database.transaction() as connection:
        key = KeyRow.first(connection.execute(update.returning(keys))) if key_id.isalnum() else None
        if key is None:
            message = "There is no such key. `pincite keys list` has ids."
            raise PinciteError(Reason.NOT_FOUND, message)
        audit_log.append(connection, _event(caller.key_id, key, Action.KEY_REVOKED))


def _event(by: str, key: KeyRow, action: Action) -> AuditEvent:
    role = Role.Name(key.role).removeprefix("ROLE_").lower()
    return AuditEvent(key.tenant, by, action, {"key": key.id, "role": role, "name": key.name})


def _managed_by(caller: Caller) -> ColumnElement[bool]:
    return ~keys.c.revoked & (true() if caller.is_operator else keys.c.tenant == caller.tenant)
