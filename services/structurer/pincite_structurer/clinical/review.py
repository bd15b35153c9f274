"""The steps of a review that link terms and build the clinical graph."""

from collections.abc import Iterator, Sequence

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.clinical_pb2 import ClinicalGraph
from pincite_structurer.clinical.terminology import TermLink, link_terms, terminology_message
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.timeouts import PatternTimeouts


def clinical_steps(
    analysis: Analysis, context: ReviewContext, timeouts: PatternTimeouts
) -> Iterator[str]:
    links: list[TermLink] = timeouts.attempt("terms", lambda: link_terms(context), [])
    if links:
        analysis.terminology.CopyFrom(terminology_message(links, context))
    yield "terms"

    if context.is_a("medical"):
        if graph := timeouts.attempt("clinical", lambda: _graph(context, links), None):
            analysis.clinical.CopyFrom(graph)
        yield "clinical"


def _graph(context: ReviewContext, links: Sequence[TermLink]) -> ClinicalGraph | None:
    # Those who send only contracts do not wait for these to load.
    from pincite_structurer.clinical.checklist import checklist
    from pincite_structurer.clinical.reader import read_graph
    from pincite_structurer.clinical.source import ClinicalSource

    source = ClinicalSource(context, links)
    graph = read_graph(source)
    if graph:
        graph.genre_label = context.packs.pack.genres[graph.genre].label.of(context.language)
        graph.checklist.extend(checklist(graph, source, context.language))
    return graph
