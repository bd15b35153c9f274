"""Writes lists, and the statements outside them, into the graph."""

from collections.abc import Sequence
from itertools import pairwise

from pincite.text.spans import Found, Span
from pincite.v1 import clinical_pb2 as pb
from pincite_structurer.clinical import heads
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.graph import GraphBuilder
from pincite_structurer.clinical.lines import ClinicalLine
from pincite_structurer.clinical.lists import ListItem, ListSection, places_of
from pincite_structurer.clinical.scopes import scope_of
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.clinical.statements import is_denial, statements_in, strength_of, topic_of
from pincite_structurer.packs.glossaries import DEVICE

_CRITERIA = (heads.INDICATIONS, heads.CONTRAINDICATIONS)
_CONSENT = (heads.CONSENT, heads.FORM_PART)


class ItemWriter:
    def __init__(
        self,
        graph: GraphBuilder,
        source: ClinicalSource,
        lines: Sequence[ClinicalLine],
        drugs: Found[Drug],
    ) -> None:
        self._graph, self._source, self._lines, self._drugs = graph, source, lines, drugs
        self._devices = source.mentions_of(DEVICE)
        self._captioned: dict[tuple[str, ...], pb.ClinicalNode] = {}
        """Sections by the number of their table, what they list and how strongly."""

    def write(self, sections: Sequence[ListSection], is_form: bool) -> None:
        items = places_of(sections, [*_CRITERIA, heads.STEPS, heads.DEVICES])
        for section in sections:
            if section.head.kind != heads.DOSAGE:
                self._add_section(section, scope_of(section, self._source, self._lines, items))
        self._add_statements(sections, is_form)
        listed = places_of(sections, [heads.DEVICES])
        for device in self._devices:
            if not listed.at(device.start):
                self._graph.device(device, device.terms[0].id)

    def _add_section(self, section: ListSection, scope: Span | None) -> None:
        source, graph, head = self._source, self._graph, section.head
        if not section.items and not source.has("refers", head.words):
            return
        is_contra = head.kind == heads.CONTRAINDICATIONS
        attributes = {
            "lists": heads.CONSENT if head.kind in _CONSENT else head.kind,
            "scope": source.words(scope) if scope and scope != head.words else "",
            "strength": strength_of(source, head.words) if is_contra else "",
        }
        label = source.words(head.words)
        node = graph.stated(graph.root, pb.CLINICAL_KIND_SECTION, label, head.words, attributes)
        items = [item for item in section.items if not source.is_all("no_item", item.words)]
        if head.kind == heads.DEVICES:
            self._add_devices(node, items)
        elif head.kind == heads.STEPS:
            self._add_steps(node, items)
        else:
            for item in items:
                self._add_item(node, head.kind, item, head.words)
        if head.kind in _CRITERIA:
            self._name_drugs(node, pb.CLINICAL_RELATION_CONCERNS, scope or head.words)
            self._follow_reference(node, section, scope)

    def _follow_reference(
        self, node: pb.ClinicalNode, section: ListSection, scope: Span | None
    ) -> None:
        """Links a section to the table that it refers to, as in 禁忌证：同表2."""
        source = self._source
        sort = (section.head.kind, node.attributes.get("strength", ""))
        for span in (section.head.words, *(item.words for item in section.items[:1])):
            reference = source.within("refers", span)
            if reference and (target := self._captioned.get((reference["table"], *sort))):
                self._graph.edge(node, target, pb.CLINICAL_RELATION_INCLUDES, span)
        if scope and (caption := source.match("caption", scope.start, scope.end)):
            self._captioned.setdefault((caption["table"], *sort), node)

    def _add_item(
        self, parent: pb.ClinicalNode, kind: str, item: ListItem, head: Span | None
    ) -> pb.ClinicalNode | None:
        source = self._source
        if kind in _CRITERIA and item.group and source.has("denying_head", item.group):
            return None
        if kind == heads.CONTRAINDICATIONS:
            if is_denial(source, item.words):
                return None
            strength = strength_of(source, item.words, item.group, head)
            return self._item(parent, pb.CLINICAL_KIND_CONTRAINDICATION, item, strength=strength)
        if kind == heads.INDICATIONS:
            if source.has("not_indicated", item.words) or source.has("forbids", item.words):
                return None
            return self._item(parent, pb.CLINICAL_KIND_INDICATION, item)
        topic = topic_of(source, item.words, item.group or head)
        return self._item(parent, pb.CLINICAL_KIND_CONSENT_ITEM, item, topic=topic)

    def _item(
        self, parent: pb.ClinicalNode, kind: pb.ClinicalKind.ValueType, item: ListItem, **said: str
    ) -> pb.ClinicalNode:
        words = self._source.words
        attributes = said | {"group": words(item.group) if item.group else ""}
        return self._graph.stated(parent, kind, words(item.words), item.whole, attributes)

    def _add_steps(self, section: pb.ClinicalNode, items: Sequence[ListItem]) -> None:
        graph, steps = self._graph, []
        for order, item in enumerate(items, 1):
            step = self._item(section, pb.CLINICAL_KIND_STEP, item, order=str(order))
            steps.append((step, item.words))
            self._name_drugs(step, pb.CLINICAL_RELATION_MENTIONS, item.whole)
            for device in self._devices.within(item.whole.start, item.whole.end):
                node = graph.device(device, device.terms[0].id)
                graph.edge(
                    step, node, pb.CLINICAL_RELATION_MENTIONS, self._source.in_sentence(device)
                )
        for (first, here), (second, there) in pairwise(steps):
            graph.edge(first, second, pb.CLINICAL_RELATION_NEXT, here, there)

    def _add_devices(self, section: pb.ClinicalNode, items: Sequence[ListItem]) -> None:
        source = self._source
        for piece in (piece for item in items for piece in source.cut("enumerated", item.words)):
            name = source.is_all("device_name", piece)
            if name and not self._drugs.within(piece.start, piece.end):
                span = source.bare(*name.span("name"))
                known = self._devices.last(span.start, span.end)
                entry = known.terms[0].id if known and known.end == span.end else ""
                node = self._graph.device(span, entry, section)
                self._graph.edge(section, node, pb.CLINICAL_RELATION_STATES, piece)

    def _add_statements(self, sections: Sequence[ListSection], is_form: bool) -> None:
        """Adds the statements that are not already a list's head or item."""
        graph = self._graph
        announcing = Found([graph.title, *(section.head.words for section in sections)])
        listed = {
            heads.CONSENT: places_of(sections, _CONSENT),
            heads.INDICATIONS: places_of(sections, _CRITERIA),
            heads.CONTRAINDICATIONS: places_of(sections, [heads.CONTRAINDICATIONS]),
        }
        for line in self._lines:
            for kind, span in statements_in(self._source, line, is_form):
                if not (listed[kind].at(span.end - 1) or announcing.at(span.end - 1)):
                    node = self._add_item(graph.root, kind, ListItem(span, span), None)
                    if node and kind in _CRITERIA:
                        self._name_drugs(node, pb.CLINICAL_RELATION_MENTIONS, span)

    def _name_drugs(
        self, node: pb.ClinicalNode, relation: pb.ClinicalRelation.ValueType, span: Span
    ) -> None:
        for drug in self._drugs.within(span.start, span.end):
            self._graph.edge(node, self._graph.drug(drug), relation, self._source.in_sentence(drug))
