"""The sections of a report on a clinical document."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pincite.messages.wording import Wording
from pincite.reports.model import Grid, Section
from pincite.v1 import clinical_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Evidence

Cite = Callable[[Sequence[Evidence]], str]

_WORDS = {
    "checklist": ("Required parts", "必备内容"),
    "PRESENCE_PRESENT": ("Present", "有"),
    "PRESENCE_MISSING": ("Not found", "未找到"),
    "PRESENCE_CANNOT_TELL": ("Cannot tell", "无法判断"),
    "CLINICAL_KIND_INDICATION": ("Indications", "适应证"),
    "CLINICAL_KIND_CONTRAINDICATION": ("Contraindications", "禁忌证"),
    "CLINICAL_KIND_STEP": ("Steps", "步骤"),
    "CLINICAL_KIND_DEVICE": ("Devices and supplies", "器械与用物"),
    "CLINICAL_KIND_CONSENT_ITEM": ("Consent", "知情同意"),
    "doses": ("Drugs and doses", "药物与剂量"),
    "drug": ("Drug", "药物"),
    "dose": ("Dose", "剂量"),
    "under": ("Listed under", "所属列表"),
    "absolute": ("absolute", "绝对"),
    "relative": ("relative", "相对"),
    "caution": ("with caution", "慎用"),
    "maximum": ("maximum", "最大量"),
    "loading": ("loading", "负荷量"),
    "maintenance": ("maintenance", "维持量"),
    "initial": ("initial", "起始量"),
    "ambiguous": ("Ambiguous terms", "有歧义的术语"),
    "meanings": ("It may mean", "可能的含义"),
}
_LISTED = (
    *(pb.CLINICAL_KIND_INDICATION, pb.CLINICAL_KIND_CONTRAINDICATION, pb.CLINICAL_KIND_STEP),
    *(pb.CLINICAL_KIND_DEVICE, pb.CLINICAL_KIND_CONSENT_ITEM),
)
_IDENTITY = {
    "standard_number": pb.CLINICAL_KIND_STANDARD_NUMBER,
    "version": pb.CLINICAL_KIND_VERSION,
    "date": pb.CLINICAL_KIND_DATE,
}


def sections(analysis: Analysis, say: Wording, cite: Cite) -> list[Section]:
    writer = _Writer(analysis, say, cite)
    grids = [
        ("checklist", writer.checklist()),
        ("doses", writer.doses()),
        *((pb.ClinicalKind.Name(kind), writer.listed(kind)) for kind in _LISTED),
        ("ambiguous", writer.ambiguous()),
    ]
    return [Section(writer.word(name), (grid,)) for name, grid in grids if grid.rows]


class _Writer:
    def __init__(self, analysis: Analysis, say: Wording, cite: Cite) -> None:
        self._graph, self._terms = analysis.clinical, analysis.terminology
        self._say, self._cite = say, cite
        self._nodes = {node.id: node for node in self._graph.nodes}

    def word(self, name: str) -> str:
        return _WORDS.get(name, (name, name))[self._say.language == "zh"]

    def checklist(self) -> Grid:
        rows = []
        for part in self._graph.checklist:
            values = [n.label for n in self._graph.nodes if n.kind == _IDENTITY.get(part.name)]
            presence = self.word(pb.Presence.Name(part.presence))
            said = ", ".join(values) or ": ".join(filter(None, [presence, part.message]))
            rows.append((part.label, said, self._cite(part.evidence)))
        return Grid((self._say("item"), self._say("value"), self._say("place")), tuple(rows))

    def doses(self) -> Grid:
        rows = []
        for edge in self._edges(pb.CLINICAL_RELATION_HAS_DOSE):
            drug, dose = self._nodes[edge.source], self._nodes[edge.target]
            quote = " ".join(edge.evidence[0].quote.split())
            rows.append((drug.label, self._dose(dose), quote, self._cite(dose.evidence)))
        header = (self.word("drug"), self.word("dose"), self._say("quote"), self._say("place"))
        return Grid(header, tuple(rows))

    def _dose(self, dose: pb.ClinicalNode) -> str:
        said = dict(dose.attributes) | {"role": self.word(dose.attributes.get("role", ""))}
        names = ("role", "concentration", "route", "frequency", "condition")
        return ", ".join(filter(None, [dose.label, *map(said.get, names)]))

    def listed(self, kind: pb.ClinicalKind.ValueType) -> Grid:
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
        return Grid((self._say("value"), self.word("under"), self._say("place")), tuple(rows))

    def _item(self, node: pb.ClinicalNode) -> str:
        said: Mapping[str, str] = node.attributes
        if "order" in said:
            return f"{said['order']}. {node.label}"
        return f"[{self.word(said['strength'])}] {node.label}" if "strength" in said else node.label

    def _under(self, parent: pb.ClinicalNode) -> str:
        if parent.kind != pb.CLINICAL_KIND_SECTION:
            return ""
        return " › ".join(filter(None, [parent.attributes.get("scope"), parent.label]))

    def ambiguous(self) -> Grid:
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
        return Grid((self._say("item"), self.word("meanings"), self._say("place")), rows)

    def _edges(self, relation: pb.ClinicalRelation.ValueType) -> Iterator[pb.ClinicalEdge]:
        return (edge for edge in self._graph.edges if edge.relation == relation)


def _lists(section: pb.ClinicalNode, kind: pb.ClinicalKind.ValueType) -> bool:
    """Whether "lists" is the kind's name in the plural."""
    return (
        pb.ClinicalKind.Name(kind).lower() + "s" == f"clinical_kind_{section.attributes['lists']}"
    )
