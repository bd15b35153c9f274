"""The steps of a review that link terms and build the clinical graph."""

from collections.abc import Iterator, Sequence

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.clinical_pb2 import ClinicalGraph
from pincite_structurer.stalls import Stalls
from pincite_structurer.subject import Subject
from pincite_structurer.terminology import Link, link_terms, terminology_message


def clinical_steps(analysis: Analysis, subject: Subject, stalls: Stalls) -> Iterator[str]:
    links: list[Link] = stalls.attempt("terms", lambda: link_terms(subject), [])
    if links:
        analysis.terminology.CopyFrom(terminology_message(links, subject))
    yield "terms"

    if subject.is_a("medical"):
        if graph := stalls.attempt("clinical", lambda: _graph(subject, links), None):
            analysis.clinical.CopyFrom(graph)
        yield "clinical"


def _graph(subject: Subject, links: Sequence[Link]) -> ClinicalGraph | None:
    # Those who send only contracts do not wait for these to load.
    from pincite_structurer.clinical.checklist import checklist
    from pincite_structurer.clinical.reader import read_graph
    from pincite_structurer.clinical.source import ClinicalSource

    source = ClinicalSource(subject, links)
    graph = read_graph(source)
    if graph:
        graph.genre_label = subject.packs.pack.genres[graph.genre].label.of(subject.language)
        graph.checklist.extend(checklist(graph, source, subject.language))
    return graph
