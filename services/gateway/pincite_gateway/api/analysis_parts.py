"""Cuts an analysis down to the parts that a caller asks for."""

from collections.abc import Sequence

from google.protobuf.field_mask_pb2 import FieldMask

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.transport import MAX_MESSAGE_BYTES
from pincite.v1.analysis_pb2 import Analysis
from pincite_gateway.jobs.validation import invalid


def mask_of(parts: Sequence[str]) -> FieldMask:
    for part in parts:
        if not FieldMask(paths=[part]).IsValidForDescriptor(Analysis.DESCRIPTOR):
            names = ", ".join(Analysis.DESCRIPTOR.fields_by_name)
            raise invalid(f"An analysis has no part {part[:60]!r}. It has {names}.")
    return FieldMask(paths=parts)


def parts_of(data: bytes, mask: FieldMask) -> Analysis:
    """Parses an analysis, and keeps those parts, or all if none is named, if they fit."""
    analysis = whole = Analysis.FromString(data)
    if mask.paths:
        # Without its error, a refused file would look like one with no findings.
        FieldMask(paths=[*mask.paths, "error"]).MergeMessage(whole, analysis := Analysis())
    if (size := analysis.ByteSize()) > MAX_MESSAGE_BYTES:
        message = (
            f"That is {size:,} bytes, and a message has at most {MAX_MESSAGE_BYTES:,}. "
            "Ask for fewer parts, such as findings, or call ReadAnalysis."
        )
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)
    return analysis
