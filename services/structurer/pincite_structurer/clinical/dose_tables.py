"""Extracts doses from tables, where the head of a column says what its amounts are."""

from collections.abc import Iterator
from itertools import groupby

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Cell, Table
from pincite_structurer.clinical.doses import Dose, DoseExtractor
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.quantities import Quantities


def table_doses(
    table: Table, extractor: DoseExtractor, quantities: Quantities, topic: Drug | None
) -> Iterator[Dose]:
    source = extractor.source
    headers = {
        col: _span(cell)
        for cell in table.cells
        if not cell.row and not extractor.quantities.within(cell.start, cell.end)
        for col in range(cell.col, cell.col + cell.col_span)
    }
    row_drug, last_row = None, -1
    for row, cells in groupby(table.cells, key=lambda cell: cell.row):
        if row > last_row:
            row_drug = None
        for cell in cells:
            header = headers.get(cell.col) if row else None
            if header and source.has("no_dose_column", header):
                continue
            drug = row_drug or (extractor.alone_in(header) if header else None) or topic
            bare = quantities.in_cell(source.bare(cell.start, cell.end), header) if header else None
            if drug and bare and bare.is_sure:
                yield Dose(drug, bare, header)
            for dose in extractor.doses_in(_span(cell), drug):
                yield dose._replace(header=header)
            if named := extractor.alone_in(_span(cell)):
                row_drug, last_row = named, row + cell.row_span - 1
            elif header and source.has("drug_column", header):
                row_drug = topic = None  # it names a drug that is not known, or several


def _span(cell: Cell) -> Span:
    return Span(cell.start, cell.end)
