"""Workbooks in each of Excel's formats, and what they hold beside their cells."""

import io
import struct

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill
from PIL import Image

from pincite.v1 import document_pb2 as pb
from pincite_parser import reading
from tests.support.office import (
    NAMESPACES,
    grids,
    noise,
    read,
    rewritten,
    shape_text,
    texts,
    unread,
    with_parts,
)
from tests.support.pdfs import CHINESE_CLAUSES, paragraph, photograph

ROWS = [["品名", "金额"], ["螺栓", 1200.5], ["垫片", 88]]
SHOWN = ["品名", "金额", "螺栓", "1200.5", "垫片", "88"]
SHEET = "xl/worksheets/sheet1.xml"


def cells(content):
    return [cell[4] for grid in grids(content) for cell in grid]


def xlsx(folder, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    change(book.active)
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def xls(change=lambda sheet: None):
    book = xlwt.Workbook()
    sheet = book.add_sheet("报价", cell_overwrite_ok=True)
    for row, values in enumerate(ROWS):
        for col, value in enumerate(values):
            sheet.write(row, col, value)
    change(sheet)
    return book


def record(kind, data):
    return struct.pack("<HH", kind, len(data)) + data


def art(kind, data, instance=0):
    return struct.pack("<HHI", instance << 4, kind, len(data)) + data


def xls_with_shape(folder, kind, properties=b"", following=b"", group=b""):
    """A bare workbook stream, with one shape that lies below the cells."""
    book = xls()
    anchor = struct.pack("<9H", 0, 0, 0, 5, 0, 8, 0, 50, 0)
    shape = art(0xF004, b"") + art(0xF00B, properties, len(properties) // 6)
    drawing = record(0xEC, shape + art(0xF010, anchor) + art(0xF011, b""))
    drawing += record(0x5D, struct.pack("<4H", 0x15, 18, kind, 1) + bytes(18)) + following
    pieces = (group[at : at + 8000] for at in range(0, len(group), 8000))
    store = b"".join(record(0x3C if n else 0xEB, piece) for n, piece in enumerate(pieces))
    book._Workbook__country_rec = lambda: store
    stream = book.get_biff_data()
    (folder / "a").write_bytes(stream[:-4] + drawing + stream[-4:])
    return folder / "a"


def test_struck_row_and_struck_words_leave_an_xlsx_sheet(tmp_path):
    def strike(sheet):
        sheet.append(["打包带", 300])
        sheet["A4"].font = sheet["B4"].font = Font(strike=True)
        old, mark = InlineFont(strike=True), InlineFont(vertAlign="superscript")
        sheet["B3"] = CellRichText(TextBlock(old, "95"), "88", TextBlock(mark, "1"))

    content = read(xlsx(tmp_path, strike))
    assert cells(content) == [*SHOWN[:-1], "88¹"]
    assert noise(content, pb.NOISE_KIND_STRUCK) == ["95", "打包带 300"]


def test_struck_row_and_struck_words_leave_an_xls_sheet(tmp_path):
    def strike(sheet):
        sheet.write(3, 0, "打包带", xlwt.easyxf("font: struck_out on"))
        sheet.write_rich_text(2, 1, [("95", xlwt.easyfont("struck_out on")), ("88", xlwt.Font())])

    xls(strike).save(tmp_path / "a")
    content = read(tmp_path / "a")
    assert (cells(content), noise(content, pb.NOISE_KIND_STRUCK)) == (SHOWN, ["95", "打包带"])


def test_white_cell_is_hidden_unless_it_is_filled(tmp_path):
    def hide(sheet):
        sheet["A1"].font = sheet["D2"].font = Font(color="FFFFFF")
        sheet["A1"].fill = PatternFill("solid", fgColor="003366")
        sheet["D2"], sheet["D3"] = "底价", 600
        sheet["D3"].number_format = ";;;"
        sheet.oddFooter.center.text = "内部资料 &P"

    content = read(xlsx(tmp_path, hide))
    assert (cells(content), noise(content, pb.NOISE_KIND_HIDDEN)) == (SHOWN, ["底价", "600"])
    assert noise(content, pb.NOISE_KIND_FOOTER) == ["内部资料"]


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", b"<fill>", b"<fill/><fill>"),
        (SHEET, b"<sheetView ", b'<sheetView showZeroes="1" '),
        (SHEET, b' r="', b' place="'),
        (SHEET, b' t="n"', b' s="99"'),
        (
            SHEET,
            b"schemas.openxmlformats.org/spreadsheetml/2006",
            b"purl.oclc.org/ooxml/spreadsheetml",
        ),
    ],
)
def test_harmless_oddity_changes_nothing(tmp_path, part, old, new):
    def change(xml):
        assert old in xml
        return xml.replace(old, new)

    assert cells(read(rewritten(xlsx(tmp_path), tmp_path / "b", part, change))) == SHOWN


