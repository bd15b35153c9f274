"""Pincite's errors, and how they cross gRPC: as a status with an `ErrorInfo` reason (AIP-193)."""

from enum import StrEnum
from typing import Any

import grpc
from google.rpc import error_details_pb2, status_pb2

DOMAIN = "pincite"
_DETAILS_KEY = "grpc-status-details-bin"
# A status travels in trailers, which gRPC starts to reject at 8 KB; Chinese is sent at 12 bytes a
# character, percent-encoded in one trailer and base64 in the other.
_MAX_MESSAGE_LENGTH = 500


class Reason(StrEnum):
    PASSWORD_REQUIRED = "PASSWORD_REQUIRED"
    DOCUMENT_CORRUPT = "DOCUMENT_CORRUPT"
    DOCUMENT_EMPTY = "DOCUMENT_EMPTY"
    FORMAT_UNSUPPORTED = "FORMAT_UNSUPPORTED"
    LIMIT_EXCEEDED = "LIMIT_EXCEEDED"
    INVALID_REQUEST = "INVALID_REQUEST"
    REQUEST_ID_REUSED = "REQUEST_ID_REUSED"
    NOT_FOUND = "NOT_FOUND"
    WRONG_STATE = "WRONG_STATE"
    CONFLICT = "CONFLICT"
    KEY_INVALID = "KEY_INVALID"
    ROLE_INSUFFICIENT = "ROLE_INSUFFICIENT"
    ORIGIN_REFUSED = "ORIGIN_REFUSED"
    QUEUE_FULL = "QUEUE_FULL"
    DISK_FULL = "DISK_FULL"
    DATA_DAMAGED = "DATA_DAMAGED"
    OCR_UNAVAILABLE = "OCR_UNAVAILABLE"
    MODEL_UNAVAILABLE = "MODEL_UNAVAILABLE"
    MISCONFIGURED = "MISCONFIGURED"
    STORE_UNAVAILABLE = "STORE_UNAVAILABLE"
    DATABASE_UNAVAILABLE = "DATABASE_UNAVAILABLE"
    SERVICE_UNREACHABLE = "SERVICE_UNREACHABLE"
    UNAVAILABLE = "UNAVAILABLE"
    DEADLINE_EXCEEDED = "DEADLINE_EXCEEDED"
    CANCELLED = "CANCELLED"
    SET_ASIDE = "SET_ASIDE"
    REDLINE_FAILED = "REDLINE_FAILED"
    INTERNAL = "INTERNAL"


REFUSALS = frozenset(
    {
        Reason.PASSWORD_REQUIRED,
        Reason.DOCUMENT_CORRUPT,
        Reason.DOCUMENT_EMPTY,
        Reason.FORMAT_UNSUPPORTED,
        Reason.LIMIT_EXCEEDED,
    }
)
"""Faults of the file itself, which no retry mends."""

OUTAGES = frozenset(
    {Reason.STORE_UNAVAILABLE, Reason.DATABASE_UNAVAILABLE, Reason.SERVICE_UNREACHABLE}
)
"""Something is down, through no fault of the job in hand."""

