import re

from pincite.reports.comparison_page import to_html
from pincite.reports.comparison_text import to_text
from pincite.v1.analysis_pb2 import Analysis, Field
from tests.support.comparisons import compared, scan


def named(before, after, name="b.docx"):
    comparison = compared(before, after)
    comparison.documents[0].file_name, comparison.documents[1].file_name = "a.docx", name
    return comparison


def test_text_gives_the_value_the_place_and_the_redline():
    report = to_text(named("1. The fee is $4,100 a month.", "1. The fee is $4,700 a month."), [])
    assert "1 change: amount 1" in report
    assert "$4,100 → $4,700\n  The fee is $4,[-1-]{+7+}00 a month." in report


def test_what_was_set_aside_is_counted_and_can_be_listed():
    comparison = named("乙方已交付样机。", scan(["乙方己交付样机。"]))
    assert "形近字 1" in (report := to_text(comparison, [])) and "己" not in report
    assert "[-已-]{+己+}" in to_text(comparison, [], set_aside=True)


def test_an_unread_page_is_never_reported_as_no_change():
    comparison = named("Rent is due monthly.\nNo pets.", scan(["Rent is due monthly."], None))
    for report in (to_text(comparison, []), to_html(comparison, [])):
        assert "b.docx, page 2" in report
        assert "No change." not in report


def test_markup_and_escapes_in_a_document_stay_text():
    hostile = "<script>alert(1)</script>[bold]\x1b[2J"
    comparison = named("Pay the fee now.", f"Pay the fee {hostile} now.", f"{hostile}.docx")
    assert "<script" not in to_html(comparison, [])
    assert "[bold]" in (report := to_text(comparison, [])) and "\x1b" not in report


def test_each_change_in_the_page_links_to_its_row():
    page = to_html(named("One.\nThe fee is $10.", "One.\nThe fee is $90."), [])
    (row,) = re.findall(r'href="#(row-\d+)"', page)
    assert re.search(f'id="{row}">.*<del>1</del>.*<ins>9</ins>', page)


def test_a_personal_number_is_masked_though_an_edit_parts_it():
    text = "患者何小川，身份证号码：11010119900307{}234。"
    comparison = named(text.format(1), text.format(7))
    analysis = Analysis(fields=[Field(value="何小川", sensitive=True)])
    for report in (to_text(comparison, [analysis]), to_html(comparison, [analysis])):
        assert "19900307" not in report and "何小川" not in report
