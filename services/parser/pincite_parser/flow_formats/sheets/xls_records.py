"""The records of an XLS file that xlrd passes over: shapes, pictures, charts and print headers.

The layouts are those of [MS-XLS] 2.4 and [MS-ODRAW] 2.2.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.pictures import UNCROPPED, Crop, crop_from
from pincite_parser.flow_formats.sheets.workbook import Position
from pincite_parser.refusals import unsupported

_BOF, _EOF, _CONTINUE, _SHEET = 0x809, 0x0A, 0x3C, 0x85
_DRAWING_GROUP, _DRAWING, _OBJECT, _TEXT, _SERIES_TEXT = 0xEB, 0xEC, 0x5D, 0x1B6, 0x100D
_NAME, _LINK, _NOTE_PLACE, _LOCK, _NO_RECORD = 0x18, 0x1B8, 0x1C, 0x2F, 0x7FFF
_EXCEL_97 = 0x600  # the version in a BOF
_RUNNING = {0x14: NoiseKind.NOISE_KIND_HEADER, 0x15: NoiseKind.NOISE_KIND_FOOTER}
_PAINTERS = (0x1B0, 0xE9, 0xB0, 0x872)  # conditional formats, a backdrop, a pivot table, a list
# Types of object.
_TEXT_BOX, _BUTTON, _PICTURE, _TICK_BOX, _OPTION, _NOTE = 6, 7, 8, 11, 12, 25
_CONDITION = 0x1B1
_HAS_NUMBER_FORMAT, _HAS_FONT, _STRIKEOUT = 1 << 25, 1 << 26, 0x80
_TICK_STATE = 0x12
# OfficeArt's records, and a shape's properties.
_SHAPE, _STORED_PICTURE, _PROPERTIES, _ANCHOR, _CLIENT_DATA = 0xF004, 0xF007, 0xF00B, 0xF010, 0xF011
_WORD_ART, _PICTURE_NUMBER, _FLAGS = 0xC0, 0x104, 0x3BF
_CROPS = (0x102, 0x100, 0x103, 0x101)  # left, top, right and bottom, in 65,536ths
_IS_HIDDEN = 0x20002  # the flag, and the bit that says it is set


@dataclass
class Shape:
    start: Position = (0, 0)
    end: Position = (0, 0)
    text: str = ""
    fonts: list[tuple[int, int]] = field(default_factory=list)
    tick: str = ""
    picture: bytes | None = None
    crop: Crop = UNCROPPED
    is_hidden: bool = False
    is_unread: bool = False
    """It is a text box or a picture of Excel 95 or before."""


@dataclass
class SheetRecords:
    shapes: list[Shape] = field(default_factory=list)
    running: list[tuple[NoiseKind.ValueType, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    chart_words: list[str] = field(default_factory=list)
    is_painted: bool = False
    """Something other than a cell's own fill may lie behind white text."""
    may_strike: bool = False
    """A conditional format strikes cells out."""


Record = tuple[int, list[bytes]]
"""Its type, and its data with that of the records that continue it."""


def cells_only(stream: bytes) -> bytes:
    """The stream with the records that xlrd need not read, and often trips on, made unknown."""
    passed_over = {_NAME, _LINK, *((_NOTE_PLACE, _OBJECT, _TEXT) if _is_modern(stream) else ())}
    copy, at = bytearray(stream), 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind == _LOCK and not _is_modern(stream):
            raise unsupported("locked workbooks of Excel 95 or before")
        if kind in passed_over:
            struct.pack_into("<H", copy, at, _NO_RECORD)
        at += 4 + size
    return bytes(copy)


def read_records(stream: bytes) -> dict[int, SheetRecords]:
    """By the number of the worksheet."""
    is_modern = _is_modern(stream)
    opening = list(_substream(stream, 0))
    group = b"".join(piece for kind, data in opening if kind == _DRAWING_GROUP for piece in data)
    pictures = [_picture(data) for kind, _, data in _office_art(group) if kind == _STORED_PICTURE]
    entries = (data[0] for kind, data in opening if kind == _SHEET)
    starts = [_number(entry, 0, 4) for entry in entries if entry[5:6] == b"\0"]
    read = {at: _sheet(stream, at, pictures, is_modern) for at in dict.fromkeys(starts or [0])}
    return {number: read[start] for number, start in enumerate(starts or [0])}


def _is_modern(stream: bytes) -> bool:
    return _number(stream, 0) == _BOF and _number(stream, 4) >= _EXCEL_97


def _sheet(stream: bytes, start: int, pictures: list[bytes], is_modern: bool) -> SheetRecords:
    sheet, drawing, depth = SheetRecords(), bytearray(), 0
    objects: list[tuple[int, Shape]] = []
    for kind, (data, *more) in _substream(stream, start):
        depth += (kind == _BOF) - (kind == _EOF)
        sheet.is_painted |= kind in _PAINTERS
        sheet.may_strike |= kind == _CONDITION and _strikes(data)
        if not is_modern:
            if kind == _OBJECT and _number(data, 4) in (_TEXT_BOX, _PICTURE):
                sheet.shapes.append(Shape(is_unread=True))
        elif depth > 1:  # inside a chart
            if kind == _SERIES_TEXT:
                sheet.chart_words.append(_string(data[3:]))
        elif kind in _RUNNING:
            sheet.running.append((_RUNNING[kind], _string(data[2:])))
        elif kind == _DRAWING:
            drawing += b"".join([data, *more])
        elif kind == _OBJECT:
            objects.append((_number(data, 4), Shape(tick=_tick(data))))
            drawing += b"".join(more)
        elif kind == _TEXT and objects:
            drawing += _read_text(objects[-1][1], data, more)
    # The nth shape that has client data is the nth object.
    for found, records in zip_longest(objects, _shapes(bytes(drawing))):
        if found and found[0] == _NOTE:
            sheet.notes.append(found[1].text)
        elif found and found[0] != _BUTTON:
            _place(found[1], records or {}, pictures)
            sheet.shapes.append(found[1])
    sheet.is_painted |= bool(sheet.shapes)
    return sheet


