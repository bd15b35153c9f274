"""Sign-ins to the console. A cookie stands for a key, and only its hash is stored."""

import secrets
import time

from pincite_gateway.storage import keys
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import SignInRow, sign_ins

LIFE_SECONDS = 12 * 3600
"""A long working day."""


def add(database: Database, key: str) -> str:
    token, now = secrets.token_urlsafe(32), time.time()
    hashes = {"sha256": keys.digest(token), "key_sha256": keys.digest(key)}
    with database.transaction() as connection:
        connection.execute(sign_ins.delete().where(sign_ins.c.ends_at < now))
        connection.execute(sign_ins.insert().values(ends_at=now + LIFE_SECONDS, **hashes))
    return token


def find(database: Database, sha256: str) -> Caller | None:
    alive = sign_ins.select().where(sign_ins.c.sha256 == sha256, sign_ins.c.ends_at > time.time())
    row = database.row(alive, SignInRow)
    return keys.find(database, row.key_sha256) if row else None


def end(database: Database, token: str) -> None:
    database.change(sign_ins.delete().filter_by(sha256=keys.digest(token)))
