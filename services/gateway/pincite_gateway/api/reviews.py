"""Serves reviews, and takes reviewers' decisions."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import review_pb2 as pb
from pincite.v1 import review_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api import exports
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.links.views import add_links, version_of
from pincite_gateway.reviews import drafts, repository, views
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_gateway.reviews.loading import apply_decisions, load_inputs
from pincite_gateway.reviews.recorder import DecisionRecorder, name_of
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

ROUTES = [
    RestRoute("GET", "/v1/jobs/{id}/review", "GetReview", joins=pb.Review),
    RestRoute("GET", "/v1/jobs/{id}/review/version", "GetReviewVersion"),
    RestRoute("GET", "/v1/jobs/{id}/text", "GetText"),
    RestRoute("GET", "/v1/jobs/{id}/review/choices", "GetReviewChoices"),
    RestRoute("POST", "/v1/jobs/{id}/review/decisions", "DecideItem", joins=pb.Review),
    RestRoute("POST", "/v1/jobs/{id}/review/edits", "DecideEdit", joins=pb.Review),
    RestRoute("POST", "/v1/jobs/{id}/review/facts", "SupplyFact", joins=pb.Review),
    RestRoute("GET", "/v1/reviews/export", "ExportReviews"),
]

_EXPORTS = {
    pb.EXPORT_FORMAT_LABELLED: (exports.labelled, "application/zip", "labelled.zip"),
    pb.EXPORT_FORMAT_JSONL: (exports.chats, "application/jsonl", "reviews.jsonl"),
}


class ReviewServicer(review_pb2_grpc.ReviewServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._recorder = DecisionRecorder(api.backends)

    async def GetReview(
        self, request: pb.GetReviewRequest, context: Context
    ) -> AsyncIterator[Piece]:
        api = self._api
        caller, job = await api.job(request.id, context)
        reviewed = await apply_decisions(api.backends, await load_inputs(api.backends, job))
        await api.note(
            caller, job, Action.VIEWED, {"what": "review", "revision": reviewed.revision}
        )
        for piece in await self._sent(
            caller, job, reviewed, () if request.whole else views.BULK, request.abridged
        ):
            yield piece

    async def GetReviewVersion(
        self, request: pb.GetReviewVersionRequest, context: Context
    ) -> pb.ReviewVersion:
        caller, job = await self._api.job(request.id, context)
        count = await asyncio.to_thread(repository.count, self._api.database, job.id)
        links = await asyncio.to_thread(version_of, self._api.database, caller, job)
        return pb.ReviewVersion(revision=job.revision, decision_count=count, links_version=links)

    async def GetText(self, request: pb.GetTextRequest, context: Context) -> pb.TextRange:
        caller, job = await self._api.job(request.id, context)
        analysis = await self._api.analysis(job, request.revision)
        if not analysis.HasField("document"):
            raise PinciteError(Reason.WRONG_STATE, "The file was not read, so it has no text.")
        found = await asyncio.to_thread(
            views.text_range, analysis.document, request.start, request.size
        )
        facts = {"what": "text", "start": found.start, "end": found.end}
        await self._api.note(caller, job, Action.VIEWED, facts)
        return found

    async def GetReviewChoices(
        self, request: pb.GetReviewChoicesRequest, context: Context
    ) -> pb.ReviewChoices:
        _, job = await self._api.job(request.id, context)
        return await self._recorder.choices(await self._api.analysis(job))

    async def DecideItem(
        self, request: pb.DecideItemRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        draft = partial(drafts.on_item, name_of(caller), request)
        chooses = request.action == pb.ITEM_ACTION_CORRECT
        reviewed = await self._recorder.record(caller, job.id, draft, chooses=chooses)
        for piece in await self._sent(caller, job, reviewed, views.UNCHANGING, request.abridged):
            yield piece

    async def DecideEdit(
        self, request: pb.DecideEditRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        reviewed = await self._recorder.record(
            caller, job.id, lambda before, _: drafts.on_edit(request, before), chooses=False
        )
        for piece in await self._sent(caller, job, reviewed, views.UNCHANGING, request.abridged):
            yield piece

    async def SupplyFact(
        self, request: pb.SupplyFactRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        draft = partial(drafts.supplied_fact, request)
        reviewed = await self._recorder.record(caller, job.id, draft, chooses=True)
        for piece in await self._sent(caller, job, reviewed, views.UNCHANGING, request.abridged):
            yield piece

    async def ExportReviews(
        self, request: pb.ExportReviewsRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller = await self._api.admit(context, ROLE_REVIEW)
        if not (form := _EXPORTS.get(request.format or pb.EXPORT_FORMAT_LABELLED)):
            raise invalid("The format is labelled or JSONL.")
        write, *heading = form
        ids = await exports.chosen(self._api, caller, request.ids)
        async for data in write(self._api, caller, ids):
            for piece in pieces(data, *heading):
                yield piece
            heading = []
        if heading:  # nobody has ruled on anything
            yield next(pieces(b"", *heading))

    async def _sent(
        self,
        caller: Caller,
        job: JobRow,
        reviewed: ReviewedAnalysis,
        without: Sequence[str],
        abridged: bool,
    ) -> Iterator[Piece]:
        review = views.review_of(reviewed, without, abridged=abridged)
        review.links_version = await asyncio.to_thread(version_of, self._api.database, caller, job)
        await asyncio.to_thread(add_links, self._api.database, caller, job, review.analysis)
        return pieces(review.SerializeToString())
