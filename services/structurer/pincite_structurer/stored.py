"""Analyses and rechecks, from the objects that they read to those that they write."""

import hashlib
from collections.abc import Iterator

from pincite.analysis.digests import digest_of
from pincite.runtime.objects import ObjectStore
from pincite.v1.amendments_pb2 import RecheckRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD
from pincite.v1.structurer_pb2 import AnalyzeRequest, AnalyzeResponse
from pincite_structurer.analysis import steps
from pincite_structurer.packs import Packs
from pincite_structurer.packs.archive import OutdatedAnalysis, PackArchive


def analyzing(
    analysis: Analysis, request: AnalyzeRequest, store: ObjectStore, archive: PackArchive
) -> Iterator[str]:
    """Fills `analysis` in, and pauses after each step."""
    yield from _steps(analysis, request, store, archive.get(request.packs_sha256))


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


def rechecking(request: RecheckRequest, store: ObjectStore, archive: PackArchive) -> Iterator[str]:
    """Runs the checks again, from the layout on, since no analysis keeps the layout's detail."""
    made = Analysis.FromString(store.get(request.analysis_key))
    key = inputs_key(request.analysis_key)
    if not store.has(key):
        raise OutdatedAnalysis
    inputs, again = AnalyzeRequest.FromString(store.get(key)), Analysis()
    for step in _steps(again, inputs, store, archive.get(made.provenance.packs_sha256), request):
        if step == "layout" and again.document.text != made.document.text:
            raise OutdatedAnalysis
        yield step
    for unchanging in ("document", "fields", "provisions", "signatures"):
        again.ClearField(unchanging)
    store.put(request.result_key, again.SerializeToString())


def _steps(
    analysis: Analysis,
    request: AnalyzeRequest,
    store: ObjectStore,
    packs: Packs,
    recheck: RecheckRequest | None = None,
) -> Iterator[str]:
    content = Content.FromString(store.get(request.content_key))
    pages = [Page.FromString(store.get(key)) for key in request.ocr_page_keys]
    unread = dict(request.unread_pages)
    return steps(analysis, content, pages, unread, request.options, packs, recheck)


def inputs_key(analysis_key: str) -> str:
    return f"{analysis_key}-inputs"
