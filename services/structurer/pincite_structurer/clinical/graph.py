"""Builds a clinical graph, in which every node and edge has a quote."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from pincite.text.spans import Span
from pincite.v1 import clinical_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.source import ClinicalSource

Kind: TypeAlias = pb.ClinicalKind.ValueType
Citable = Span | Evidence


class GraphBuilder:
    def __init__(self, source: ClinicalSource, title: Span) -> None:
        self.message = pb.ClinicalGraph()
        self._source = source
        self._counts: Counter[Kind] = Counter()
        self._named: dict[tuple[Kind, str], pb.ClinicalNode] = {}
        self._joined: set[tuple[str, str, int]] = set()
        self.title = title
        self.root = self.node(pb.CLINICAL_KIND_DOCUMENT, source.words(title), title)

    def node(
        self, kind: Kind, label: str, place: Citable, attributes: Mapping[str, str] | None = None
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
        place: Citable,
        attributes: Mapping[str, str] | None = None,
    ) -> pb.ClinicalNode:
        """Adds a node under the document or a section. A list item's edge quotes its head too."""
        node = self.node(kind, label, place, attributes)
        head = parent.evidence[:1] if parent.kind == pb.CLINICAL_KIND_SECTION else []
        self.edge(parent, node, pb.CLINICAL_RELATION_STATES, *head, node.evidence[0])
        return node

    def drug(self, drug: Drug) -> pb.ClinicalNode:
        return self._named_node(
            self.root,
            pb.CLINICAL_KIND_DRUG,
            drug.full_name or drug,
            drug.term.id if drug.term else "",
        )

    def device(
        self, span: Span, entry: str, parent: pb.ClinicalNode | None = None
    ) -> pb.ClinicalNode:
        return self._named_node(parent or self.root, pb.CLINICAL_KIND_DEVICE, span, entry)

    def edge(
        self,
        source: pb.ClinicalNode,
        target: pb.ClinicalNode,
        relation: pb.ClinicalRelation.ValueType,
        *places: Citable,
    ) -> None:
        if (source.id, target.id, relation) not in self._joined:
            self._joined.add((source.id, target.id, relation))
            evidence = map(self._quote, places)
            self.message.edges.add(
                source=source.id, target=target.id, relation=relation, evidence=evidence
            )

    def _named_node(
        self, parent: pb.ClinicalNode, kind: Kind, span: Span, entry: str
    ) -> pb.ClinicalNode:
        """Finds or adds the one node for a name. A passing mention joins the node of its entry."""
        label = self._source.words(span)
        by_name, by_entry = (kind, label.lower()), (kind, entry)
        node = self._named.get(by_name)
        if node is None and entry and parent is self.root and not self._source.has("form", span):
            node = self._named.get(by_entry)
        if node is None:
            node = self._named[by_name] = self.stated(parent, kind, label, span, {"entry": entry})
            if not self._source.has("form", span):
                self._named.setdefault(by_entry, node)
        return node

    def _quote(self, place: Citable) -> Evidence:
        if isinstance(place, Evidence):
            return place
        return self._source.body.evidence(place.start, place.end)
