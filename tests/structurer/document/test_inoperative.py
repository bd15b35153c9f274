"""What is not in force. In each case, ⟦ and ⟧ stand around the words that must be marked."""

import re
from pathlib import Path

import pytest

from pincite_structurer.document.inoperative import Reason
from tests.support.subjects import subject_of

CASES = Path(__file__).with_name("inoperative.txt").read_text("utf-8").splitlines()


def marked(context):
    text = context.body.text
    for span in reversed(context.inoperative.spans):
        text = f"{text[: span.start]}⟦{span.of(text)}⟧{text[span.end :]}"
    return text.rstrip("\n").replace("\n", "⏎")


@pytest.mark.parametrize("case", [case for case in CASES if not case.startswith("#")])
def test_only_the_words_out_of_force_are_marked(case):
    assert marked(subject_of(re.sub("[⟦⟧]", "", case).replace("⏎", "\n"))) == case


def test_readers_see_spaces_at_the_same_offsets_unless_they_ask_for_the_whole():
    context = subject_of("违约金按下列第2种方式计算：\n1. 总价的50%；\n2. 总价的5%。")
    assert len(context.text) == len(context.body.text)
    assert [str(rate) for rate in context.values.rates] == ["5%"]
    assert [str(rate) for rate in context.whole.values.rates] == ["50%", "5%"]


@pytest.mark.parametrize(
    ("slot", "picked", "reasons"),
    [
        ("____", 0, [Reason.CHOICE_LEFT_BLANK] * 3),
        ("2", 1, [Reason.NOT_CHOSEN] * 2),
        ("1、3", 2, [Reason.NOT_CHOSEN]),
    ],
)
def test_a_menu_tells_how_many_options_were_picked(slot, picked, reasons):
    found = subject_of(f"按下列第{slot}种方式付款：\n1. 现金；\n2. 转账；\n3. 支票。").inoperative
    (menu,) = found.menus
    assert (len(menu.options), len(menu.picked), menu.is_exclusive) == (3, picked, True)
    assert [span.reason for span in found.spans] == reasons


def test_only_contracts_are_marked():
    assert not subject_of("性别：☑男 □女", type="other").inoperative.spans
