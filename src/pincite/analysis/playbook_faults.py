"""Puts a playbook's faults into sentences."""

from collections.abc import Sequence

from pincite.errors import PinciteError, Reason
from pincite.v1.playbooks_pb2 import PlaybookFault


def described(fault: PlaybookFault) -> str:
    position = fault.position and f"position {fault.position}"
    where = ", ".join(filter(None, (fault.place, position, fault.key and f"key {fault.key}")))
    return f"{where}: {fault.message}" if where else fault.message


def raise_faults(faults: Sequence[PlaybookFault]) -> None:
    if faults:
        raise PinciteError(Reason.INVALID_REQUEST, "\n".join(map(described, faults)))
