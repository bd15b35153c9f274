"""Keeps deleted jobs and revoked keys beside the snapshots, so that no restore brings them back."""

import json
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import ObjectStore
from pincite.v1.gateway_pb2 import ROLE_ADMIN
from pincite_gateway.jobs import repository as job_repository
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.keys import revoke
from pincite_gateway.storage.tables import KeyRow, jobs, keys
from pincite_gateway.storage.tables.audit import entries

FOLDER = "removals"
"""Each backup that learns of any adds a file. None is ever changed or pruned."""


@dataclass
class Removals:
    jobs: set[str] = field(default_factory=set)
    keys: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Whole rows by hash, since the operator's key would be added again if it were unknown."""
    damaged: list[str] = field(default_factory=list)


def save_new(database: Database, folder: ObjectStore, name: str) -> None:
    """Adds what the folder does not know yet, which includes all that a damaged file held."""
    known = _read(folder)
    deleted = database.rows(select(entries.c.job_id).filter_by(action=Action.DELETED))
    revoked = database.rows(keys.select().where(keys.c.revoked))
    new = {
        "jobs": sorted({row.job_id for row in deleted} - known.jobs),
        "keys": [row._asdict() for row in revoked if row.sha256 not in known.keys],
    }
    if any(new.values()):
        folder.put(f"{FOLDER}/{name}.json", json.dumps(new).encode())
    for key in known.damaged:
        folder.delete(key)


def apply(folder: ObjectStore, snapshot: Database) -> None:
    """Deletes and revokes in a copy of a snapshot, with entries in its audit log."""
    known = _read(folder)
    if known.damaged:
        message = (
            f"The backup's {known.damaged[0]} is damaged. Move it away to restore without it, "
            "and then check for deleted jobs and revoked keys that have come back."
        )
        raise PinciteError(Reason.DATA_DAMAGED, message)
    ids = sorted(known.jobs & {job.id for job in snapshot.rows(select(jobs.c.id))})
    for start in range(0, len(ids), job_repository.IDS_AT_ONCE):
        some = ids[start : start + job_repository.IDS_AT_ONCE]
        job_repository.delete(snapshot, jobs.c.id.in_(some), audit_log.BACKUP)
    for sha256, row in known.keys.items():
        was = snapshot.row(keys.select().filter_by(sha256=sha256), KeyRow)
        if was is None:
            snapshot.change(keys.insert().values(row))
        elif not was.revoked:
            revoke(snapshot, Caller(audit_log.BACKUP, was.tenant, ROLE_ADMIN, ""), was.id)


def _read(folder: ObjectStore) -> Removals:
    known = Removals()
    for key in folder.keys(FOLDER):
        try:
            listed = json.loads(folder.get(key))
        except (PinciteError, ValueError) as error:
            if isinstance(error, PinciteError) and error.reason != Reason.DATA_DAMAGED:
                raise
            known.damaged.append(key)
        else:
            known.jobs.update(listed["jobs"])
            known.keys |= {row["sha256"]: row for row in listed["keys"]}
    return known
