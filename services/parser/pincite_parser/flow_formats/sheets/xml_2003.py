"""Excel 2003 XML (SpreadsheetML), which many systems export under the name ".xls"."""

from collections.abc import Iterator

from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import Element, integer, is_true, local_name
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.sheets.display import EPOCHS, LOCAL_FORMATS, displayed_text
from pincite_parser.flow_formats.sheets.workbook import (
    HIDING_CODE,
    MAX_COLUMNS,
    MAX_ROWS,
    CellStyle,
    TextRun,
    Workbook,
    Worksheet,
)

_NAMED_FORMATS = {
    "General Number": "General", "General Date": LOCAL_FORMATS[22], "Short Date": LOCAL_FORMATS[14],
    "Medium Date": LOCAL_FORMATS[14], "Long Date": LOCAL_FORMATS[31], "Long Time": "h:mm:ss",
    "Medium Time": "h:mm AM/PM", "Short Time": "h:mm", "Fixed": "0.00", "Standard": "#,##0.00",
    "Currency": LOCAL_FORMATS[7], "Euro Currency": '"€"#,##0.00', "Percent": "0.00%",
    "Scientific": "General", "Yes/No": '"Yes";"Yes";"No"', "On/Off": '"On";"On";"Off"',
    "True/False": '"True";"True";"False"',
}  # fmt: skip
_RUNNING = {"Header": NoiseKind.NOISE_KIND_HEADER, "Footer": NoiseKind.NOISE_KIND_FOOTER}
_WHITE = "#FFFFFF"

Settings = dict[str, str]


def read_xml_workbook(root: Element, context: FlowContext) -> Content:
    book, styles = Workbook(context), _styles(root)
    for source in root.iterchildren("{*}Worksheet"):
        is_hidden = "Hidden" in source.findtext("{*}WorksheetOptions/{*}Visible", "")
        sheet = book.add_sheet(_settings(source).get("Name", ""), is_hidden=is_hidden)
        _add_cells(book, sheet, source, styles)
        looks = (x.get("Style", "") for x in source.iterfind(".//{*}Condition/{*}Format"))
        sheet.has_undecided_formats = any("text-line-through:single" in x for x in looks)
        for name, kind in _RUNNING.items():
            for running in source.iterfind(f"{{*}}WorksheetOptions/{{*}}PageSetup/{{*}}{name}"):
                book.add_running_text(kind, _settings(running).get("Data", ""))
    return book.content()


def _add_cells(
    book: Workbook, sheet: Worksheet, source: Element, styles: dict[str, CellStyle]
) -> None:
    columns: dict[int, str] = {}
    for cols, _, settings in _placed(source.iterfind("{*}Table/{*}Column"), "Span", MAX_COLUMNS):
        columns |= dict.fromkeys(cols, settings.get("StyleID", ""))
        sheet.hidden_cols.update(cols if is_true(settings.get("Hidden")) else ())
    for rows, line, of_row in _placed(source.iterfind("{*}Table/{*}Row"), "Span", MAX_ROWS):
        if is_true(of_row.get("Hidden")):
            sheet.hidden_rows.add(rows.start)
        for cols, cell, own in _placed(line.iterchildren("{*}Cell"), "MergeAcross", MAX_COLUMNS):
            position = rows.start, cols.start
            name = own.get("StyleID") or of_row.get("StyleID") or columns.get(cols.start)
            style = styles.get(name or "Default", CellStyle())
            if runs := list(_runs(cell, style)):
                book.write(sheet, position, runs)
                sheet.lacks_results |= runs[0][0] == own.get("Formula")
                sheet.spans[position] = max(integer(own.get("MergeDown")), 0) + 1, len(cols) or 1
            for comment in cell.iterchildren("{*}Comment"):
                book.set_aside(NoiseKind.NOISE_KIND_COMMENT, "".join(comment.itertext()))


def _placed(
    elements: Iterator[Element], further: str, limit: int
) -> Iterator[tuple[range, Element, Settings]]:
    """The places of rows, columns or cells. Each follows the last, unless it has an index."""
    following = 0
    for element in elements:
        settings = _settings(element)
        first = max(integer(settings.get("Index")) - 1, following)
        following = first + 1 + min(max(integer(settings.get(further)), 0), limit)
        yield range(first, min(following, limit)), element, settings


def _runs(cell: Element, style: CellStyle) -> Iterator[TextRun]:
    data = cell.find("{*}Data")
    kind, value = ("", "") if data is None else (_settings(data).get("Type"), data.text or "")
    if kind in ("Number", "DateTime") and value:
        yield displayed_text(value, style.code, EPOCHS[0]), style
    elif kind == "Boolean":
        yield "TRUE" if is_true(value) else "FALSE", style
    elif data is not None and (value or len(data)):
        yield from _rich_text(data, style)
    elif kind != "String" and (formula := _settings(cell).get("Formula")):
        yield formula, style


def _rich_text(element: Element, style: CellStyle) -> Iterator[TextRun]:
    name = local_name(element)
    style = style._replace(
        is_struck=style.is_struck or name == "S", is_raised=style.is_raised or name == "Sup"
    )
    yield element.text or "", style
    for part in element:
        yield from _rich_text(part, style)
        yield part.tail or "", style


def _styles(root: Element) -> dict[str, CellStyle]:
    merged: dict[str, Settings] = {}
    for style in root.iterfind("{*}Styles/{*}Style"):
        names = _settings(style)
        own = {f"{local_name(p)}.{key}": v for p in style for key, v in _settings(p).items()}
        merged[names.get("ID", "")] = merged.get(names.get("Parent", "Default"), {}) | own
    return {name: _style(settings) for name, settings in merged.items()}


def _style(settings: Settings) -> CellStyle:
    code = settings.get("NumberFormat.Format", "General")
    colors = settings.get("Font.Color", ""), settings.get("Interior.Color", _WHITE)
    return CellStyle(
        code=_NAMED_FORMATS.get(code, code),
        font=settings.get("Font.FontName", ""),
        is_struck=is_true(settings.get("Font.StrikeThrough")),
        is_raised=settings.get("Font.VerticalAlign") == "Superscript",
        is_unseen=code == HIDING_CODE or all(color.upper() == _WHITE for color in colors),
    )


def _settings(element: Element) -> Settings:
    """An element's attributes, which exporters write with or without their prefix."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}
