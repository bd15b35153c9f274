"""Puts what the readers find together into one graph."""

from collections.abc import Sequence

from pincite.v1 import clinical_pb2 as pb
from pincite.values import Span
from pincite_structurer.clinical import heads, identity
from pincite_structurer.clinical.doses import Dose
from pincite_structurer.clinical.drugs import find_drugs
from pincite_structurer.clinical.graph import Graph
from pincite_structurer.clinical.items import ItemWriter
from pincite_structurer.clinical.lines import Line, read_lines
from pincite_structurer.clinical.lists import Section, find_sections
from pincite_structurer.clinical.prescriptions import find_prescriptions
from pincite_structurer.clinical.source import ClinicalSource

GUIDELINE, CONSENT_FORM, LEAFLET = "guideline", "consent_form", "drug_leaflet"


def read_graph(source: ClinicalSource) -> pb.ClinicalGraph | None:
    """None for a patient's record or a lab report, which lay nothing down."""
    lines = read_lines(source)
    title = identity.find_title(source, lines)
    if not lines or (title and not source.packs.pack.genres[title.genre].requires):
        return None
    is_form = title is not None and title.genre == CONSENT_FORM
    kinds = [kind for kind in source.names_under("head") if is_form or kind != heads.FORM_PART]
    sections = find_sections(source, lines, kinds, title.span if title else None)
    if title is None and not _lays_down(sections):
        return None
    title = title or identity.Title(GUIDELINE, lines[0])

    graph = Graph(source, title.span)
    graph.message.genre = title.genre
    _add_identity(graph, source, title.span)
    drugs = find_drugs(source)
    ItemWriter(graph, source, lines, drugs).write(sections, is_form)
    leaflet = (title.span, _dosage(sections, lines)) if title.genre == LEAFLET else None
    for dose, attributes in find_prescriptions(source, lines, drugs, leaflet):
        _add_dose(graph, source, dose, attributes)
    return graph.message


def _lays_down(sections: Sequence[Section]) -> bool:
    telling = (heads.INDICATIONS, heads.CONTRAINDICATIONS, heads.STEPS)
    return any(section.items and section.head.kind in telling for section in sections)


def _dosage(sections: Sequence[Section], lines: Sequence[Line]) -> list[Span]:
    return [Span(lines[s.line].start, s.end) for s in sections if s.head.kind == heads.DOSAGE]


def _add_identity(graph: Graph, source: ClinicalSource, title: Span) -> None:
    found = [
        (pb.CLINICAL_KIND_STANDARD_NUMBER, identity.standard_number(source)),
        (pb.CLINICAL_KIND_VERSION, identity.version(source, title)),
        *((pb.CLINICAL_KIND_DATE, date) for date in identity.dates(source)),
    ]
    for kind, each in found:
        if each:
            graph.stated(graph.root, kind, each.value, each.evidence, {"role": each.role})


def _add_dose(graph: Graph, source: ClinicalSource, dose: Dose, said: dict[str, str]) -> None:
    drug = graph.drug(dose.drug)
    amount = "–".join(filter(None, [said["amount"], said.get("amount_max")]))
    unit = "/".join(filter(None, [said["unit"], said.get("per")]))
    node = graph.node(pb.CLINICAL_KIND_DOSE, f"{amount} {unit}", dose.quantity, said)
    sentence = source.around(dose.quantity)
    places = [sentence, None if sentence.covers(dose.drug) else dose.drug, dose.header]
    graph.edge(drug, node, pb.CLINICAL_RELATION_HAS_DOSE, *filter(None, places))
