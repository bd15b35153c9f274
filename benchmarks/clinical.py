"""Scores clinical graphs against model-labelled documents.

python -m benchmarks.clinical [FOLDER]

Each YAML file holds a `text`, its `genre`, and the nodes of each kind that it should give. A label
is some of a node's words, after its strength or topic. A dose is its drug, amount and unit.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pincite.v1 import clinical_pb2 as pb
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of

DOCUMENTS = Path(__file__).parent.parent / "tests" / "data" / "clinical"
KINDS = (
    *("standard_number", "version", "date", "step", "indication", "contraindication"),
    *("dose", "device", "consent_item"),
)
_STRENGTHS = ("absolute", "relative", "caution")
_TOPICS = ("purpose", "risks", "alternatives", "withdrawal", "agreement", "signature")


class Outcome(NamedTuple):
    kind: str
    verdict: str
    """It is "right", "missed" or "wrong"."""
    words: str


def outcomes(path: Path) -> Iterator[Outcome]:
    truth: dict[str, Any] = yaml.load(path.read_text(), yaml.BaseLoader)
    graph = analyze(content_of(truth["text"])).clinical
    yield Outcome("genre", "right" if graph.genre == truth["genre"] else "missed", graph.genre)
    for kind in KINDS:
        nodes = [node for node in graph.nodes if node.id.startswith(f"{kind}-")]
        for label in truth.get(kind, ()):
            node = next((node for node in nodes if _fits(label, node, graph)), None)
            yield Outcome(kind, "right" if node else "missed", label)
            if node:
                nodes.remove(node)
        yield from (Outcome(kind, "wrong", _described(node, graph)) for node in nodes)


def _fits(label: str, node: pb.ClinicalNode, graph: pb.ClinicalGraph) -> bool:
    first, _, rest = label.partition(" ")
    match node.kind:
        case pb.CLINICAL_KIND_DOSE:
            drug, _, amount = _described(node, graph).rpartition(": ")
            return first.lower() in drug.lower() and rest == amount
        case pb.CLINICAL_KIND_CONTRAINDICATION:
            strength, words = (first, rest) if first in _STRENGTHS else ("", label)
            return words in node.label and node.attributes.get("strength", "") == strength
        case pb.CLINICAL_KIND_CONSENT_ITEM if first in _TOPICS:
            return rest in node.label and node.attributes.get("topic") == first
        case pb.CLINICAL_KIND_STANDARD_NUMBER | pb.CLINICAL_KIND_VERSION | pb.CLINICAL_KIND_DATE:
            return label == node.label
    return label in node.label


def _described(node: pb.ClinicalNode, graph: pb.ClinicalGraph) -> str:
    said = node.attributes
    if node.kind != pb.CLINICAL_KIND_DOSE:
        return f"{said.get('strength') or said.get('topic') or ''} {node.label}".strip()
    source = next(edge.source for edge in graph.edges if edge.target == node.id)
    drug = next(each.label for each in graph.nodes if each.id == source)
    amount = "-".join(filter(None, [said["amount"], said.get("amount_max")]))
    return f"{drug}: {amount} {'/'.join(filter(None, [said['unit'], said.get('per')]))}"


def main(folder: Path) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for path in sorted(folder.glob("*.yaml")):
        for kind, verdict, words in outcomes(path):
            counts[kind, verdict] += 1
            if verdict != "right":
                print(f"{path.stem}: {verdict} {kind}: {words}")
    print(f"{'':18}{'right':>7}{'missed':>7}{'wrong':>7}")
    for kind in ("genre", *KINDS):
        print(f"{kind:18}" + "".join(f"{counts[kind, v]:7}" for v in ("right", "missed", "wrong")))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DOCUMENTS)
