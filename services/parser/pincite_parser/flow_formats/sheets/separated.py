"""CSV, with any of the usual separators."""

import csv
import re

from pincite.v1.content_pb2 import Content
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.separators import DECLARATION, rows_of, separator_of
from pincite_parser.flow_formats.sheets.workbook import Workbook, check_cells
from pincite_parser.refusals import corrupt

# How exporters stop Excel from reading a long number or a leading zero as a number.
_GUARDED = re.compile(r'="(.*)"')


def read_separated(text: str, context: FlowContext) -> Content:
    separator = separator_of(text) or ","
    check_cells(text.count(separator))
    if declared := DECLARATION.match(text):
        text = text[declared.end() :]
    book = Workbook(context)
    try:
        book.add_sheet("", is_hidden=False).texts = {
            (row, col): guarded[1] if (guarded := _GUARDED.fullmatch(value)) else value
            for row, values in enumerate(rows_of(text, separator))
            for col, value in enumerate(values)
            if value
        }
    except csv.Error as error:
        raise corrupt("a quotation mark in it is never closed") from error
    return book.content()
