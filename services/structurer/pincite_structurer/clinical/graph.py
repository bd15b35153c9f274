"""A clinical graph in the making. Nothing gets into it without a quote."""

from collections import Counter
from collections.abc import Mapping

from pincite.v1 import clinical_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite.values import Span
from pincite_structurer.clinical.source import ClinicalSource

Kind = pb.ClinicalKind.ValueType
Place = Span | Evidence


class Graph:
    def __init__(self, source: ClinicalSource) -> None:
        self.message = pb.ClinicalGraph()
        self._source = source
        self._counts: Counter[Kind] = Counter()
        self._named: dict[tuple[Kind, str], pb.ClinicalNode] = {}
        self._joined: set[tuple[str, str, int]] = set()

    def node(
        self, kind: Kind, label: str, place: Place, attributes: Mapping[str, str] | None = None
    ) -> pb.ClinicalNode:
        self._counts[kind] += 1
        name = pb.ClinicalKind.Name(kind).removeprefix("CLINICAL_KIND_").lower()
        return self.message.nodes.add(
            id=f"{name}-{self._counts[kind]}",
            kind=kind,
            label=label,
            attributes={key: value for key, value in (attributes or {}).items() if value},
            evidence=[self._quote(place)],
        )

    def stated(
        self,
        parent: pb.ClinicalNode,
        kind: Kind,
        label: str,
        place: Place,
        attributes: Mapping[str, str] | None = None,
    ) -> pb.ClinicalNode:
        """A node under the document or a section. The edge of a list's item quotes its head too."""
        node = self.node(kind, label, place, attributes)
        head = parent.evidence[:1] if parent.kind == pb.CLINICAL_KIND_SECTION else []
        self.edge(parent, node, pb.CLINICAL_RELATION_STATES, *head, node.evidence[0])
        return node

    def thing(
        self, parent: pb.ClinicalNode, kind: Kind, span: Span, entry: str = ""
    ) -> pb.ClinicalNode:
        """The one node of a drug or a device, however often and by whatever name it comes up."""
        label = self._source.words(span)
        key = (kind, entry or label.lower())
        if key not in self._named:
            self._named[key] = self.stated(parent, kind, label, span, {"entry": entry})
        return self._named[key]

    def edge(
        self,
        source: pb.ClinicalNode,
        target: pb.ClinicalNode,
        relation: pb.ClinicalRelation.ValueType,
        *places: Place,
    ) -> None:
        if (source.id, target.id, relation) not in self._joined:
            self._joined.add((source.id, target.id, relation))
            evidence = map(self._quote, places)
            self.message.edges.add(
                source=source.id, target=target.id, relation=relation, evidence=evidence
            )

    def _quote(self, place: Place) -> Evidence:
        if isinstance(place, Evidence):
            return place
        return self._source.body.evidence(place.start, place.end)
