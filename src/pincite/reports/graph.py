"""A clinical graph as a JSON file that stands by itself."""

import json

from pincite.reports import to_json
from pincite.v1.analysis_pb2 import Analysis


def graph_json(analysis: Analysis) -> str:
    """The `ClinicalGraph` with its source and the entries that it names, or "" if there is none."""
    if not analysis.HasField("clinical"):
        return ""
    graph, terms = analysis.clinical, analysis.terminology
    named = {node.attributes.get("entry") for node in graph.nodes}
    entries = [entry for entry in terms.entries if entry.id in named]
    holders = {entry.dictionary for entry in entries}
    whole = {
        "file_name": analysis.file_name,
        "provenance": json.loads(to_json(analysis.provenance)),
        **json.loads(to_json(graph)),
        "entries": [json.loads(to_json(entry)) for entry in entries],
        "dictionaries": [json.loads(to_json(d)) for d in terms.dictionaries if d.name in holders],
    }
    # A protobuf map has no order, and the same analysis should give the same file.
    return json.dumps(whole, ensure_ascii=False, indent=1, sort_keys=True) + "\n"
