"""The structurer's gRPC face for those who write playbooks."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import ObjectStore
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import authoring_pb2_grpc
from pincite.v1 import playbooks_pb2 as pb
from pincite.v1.authoring_pb2 import DraftRequest, ReviewAgain, TryRequest, WriteWorkbookRequest
from pincite.v1.piece_pb2 import Piece
from pincite_structurer.authoring.checking import check
from pincite_structurer.authoring.choices import playbook_choices
from pincite_structurer.authoring.drafting import draft_playbook
from pincite_structurer.authoring.trial import Review, reviewer_of, trial_of
from pincite_structurer.packs.own_playbooks import read_playbook
from pincite_structurer.packs.sources import PackError, PackSource
from pincite_structurer.packs.watcher import PackWatcher

T = TypeVar("T")


class InTurn(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class Authoring(authoring_pb2_grpc.AuthoringServiceServicer):
    def __init__(self, store: ObjectStore, watcher: PackWatcher, in_turn: InTurn) -> None:
        self._store = store
        self._watcher = watcher
        self._in_turn = in_turn

    async def CheckPlaybook(
        self, request: pb.CheckPlaybookRequest, context: Context
    ) -> pb.CheckedPlaybook:
        return await self._in_turn(lambda: check(request.source, self._watcher.packs, request.name))

    async def WriteWorkbook(self, request: WriteWorkbookRequest, context: Context) -> Piece:
        def write() -> bytes:
            from pincite_structurer.authoring.workbook_writer import write_workbook  # slow to load

            try:
                book = read_playbook(PackSource("playbook", request.yaml.encode()))
            except PackError as error:
                raise PinciteError(Reason.WRONG_STATE, error.message) from None
            return write_workbook(book, request.language or "en", self._watcher.packs)

        return Piece(data=await self._in_turn(write))

    async def Try(self, request: TryRequest, context: Context) -> pb.PlaybookTrial:
        again = request.review
        return await self._in_turn(lambda: trial_of(self._reviewer(again), again.options))

    async def Draft(self, request: DraftRequest, context: Context) -> pb.CheckedPlaybook:
        packs, again = self._watcher.packs, request.review
        return await self._in_turn(
            lambda: draft_playbook(self._reviewer(again), again.options, packs)
        )

    async def GetPlaybookChoices(
        self, request: pb.GetPlaybookChoicesRequest, context: Context
    ) -> pb.PlaybookChoices:
        language = request.language or "en"
        return await asyncio.to_thread(playbook_choices, language, self._watcher.packs)

    def _reviewer(self, request: ReviewAgain) -> Review:
        return reviewer_of(request.analysis_key, self._store, self._watcher.packs)
