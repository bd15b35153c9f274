"""Divides a sheet into its tables and the titles and notes around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pincite.v1.content_pb2 import FlowBlock
from pincite_parser.flow_formats.tables import GridCell, paragraph, table_blocks

# A title or a line of particulars fills less than this share of the columns that its table does.
_MIN_HEADER_FILL = 0.5
_LABELLED = re.compile(r"[^\d:：\n]{1,24}(?:：|: |:$)")
_FIGURE = re.compile(r"[-(¥￥$€£ ]{0,3}\d[\d,. ]*[%)]?")

Row = list[GridCell]


def sheet_blocks(cells: list[GridCell]) -> list[FlowBlock]:
    """The blocks of a sheet's filled cells, which are given by row and then by column."""
    return [block for rows in _sections(cells) for block in _blocks(rows)] if cells else []


def _sections(cells: list[GridCell]) -> list[list[Row]]:
    """Splits a sheet into tables at empty rows that a title or a new header follows."""
    sections: list[list[Row]] = [[]]
    bottom, has_figures = 0, False
    for number, group in groupby(cells, key=lambda cell: cell.row):
        row = list(group)
        is_wordy = not any(_FIGURE.fullmatch(cell.text) for cell in row)
        if number > bottom and has_figures and is_wordy:
            sections.append([])
            has_figures = False
        sections[-1].append(row)
        has_figures = has_figures or (len(row) > 1 and not is_wordy)
        bottom = max(bottom, *(cell.row + cell.row_span for cell in row))
    return sections


def _blocks(rows: list[Row]) -> Iterator[FlowBlock]:
    widest = max(map(len, rows))
    tabular = [index for index, row in enumerate(rows) if _is_tabular(row)]
    headers = (index for index in tabular if _breadth(rows[index]) >= widest * _MIN_HEADER_FILL)
    first = next(headers, None)
    if first is None:
        yield from _prose(rows)
        return
    last = tabular[-1]
    columns = {cell.col for cell in rows[first][1:]}
    # A total, or the rest of a merged range, may stand alone in its row.
    while last + 1 < len(rows) and rows[last + 1][0].col in columns:
        if _LABELLED.match(rows[last + 1][0].text):
            break
        last += 1
    yield from _prose(rows[:first])
    yield from table_blocks([cell for row in rows[first : last + 1] for cell in row])
    yield from _prose(rows[last + 1 :])


def _breadth(row: Row) -> int:
    """The columns that a row fills, counting a header's merged cells in full."""
    is_header = any(cell.row_span > 1 for cell in row) or all(cell.col_span > 1 for cell in row)
    return sum(cell.col_span for cell in row) if is_header else len(row)


def _is_tabular(row: Row) -> bool:
    return len(row) > 1 and not _LABELLED.match(row[0].text)


def _prose(rows: Sequence[Row]) -> Iterator[FlowBlock]:
    for row in rows:
        if len(row) == 1:
            yield from row[0].as_blocks()
        else:
            yield paragraph("\t".join(cell.text.replace("\n", " ") for cell in row))
