"""How entries are hashed and chained. docs/audit.md states the same for other programs."""

import hashlib
import json
from typing import Any

from pincite.v1.audit_pb2 import AuditContent, AuditEntry

GENESIS = "0" * 64
"""What the first entry of a chain follows."""

canonical = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def content_json(content: AuditContent) -> str:
    differences = [
        [each.name, [[edit.kept, edit.removed, edit.added] for edit in each.edits]]
        for each in content.differences
    ]
    return canonical([content.salt, dict(content.details), differences])


def content_from(stored: str) -> AuditContent:
    salt, details, differences = json.loads(stored)
    content = AuditContent(salt=salt, details=details)
    for name, edits in differences:
        each = content.differences.add(name=name)
        for kept, removed, added in edits:
            each.edits.add(kept=kept, removed=removed, added=added)
    return content


def digest(*fields: Any) -> str:
    """Hashes an entry's own fields. It leaves out the entry's position, so it needs no lock."""
    return sha256(canonical(fields))


def chained(previous: str, entry: AuditEntry) -> str:
    """The hash that an entry must have after an entry with the hash `previous`."""
    own = digest(
        entry.tenant,
        entry.time.seconds * 1_000_000 + entry.time.nanos // 1000,
        entry.action,
        entry.actor,
        entry.job_id,
        entry.source_sha256,
        dict(entry.facts),
        entry.content_sha256,
    )
    return sha256(previous + own)
