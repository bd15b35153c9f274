"""A clinical graph as a JSON file that stands by itself."""

import json
from collections.abc import Callable
from copy import deepcopy

from pincite.analysis.masking import masker
from pincite.runtime.protojson import to_dict
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.clinical_pb2 import ClinicalGraph


def graph_json(analysis: Analysis) -> str:
    """The `ClinicalGraph` with its source and the entries that it names, or "" if there is none."""
    if not analysis.HasField("clinical"):
        return ""
    mask = masker(analysis)
    graph, terms = _masked(analysis.clinical, mask), analysis.terminology
    named = {node.attributes.get("entry") for node in graph.nodes}
    entries = [entry for entry in terms.entries if entry.id in named]
    holders = {entry.dictionary for entry in entries}
    whole = {
        "file_name": mask(analysis.file_name),
        "provenance": to_dict(analysis.provenance),
        **to_dict(graph),
        "entries": [to_dict(entry) for entry in entries],
        "dictionaries": [to_dict(d) for d in terms.dictionaries if d.name in holders],
    }
    # A protobuf map has no order, and the same analysis should give the same file.
    return json.dumps(whole, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _masked(graph: ClinicalGraph, mask: Callable[[str], str]) -> ClinicalGraph:
    """Masks a copy of the graph, since a consent form names its patient. Offsets stay true."""
    graph = deepcopy(graph)
    for node in graph.nodes:
        node.label = mask(node.label)
        node.attributes.update({name: mask(value) for name, value in node.attributes.items()})
    for holders in (graph.nodes, graph.edges, graph.checklist):
        for evidence in (each for holder in holders for each in holder.evidence):
            evidence.quote = mask(evidence.quote)
    return graph
