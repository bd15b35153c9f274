"""Collects a document's doses, in prose and in tables, each with what qualifies it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.dose_tables import table_doses
from pincite_structurer.clinical.doses import Dose, DoseExtractor
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.lines import ClinicalLine
from pincite_structurer.clinical.quantities import Quantities
from pincite_structurer.clinical.regimens import describe
from pincite_structurer.clinical.source import ClinicalSource

Leaflet = tuple[Span, Sequence[Span]]
"""A leaflet's title, which names its drug, and its sections on dosage."""


class Prescription(NamedTuple):
    dose: Dose
    attributes: dict[str, str]


def find_prescriptions(
    source: ClinicalSource,
    lines: Sequence[ClinicalLine],
    drugs: Found[Drug],
    leaflet: Leaflet | None,
) -> list[Prescription]:
    quantities = Quantities(source)
    extractor = DoseExtractor(source, drugs, quantities.find(drugs))
    topics = _leaflet_topics(extractor, lines, leaflet) if leaflet else _topics(extractor, lines)
    tables = {table.start: table for table in source.tables}
    tabulated = Found(Span(table.start, table.end) for table in source.tables)
    doses: list[Dose] = []
    for line, topic in topics:
        if source.is_all("references", line.words):
            break
        if not (table := tabulated.at(line.start)):
            found = extractor.doses_in(line.words, topic)
            doses += (dose._replace(header=_patients(source, dose.quantity)) for dose in found)
        elif table.start in tables:
            doses += table_doses(tables.pop(table.start), extractor, quantities, topic)
    return list(map(Prescription, doses, describe(doses, extractor)))


def _topics(
    extractor: DoseExtractor, lines: Sequence[ClinicalLine]
) -> Iterator[tuple[ClinicalLine, Drug | None]]:
    """Each line with the drug that a heading above it names, until another drug or heading."""
    source = extractor.source
    topic: Drug | None = None
    for line in lines:
        yield line, topic
        drugs = extractor.given(line.start, line.end)
        is_title = line.is_title(source) and not extractor.quantities.within(line.start, line.end)
        is_new = (line.marks or is_title) and not source.match(
            "dose_label", line.words.start, line.end
        )
        if is_title and (named := extractor.alone_in(line.words)):
            topic = named
        elif topic and (is_new or any(source.words(d) != source.words(topic) for d in drugs)):
            topic = None


def _leaflet_topics(
    extractor: DoseExtractor, lines: Sequence[ClinicalLine], leaflet: Leaflet
) -> Iterator[tuple[ClinicalLine, Drug | None]]:
    """Pairs a leaflet's dosage lines with its drug. Amounts elsewhere in it are not doses."""
    title, sections = leaflet
    drug = extractor.drugs.first(title.start, title.end)
    if drug is None and (named := extractor.source.match("leaflet_drug", title.start, title.end)):
        drug = Drug(*named.span(named.lastindex or 0))
    dosage = Found(sections)
    return ((line, drug) for line in lines if dosage.at(line.start))


def _patients(source: ClinicalSource, place: Span) -> Span | None:
    """The nearest title above that says whom its clause is for, such as 儿童."""
    path = reversed(source.outline.path_at(place.start))
    titles = (source.bare(c.start, c.text_start) for c in path if c.text_start <= place.start)
    return next((title for title in titles if source.has("group_of_patients", title)), None)
