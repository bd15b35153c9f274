import json

import pytest

from pincite.reports import ReportFormat, render
from pincite.reports.graph import graph_json
from pincite.v1.analysis_pb2 import Analysis
from tests.support.clinical import medical

GUIDELINE = """
    镇痛指南（第二版）
    表1 吗啡的适应证与禁忌证
    相对禁忌证
    1. 颅内压增高
    表2 芬太尼的适应证与禁忌证
    相对禁忌证
    同表1
    注：MS患者可用吗啡，成人每次不超过10 mg。
"""


def test_the_graph_is_exported_with_its_quotes_and_the_entries_that_it_names():
    exported = json.loads(graph_json(medical(GUIDELINE)))
    dose = next(node for node in exported["nodes"] if node["kind"] == "CLINICAL_KIND_DOSE")
    assert dose["evidence"][0]["quote"] == "10 mg"
    assert [entry["name"] for entry in exported["entries"]] == ["吗啡", "芬太尼"]
    assert "未经临床验证" in exported["dictionaries"][0]["note"]
    assert graph_json(Analysis()) == ""


@pytest.mark.parametrize(
    "words", ["第二版", "相对\\] 颅内压增高", "同表1", "最大量", "多发性硬化 / 二尖瓣狭窄"]
)
def test_a_report_shows_the_graph(words):
    assert words in render(medical(GUIDELINE), ReportFormat.MARKDOWN).decode()


def test_the_graph_masks_what_reports_mask():
    number = "11010519491231002X"
    analysis = medical(f"手术知情同意书\n本人（身份证号{number}）同意接受手术。")
    assert number in str(analysis.clinical)
    exported = graph_json(analysis)
    assert number not in exported
    assert "110************02X" in exported
