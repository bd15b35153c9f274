"""An XLSX workbook's cell styles and strings. What does not bear on the words is passed over."""

import re
from collections.abc import Iterator

from xlrd.formatting import std_format_strings

from pincite_parser.flow_formats.archive import Element, integer, local_name
from pincite_parser.flow_formats.sheets.display import LOCAL_FORMATS
from pincite_parser.flow_formats.sheets.workbook import HIDING_CODE, CellStyle, TextRun

_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[\da-fA-F]{4})_")
_WHITE_INDEXES = ("1", "9")


def cell_styles(root: Element | None, *, is_painted: bool) -> list[CellStyle]:
    """The styles by number. In a painted sheet, white text may stand on a fill of no cell's."""
    if root is None:
        return []
    own = {integer(f.get("numFmtId")): f.get("formatCode", "") for f in _listed(root, "numFmts")}
    codes = {**std_format_strings, **LOCAL_FORMATS, **own}
    fonts, fills = _listed(root, "fonts"), _listed(root, "fills")
    styles = []
    for entry in _listed(root, "cellXfs"):
        code = codes.get(integer(entry.get("numFmtId"))) or "General"
        font, fill = _at(fonts, entry.get("fontId")), _at(fills, entry.get("fillId"))
        is_blank = not is_painted and _is_white(font, "color") and _is_unfilled(fill)
        styles.append(_with_font(CellStyle(code, is_unseen=is_blank or code == HIDING_CODE), font))
    return styles


def concealing_formats(root: Element | None) -> dict[int, CellStyle]:
    """The formats of conditional rules that strike a cell out or hide it, by number."""
    if root is None:
        return {}
    is_bare = all(_is_unfilled(fill) for fill in _listed(root, "fills") if not _is_reserved(fill))
    looks = {}
    for number, entry in enumerate(_listed(root, "dxfs")):
        font, codes = entry.find("{*}font"), [x.get("formatCode") for x in entry.iter("{*}numFmt")]
        is_blank = is_bare and _is_white(font, "color") and entry.find("{*}fill") is None
        look = _with_font(CellStyle(is_unseen=is_blank or HIDING_CODE in codes), font)
        if look.is_struck or look.is_unseen:
            looks[number] = look
    return looks


def _is_reserved(fill: Element) -> bool:
    """Every workbook lists this fill, whether or not a cell has it."""
    return any(part.get("patternType") == "gray125" for part in fill)


def text_runs(string: Element, style: CellStyle) -> Iterator[TextRun]:
    """A shared or inline string. A run that has a font of its own takes none of the cell's."""
    for part in string:
        name = local_name(part)
        if name == "t":
            yield unescaped(part.text or ""), style
        elif name == "r":
            font = part.find("{*}rPr")
            is_unseen = style.code == HIDING_CODE or (style.is_unseen and _is_white(font, "color"))
            own = style if font is None else _with_font(CellStyle(is_unseen=is_unseen), font)
            yield unescaped(part.findtext("{*}t", "")), own


def unescaped(text: str) -> str:
    """Excel writes a control character as _x000D_."""
    if "_x" not in text:
        return text
    return _ESCAPE.sub(lambda found: _printable(chr(int(found[1], 16))), text)


def _printable(character: str) -> str:
    return character if character >= " " or character in "\t\n" else ""


def _listed(root: Element, name: str) -> list[Element]:
    return root.findall(f"{{*}}{name}/*")


def _at(elements: list[Element], number: str | None) -> Element | None:
    index = integer(number)
    return elements[index] if 0 <= index < len(elements) else None


def _with_font(style: CellStyle, font: Element | None) -> CellStyle:
    settings = {} if font is None else {local_name(each): each.get("val", "1") for each in font}
    return style._replace(
        font=settings.get("name") or settings.get("rFont", ""),
        is_struck=settings.get("strike", "0") not in ("0", "false"),
        is_raised=settings.get("vertAlign") == "superscript",
    )


def _is_white(parent: Element | None, name: str) -> bool:
    color = None if parent is None else parent.find(f"{{*}}{name}")
    if color is None or color.get("tint", "0").startswith("-"):
        return False
    is_named = color.get("theme") == "0" or color.get("indexed") in _WHITE_INDEXES
    return is_named or color.get("rgb", "").upper().endswith("FFFFFF")


def _is_unfilled(fill: Element | None) -> bool:
    if fill is None or not len(fill):
        return True
    pattern = fill[0].get("patternType", "none") if local_name(fill[0]) == "patternFill" else ""
    return pattern == "none" or (pattern == "solid" and _is_white(fill[0], "fgColor"))
