"""What floats over an XLSX sheet: text boxes, pictures, charts, objects, tick boxes and notes."""

from collections.abc import Iterator

from lxml import etree

from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import Archive, Element, check_tags, integer
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.drawings import Drawings
from pincite_parser.flow_formats.drawings.text import words_in
from pincite_parser.flow_formats.sheets.workbook import (
    MAX_ROWS,
    CellStyle,
    Position,
    Workbook,
    Worksheet,
)
from pincite_parser.flow_formats.sheets.xlsx_styles import text_runs

_AT_THE_END = (MAX_ROWS, 0)
_TICKED = ("Checkbox", "Radio")


def add_drawings(
    book: Workbook,
    sheet: Worksheet,
    archive: Archive,
    part: str,
    source: Element,
    context: FlowContext,
) -> None:
    for kind, name in archive.relationships(part).values():
        if archive.is_accounted_for(name):
            continue
        if kind == "comments":
            for comment in archive.xml(name).iterfind("{*}commentList/{*}comment/{*}text"):
                text = "".join(text for text, _ in text_runs(comment, CellStyle()))
                book.set_aside(NoiseKind.NOISE_KIND_COMMENT, text)
        elif kind == "drawing" and sheet.is_hidden:
            book.set_aside(NoiseKind.NOISE_KIND_HIDDEN, words_in(archive.xml(name)))
        elif kind == "drawing":
            drawings = Drawings(archive, name, context, book.extras)
            for anchor in archive.xml(name):
                if anchor.find(".//{*}compatExt") is None:  # or it is a control's stand-in
                    context.count(len(words_in(anchor)))
                    sheet.drawings.append((_corner(anchor), drawings.blocks(anchor)))
        elif kind == "vmlDrawing":
            for corner, text in _controls(archive.read(name)):
                if not sheet.is_hidden:
                    sheet.drawings.append((corner, book.text_box([(text, CellStyle())])))
    for objects in () if sheet.is_hidden else source.iterchildren("{*}oleObjects"):
        blocks = Drawings(archive, part, context, book.extras).blocks(objects)
        sheet.drawings.append((_AT_THE_END, blocks))


def _corner(anchor: Element) -> Position:
    corner = next(anchor.iter("{*}from"), None)
    if corner is None:
        return _AT_THE_END
    return integer(corner.findtext("{*}row")), integer(corner.findtext("{*}col"))


def _controls(vml: bytes) -> Iterator[tuple[Position, str]]:
    """The captions of a form's controls, each with its tick. Excel's VML is not well formed."""
    check_tags(vml)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True)
    root = etree.fromstring(vml.replace(b"<br>", b"\n") or b"<xml/>", parser)
    for data in () if root is None else root.iter("{*}ClientData"):
        shape, kind = data.getparent(), data.get("ObjectType")
        if shape is None or kind in ("Note", "Button"):
            continue
        caption = " ".join("".join(b.itertext()) for b in shape.iter("{*}textbox")).split()
        tick = (
            ["☑" if integer(data.findtext("{*}Checked")) == 1 else "☐"] if kind in _TICKED else []
        )
        # The anchor lists a column, an offset, a row and an offset, for each of two corners.
        col, _, row, *_ = map(integer, [*data.findtext("{*}Anchor", "").split(","), "", ""])
        yield (row, col), " ".join([*tick, *caption])
