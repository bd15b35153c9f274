"""Reviewers' decisions on an analysis."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pincite.client.connection import Connection
from pincite.v1 import review_pb2 as pb
from pincite.v1.analysis_pb2 import SEVERITY_UNSPECIFIED, Field, Finding, Provision, Severity
from pincite.v1.terms_pb2 import TermLink

Action = Literal["accept", "reject", "correct", "comment", "undo"]
EditAction = Literal["accept", "rewrite", "drop", "fallback", "comment"]


class ReviewCalls(Connection):
    def review(self, job_id: str, *, whole: bool = False) -> pb.Review:
        """The analysis as reviewed. Only `whole` has its text, blocks and tables."""
        request = pb.GetReviewRequest(id=job_id, whole=whole)
        return pb.Review.FromString(self._joined("GetReview", request).data)

    def text(self, job_id: str, start: int = 0, size: int = 0) -> pb.TextRange:
        request = pb.GetTextRequest(id=job_id, start=start, size=size)
        found: pb.TextRange = self._repeatable("GetText", request)
        return found

    def review_choices(self, job_id: str) -> pb.ReviewChoices:
        request = pb.GetReviewChoicesRequest(id=job_id)
        choices: pb.ReviewChoices = self._repeatable("GetReviewChoices", request)
        return choices

    def decide(
        self,
        job_id: str,
        item: Field | Finding | Provision | TermLink,
        action: Action,
        value: str = "",
        *,
        severity: "Severity.ValueType" = SEVERITY_UNSPECIFIED,
        passage: tuple[int, int] | None = None,
        comment: str = "",
        misread: bool = False,
        step: int = 0,
    ) -> pb.Review:
        """Decides on an item of a review. If somebody has since, the reason is CONFLICT.

        `misread` says that OCR misread a corrected fact. `step` names the one to undo.
        """
        request = pb.DecideItemRequest(
            id=job_id,
            item_id=item.id,
            etag=item.etag,
            action=pb.ItemAction.Value(f"ITEM_ACTION_{action.upper()}"),
            value=value,
            severity=severity,
            passage=_span(passage),
            comment=comment,
            misread=misread,
            step=step,
        )
        return self._changed("DecideItem", request)

    def decide_edit(
        self, job_id: str, finding: Finding, action: EditAction, value: str = "", *, index: int = 0
    ) -> pb.Review:
        """Decides on the edit at `index`, picks a fallback, or rewords the redline's comment."""
        request = pb.DecideEditRequest(
            id=job_id,
            item_id=finding.id,
            etag=finding.etag,
            action=pb.EditAction.Value(f"EDIT_ACTION_{action.upper()}"),
            index=index,
            value=value,
        )
        return self._changed("DecideEdit", request)

    def supply(
        self,
        job_id: str,
        name: str,
        value: str,
        *,
        passage: tuple[int, int] | None = None,
        comment: str = "",
        misread: bool = False,
    ) -> pb.Review:
        request = pb.SupplyFactRequest(
            id=job_id,
            name=name,
            value=value,
            passage=_span(passage),
            comment=comment,
            misread=misread,
        )
        return self._changed("SupplyFact", request)

    def export_reviews(
        self, job_ids: Sequence[str] = (), format: Literal["labelled", "jsonl"] = "labelled"
    ) -> Iterator[bytes]:
        """Streams reviews as a ZIP or JSON lines. By default, of every job that has a ruling."""
        form = pb.ExportFormat.Value(f"EXPORT_FORMAT_{format.upper()}")
        request = pb.ExportReviewsRequest(ids=job_ids, format=form)
        return (piece.data for piece in self._stream("ExportReviews", request, None))

    def _changed(self, method: str, request: object) -> pb.Review:
        """Sends a change once, with no retry: a repeat would conflict with the first."""
        return pb.Review.FromString(self._joined_once(method, request).data)


def _span(passage: tuple[int, int] | None) -> pb.TextSpan | None:
    return pb.TextSpan(start=passage[0], end=passage[1]) if passage else None
