"""Puts what the readers find together into one graph."""

from collections.abc import Sequence
from decimal import Decimal

from pincite.text.spans import Span
from pincite.v1 import clinical_pb2 as pb
from pincite_structurer.clinical import heads, identity
from pincite_structurer.clinical.doses import Dose
from pincite_structurer.clinical.drugs import find_drugs
from pincite_structurer.clinical.graph import GraphBuilder
from pincite_structurer.clinical.items import ItemWriter
from pincite_structurer.clinical.lines import ClinicalLine, read_lines
from pincite_structurer.clinical.lists import ListSection, find_sections, places_of
from pincite_structurer.clinical.prescriptions import find_prescriptions
from pincite_structurer.clinical.source import ClinicalSource

GUIDELINE, PROCEDURE = "guideline", "procedure"
CONSENT_FORM, LEAFLET = "consent_form", "drug_leaflet"


def read_graph(source: ClinicalSource) -> pb.ClinicalGraph | None:
    """Builds a document's graph. None for a patient's record or a lab report: they set no rules."""
    lines = read_lines(source)
    title = identity.find_title(source, lines)
    if not lines or (title and not source.packs.pack.genres[title.genre].requires):
        return None
    is_form = title is not None and title.genre == CONSENT_FORM
    kinds = [kind for kind in source.names_under("head") if is_form or kind != heads.FORM_PART]
    sections = find_sections(source, lines, kinds, title.span if title else None)
    title = title or _untitled(sections, lines[0])
    if title is None:
        return None

    graph = GraphBuilder(source, title.span)
    graph.message.genre = title.genre
    _add_identity(graph, source, title.span)
    drugs = find_drugs(source)
    ItemWriter(graph, source, lines, drugs).write(sections, is_form)
    leaflet = (title.span, _dosage(sections, lines)) if title.genre == LEAFLET else None
    laid_out = places_of(sections, [heads.DEVICES])  # an ampoule on the tray is no dose
    for dose, attributes in find_prescriptions(source, lines, drugs, leaflet):
        if not laid_out.at(dose.quantity.start):
            _add_dose(graph, source, dose, attributes)
    return graph.message


def _untitled(sections: Sequence[ListSection], first_line: ClinicalLine) -> identity.Title | None:
    """Infers the genre from the lists, where the title names none."""
    listed = {section.head.kind for section in sections if section.items}
    if {heads.STEPS, heads.DEVICES} <= listed:
        return identity.Title(PROCEDURE, first_line)
    if listed & {heads.INDICATIONS, heads.CONTRAINDICATIONS, heads.STEPS}:
        return identity.Title(GUIDELINE, first_line)
    return None


def _dosage(sections: Sequence[ListSection], lines: Sequence[ClinicalLine]) -> list[Span]:
    return [Span(lines[s.line].start, s.end) for s in sections if s.head.kind == heads.DOSAGE]


def _add_identity(graph: GraphBuilder, source: ClinicalSource, title: Span) -> None:
    found = [
        (pb.CLINICAL_KIND_STANDARD_NUMBER, identity.standard_number(source)),
        (pb.CLINICAL_KIND_VERSION, identity.version(source, title)),
        *((pb.CLINICAL_KIND_DATE, date) for date in identity.dates(source)),
    ]
    for kind, each in found:
        if each:
            graph.stated(graph.root, kind, each.value, each.evidence, {"role": each.role})


def _add_dose(
    graph: GraphBuilder, source: ClinicalSource, dose: Dose, said: dict[str, str]
) -> None:
    drug = graph.drug(dose.drug)
    amount = "–".join(_grouped(said[name]) for name in ("amount", "amount_max") if name in said)
    unit = "/".join(filter(None, [said["unit"], said.get("per")]))
    node = graph.node(pb.CLINICAL_KIND_DOSE, f"{amount} {unit}", dose.quantity, said)
    sentence = source.in_sentence(dose.quantity)
    places = [sentence, None if sentence.covers(dose.drug) else dose.drug, dose.header]
    graph.edge(drug, node, pb.CLINICAL_RELATION_HAS_DOSE, *filter(None, places))


def _grouped(number: str) -> str:
    """Formats a number with thousands separators, so that a dose's zeros are not misread."""
    return f"{Decimal(number):,f}"
