"""Puts what the readers find together into one graph."""

from collections.abc import Sequence
from itertools import pairwise

from pincite.v1 import clinical_pb2 as pb
from pincite.values import Found, Span
from pincite_structurer.clinical import heads, identity
from pincite_structurer.clinical.drugs import Drug, find_drugs
from pincite_structurer.clinical.graph import Graph
from pincite_structurer.clinical.lines import Line, read_lines
from pincite_structurer.clinical.lists import Item, Section, find_sections
from pincite_structurer.clinical.prescriptions import Prescription, find_prescriptions
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.clinical.statements import is_denial, statements_in, strength_of
from pincite_structurer.packs.glossaries import DEVICE

CONSENT_FORM, LEAFLET, GUIDELINE = "consent_form", "drug_leaflet", "guideline"
SCOPE_LINES = 60
"""How far above a list its caption may stand: past the other lists of the same table."""

_ITEM_KINDS = {
    heads.INDICATIONS: pb.CLINICAL_KIND_INDICATION,
    heads.CONTRAINDICATIONS: pb.CLINICAL_KIND_CONTRAINDICATION,
    heads.STEPS: pb.CLINICAL_KIND_STEP,
    heads.CONSENT: pb.CLINICAL_KIND_CONSENT_ITEM,
    heads.FORM_PART: pb.CLINICAL_KIND_CONSENT_ITEM,
}


def read_graph(source: ClinicalSource) -> pb.ClinicalGraph | None:
    """None for a patient's record or a lab report, which lay nothing down."""
    lines = read_lines(source)
    title = identity.find_title(source, lines)
    if not lines or (title and not source.packs.pack.genres[title.genre].requires):
        return None
    kinds = [k for k in source.names_under("head") if k != heads.FORM_PART]
    if title and title.genre == CONSENT_FORM:
        kinds.append(heads.FORM_PART)
    sections = find_sections(source, lines, kinds)
    if title is None:
        if not any(s.items and s.head.kind in _ITEM_KINDS for s in sections):
            return None
        title = identity.Title(GUIDELINE, lines[0])
    return _Reader(source, lines, title).read(sections)


