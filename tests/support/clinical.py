"""Clinical graphs and dictionaries for tests, from plain text."""

from textwrap import dedent

from pincite.v1 import clinical_pb2 as pb
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of
from pincite_structurer.packs.loader import packs_from
from pincite_structurer.packs.sources import PackSource


def packs_with(**files):
    """The built-in packs under files given as `terms_csv=b"..."`."""
    named = {".".join(name.rsplit("_", 1)): data for name, data in files.items()}
    return packs_from(
        [
            PackSource(name, d if isinstance(d, bytes) else dedent(d).encode())
            for name, d in sorted(named.items())
        ]
    )


def medical(text, packs=None, type="medical"):
    return analyze(content_of(dedent(text)), options=ReviewOptions(type_hint=type), packs=packs)


def graph_of(text, title="诊疗指南", packs=None):
    return medical(f"{title}\n{dedent(text)}", packs).clinical


def nodes(graph, kind):
    return [n for n in graph.nodes if n.kind == pb.ClinicalKind.Value(f"CLINICAL_KIND_{kind}")]


def labels(graph, kind):
    return [node.label for node in nodes(graph, kind)]


def joined(graph, relation):
    """The nodes at the two ends of each edge of a relation."""
    by_id = {node.id: node for node in graph.nodes}
    wanted = pb.ClinicalRelation.Value(f"CLINICAL_RELATION_{relation}")
    return [(by_id[e.source], by_id[e.target]) for e in graph.edges if e.relation == wanted]
