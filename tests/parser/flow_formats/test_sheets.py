from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment

from pincite.v1.document_pb2 import Format, NoiseKind
from pincite_parser.flow_formats.sheets.display import displayed
from tests.support.office import grids, noise, read, texts

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
EPOCH = datetime(1899, 12, 30)
ROWS = [["品名", "数量", "金额"], ["螺栓", "3", "1,200.50"], ["垫片", "40", "88.00"]]
CLEAN = [[(r, c, 1, 1, text) for r, row in enumerate(ROWS) for c, text in enumerate(row)]]


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book, folder):
    book.save(folder / "a.xlsx")
    return read(folder / "a.xlsx")


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (13800001111, "General", "13800001111"),
        (1234.5, '"¥"#,##0.00', "¥1,234.50"),
        (-1234.5, "[$€-407]#,##0.00", "-€1,234.50"),
        (-5, "#,##0.00_);[Red](#,##0.00)", "(5.00)"),
        (0, '_ * #,##0.00_ ;_ * -#,##0.00_ ;_ * "-"??_ ;_ @_ ', "-"),
        (2.675, "0.00", "2.68"),
        (0.13, "0%", "13%"),
        (0.5, "#.##", ".5"),
        (42, "000000", "000042"),
        (13800001111, "000-0000-0000", "138-0000-1111"),
        (1234567, '0!.0,"万"', "123.5万"),
        (2500000, '#,##0.0,,"M"', "2.5M"),
        (5, '[>=60]"及格";"不及格"', "不及格"),
        (10600, '[DBNum2][$-804]General"元整"', "壹万零陆佰元整"),
        (46098, 'yyyy"年"m"月"d"日"', "2026年3月17日"),
        (46098, '[DBNum1][$-804]yyyy"年"m"月"d"日";@', "二〇二六年三月十七日"),
        (46098.5625, "d mmm yyyy h:mm AM/PM", "17 Mar 2026 1:30 PM"),
        (1.5, "[h]:mm", "36:00"),
        (1e30, "yyyy-mm-dd", "1e+30"),
    ],
)
def test_value_is_shown_as_its_format_displays_it(number, code, shown):
    assert displayed(number, code, EPOCH) == shown


@settings(derandomize=True, max_examples=300, database=None)
@given(st.floats(), st.text('0#?.,%;"\\_*[]<>=$-/ymdhsE+@', max_size=12))
def test_any_format_code_gives_text(number, code):
    assert isinstance(displayed(number, code, EPOCH), str)


@settings(derandomize=True, max_examples=100, database=None)
@given(st.integers(-(10**13), 10**13))
def test_money_format_keeps_every_fen(fen):
    shown = displayed(fen / 100, "#,##0.00", EPOCH)
    assert Decimal(shown.replace(",", "")) == Decimal(fen) / 100


def test_title_and_note_stand_apart_from_a_table_with_merged_cells():
    content = read(HARD_CASES / "quote_with_merged_cells.xlsx")
    assert (texts(content)[0], texts(content)[-1]) == ("仓储设备报价单", "本报价三十日内有效。")
    (cells,) = grids(content)
    assert {(1, 0, 3, 1, "一号库"), (8, 0, 1, 4, "合计"), (8, 4, 1, 1, "72735")} <= set(cells)


def test_margins_empty_rows_and_particulars_leave_the_table_as_it_was(tmp_path):
    rows = [[], ["报价单"], ["客户：松溪公司", None, "日期：2026-03-17"], *ROWS[:2], [], ROWS[2]]
    content = saved(workbook([None, *row] for row in rows), tmp_path)
    assert grids(content) == CLEAN
    assert texts(content) == ["报价单", "客户：松溪公司\t日期：2026-03-17"]


def test_two_tables_on_one_sheet_stay_two(tmp_path):
    assert grids(saved(workbook([*ROWS, [], ["备件"], *ROWS]), tmp_path)) == CLEAN * 2


def test_dates_and_uncalculated_formulas_are_not_lost(tmp_path):
    book = workbook([["日期", "合计"], [date(2026, 3, 17), "=1+2"]])
    book.active["A2"].number_format = "mm-dd-yy"
    content = saved(book, tmp_path)
    assert [cell[4] for cell in grids(content)[0][2:]] == ["2026/3/17", "=1+2"]
    assert [part.name for part in content.unread_parts] == ["Sheet"]


def test_hidden_columns_sheets_and_comments_are_noise(tmp_path):
    book = workbook([*row, cost] for row, cost in zip(ROWS, ["成本", 900, 60], strict=True))
    book.active.column_dimensions["D"].hidden = True
    book.active["A2"].comment = Comment("可议价", "")
    secret = book.create_sheet("底价")
    secret.append(["底价", 800])
    secret.sheet_state = "hidden"
    content = saved(book, tmp_path)
    assert grids(content) == CLEAN
    assert noise(content, NoiseKind.NOISE_KIND_HIDDEN) == ["成本", "900", "60", "底价 800"]
    assert noise(content, NoiseKind.NOISE_KIND_COMMENT) == ["可议价"]


def test_xls_gives_displayed_values_and_merged_cells(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("报价")
    for col, text in enumerate(ROWS[0]):
        sheet.write(0, col, text)
    sheet.write_merge(1, 1, 0, 1, "合计")
    sheet.write(1, 2, 1200.5, xlwt.easyxf(num_format_str="#,##0.00"))
    book.save(tmp_path / "a")
    content = read(tmp_path / "a")
    assert content.format == Format.FORMAT_XLS
    assert grids(content)[0][3:] == [(1, 0, 1, 2, "合计"), (1, 2, 1, 1, "1,200.50")]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize(
    ("title", "line_end", "encoding"),
    [("", "\n", "utf-8"), ("三月清单\n\n", "\r\n\r\n", "gb18030"), ("", "\r", "utf-16")],
)
def test_csv_reads_alike_however_it_was_saved(tmp_path, separator, title, line_end, encoding):
    lines = (separator.join(f'"{v}"' if "," in v else v for v in row) for row in ROWS)
    (tmp_path / "a").write_bytes((title + line_end.join(lines)).encode(encoding))
    content = read(tmp_path / "a")
    assert (content.format, grids(content)) == (Format.FORMAT_CSV, CLEAN)


def test_csv_of_one_row_may_have_more_notes_than_rows(tmp_path):
    lines = ["报价单", "九月", "品名,规格,单位,单价", "螺栓,M8,个,0.35", "以上价格含税"]
    (tmp_path / "a").write_text("\n".join(lines), encoding="utf-8")
    assert read(tmp_path / "a").format == Format.FORMAT_CSV


def test_prose_with_a_comma_on_every_line_is_not_csv(tmp_path):
    (tmp_path / "a").write_text("If late, pay.\nIf broken, mend.\nIf lost, replace.\n")
    assert read(tmp_path / "a").format == Format.FORMAT_TEXT


def test_tick_box_in_a_symbol_font_reads_as_it_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "R"
    book.active["A1"].font = openpyxl.styles.Font(name="Wingdings 2")
    book.save(tmp_path / "a.xlsx")
    assert texts(read(tmp_path / "a.xlsx")) == ["☑"]
