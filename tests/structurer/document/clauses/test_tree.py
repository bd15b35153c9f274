"""Each case of trees.txt is a name, a document, and its outline as `sketch` draws it."""

from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite_structurer.document.clauses import ClauseRole
from tests.support.subjects import subject_of


def cases():
    for case in Path(__file__).with_name("trees.txt").read_text("utf-8").split("=== ")[1:]:
        name, _, rest = case.partition("\n")
        text, _, expected = rest.partition("--> ")
        yield pytest.param(text.replace("⇥", "\t"), " ".join(expected.split()), id=name)


def sketch(clauses, deep):
    """Numbers with "=title", and roles in angle brackets. Parts always show what they hold."""
    drawn = []
    for clause in clauses:
        role = "" if clause.role == ClauseRole.CLAUSE else f"<{clause.role.name.lower()}>"
        title = f"={clause.title}" if clause.title else ""
        opened = clause.role == ClauseRole.PART or (deep and clause.role == ClauseRole.CLAUSE)
        inner = f" {{ {sketch(clause.children, deep)} }}" if opened and clause.children else ""
        drawn.append(role + clause.number + title + inner)
    return " ".join(drawn)


def assert_well_formed(clauses, start, end):
    for clause in clauses:
        assert start <= clause.start <= clause.text_start <= clause.end <= end
        assert_well_formed(clause.children, clause.start, clause.end)
    assert all(one.end <= other.start for one, other in pairwise(clauses))


@pytest.mark.parametrize(("text", "expected"), list(cases()))
def test_outline(text, expected):
    subject = subject_of(text)
    deep = expected.startswith("deep ")
    assert sketch(subject.outline.clauses, deep) == expected.removeprefix("deep ")
    assert_well_formed(subject.outline.clauses, 0, len(subject.body.text))


NUMBERS = [
    "第{}条 ",
    "第{}章 ",
    "第{}部分 ",
    "{}. ",
    "（{}）",
    "{}.1 ",
    "1.{} ",
    "附件{} ",
    "ARTICLE {} ",
]
OTHERS = [
    "一、",
    "二、",
    "(a) ",
    "(i) ",
    "目录",
    "填写说明",
    "甲方（盖章）：",
    "# ",
    "",
    "附件：",
    "附件",
]
WORDS = [
    "",
    "价款",
    "甲方应付款。",
    "付款……3",
    "见第2条。",
    "Term",
    "1. 总则",
    "a\tb",
    "订立本合同。",
]
lines = st.tuples(
    st.builds(str.format, st.sampled_from(NUMBERS), st.integers(1, 4)) | st.sampled_from(OTHERS),
    st.sampled_from(WORDS),
).map("".join)


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(st.lists(lines, max_size=30))
def test_any_jumble_of_numbers_gives_clauses_that_nest_and_never_overlap(jumble):
    subject = subject_of("\n".join(["合同", *jumble]))
    assert_well_formed(subject.outline.clauses, 0, len(subject.body.text))


def test_endless_sublists_stop_at_a_depth_that_protobuf_can_parse():
    text = "\n".join(
        "1." + "1." * (n % 5) + "1 条款\n（一）甲\n1、乙\n① 丙\n一、丁" for n in range(200)
    )
    outline = subject_of(text).outline
    assert 3 < max(len(outline.path_at(clause.start)) for clause in outline.walk()) < 20


def test_an_offset_knows_its_clause_and_the_part_of_the_document():
    text = "合同\n第一条 价款\n1.1 总价一万元。\n第二条 其他\n无。\n"
    text += "甲方（盖章）：\n附件一 清单\n1. 螺丝"
    outline = subject_of(text).outline
    assert [c.number for c in outline.path_at(text.index("总价"))] == ["第一条", "1.1"]
    roles = [outline.role_at(text.index(word)) for word in ("合同", "无", "盖章", "螺丝")]
    assert roles == [ClauseRole.PREFACE, ClauseRole.CLAUSE, ClauseRole.SIGNATURES, ClauseRole.ANNEX]
