"""Checks a chain, one entry at a time, in memory that does not grow with it."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing

from pincite.analysis.audit import hashes
from pincite.analysis.audit.actions import Action
from pincite.v1 import audit_pb2 as pb
from pincite.v1.audit_pb2 import AuditEntry, AuditHead, ChainVerdict

MAX_FAULTS_TOLD = 100


def verify_chain(
    tenant: str, entries: Iterable[AuditEntry], known: Iterable[AuditHead] = ()
) -> ChainVerdict:
    """Verifies a tenant's entries, oldest first. The chain must include its `known` heads."""
    # Not kept in the verdict meanwhile: a message frees no string that it ever held.
    verdict, last = ChainVerdict(), AuditEntry(hash=hashes.GENESIS)
    ahead = sorted({(h.sequence, h.hash) for h in known if h.tenant == tenant}, reverse=True)
    with closing(_Erasures()) as erasures:
        for entry in entries:
            verdict.entry_count += 1
            _check_link(verdict, last, entry)
            if entry.sequence > last.sequence:
                last = entry
            _check_content(verdict, entry, erasures)
            while ahead and ahead[-1][0] <= entry.sequence:
                sequence, known_hash = ahead.pop()
                if sequence == entry.sequence and known_hash != entry.hash:
                    message = f"The log up to entry {sequence} is not the one that the head is of."
                    add_fault(verdict, pb.AUDIT_FAULT_KIND_REWRITTEN, sequence, message)
        for sequence in erasures.unexplained():
            message = f"Entry {sequence} is erased, but no deletion of its job is recorded."
            add_fault(verdict, pb.AUDIT_FAULT_KIND_ERASED, sequence, message)
    verdict.head.CopyFrom(AuditHead(tenant=tenant, sequence=last.sequence, hash=last.hash))
    if ahead and ahead[0][0] > (end := last.sequence):
        message = f"The log ends at entry {end}, but a head shows that it reached {ahead[0][0]}."
        add_fault(verdict, pb.AUDIT_FAULT_KIND_CUT, end + 1, message)
    return verdict


def verdict_of(chains: list[ChainVerdict]) -> pb.AuditVerdict:
    return pb.AuditVerdict(intact=not any(chain.fault_count for chain in chains), chains=chains)


def add_fault(
    verdict: ChainVerdict, kind: "pb.AuditFaultKind.ValueType", sequence: int, message: str
) -> None:
    verdict.fault_count += 1
    if verdict.fault_count <= MAX_FAULTS_TOLD:
        verdict.faults.add(kind=kind, sequence=sequence, message=message)


def _check_link(verdict: ChainVerdict, last: AuditEntry, entry: AuditEntry) -> None:
    """Checks the link to the hash that `last` states, so that one fault hides no later one."""
    sequence, due = entry.sequence, last.sequence + 1
    if sequence < due:
        message = f"Entry {sequence} stands after entry {last.sequence}."
        add_fault(verdict, pb.AUDIT_FAULT_KIND_REORDERED, sequence, message)
    elif sequence > due:
        which = f"Entry {due} is" if sequence == due + 1 else f"Entries {due} to {sequence - 1} are"
        add_fault(verdict, pb.AUDIT_FAULT_KIND_MISSING, due, f"{which} missing.")
    elif entry.hash != hashes.chained(last.hash, entry):
        message = f"Entry {sequence} was edited, or does not follow the entry before it."
        add_fault(verdict, pb.AUDIT_FAULT_KIND_ALTERED, sequence, message)


def _check_content(verdict: ChainVerdict, entry: AuditEntry, erasures: "_Erasures") -> None:
    if entry.HasField("content"):
        if hashes.sha256(hashes.content_json(entry.content)) != entry.content_sha256:
            message = f"The content of entry {entry.sequence} was edited."
            add_fault(verdict, pb.AUDIT_FAULT_KIND_ALTERED, entry.sequence, message)
    elif entry.content_sha256:
        verdict.erased_count += 1
        erasures.add(entry)
    if entry.action == Action.DELETED:
        erasures.explain(entry.job_id)


class _Erasures:
    """Tracks erased entries until the entry of their deletion, which may come much later."""

    def __init__(self) -> None:
        self._held = sqlite3.connect("")  # a temporary file, with a small cache
        self._held.execute("CREATE TABLE erased (job, sequence)")
        self._held.execute("CREATE INDEX by_job ON erased (job)")

    def add(self, entry: AuditEntry) -> None:
        self._held.execute("INSERT INTO erased VALUES (?, ?)", (entry.job_id, entry.sequence))

    def explain(self, job_id: str) -> None:
        self._held.execute("DELETE FROM erased WHERE job = ?", (job_id,))

    def unexplained(self) -> Iterable[int]:
        return (row[0] for row in self._held.execute("SELECT sequence FROM erased ORDER BY rowid"))

    def close(self) -> None:
        self._held.close()
