"""Calls on the grid: a row for each document, and a column for each question."""

from collections.abc import Iterator

from pincite.client.connection import TRANSFER_SECONDS, Connection
from pincite.v1 import grid_pb2 as pb


class GridCalls(Connection):
    def grid(
        self,
        view: pb.GridView,
        *,
        language: str = "",
        page_size: int = 0,
        with_evidence: bool = False,
    ) -> Iterator[pb.GridPage]:
        """Yields the pages of a view, each with its columns and rows."""
        request = pb.QueryGridRequest(
            view=view, language=language, page_size=page_size, with_evidence=with_evidence
        )
        return self._pages("QueryGrid", request)

    def count_grid(self, view: pb.GridView, column: str = "", language: str = "") -> pb.GridCounts:
        """Counts a view's documents, and those that have each value of `column`."""
        request = pb.CountGridRequest(view=view, column=column, language=language)
        counts: pb.GridCounts = self._repeatable("CountGrid", request)
        return counts

    def list_grid_columns(self, view: pb.GridView, language: str = "") -> list[pb.GridColumn]:
        request = pb.ListGridColumnsRequest(view=view, language=language)
        return list(self._repeatable("ListGridColumns", request).columns)

    def export_grid(self, view: pb.GridView, language: str = "") -> Iterator[bytes]:
        """Streams a view as the pieces of an XLSX file."""
        request = pb.ExportGridRequest(view=view, language=language)
        return (piece.data for piece in self._stream("ExportGrid", request, TRANSFER_SECONDS))

    def run_playbook(
        self, view: pb.GridView, playbook: str, *, side: str | None = None
    ) -> pb.RunPlaybookResponse:
        """Queues a view's contracts for another playbook. `count_grid` says how many still wait."""
        request = pb.RunPlaybookRequest(view=view, playbook=playbook, side=side)
        started: pb.RunPlaybookResponse = self._call("RunPlaybook", request, TRANSFER_SECONDS)
        return started

    def list_grid_views(self) -> list[pb.SavedGridView]:
        return list(self._repeatable("ListGridViews", pb.ListGridViewsRequest()).views)

    def save_grid_view(
        self, name: str, view: pb.GridView, *, replace: bool = False
    ) -> pb.SavedGridView:
        request = pb.SaveGridViewRequest(name=name, view=view, replace=replace)
        saved: pb.SavedGridView = self._call("SaveGridView", request)
        return saved

    def delete_grid_view(self, name: str) -> None:
        self._call("DeleteGridView", pb.DeleteGridViewRequest(name=name))
