from datetime import datetime
from io import BytesIO

import openpyxl

from pincite.reports import palette
from pincite.reports.register import to_register
from pincite.reports.register_rows import register_row_of
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.job_pb2 import Job

CHECKED = {"checks": [{"verdict": "VERDICT_PASS"}]}


def entry(*fields, name="a.pdf", validation=CHECKED, **parts):
    analysis = Analysis(fields=fields, validation=validation, **parts)
    return register_row_of(analysis, Job(file_name=name, state="JOB_STATE_SUCCEEDED"))


def field(name, value, kind="text", **more):
    return {"name": name, "value": value, "value_kind": kind, **more}


def cells(*entries, language=""):
    header, *rows = openpyxl.load_workbook(BytesIO(to_register(entries, language))).worksheets[0]
    return [{title.value: cell for title, cell in zip(header, row, strict=True)} for row in rows]


def values(*entries, **options):
    return [
        {title: cell.value for title, cell in row.items()} for row in cells(*entries, **options)
    ]


def test_amounts_and_dates_are_numbers_and_identifiers_are_text():
    (row,) = values(
        entry(
            field("number", "00241120000000048542"),
            field("order", "2026.10"),
            field("date", "2026-03-17", "date"),
            field("total", "-12345.60", "amount", attributes={"currency": "USD"}),
            field("vast", "12345678901234567.89", "amount"),
            field("zero", "0.00", "amount"),
        )
    )
    assert [*row.items()][7:] == [
        ("number", "00241120000000048542"),
        ("order", "2026.10"),
        ("date", datetime(2026, 3, 17)),
        ("Currency", "USD"),
        ("total", -12345.6),
        ("vast", "12345678901234567.89"),
        ("zero", 0),
    ]


def test_users_text_is_never_a_formula_and_a_person_is_masked():
    texts = ["=1+1", "+SUM(A1)", "@A1", "#N/A"]
    fields = [field(text, text) for text in texts] + [
        field("id", "6222020000001234", sensitive=True)
    ]
    (row,) = cells(entry(*fields, name='=HYPERLINK("x")\x07'))
    assert [(row[text].value, row[text].data_type) for text in texts] == [(t, "s") for t in texts]
    assert (row["File"].value, row["File"].data_type) == ('=HYPERLINK("x")\ufffd', "s")
    assert row["id"].value == "622**********234"


def test_row_is_tall_enough_for_all_its_risks():
    risks = [{"title": f"Risk {number}", "severity": "SEVERITY_HIGH"} for number in range(5)]
    sheet = openpyxl.load_workbook(BytesIO(to_register([entry(findings=risks)]))).active
    assert sheet.row_dimensions[2].height >= 5 * 13


def test_every_file_has_its_row_and_only_a_checked_one_has_counts():
    refused = Analysis(file_name="b.pdf", error={"reason": "DOCUMENT_EMPTY", "message": "Blank."})
    rows = values(
        entry(findings=[{"title": "Too long", "severity": "SEVERITY_HIGH"}]),
        register_row_of(refused),
        register_row_of(None, Job(file_name="c.pdf", state="JOB_STATE_QUEUED")),
        entry(name="d.pdf", validation={}),
    )
    assert [(row["File"], row["State"], row["High risk"], row["Problem"]) for row in rows] == [
        ("a.pdf", "Read", 1, None),
        ("b.pdf", "Not read", None, "Blank."),
        ("c.pdf", "Queued", None, None),
        ("d.pdf", "Read", None, None),
    ]
    assert rows[0]["Risks"] == "[High] Too long"


def test_documents_share_columns_whatever_their_language_and_gaps():
    def contract(language, *names):
        labelled = (field(n, n, label=f"{n}-{language}") for n in names)
        return entry(*labelled, language=language)

    rows = values(
        contract("en", "a", "c", "d"), contract("zh", "a", "b", "c"), contract("zh", "a", "a")
    )
    assert [*rows[0]][-4:] == ["a-zh", "b-zh", "c-zh", "d-en"]
    assert [row["a-zh"] for row in rows] == ["a", "a", "a\na"]
    assert "文件" in rows[0]


def test_doubtful_and_corrected_values_stand_out():
    corrected = field("tax", "6.00", "amount", decision={"ruling": "RULING_CORRECTED"})
    doubts = {"doubtful_fields": ["total", "tax"]}
    (row,) = cells(entry(field("total", "1.00", "amount"), corrected, validation=doubts))
    colours = [row[name].font.color.rgb[2:] for name in ("total", "tax")]
    assert colours == [palette.TONES["high"], palette.REVIEWER]
    assert row["Review"].value == "1 corrected"
