"""Analyses and rechecks, from the objects that they read to those that they write."""

import hashlib
from collections.abc import Callable, Generator, Iterator

from pincite.analysis.digests import digest_of
from pincite.runtime.objects import ObjectStore
from pincite.v1.amendments_pb2 import RecheckRequest, VerifyEditsRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD, Portion
from pincite.v1.structurer_pb2 import AnalyzeRequest, AnalyzeResponse
from pincite_structurer.analysis import body_of, steps, verifying_edits
from pincite_structurer.document.clauses import Outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.cropping import Reading, cropped
from pincite_structurer.packs import Packs
from pincite_structurer.packs.archive import OutdatedAnalysis, PackArchive
from pincite_structurer.packs.timeouts import PatternTimeouts
from pincite_structurer.portions import portions_of
from pincite_structurer.read_documents import ReadDocuments
from pincite_structurer.review import ReadDocument, recheck_steps


def analyzing(
    analysis: Analysis,
    portions: list[Portion],
    request: AnalyzeRequest,
    store: ObjectStore,
    archive: PackArchive,
    kept: ReadDocuments,
) -> Iterator[str]:
    """Fills `analysis` in, and pauses after each step.

    A file that turns out to hold several documents is divided into `portions`, and `request` and
    `analysis` are then of the first. A file of one costs nothing more.
    """
    packs, read = archive.get(request.packs_sha256), list[ReadDocument]()
    yield from _steps(analysis, request, store, packs, read.append)
    has_more = any(finding.rule == "further_documents" for finding in analysis.findings)
    if has_more and request.max_portions and not request.HasField("portion"):
        body = body_of(*_read(request, store), packs, PatternTimeouts())
        context = ReviewContext(
            body, Outline(), analysis.type, analysis.language, request.options, packs
        )
        portions += portions_of(context, request.max_portions)
        yield "portions"
    if portions:
        request.portion.CopyFrom(portions[0])
        analysis.Clear()
        yield from _steps(analysis, request, store, packs, read.append)
    if request.HasField("portion"):
        analysis.document.portion.CopyFrom(request.portion)
    if read:
        kept.put(request.analysis_key, read[-1])


def keep(analysis: Analysis, request: AnalyzeRequest, store: ObjectStore) -> AnalyzeResponse:
    # Or maps would be written in any order, and equal analyses would differ in their hashes.
    data = analysis.SerializeToString(deterministic=True)
    store.put(inputs_key(request.analysis_key), request.SerializeToString())
    store.put(request.analysis_key, data)
    return AnalyzeResponse(
        type=analysis.type,
        language=analysis.document.language,
        unread_pages=[p.number for p in analysis.document.pages if p.source == PAGE_SOURCE_UNREAD],
        digest=digest_of(analysis),
        provenance=analysis.provenance,
        analysis_sha256=hashlib.sha256(data).hexdigest(),
    )


def rechecking(
    request: RecheckRequest, store: ObjectStore, archive: PackArchive, kept: ReadDocuments
) -> Iterator[str]:
    """Runs the checks again, on the document as it was kept or else as it is read again."""
    key, again = request.analysis_key, Analysis()
    read = kept.take(key) or (yield from _read_again(key, store, archive))
    if read:
        yield from recheck_steps(again, read, request)
        kept.put(key, read)
    store.put(request.result_key, again.SerializeToString())


def _read_again(
    key: str, store: ObjectStore, archive: PackArchive
) -> Generator[str, None, ReadDocument | None]:
    """Reads from the layout on, and stops before the checks. None if the job asked for none."""
    made = Analysis.FromString(store.get(key))
    inputs, again, read = _inputs(key, store), Analysis(), list[ReadDocument]()
    packs = archive.get(made.provenance.packs_sha256)
    for step in _steps(again, inputs, store, packs, read.append):
        if step == "layout" and again.document.text != made.document.text:
            raise OutdatedAnalysis
        yield step
        if read:
            return read[0]
    return None


def verifying(
    request: VerifyEditsRequest, store: ObjectStore, archive: PackArchive
) -> Iterator[str]:
    """Takes the edits that fail their check out of the request's findings."""
    made = Analysis.FromString(store.get(request.analysis_key))
    inputs, packs = _inputs(request.analysis_key, store), archive.get(made.provenance.packs_sha256)
    body = body_of(*_read(inputs, store), packs, PatternTimeouts())
    if body.text != made.document.text:
        raise OutdatedAnalysis
    yield "layout"
    yield from verifying_edits(request.findings, made, body, inputs.options, packs)


def content_behind(analysis_key: str, store: ObjectStore) -> Reading:
    """What an analysis was made from: the content, the pages of OCR, and those that are unread."""
    return _read(_inputs(analysis_key, store), store)


def _inputs(analysis_key: str, store: ObjectStore) -> AnalyzeRequest:
    if not store.has(key := inputs_key(analysis_key)):
        raise OutdatedAnalysis
    return AnalyzeRequest.FromString(store.get(key))


def _read(request: AnalyzeRequest, store: ObjectStore) -> Reading:
    content = Content.FromString(store.get(request.content_key))
    pages = [Page.FromString(store.get(key)) for key in request.ocr_page_keys]
    if request.HasField("portion"):
        return cropped(content, pages, request.unread_pages, request.portion)
    return content, pages, dict(request.unread_pages)


def _steps(
    analysis: Analysis,
    request: AnalyzeRequest,
    store: ObjectStore,
    packs: Packs,
    on_read: Callable[[ReadDocument], None],
) -> Iterator[str]:
    return steps(analysis, *_read(request, store), request.options, packs, on_read)


def inputs_key(analysis_key: str) -> str:
    return f"{analysis_key}-inputs"
