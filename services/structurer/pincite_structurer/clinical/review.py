"""The steps of a review that link terms and build the clinical graph."""

from collections.abc import Iterator

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.clinical_pb2 import ClinicalGraph
from pincite_structurer.clinical.checklist import checklist
from pincite_structurer.clinical.reader import read_graph
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.stalls import Stalls
from pincite_structurer.subject import Subject
from pincite_structurer.terminology import Link, link_terms, terminology_message


def clinical_steps(analysis: Analysis, subject: Subject, stalls: Stalls) -> Iterator[str]:
    links: list[Link] = stalls.attempt("terms", lambda: link_terms(subject), [])
    if links:
        analysis.terminology.CopyFrom(terminology_message(links, subject))
    yield "terms"

    if subject.is_a("medical"):
        source = ClinicalSource(subject, links)
        if graph := stalls.attempt("clinical", lambda: _checked(source, subject.language), None):
            analysis.clinical.CopyFrom(graph)
        yield "clinical"


def _checked(source: ClinicalSource, language: str) -> ClinicalGraph | None:
    graph = read_graph(source)
    if graph:
        graph.genre_label = source.packs.pack.genres[graph.genre].label.of(language)
        graph.checklist.extend(checklist(graph, source, language))
    return graph
