"""Our redline against the version that came back, both read from Word files."""

import random

import pytest

from pincite.reports.comparison_page import to_html
from pincite.reports.comparison_text import to_text
from pincite_structurer.document.layout import lay_out
from tests.support.comparisons import compared
from tests.support.office import read, write_docx
from tests.support.redlines import tracked

OPENING = ["仓储合同", "甲方：宁川果业有限公司", "乙方：白沙冷链有限公司"]
PAYMENT = "第一条 甲方应于收到发票后{}日内付清仓储费。乙方应按月开票。"
LOSS = "第二条 货物毁损的，乙方应按进货价赔偿{}。"
RENEWAL = "第三条 期满后本合同自动续期一年。"
COURT = "第四条 因本合同发生的争议，提交仓库所在地的法院裁判。"
SECRETS = "第五条 双方应对履约中知悉的商业秘密保密。"
END = "甲方（盖章）："


@pytest.fixture
def compare(tmp_path):
    def body(lines):
        path = write_docx(tmp_path / "a.docx", "".join(map(tracked, [*OPENING, *lines, END])))
        return lay_out(read(path))

    return lambda ours, theirs: compared(body(ours), body(theirs))


def outcomes(comparison):
    return [each.outcome for each in comparison.proposed_edits]


def untracked(comparison):
    return [change.untracked for change in comparison.changes]


@pytest.mark.parametrize(
    ("answer", "outcome", "hidden"),
    [
        ("60", "taken", []),
        ("[我:30|60]", "taken", []),
        ("30", "refused", [True]),
        ("[彼:60|30]", "refused", [False]),
        ("[彼:60|45]", "changed", [False]),
        ("[我:30|][彼:60|45]", "changed", [False]),
        ("45", "changed", [True]),
        ("[我:30|45]", "changed", [True]),
        ("600", "changed", [True]),
        ("60[彼:|个工作]", "changed", [False]),
    ],
)
def test_replaced_number(compare, answer, outcome, hidden):
    comparison = compare([PAYMENT.format("[我:30|60]")], [PAYMENT.format(answer)])
    (edit,) = comparison.proposed_edits
    assert (edit.outcome, edit.author, edit.original, edit.proposed.quote) == (
        outcome,
        "我",
        "30",
        "60",
    )
    assert list(edit.changes) == ([] if outcome == "taken" else [0])
    assert untracked(comparison) == hidden


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("，但不可抗力除外", "taken"),
        ("", "refused"),
        ("，但战争除外", "changed"),
        ("，限十万元", "changed"),
    ],
)
def test_inserted_and_deleted_words(compare, answer, outcome):
    theirs = [LOSS.format(answer)]
    assert outcomes(compare([LOSS.format("[我:|，但不可抗力除外]")], theirs)) == [outcome]
    opposite = {"taken": "refused", "refused": "taken"}.get(outcome, outcome)
    assert outcomes(compare([LOSS.format("[我:，但不可抗力除外|]")], theirs)) == [opposite]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ([SECRETS], "taken"),
        ([SECRETS, "第六条 本合同一式两份。"], "taken"),
        ([], "refused"),
        ([f"[彼:{SECRETS}|]¶"], "refused"),
        ([SECRETS.replace("双方", "甲方")], "changed"),
        ([f"{SECRETS}期限一年。"], "changed"),
    ],
)
def test_inserted_clause(compare, answer, outcome):
    assert outcomes(compare([COURT, f"[我:|{SECRETS}]"], [COURT, *answer])) == [outcome]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [([], "taken"), ([RENEWAL], "refused"), ([RENEWAL.replace("一年", "半年")], "changed")],
)
def test_deleted_clause(compare, answer, outcome):
    loss = LOSS.format("")
    comparison = compare([loss, f"[我:{RENEWAL}|]¶", COURT], [loss, *answer, COURT])
    assert outcomes(comparison) == [outcome]
    assert comparison.proposed_edits[0].original == RENEWAL


def test_each_edit_of_one_sentence_has_its_own_outcome(compare):
    line = "The buyer shall pay {}% within {} days of {}."
    ours = line.format("[Us:50|20]", "[Us:10|30]", "[Us:signing|delivery]")
    assert outcomes(compare([ours], [line.format(50, 30, "the order")])) == [
        "refused",
        "taken",
        "changed",
    ]


def test_shortened_blank_that_came_back_long_is_not_taken(compare):
    assert outcomes(compare(["账号：[我:________|__]。"], ["账号：________。"])) != ["taken"]


def test_silent_change_is_found_among_tracked_ones(compare):
    ours = [PAYMENT.format("[我:30|60]"), LOSS.format(""), COURT]
    theirs = [
        PAYMENT.format("[我:30|60]").replace("按月", "[彼:按月|按季]"),
        LOSS.format("").replace("进货价", "半价"),
        COURT,
        f"[彼:|{SECRETS}]",
    ]
    comparison = compare(ours, theirs)
    assert outcomes(comparison) == ["taken"]
    hidden = [change.after.quote for change in comparison.changes if change.untracked]
    assert hidden == ["货物毁损的，乙方应按半价赔偿。"]
    assert len(comparison.changes) == 3


def test_lines_that_changed_places_silently_are_found(compare):
    lines = [PAYMENT.format("[我:30|60]"), "运费由甲方承担。", "保险费由乙方承担。"]
    found = untracked(compare(lines, [lines[0], lines[2], lines[1]]))
    assert found
    assert all(found)


def test_versions_without_tracking_make_no_round(compare):
    comparison = compare([PAYMENT.format(30)], [PAYMENT.format(60)])
    assert (outcomes(comparison), untracked(comparison)) == ([], [False])


@pytest.mark.parametrize("seed", range(20))
def test_no_tracked_change_is_called_untracked(compare, seed):
    chance, lines = random.Random(seed), [PAYMENT.format(30), LOSS.format(""), RENEWAL, COURT]

    def changed(line):
        start, end = sorted(chance.sample(range(4, len(line) + 1), 2))
        put = chance.choice(["", "乙方", "。甲方应", line[start - 2 : start + 3]])
        return f"{line[:start]}[彼:{line[start:end]}|{put}]{line[end:]}"

    assert not any(untracked(compare(lines, list(map(changed, lines)))))


def test_reports_show_outcomes_and_silent_changes(compare):
    comparison = compare([PAYMENT.format("[我:30|60]")], [PAYMENT.format(45)])
    text, page = to_text(comparison, []), to_html(comparison, [])
    assert "[-30-]{+60+}" in text
    assert "<del>30</del><ins>60</ins>" in page
    for report in (text, page):
        assert "修改意见共1处（已改动 1）" in report
        assert "未以修订方式标出的改动共1处" in report
