"""Wordings that invite a wrong value or a false finding, each kind with its controls.

Under the name of a field or a rule, a line is "answer ⇐ text", with "-" for none, "⏎" for a new
line and "⇥" between cells. A text is the second clause of a contract or, after "^", a whole one.
"""

from pathlib import Path

import pytest

from pincite_structurer.contracts.facts import contract_facts, contract_fields, contract_records
from tests.support.reviews import raised
from tests.support.subjects import subject_of

OPENING = "服务合同\n甲方：青湖澄川商贸有限公司\n乙方：青湖望岳科技有限公司\n第一条 略。\n第二条 "


def cases():
    for group in Path(__file__).with_name("pitfalls.txt").read_text("utf-8").split("=== ")[1:]:
        name, *lines = group.strip().splitlines()
        for line in lines:
            answer, text = line.replace("⏎", "\n").replace("⇥", "\t").split(" ⇐ ")
            yield name, answer, text[1:] if text[0] == "^" else OPENING + text


def answer_to(name, text):
    subject = subject_of(text)
    if name in subject.packs.rules:
        return "raised" if name in raised(text) else "-"
    if name == "rate":
        return str(subject.values.rates[0])
    facts = contract_facts(subject)
    fields = contract_fields(facts, subject)
    fields += [field for record in contract_records(facts, subject) for field in record.fields]

    def values(wanted):
        return " | ".join(field.value for field in fields if field.name == wanted) or "-"

    if name == "currency":
        return facts.price.total.currency or "-"
    if name == "parties":
        return f"{values('party_a')} / {values('party_b')}"
    return values(name.removeprefix("english_"))


@pytest.mark.parametrize(("name", "answer", "text"), list(cases()))
def test_wording_gives_its_answer(name, answer, text):
    assert answer_to(name, text) == answer
