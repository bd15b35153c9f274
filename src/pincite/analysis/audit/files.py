"""An exported log and exported heads: protobuf JSON, one message a line."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

from google.protobuf import json_format

from pincite.analysis.audit.verification import verdict_of, verify_chain
from pincite.errors import PinciteError, Reason
from pincite.v1.audit_pb2 import AuditEntry, AuditHead, AuditHeads, AuditVerdict

Line = TypeVar("Line", AuditEntry, AuditHeads)


def read_heads(file: Path) -> list[AuditHead]:
    lines = _lines(file, AuditHeads, "a head, as `pincite audit head` prints it")
    heads = [head for line in lines for head in line.heads]
    if not heads:
        raise PinciteError(Reason.INVALID_REQUEST, f"{file} holds no head.")
    return heads


def verify_file(file: Path, heads: Sequence[AuditHead] = ()) -> AuditVerdict:
    entries = _lines(file, AuditEntry, "an entry, as `pincite audit export` writes it")
    if (first := next(entries, None)) is None:
        raise PinciteError(Reason.WRONG_STATE, f"{file} holds no entry. Export the log again.")
    require_head_of(first.tenant, heads)
    return verdict_of([verify_chain(first.tenant, chain([first], entries), heads)])


def require_head_of(tenant: str, heads: Sequence[AuditHead]) -> None:
    """Raises unless a head is the tenant's, or a check against the wrong file would pass."""
    if heads and all(head.tenant != tenant for head in heads):
        raise PinciteError(Reason.INVALID_REQUEST, f"None of the heads is of the tenant {tenant}.")


def _lines(file: Path, kind: type[Line], wanted: str) -> Iterator[Line]:
    with file.open("rb") as opened:
        is_utf16 = opened.read(2) in (b"\xff\xfe", b"\xfe\xff")  # what PowerShell's `>` writes
    with file.open(encoding="utf-16" if is_utf16 else "utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                yield json_format.Parse(line, kind())
            except json_format.ParseError:
                message = f"{file}:{number} is not {wanted}."
                raise PinciteError(Reason.WRONG_STATE, message) from None
