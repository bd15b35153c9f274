"""Decides whether a contract may be signed. In doubt, it may not."""

from enum import StrEnum

from pincite.analysis.coverage import coverage_of
from pincite.analysis.digests import doubted_labels
from pincite.analysis.sides import concerns, risks_of
from pincite.v1 import analysis_pb2, document_pb2
from pincite.v1.analysis_pb2 import Analysis

_UNMET = (analysis_pb2.POSITION_OUTCOME_OFF, analysis_pb2.POSITION_OUTCOME_MISSING)


class Conclusion(StrEnum):
    DO_NOT_SIGN = "do_not_sign"
    AMEND = "amend"
    CONFIRM = "confirm"
    """Nothing calls for a change, but something must be settled first."""
    SIGN = "sign"


def conclusion_of(analysis: Analysis) -> Conclusion:
    worst = max((finding.severity for finding in risks_of(analysis)), default=0)
    if worst >= analysis_pb2.SEVERITY_HIGH or _has_unread_pages(analysis):
        return Conclusion.DO_NOT_SIGN
    if worst >= analysis_pb2.SEVERITY_LOW:
        return Conclusion.AMEND
    return Conclusion.CONFIRM if gaps_of(analysis) else Conclusion.SIGN


def _has_unread_pages(analysis: Analysis) -> bool:
    return any(page.source == document_pb2.PAGE_SOURCE_UNREAD for page in analysis.document.pages)


def gaps_of(analysis: Analysis) -> list[str]:
    """Names what keeps the review from being complete, besides unread pages."""
    document, sources = analysis.document, {page.source for page in analysis.document.pages}
    reasons = {span.reason for span in document.inoperative}
    gaps = {
        "no_side": not analysis.side,
        "no_positions": not analysis.positions,
        "ancillary": "ancillary" in analysis.contract_kinds,
        "undecided": coverage_of(analysis).undecided,
        "unraised": _has_unraised_faults(analysis),
        "unread_parts": document.unread_parts,
        "doubts": document.doubtful
        or doubted_labels(analysis)
        or document_pb2.PAGE_SOURCE_DEGRADED_OCR in sources,
        "missing": analysis.validation.missing_fields,
        "open_choice": document_pb2.INOPERATIVE_REASON_CHOICE_LEFT_BLANK in reasons,
    }
    return [name for name, is_there in gaps.items() if is_there]


def _has_unraised_faults(analysis: Analysis) -> bool:
    """Whether a position is unmet though no risk stands, as in a blank form, and none ruled so."""
    if any(each.severity >= analysis_pb2.SEVERITY_LOW for each in risks_of(analysis)):
        return False
    raised = {each.position for each in (*analysis.findings, *analysis.rejected.findings)}
    unmet = (each for each in analysis.positions if each.outcome in _UNMET)
    return any(concerns(each.side, analysis) and each.id not in raised for each in unmet)
