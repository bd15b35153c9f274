"""The sections of a report on a clinical document."""

from collections.abc import Callable, Iterator, Sequence

from pincite.messages.wording import Wording, phrases
from pincite.reports.model import ReportSection, ReportTable
from pincite.v1 import clinical_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Evidence

Cite = Callable[[Sequence[Evidence]], str]

_LISTED = (
    *(pb.CLINICAL_KIND_INDICATION, pb.CLINICAL_KIND_CONTRAINDICATION, pb.CLINICAL_KIND_STEP),
    *(pb.CLINICAL_KIND_DEVICE, pb.CLINICAL_KIND_CONSENT_ITEM),
)
_IDENTITY = {
    "standard_number": pb.CLINICAL_KIND_STANDARD_NUMBER,
    "version": pb.CLINICAL_KIND_VERSION,
    "date": pb.CLINICAL_KIND_DATE,
}


def sections(analysis: Analysis, say: Wording, cite: Cite) -> list[ReportSection]:
    tables = _ClinicalTables(analysis, say, cite)
    by_title = [
        ("clinical.checklist", tables.checklist()),
        ("clinical.doses", tables.doses()),
        *((pb.ClinicalKind.Name(kind), tables.listed(kind)) for kind in _LISTED),
        ("clinical.ambiguous", tables.ambiguous()),
    ]
    return [ReportSection(say(name), (table,)) for name, table in by_title if table.rows]


class _ClinicalTables:
    def __init__(self, analysis: Analysis, say: Wording, cite: Cite) -> None:
        self._graph, self._terms = analysis.clinical, analysis.terminology
        self._say, self._cite = say, cite
        self._nodes = {node.id: node for node in self._graph.nodes}

    def _qualifier(self, name: str) -> str:
        """Translates a dose's role or an item's strength. A pack's own name stays as it is."""
        return phrases(self._say.language).get(f"clinical.qualifier_{name}", name)

    def checklist(self) -> ReportTable:
        rows = []
        for part in self._graph.checklist:
            values = [n.label for n in self._graph.nodes if n.kind == _IDENTITY.get(part.name)]
            presence = self._say(pb.Presence.Name(part.presence))
            said = ", ".join(values) or ": ".join(filter(None, [presence, part.message]))
            rows.append((part.label, said, self._cite(part.evidence)))
        return self._table(("item", "value", "place"), rows)

    def doses(self) -> ReportTable:
        rows = []
        for edge in self._edges(pb.CLINICAL_RELATION_HAS_DOSE):
            drug, dose = self._nodes[edge.source], self._nodes[edge.target]
            quote = " ".join(edge.evidence[0].quote.split())
            rows.append((drug.label, self._dose(dose), quote, self._cite(dose.evidence)))
        return self._table(("clinical.drug", "clinical.dose", "quote", "place"), rows)

    def _dose(self, dose: pb.ClinicalNode) -> str:
        said = dict(dose.attributes) | {"role": self._qualifier(dose.attributes.get("role", ""))}
        names = ("role", "concentration", "route", "frequency", "condition")
        return ", ".join(filter(None, [dose.label, *map(said.get, names)]))

    def listed(self, kind: pb.ClinicalKind.ValueType) -> ReportTable:
        rows = [
            (self._item(node), self._under(self._nodes[edge.source]), self._cite(node.evidence))
            for edge in self._edges(pb.CLINICAL_RELATION_STATES)
            if (node := self._nodes[edge.target]).kind == kind
        ]
        rows += [
            (edge.evidence[0].quote, self._under(section), self._cite(edge.evidence))
            for edge in self._edges(pb.CLINICAL_RELATION_INCLUDES)
            if _lists(section := self._nodes[edge.source], kind)
        ]
        return self._table(("value", "clinical.under", "place"), rows)

    def _item(self, node: pb.ClinicalNode) -> str:
        if "order" in node.attributes:
            return f"{node.attributes['order']}. {node.label}"
        if "strength" in node.attributes:
            return f"[{self._qualifier(node.attributes['strength'])}] {node.label}"
        return node.label

    def _under(self, parent: pb.ClinicalNode) -> str:
        if parent.kind != pb.CLINICAL_KIND_SECTION:
            return ""
        return " › ".join(filter(None, [parent.attributes.get("scope"), parent.label]))

    def ambiguous(self) -> ReportTable:
        names = {entry.id: entry.name for entry in self._terms.entries}
        rows = tuple(
            (
                link.text,
                " / ".join(names[each] for each in link.candidates),
                self._cite(link.evidence),
            )
            for link in self._terms.links
            if not link.entry
        )
        return self._table(("item", "clinical.meanings", "place"), rows)

    def _table(self, columns: Sequence[str], rows: Sequence[tuple[str, ...]]) -> ReportTable:
        return ReportTable(tuple(map(self._say, columns)), tuple(rows))

    def _edges(self, relation: pb.ClinicalRelation.ValueType) -> Iterator[pb.ClinicalEdge]:
        return (edge for edge in self._graph.edges if edge.relation == relation)


def _lists(section: pb.ClinicalNode, kind: pb.ClinicalKind.ValueType) -> bool:
    """Whether the section's attribute "lists" is the kind's name in the plural."""
    return (
        pb.ClinicalKind.Name(kind).lower() + "s" == f"clinical_kind_{section.attributes['lists']}"
    )
