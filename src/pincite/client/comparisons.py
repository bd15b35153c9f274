"""Comparisons of documents."""

from collections.abc import Iterable

from pincite.client.connection import Connection
from pincite.v1 import comparison_pb2 as api
from pincite.v1.piece_pb2 import Piece


class ComparisonCalls(Connection):
    def compare(
        self,
        job_ids: Iterable[str],
        *,
        quotes: bool = False,
        rows: bool = False,
        language: str = "",
        settled: Iterable[str] = (),
    ) -> api.Comparison:
        """Compares two versions, the earlier first, or several suppliers' quotes."""
        request = api.CompareJobsRequest(
            ids=job_ids, quotes=quotes, rows=rows, language=language, settled=settled
        )
        return api.Comparison.FromString(self._joined("CompareJobs", request).data)

    def comparison_page(
        self,
        job_ids: Iterable[str],
        *,
        quotes: bool = False,
        language: str = "",
        settled: Iterable[str] = (),
    ) -> Piece:
        """Returns the same comparison as one HTML file."""
        request = api.DownloadComparisonRequest(
            ids=job_ids, quotes=quotes, language=language, settled=settled
        )
        return self._joined("DownloadComparison", request)
