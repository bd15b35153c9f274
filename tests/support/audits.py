"""Audit logs for tests."""

from pincite.v1.audit_pb2 import AuditFaultKind


def faults_in(verdict):
    """Each as (kind, sequence)."""
    found = [
        (AuditFaultKind.Name(fault.kind).removeprefix("AUDIT_FAULT_KIND_"), fault.sequence)
        for chain in verdict.chains
        for fault in chain.faults
    ]
    assert verdict.intact == (not found)
    return found


def history(client, job_id=""):
    """Oldest first."""
    return list(client.audit_entries(job_id))[::-1]
