"""All the doses of a document, in prose and in tables, each with what qualifies it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.values import Found, Span
from pincite_structurer.clinical.dose_tables import table_doses
from pincite_structurer.clinical.doses import Dose, Pharmacy, topics_of
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.lines import Line
from pincite_structurer.clinical.quantities import Quantities
from pincite_structurer.clinical.regimens import describe
from pincite_structurer.clinical.source import ClinicalSource

Leaflet = tuple[Span, Sequence[Span]]
"""A leaflet's title, which names its drug, and its sections on dosage."""


class Prescription(NamedTuple):
    dose: Dose
    attributes: dict[str, str]


def find_prescriptions(
    source: ClinicalSource, lines: Sequence[Line], drugs: Found[Drug], leaflet: Leaflet | None
) -> list[Prescription]:
    quantities = Quantities(source)
    pharmacy = Pharmacy(source, drugs, quantities.find())
    topics = (
        _leaflet_topics(pharmacy, lines, leaflet)
        if leaflet
        else zip(lines, topics_of(pharmacy, lines), strict=True)
    )
    tables = {table.start: table for table in source.body.tables}
    unread = Found(Span(table.start, table.end) for table in source.body.tables)
    doses: list[Dose] = []
    for line, topic in topics:
        if source.is_all("references", line.words):
            break
        if not (table := unread.at(line.start)):
            doses += pharmacy.doses_in(line.words, topic)
        elif table.start in tables:
            doses += table_doses(tables.pop(table.start), pharmacy, quantities, topic)
    return list(map(Prescription, doses, describe(doses, pharmacy)))


def _leaflet_topics(
    pharmacy: Pharmacy, lines: Sequence[Line], leaflet: Leaflet
) -> Iterator[tuple[Line, Drug | None]]:
    """Elsewhere in a leaflet, an amount is a tablet's content, an overdose or an animal's."""
    title, sections = leaflet
    drug = pharmacy.drugs.first(title.start, title.end)
    dosage = Found(sections)
    return ((line, drug) for line in lines if dosage.at(line.start))
