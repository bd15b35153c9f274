"""Playbooks as workbooks."""

import json
from datetime import date
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from pincite.v1.playbooks_pb2 import PlaybookSource
from pincite_structurer.authoring.checking import check
from pincite_structurer.authoring.trees import tree_of
from pincite_structurer.authoring.workbook_reader import read_workbook
from pincite_structurer.authoring.workbook_writer import write_workbook
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.playbook_schema import Playbook
from tests.support.failures import refusal

PACKS = builtin_packs()
AWKWARD = st.lists(
    st.sampled_from([*"=+@ \n\r\t\x01\x85,a违😀", "json:", "_x000D_", "_x005F_", "#N/A", "007"]),
    max_size=5,
).map("".join)


def there_and_back(book, language="en"):
    tree, _ = read_workbook(write_workbook(book, language, PACKS), PACKS)
    return Playbook.model_validate(tree)


def saved(rows, change=lambda sheet: None):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return PlaybookSource(file=file.getvalue())


@pytest.mark.parametrize("name", PACKS.playbooks.books)
def test_a_built_in_playbook_comes_back_whole(name):
    book = PACKS.playbooks.books[name]
    again = there_and_back(book, "zh" if len(name) % 2 else "en")
    assert (tree_of(again), list(again.positions)) == (tree_of(book), list(book.positions))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(AWKWARD, AWKWARD, AWKWARD.filter(str.strip))
def test_any_text_comes_back_and_so_does_a_key_that_was_emptied(zh, en, line):
    position = {
        "title": {"zh": zh, "en": en},
        "note": en,
        "says": [line, "x"],
        "max": None,
        "when": [],
        "enabled": False,
        "fallbacks": [line, {"says": [line], "note": zh}],
        "examples": {"off": [zh]},
    }
    book = Playbook.model_validate({"title": zh, "positions": {"one": position, "bare": {}}})
    assert tree_of(there_and_back(book)) == tree_of(book)


def test_no_cell_is_a_formula():
    book = Playbook.model_validate({"positions": {"one": {"title": "=1+1", "says": "=A1"}}})
    sheet = load_workbook(BytesIO(write_workbook(book, "en", PACKS))).active
    cells = [(cell.value, cell.data_type) for cell in sheet[2] if cell.value]
    assert cells == [("one", "s"), ("=1+1", "s"), ("=A1", "s")]


def test_a_sheet_as_a_person_typed_it():
    def format(sheet):
        sheet["D4"].number_format, sheet["D7"].number_format = "0.0%", '"¥"#,##0'
        sheet.merge_cells("E4:E6")

    rows = [
        ["采购审查清单"],
        [],
        [" 名称 ", "ID", "Deal Term", "不高于", "风险等级", "必须约定", "field", "KINDS"],
        ["预付款", "Advance ", "advance_share", 0.3, "High", "是", None, "sale， Service"],
        [],
        ["到期", None, None, date(2027, 6, 30), None, False, "expiry_date"],
        ["总价", "price", None, 1000000, None, None, "total_amount"],
    ]
    checked = check(saved(rows, format), PACKS)
    assert list(checked.faults) == []
    advance, expiry, price = json.loads(checked.playbook.json)["positions"].values()
    assert advance == {
        "title": "预付款",
        "term": "advance_share",
        "max": "30%",
        "severity": "high",
        "required": True,
        "kinds": ["sale", "service"],
    }
    assert (expiry["max"], expiry["severity"], expiry["required"]) == ("2027-06-30", "high", False)
    assert price["max"] == "1000000 yuan"


def test_a_fault_names_its_row():
    rows = [["id", "title", "term", "max"], [], ["advance", "Advance", "advance_share", "soon"]]
    (fault,) = check(saved(rows), PACKS).faults
    assert (fault.place, fault.position, fault.key) == ("sheet Sheet, row 3", "advance", "max")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["id", "title", "maximum"], ["a", "A", "5%"]], "no column 'maximum'"),
        ([["id", "title"], ["a", "A"], ["a", "B"]], "row 3: the id a is also"),
        ([["id", "title"], ["a", "=B9"]], "column B: its formula"),
        ([["Some", "other"], ["table", 1]], "No sheet has rows"),
    ],
)
def test_what_would_be_lost_is_refused(rows, cause):
    assert cause in refusal(check, saved(rows), PACKS).message


def test_yaml_in_a_chinese_encoding_is_read():
    source = PlaybookSource(file="title: 设备采购合同审查清单\n".encode("gb18030"))
    assert check(source, PACKS).playbook.title_zh == "设备采购合同审查清单"