def _strikes(condition: bytes) -> bool:
    """Whether a conditional format has a font with a line through it ([MS-XLS] DXFN)."""
    parts, at = _number(condition, 6, 4), 12
    if parts & _HAS_NUMBER_FORMAT:
        at += _number(condition, at) if _number(condition, 10) & 1 else 2
    style, unchanged = _number(condition, at + 68, 4), _number(condition, at + 88, 4)
    return bool(parts & _HAS_FONT and style & ~unchanged & _STRIKEOUT)


def _substream(stream: bytes, at: int) -> Iterator[Record]:
    """The records from a BOF to its EOF, those of the charts between them included."""
    record: Record = (0, [b""])
    depth = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        data, at = stream[at + 4 : at + 4 + size], at + 4 + size
        if kind == _CONTINUE:
            record[1].append(data)
            continue
        yield record
        record = kind, [data]
        depth += (kind == _BOF) - (kind == _EOF)
        if kind == _EOF and depth <= 0:
            return


def _read_text(shape: Shape, head: bytes, more: list[bytes]) -> bytes:
    """Reads a shape's text and then its fonts. Returns what follows, which is drawing again."""
    pieces, fonts = iter(more), b""
    while len(shape.text) < _number(head, 10) and (piece := next(pieces, None)):
        shape.text += _string(piece)
    while len(fonts) < _number(head, 12) and (piece := next(pieces, None)):
        fonts += piece
    shape.fonts = [(_number(fonts, at), _number(fonts, at + 2)) for at in range(0, len(fonts), 8)]
    return b"".join(pieces)


def _tick(data: bytes) -> str:
    if _number(data, 4) not in (_TICK_BOX, _OPTION):
        return ""
    at = 0
    while at < len(data) and _number(data, at) != _TICK_STATE:
        at += 4 + _number(data, at + 2)
    return "☑ " if _number(data, at + 4) == 1 else "☐ "


def _office_art(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each record's type, instance and data. A container has no data: its children follow it."""
    at = 0
    while at + 8 <= len(data):
        options, kind, size = struct.unpack_from("<HHI", data, at)
        size = 0 if options & 0xF == 0xF else size
        yield kind, options >> 4, data[at + 8 : at + 8 + size]
        at += 8 + size


def _shapes(drawing: bytes) -> Iterator[dict[int, tuple[int, bytes]]]:
    records: dict[int, tuple[int, bytes]] = {}
    anchor = (0, b"")  # a group's members stand where it does
    for kind, instance, data in _office_art(drawing):
        if kind == _SHAPE:
            records = {}
        records[kind] = instance, data
        anchor = records.get(_ANCHOR, anchor)
        if kind == _CLIENT_DATA:
            yield records | {_ANCHOR: anchor}


def _place(shape: Shape, records: dict[int, tuple[int, bytes]], pictures: list[bytes]) -> None:
    _, anchor = records.get(_ANCHOR, (0, b""))
    shape.start = _number(anchor, 6), _number(anchor, 2)
    shape.end = _number(anchor, 14), _number(anchor, 10)
    count, data = records.get(_PROPERTIES, (0, b""))
    values, at = {}, 6 * count
    for entry in range(0, 6 * count, 6):
        key, value = _number(data, entry), _number(data, entry + 2, 4)
        values[key & 0x3FFF] = value
        if key & 0x8000:  # the value is the length of data that follows the table
            if key & 0x3FFF == _WORD_ART:
                shape.text = data[at : at + value].decode("utf-16-le", "replace").strip("\0")
            at += value
    shape.is_hidden = values.get(_FLAGS, 0) & _IS_HIDDEN == _IS_HIDDEN
    if number := values.get(_PICTURE_NUMBER):
        shape.picture = pictures[number - 1] if number <= len(pictures) else b""
        cuts = (values.get(side, 0) for side in _CROPS)
        shape.crop = crop_from([cut / 65_536 if cut < 1 << 31 else 0 for cut in cuts])


def _picture(entry: bytes) -> bytes:
    """The picture file in an entry of the store, after its name, one or two ids and a tag."""
    record = entry[36 + _number(entry, 33, 1) :]
    ids = 2 if _number(record, 0) >> 4 & 1 else 1
    return record[8 + 16 * ids + 1 :]


def _string(data: bytes) -> str:
    """Characters after the byte that says how wide they are."""
    return data[1:].decode("utf-16-le" if _number(data, 0, 1) & 1 else "latin-1", "replace")


def _number(data: bytes, at: int, size: int = 2) -> int:
    """0 past the end, so that a short record spoils only itself."""
    return int.from_bytes(data[at : at + size], "little")
