"""An analysis in one line: what it found, and what it leaves for a person."""

from collections import Counter

from pincite.analysis.coverage import coverage_of
from pincite.analysis.remarks import fields_of
from pincite.analysis.sides import concerns, risks_of
from pincite.v1.analysis_pb2 import SEVERITY_HIGH, SEVERITY_LOW, SEVERITY_MEDIUM, Analysis, Field
from pincite.v1.digest_pb2 import Digest

MAX_TITLE_LENGTH = 200


def digest_of(analysis: Analysis) -> Digest:
    severities = Counter(finding.severity for finding in risks_of(analysis))
    title = next((field.value for field in analysis.fields if field.name == "title"), "")
    coverage, parts = coverage_of(analysis), analysis.document.unread_parts
    findings = [*analysis.findings, *analysis.rejected.findings]
    risks = [each for each in findings if concerns(each.against, analysis)]
    unruled = [each for each in risks if not each.decision.ruling and each.severity >= SEVERITY_LOW]
    moved = sum(bool(each.decision.ruled_on) for each in findings)
    return Digest(
        type=analysis.type,
        type_label=analysis.type_label,
        title=title[:MAX_TITLE_LENGTH],
        high=severities[SEVERITY_HIGH],
        medium=severities[SEVERITY_MEDIUM],
        low=severities[SEVERITY_LOW],
        doubtful=len(doubted_labels(analysis)) + len(analysis.document.doubtful),
        unread_parts=sum(not part.apart for part in parts),
        checked=len(coverage.checked),
        missing=len(analysis.validation.missing_fields),
        undecided=len(coverage.undecided),
        unruled=sum(each.severity >= SEVERITY_MEDIUM for each in unruled) + moved,
        all_ruled=any(each.decision.ruling for each in risks) and not unruled,
        exempt=not analysis.validation.checks
        or (analysis.type == "other" and any(part.apart for part in parts)),
    )


def to_check_count(digest: Digest) -> int:
    """Counts what a person must look at, other than findings."""
    return digest.doubtful + digest.missing + digest.undecided


def needs_attention(digest: Digest) -> bool:
    is_unchecked = not (digest.checked or digest.exempt)
    return not digest.marked_by and bool(digest.unruled or to_check_count(digest) or is_unchecked)


def is_doubtful(field: Field, analysis: Analysis) -> bool:
    """Whether a field is in doubt and no reviewer has ruled on it."""
    return field.name in analysis.validation.doubtful_fields and not field.decision.ruling


def doubted_labels(analysis: Analysis) -> list[str]:
    if not analysis.validation.doubtful_fields:
        return []
    doubted = (field for field in fields_of(analysis) if is_doubtful(field, analysis))
    return list(dict.fromkeys(field.label or field.name for field in doubted))