def test_strict_workbook_spells_its_dates_out(tmp_path):
    def change(xml):
        return xml.replace(b't="n"><v>88<', b't="d"><v>2026-03-17T00:00:00Z<')

    assert cells(read(rewritten(xlsx(tmp_path), tmp_path / "b", SHEET, change)))[-1] == "2026/3/17"


def test_workbook_whose_stream_is_named_book_is_read(tmp_path):
    file = io.BytesIO()
    xls().save(file)
    names = [name.encode("utf-16-le").ljust(64, b"\0") for name in ("Workbook", "Book")]
    (tmp_path / "a").write_bytes(file.getvalue().replace(names[0] + b"\x12", names[1] + b"\x0a"))
    assert names[1] in (tmp_path / "a").read_bytes()
    assert cells(read(tmp_path / "a")) == SHOWN


def test_xml_workbook_gives_displayed_values_places_and_struck_text(tmp_path):
    (tmp_path / "a.xls").write_bytes(
        """
        <?xml version="1.0" encoding="GBK"?>
        <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
          xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
        <Styles><Style ss:ID="m"><NumberFormat ss:Format="Standard"/></Style></Styles>
        <Worksheet ss:Name="报价"><Table>
        <Row><Cell><Data ss:Type="String">品名</Data></Cell>
          <Cell><Data ss:Type="String">交货日期</Data></Cell>
          <Cell><Data ss:Type="String">金额</Data></Cell></Row>
        <Row><Cell><Data ss:Type="String"><S>垫片</S>螺栓</Data></Cell>
          <Cell><Data ss:Type="DateTime">2026-03-17T00:00:00.000</Data></Cell></Row>
        <Row ss:Hidden="1"><Cell><Data ss:Type="String">成本</Data></Cell></Row>
        <Row><Cell ss:MergeAcross="1"><Data ss:Type="String">合计</Data></Cell>
          <Cell ss:Index="3" ss:StyleID="m"><Data ss:Type="Number">1200.5</Data></Cell></Row>
        </Table></Worksheet></Workbook>""".encode("gbk")
    )
    content = read(tmp_path / "a.xls")
    assert grids(content)[0][3:] == [
        (1, 0, 1, 1, "螺栓"),
        (1, 1, 1, 1, "2026/3/17"),
        (2, 0, 1, 2, "合计"),
        (2, 2, 1, 1, "1,200.50"),
    ]
    assert [item.text for item in content.noise] == ["成本", "垫片"]


def test_text_boxes_and_tick_boxes_follow_the_cells_and_an_unknown_part_is_named(tmp_path):
    anchor = "<x:from><x:col>0</x:col><x:row>5</x:row></x:from>"
    box = f"<x:sp><x:txBody>{shape_text('不含运费。')}</x:txBody></x:sp>"
    tick = '<x:ClientData ObjectType="Checkbox"><x:Anchor>0,0,7</x:Anchor><x:Checked>1</x:Checked>'
    path = with_parts(
        xlsx(tmp_path),
        SHEET,
        boxes=("drawing", f"<x:wsDr {NAMESPACES}><x:anchor>{anchor}{box}</x:anchor></x:wsDr>"),
        ticks=("vmlDrawing", f"<xml {NAMESPACES}><v:shape><v:textbox>含税<br></v:textbox>{tick}"),
        later=("novel", bytes(range(256))),
    )
    content = read(path)
    assert (cells(content), texts(content)) == (SHOWN, ["不含运费。", "☑ 含税"])
    assert unread(content) == [(pb.PART_KIND_UNSPECIFIED, "later")]


@pytest.mark.parametrize(("kind", "is_note"), [(6, False), (25, True)])
def test_xls_text_box_or_note_is_read_whatever_odd_records_follow(tmp_path, kind, is_note):
    head = record(0x1B6, bytes(10) + struct.pack("<HH", 5, 16) + bytes(4))
    text = record(0x3C, b"\1" + "不含运费。".encode("utf-16-le"))
    fonts = record(0x3C, bytes(8) + struct.pack("<Q", 5))
    odd = record(0x1C, bytes(30)) + record(0x1B8, bytes(5))
    content = read(xls_with_shape(tmp_path, kind, following=head + text + fonts + odd))
    assert cells(content) == SHOWN
    assert (noise(content, pb.NOISE_KIND_COMMENT) if is_note else texts(content)) == ["不含运费。"]


def test_scan_in_an_xls_sheet_goes_to_ocr(tmp_path):
    scan, file = photograph(paragraph(CHINESE_CLAUSES)), io.BytesIO()
    scan.save(file, "PNG")
    group = art(0xF007, bytes(36) + art(0xF01E, bytes(17) + file.getvalue(), 0x6E0))
    path = xls_with_shape(tmp_path, 8, struct.pack("<HI", 0x4104, 1), group=group)
    assert [page.HasField("ocr_need") for page in read(path).pages] == [True]
    assert Image.open(io.BytesIO(reading.render(path, 1)[1])).size == scan.size
