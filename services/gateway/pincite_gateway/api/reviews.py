"""Reviewers' decisions on an analysis."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import review_pb2 as pb
from pincite.v1 import review_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.gate import Gate, pieces
from pincite_gateway.api.requests import invalid
from pincite_gateway.audit.log import Action
from pincite_gateway.decisions import drafts, exports, views
from pincite_gateway.decisions.desk import Desk
from pincite_gateway.decisions.reviewed import dossier_of, sheet_of
from pincite_gateway.decisions.sheet import Sheet
from pincite_gateway.web.routes import Route

ROUTES = [
    Route("GET", "/v1/jobs/{id}/review", "GetReview", joins=pb.Review),
    Route("GET", "/v1/jobs/{id}/text", "GetText"),
    Route("GET", "/v1/jobs/{id}/review/choices", "GetReviewChoices"),
    Route("POST", "/v1/jobs/{id}/review/decisions", "DecideItem", joins=pb.Review),
    Route("POST", "/v1/jobs/{id}/review/facts", "SupplyFact", joins=pb.Review),
    Route("GET", "/v1/reviews/export", "ExportReviews"),
]

_EXPORTS = {
    pb.EXPORT_FORMAT_LABELLED: (exports.labelled, "application/zip", "labelled.zip"),
    pb.EXPORT_FORMAT_JSONL: (exports.chats, "application/jsonl", "reviews.jsonl"),
}


class Reviews(review_pb2_grpc.ReviewServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._desk = Desk(gate.backends, gate.peers)

    async def GetReview(
        self, request: pb.GetReviewRequest, context: Context
    ) -> AsyncIterator[Piece]:
        gate = self._gate
        caller, job = await gate.job(request.id, context)
        sheet = await sheet_of(gate.backends, gate.peers, await dossier_of(gate.backends, job))
        await gate.note(caller, job, Action.VIEWED, {"what": "review", "revision": sheet.revision})
        for piece in _sent(sheet, () if request.whole else views.BULK, request.abridged):
            yield piece

    async def GetText(self, request: pb.GetTextRequest, context: Context) -> pb.TextRange:
        caller, job = await self._gate.job(request.id, context)
        analysis = await self._gate.analysis(job, request.revision)
        if not analysis.HasField("document"):
            raise PinciteError(Reason.WRONG_STATE, "The file was not read, so it has no text.")
        found = await asyncio.to_thread(
            views.text_range, analysis.document, request.start, request.size
        )
        facts = {"what": "text", "start": found.start, "end": found.end}
        await self._gate.note(caller, job, Action.VIEWED, facts)
        return found

    async def GetReviewChoices(
        self, request: pb.GetReviewChoicesRequest, context: Context
    ) -> pb.ReviewChoices:
        _, job = await self._gate.job(request.id, context)
        return await self._desk.choices(await self._gate.analysis(job))

    async def DecideItem(
        self, request: pb.DecideItemRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._gate.job(request.id, context, ROLE_REVIEW)
        draft, chooses = partial(drafts.decision, request), request.action == pb.ITEM_ACTION_CORRECT
        sheet = await self._desk.record(caller, job.id, draft, chooses=chooses)
        for piece in _sent(sheet, views.UNCHANGING, request.abridged):
            yield piece

    async def SupplyFact(
        self, request: pb.SupplyFactRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._gate.job(request.id, context, ROLE_REVIEW)
        draft = partial(drafts.supplement, request)
        sheet = await self._desk.record(caller, job.id, draft, chooses=True)
        for piece in _sent(sheet, views.UNCHANGING, request.abridged):
            yield piece

    async def ExportReviews(
        self, request: pb.ExportReviewsRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller = await self._gate.admit(context, ROLE_REVIEW)
        if not (form := _EXPORTS.get(request.format or pb.EXPORT_FORMAT_LABELLED)):
            raise invalid("The format is labelled or JSONL.")
        write, *heading = form
        ids = await exports.chosen(self._gate, caller, request.ids)
        async for data in write(self._gate, caller, ids):
            for piece in pieces(data, *heading):
                yield piece
            heading = []
        if heading:  # nobody has ruled on anything
            yield next(pieces(b"", *heading))


def _sent(sheet: Sheet, without: Sequence[str], abridged: bool) -> Iterator[Piece]:
    return pieces(views.review_of(sheet, without, abridged=abridged).SerializeToString())
