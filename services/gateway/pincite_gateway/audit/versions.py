"""Lists the engine, packs and model that made an analysis, for its audit entry."""

from pincite.v1.structurer_pb2 import AnalyzeResponse
from pincite.v1.summary_pb2 import Summary


def versions_of(review: AnalyzeResponse, summary: Summary | None = None) -> dict[str, str]:
    return {
        "engine": review.provenance.engine_version,
        "packs": review.provenance.packs_sha256,
        "model": summary.model if summary else "",
        "analysis_sha256": review.analysis_sha256,
    }