class _Reader:
    def __init__(
        self, source: ClinicalSource, lines: Sequence[Line], title: identity.Title
    ) -> None:
        self._source, self._lines, self._title = source, lines, title
        self._graph = Graph(source)
        self._root = self._graph.node(
            pb.CLINICAL_KIND_DOCUMENT, source.words(title.span), title.span
        )
        self._drugs = find_drugs(source)
        self._devices = source.mentions_of(DEVICE)
        self._captioned: dict[tuple[str, str, str], pb.ClinicalNode] = {}

    def read(self, sections: Sequence[Section]) -> pb.ClinicalGraph:
        source, graph = self._source, self._graph
        self._add_identity()
        for section in sections:
            if section.head.kind != heads.DOSAGE:
                self._add_section(section)
        self._add_statements(sections)
        dosage = [s for s in sections if s.head.kind == heads.DOSAGE]
        leaflet = (self._title.span, dosage) if self._title.genre == LEAFLET else None
        for prescription in find_prescriptions(source, self._lines, self._drugs, leaflet):
            self._add_dose(prescription)
        for device in self._devices:
            graph.thing(self._root, pb.CLINICAL_KIND_DEVICE, device, device.terms[0].id)
        graph.message.genre = self._title.genre
        return graph.message

    def _add_identity(self) -> None:
        source = self._source
        found = [
            (pb.CLINICAL_KIND_STANDARD_NUMBER, identity.standard_number(source)),
            (pb.CLINICAL_KIND_VERSION, identity.version(source, self._title.span)),
            *((pb.CLINICAL_KIND_DATE, date) for date in identity.dates(source)),
        ]
        for kind, each in found:
            if each:
                self._graph.stated(self._root, kind, each.value, each.evidence, {"role": each.role})

    def _add_section(self, section: Section) -> None:
        source, graph, head = self._source, self._graph, section.head
        if not section.items and not source.has("refers", head.words):
            return
        scope = self._scope(section)
        attributes = {
            "lists": heads.CONSENT if head.kind == heads.FORM_PART else head.kind,
            "scope": source.words(scope) if scope else "",
        }
        if head.kind == heads.CONTRAINDICATIONS:
            attributes["strength"] = strength_of(source, head.words)
        label = source.words(head.words)
        node = graph.stated(self._root, pb.CLINICAL_KIND_SECTION, label, head.words, attributes)
        if head.kind in (heads.INDICATIONS, heads.CONTRAINDICATIONS):
            self._name_drugs(node, pb.CLINICAL_RELATION_CONCERNS, scope or head.words)
        self._follow_references(node, section, scope)
        items = [item for item in section.items if not source.is_all("no_item", item.words)]
        if head.kind == heads.DEVICES:
            self._add_devices(node, items)
        elif head.kind == heads.STEPS:
            self._add_steps(node, items)
        else:
            for item in items:
                self._add_item(node, head.kind, item, head.words)

    def _scope(self, section: Section) -> Span | None:
        """The caption or heading that says what a list named only 禁忌证 is for."""
        source, own = self._source, self._lines[section.line]
        if source.match("caption", own.start, own.end):
            return own.words
        if section.head.kind in (heads.INDICATIONS, heads.CONTRAINDICATIONS):
            clause = source.outline.path_at(own.start)[:2]
            floor = clause[-1].start if clause and clause[-1].start < own.start else 0
            for line in reversed(self._lines[max(section.line - SCOPE_LINES, 0) : section.line]):
                if line.start >= floor and source.is_all("scope", line):
                    return line.words
        titled = [c for c in source.outline.path_at(own.start) if c.title and c.start < own.start]
        parent = next(
            (
                c
                for c in reversed(titled)
                if c.children
                and c.children[0].start <= own.start
                and any(k.start == own.start for k in c.children[:SCOPE_LINES])
            ),
            None,
        )
        return source.bare(parent.start, parent.text_start) if parent else None

    def _follow_references(
        self, node: pb.ClinicalNode, section: Section, scope: Span | None
    ) -> None:
        """As in 禁忌证：同表2."""
        source, kind = self._source, section.head.kind
        strength = node.attributes.get("strength", "")
        for span in (section.head.words, *(item.words for item in section.items[:1])):
            if reference := source.search("refers", span.start, span.end):
                # 同表2 under 禁忌证 takes in the relative ones only where no list of those follows.
                if target := self._captioned.get((reference["table"], kind, strength)):
                    self._graph.edge(node, target, pb.CLINICAL_RELATION_INCLUDES, span)
        if caption := scope and source.match("caption", scope.start, scope.end):
            self._captioned.setdefault((caption["table"], kind, strength), node)

    def _add_item(self, parent: pb.ClinicalNode, kind: str, item: Item, head: Span | None) -> None:
        source, attributes = self._source, {}
        if kind == heads.CONTRAINDICATIONS:
            if is_denial(source, item.words):
                return
            attributes["strength"] = strength_of(source, item.words, item.group, head)
        elif kind == heads.INDICATIONS:
            if source.has("not_indicated", item.words):
                return
        else:
            spans = (
                (item.words,)
                if source.is_all("signature_line", item.words)
                else (item.group, head, item.words)
            )
            topics = (source.first_of("topic", span) for span in spans if span)
            attributes["topic"] = next(filter(None, topics), "")
        attributes["group"] = source.words(item.group) if item.group else ""
        label = source.words(item.words)
        node = self._graph.stated(parent, _ITEM_KINDS[kind], label, item.whole, attributes)
        if head is None and kind != heads.CONSENT:
            self._name_drugs(node, pb.CLINICAL_RELATION_MENTIONS, item.words)

    def _add_steps(self, section: pb.ClinicalNode, items: Sequence[Item]) -> None:
        source, graph, steps = self._source, self._graph, []
        for order, item in enumerate(items, 1):
            group = source.words(item.group) if item.group else ""
            label, attributes = source.words(item.words), {"order": str(order), "group": group}
            step = graph.stated(section, pb.CLINICAL_KIND_STEP, label, item.whole, attributes)
            steps.append((step, item.words))
            self._name_drugs(step, pb.CLINICAL_RELATION_MENTIONS, item.whole)
            for device in self._devices.within(item.whole.start, item.whole.end):
                node = graph.thing(self._root, pb.CLINICAL_KIND_DEVICE, device, device.terms[0].id)
                graph.edge(step, node, pb.CLINICAL_RELATION_MENTIONS, self._around(device))
        for (first, here), (second, there) in pairwise(steps):
            graph.edge(first, second, pb.CLINICAL_RELATION_NEXT, here, there)

    def _add_devices(self, section: pb.ClinicalNode, items: Sequence[Item]) -> None:
        source = self._source
        for piece in (piece for item in items for piece in source.cut("enumerated", item.words)):
            name = source.is_all("device_name", piece)
            if name and not self._drugs.within(piece.start, piece.end):
                span = source.bare(*name.span("name"))
                known = self._devices.at(span.start)
                entry = known.terms[0].id if known and known.covers(span) else ""
                node = self._graph.thing(section, pb.CLINICAL_KIND_DEVICE, span, entry)
                self._graph.edge(section, node, pb.CLINICAL_RELATION_STATES, piece)

    def _add_statements(self, sections: Sequence[Section]) -> None:
        is_form = self._title.genre == CONSENT_FORM
        listed = {
            kind: Found(item.whole for s in sections if s.head.kind in kinds for item in s.items)
            for kind, kinds in {
                heads.CONSENT: (heads.CONSENT, heads.FORM_PART),
                heads.INDICATIONS: (heads.INDICATIONS, heads.CONTRAINDICATIONS),
                heads.CONTRAINDICATIONS: (heads.CONTRAINDICATIONS,),
            }.items()
        }
        announcing = Found(section.head.words for section in sections)
        for line in self._lines:
            for kind, span in statements_in(self._source, line, is_form):
                last = span.end - 1
                if not (
                    listed[kind].at(last) or announcing.at(last) or self._title.span.covers(span)
                ):
                    self._add_item(self._root, kind, Item(span, span), None)

    def _add_dose(self, prescription: Prescription) -> None:
        graph, ((drug, quantity, header), attributes) = self._graph, prescription
        label = self._source.words(quantity)
        if (
            header
            and header.covers(Span(quantity.start, quantity.start)) is False
            and label[-1].isdecimal()
        ):
            label = f"{label} {attributes['unit']}"
        dose = graph.node(pb.CLINICAL_KIND_DOSE, label, quantity, attributes)
        sentence = self._around(quantity)
        places = [
            sentence,
            *([] if sentence.covers(drug) else [drug]),
            *([header] if header else []),
        ]
        graph.edge(self._drug_node(drug), dose, pb.CLINICAL_RELATION_HAS_DOSE, *places)

    def _name_drugs(
        self, node: pb.ClinicalNode, relation: pb.ClinicalRelation.ValueType, span: Span
    ) -> None:
        for drug in self._drugs.within(span.start, span.end):
            self._graph.edge(node, self._drug_node(drug), relation, self._around(drug))

    def _drug_node(self, drug: Drug) -> pb.ClinicalNode:
        entry = drug.term.id if drug.term else ""
        return self._graph.thing(self._root, pb.CLINICAL_KIND_DRUG, drug, entry)

    def _around(self, span: Span) -> Span:
        sentence = self._source.sentence_at(span.start)
        return self._source.bare(sentence.start, max(sentence.end, span.end))
