"""An analysis in one line, for lists of jobs."""

from collections import Counter

from pincite.analysis.sides import risks_of
from pincite.v1.analysis_pb2 import SEVERITY_HIGH, SEVERITY_LOW, SEVERITY_MEDIUM, Analysis
from pincite.v1.digest_pb2 import Digest

MAX_TITLE_LENGTH = 200


def digest_of(analysis: Analysis) -> Digest:
    severities = Counter(finding.severity for finding in risks_of(analysis))
    title = next((field.value for field in analysis.fields if field.name == "title"), "")
    return Digest(
        type=analysis.type,
        type_label=analysis.type_label,
        title=title[:MAX_TITLE_LENGTH],
        high=severities[SEVERITY_HIGH],
        medium=severities[SEVERITY_MEDIUM],
        low=severities[SEVERITY_LOW],
        doubtful=len(analysis.validation.doubtful_fields) + len(analysis.document.doubtful),
        unread_parts=sum(not part.apart for part in analysis.document.unread_parts),
    )