_CODES = {
    **dict.fromkeys(OUTAGES, grpc.StatusCode.UNAVAILABLE),
    **dict.fromkeys(REFUSALS, grpc.StatusCode.INVALID_ARGUMENT),
    Reason.INVALID_REQUEST: grpc.StatusCode.INVALID_ARGUMENT,
    Reason.REQUEST_ID_REUSED: grpc.StatusCode.ALREADY_EXISTS,
    Reason.NOT_FOUND: grpc.StatusCode.NOT_FOUND,
    Reason.WRONG_STATE: grpc.StatusCode.FAILED_PRECONDITION,
    Reason.CONFLICT: grpc.StatusCode.ABORTED,
    Reason.KEY_INVALID: grpc.StatusCode.UNAUTHENTICATED,
    Reason.ROLE_INSUFFICIENT: grpc.StatusCode.PERMISSION_DENIED,
    Reason.ORIGIN_REFUSED: grpc.StatusCode.PERMISSION_DENIED,
    Reason.QUEUE_FULL: grpc.StatusCode.RESOURCE_EXHAUSTED,
    Reason.DISK_FULL: grpc.StatusCode.RESOURCE_EXHAUSTED,
    Reason.DATA_DAMAGED: grpc.StatusCode.DATA_LOSS,
    Reason.OCR_UNAVAILABLE: grpc.StatusCode.FAILED_PRECONDITION,
    Reason.MODEL_UNAVAILABLE: grpc.StatusCode.FAILED_PRECONDITION,
    Reason.MISCONFIGURED: grpc.StatusCode.FAILED_PRECONDITION,
    Reason.UNAVAILABLE: grpc.StatusCode.UNAVAILABLE,
    Reason.DEADLINE_EXCEEDED: grpc.StatusCode.DEADLINE_EXCEEDED,
    Reason.CANCELLED: grpc.StatusCode.CANCELLED,
    Reason.SET_ASIDE: grpc.StatusCode.ABORTED,
    Reason.REDLINE_FAILED: grpc.StatusCode.FAILED_PRECONDITION,
    Reason.INTERNAL: grpc.StatusCode.INTERNAL,
}
_BROKEN_CONNECTION = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED)


class PinciteError(Exception):
    """A failure with a reason for programs, and a sentence naming cause and cure for people."""

    def __init__(self, reason: Reason, message: str, retry_after: float | None = None) -> None:
        super().__init__(reason, message, retry_after)
        self.reason = reason
        self.message = message
        self.retry_after = retry_after
        """Seconds to wait before trying again, where the server gave a hint."""

    def __str__(self) -> str:
        return self.message

    @property
    def code(self) -> grpc.StatusCode:
        return _CODES[self.reason]

    def to_status(self) -> tuple[grpc.StatusCode, str, tuple[tuple[str, bytes], ...]]:
        """The arguments of a servicer context's `abort`."""
        code, message = self.code, self.message[:_MAX_MESSAGE_LENGTH]
        status = status_pb2.Status(code=code.value[0], message=message)
        status.details.add().Pack(error_details_pb2.ErrorInfo(reason=self.reason, domain=DOMAIN))
        if self.retry_after is not None:
            hint = error_details_pb2.RetryInfo()
            hint.retry_delay.FromMilliseconds(round(self.retry_after * 1000))
            status.details.add().Pack(hint)
        return code, message, ((_DETAILS_KEY, status.SerializeToString()),)

    @classmethod
    def from_rpc(cls, error: Any, peer: str = "The server") -> "PinciteError":
        """Converts the error of a failed gRPC call, blocking or asyncio."""
        info, hint = error_details_pb2.ErrorInfo(), error_details_pb2.RetryInfo()
        trailers = dict(tuple(error.trailing_metadata() or ()))
        for detail in status_pb2.Status.FromString(trailers.get(_DETAILS_KEY, b"")).details:
            detail.Unpack(info)
            detail.Unpack(hint)
        if info.reason in Reason.__members__:
            delay = hint.retry_delay.ToMilliseconds() / 1000
            return cls(Reason(info.reason), error.details(), delay or None)
        # gRPC's own words name sockets and addresses, which are not for a tenant to see.
        code = error.code()
        if code == grpc.StatusCode.DEADLINE_EXCEEDED:
            return cls(Reason.DEADLINE_EXCEEDED, f"{peer} ran out of time. Try again.")
        if code in _BROKEN_CONNECTION:
            message = f"{peer} does not answer. Check that it runs, and its address and TLS."
            return cls(Reason.UNAVAILABLE, message)
        return cls(Reason.INTERNAL, f"{peer} answered {code.name}. Check its version and log.")
