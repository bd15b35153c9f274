import io
import random
from pathlib import Path

import openpyxl
import pytest
from msoffcrypto.format.ooxml import OOXMLFile

from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.v1.document_pb2 import Format
from pincite_parser.flow_formats import sniff
from tests.support.office import grids, para, read, rewritten, texts, write_docx, write_zip

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
QUOTE = HARD_CASES / "quote_with_merged_cells.xlsx"
CONTRACT = HARD_CASES / "tracked_changes.docx"


def refusal(path, **options):
    with pytest.raises(PinciteError) as caught:
        read(path, **options)
    return caught.value.reason


def test_junk_and_other_packages_have_no_format(tmp_path):
    (tmp_path / "junk.txt").write_bytes(random.Random(1).randbytes(4000))
    assert sniff(tmp_path / "junk.txt") is None
    assert (
        sniff(write_zip(tmp_path / "plan.docx", {"visio/document.xml": "<a/>", "_rels/.rels": ""}))
        is None
    )


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"Rar!\x1a\x07\x01\0" + bytes(range(200)), "RAR archives"),
        (b"\0\0\0\x18ftypmp42" + bytes(200), "sound or video"),
        (b'<?xml version="1.0"?><!-- x --><o:Order xmlns:o="o"/>', "whose root is Order"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"><title>a</title></svg>', "SVG drawings"),
        ({"xl/workbook.bin": "", "[Content_Types].xml": ""}, "XLSB"),
    ],
)
def test_refusal_names_the_format_that_it_saw(tmp_path, data, name):
    if isinstance(data, dict):
        write_zip(tmp_path / "a", data)
    else:
        (tmp_path / "a").write_bytes(data)
    with pytest.raises(PinciteError, match=name) as caught:
        read(tmp_path / "a")
    assert caught.value.reason == Reason.FORMAT_UNSUPPORTED


def test_package_that_is_cut_short_is_corrupt(tmp_path):
    (tmp_path / "a").write_bytes(CONTRACT.read_bytes()[:9000])
    assert refusal(tmp_path / "a") == Reason.DOCUMENT_CORRUPT


def test_file_that_shows_no_text_is_empty(tmp_path):
    assert refusal(write_docx(tmp_path / "a", para(" "))) == Reason.DOCUMENT_EMPTY


@pytest.mark.parametrize(
    ("source", "format"), [(CONTRACT, Format.FORMAT_DOCX), (QUOTE, Format.FORMAT_XLSX)]
)
def test_encrypted_file_opens_only_with_its_password(tmp_path, source, format):
    with (tmp_path / "a").open("wb") as locked:
        OOXMLFile(io.BytesIO(source.read_bytes())).encrypt("口令1", locked)
    assert refusal(tmp_path / "a") == Reason.PASSWORD_REQUIRED
    assert refusal(tmp_path / "a", password="wrong") == Reason.PASSWORD_REQUIRED
    content = read(tmp_path / "a", password="口令1")
    assert (content.format, content.flow) == (format, read(source).flow)


def test_file_past_the_unpacked_limit_is_refused():
    assert refusal(CONTRACT, max_unpacked_bytes=10_000) == Reason.LIMIT_EXCEEDED


def test_text_longer_than_the_page_limit_is_refused(tmp_path):
    (tmp_path / "a").write_text("Pay on time. " * 1000)
    assert refusal(tmp_path / "a", max_pages=3) == Reason.LIMIT_EXCEEDED
    assert refusal(write_docx(tmp_path / "b", para("字" * 9000)), max_pages=2) == (
        Reason.LIMIT_EXCEEDED
    )


def test_workbook_that_repeats_a_long_string_is_held_to_the_length_limit(tmp_path):
    book = openpyxl.Workbook()
    for _ in range(20):
        book.active.append(["字" * 1000])
    book.save(tmp_path / "a.xlsx")
    assert len(texts(read(tmp_path / "a.xlsx", max_pages=5))) == 20
    assert refusal(tmp_path / "a.xlsx", max_pages=4) == Reason.LIMIT_EXCEEDED


def test_deep_nesting_is_refused_and_not_cut_off(tmp_path):
    (tmp_path / "a").write_text("<div>" * 5000 + "甲")
    deep = write_docx(tmp_path / "b", "<w:sdt>" * 5000 + para("甲") + "</w:sdt>" * 5000)
    assert refusal(tmp_path / "a") == refusal(deep) == Reason.LIMIT_EXCEEDED


def test_nesting_just_within_the_limit_is_read(tmp_path):
    (tmp_path / "a").write_text("<table><td>" * 125 + "甲")
    tables = "<w:tbl><w:tr><w:tc>" * 82 + para("甲") + "</w:tc></w:tr></w:tbl>" * 82
    assert texts(read(tmp_path / "a")) == texts(read(write_docx(tmp_path / "b", tables))) == ["甲"]


@pytest.mark.parametrize(
    ("source", "part"), [(CONTRACT, "word/document.xml"), (QUOTE, "xl/worksheets/sheet1.xml")]
)
def test_part_that_declares_entities_is_refused(tmp_path, source, part):
    (tmp_path / "secret").write_text("secret")
    doctype = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "secret").as_uri()}">]>'.encode()
    path = rewritten(source, tmp_path / "a", part, lambda xml: doctype + xml.split(b"?>")[-1])
    assert refusal(path) == Reason.DOCUMENT_CORRUPT


def test_far_cell_and_vast_merged_range_are_read_without_filling_the_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["品名", "数量"])
    book.active["XFD200000"] = "注"
    book.save(tmp_path / "a.xlsx")
    merged = b'</sheetData><mergeCells><mergeCell ref="C1:XFC1048576"/></mergeCells>'
    part = "xl/worksheets/sheet1.xml"
    path = rewritten(
        tmp_path / "a.xlsx", tmp_path / "b", part, lambda xml: xml.replace(b"</sheetData>", merged)
    )
    content = read(path)
    assert (len(grids(content)[0]), texts(content)) == (2, ["注"])


def test_sheet_of_many_far_cells_is_refused(tmp_path):
    book = openpyxl.Workbook()
    for row in range(1, 3000):
        book.active.cell(row, row, "注")
    book.save(tmp_path / "a.xlsx")
    assert refusal(tmp_path / "a.xlsx") == Reason.LIMIT_EXCEEDED


@pytest.mark.parametrize(
    ("source", "part"),
    [
        (HARD_CASES / "automatic_numbering.docx", "word/numbering.xml"),
        (QUOTE, "xl/worksheets/sheet1.xml"),
    ],
)
def test_garbled_attributes_are_read_or_refused_but_never_crash(tmp_path, source, part):
    dice, outcomes = random.Random(2), set()

    def garble(xml):
        pieces = xml.split(b'"')
        for index in dice.sample(range(1, len(pieces), 2), 2):
            pieces[index] = dice.choice([b"", b"-1", b"1e99", b"nan", b"99999999999", b"%9%1"])
        return b'"'.join(pieces)

    for _ in range(15):
        try:
            outcomes.add(bool(read(rewritten(source, tmp_path / "a", part, garble)).flow))
        except PinciteError as error:
            outcomes.add(error.reason)
    assert True in outcomes
    assert outcomes <= {True, *REFUSALS}
