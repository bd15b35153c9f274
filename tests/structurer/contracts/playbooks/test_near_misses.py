from pathlib import Path

import pytest

from tests.support.packs import review_of

PARTIES = (
    'This Agreement is between Alder Foods Inc. ("Customer") and Birch Systems LLC ("Supplier").\n'
    "Customer shall pay Supplier the fees.\n"
)
LINES = Path(__file__).with_name("near_misses.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_words_that_only_resemble_a_fault_raise_nothing(line):
    rule, words = line.split(" | ")
    title, _, clauses = words.replace("⏎", "\n").rpartition(">>")
    analysis = review_of(f"{title or 'Services Agreement'}\n{PARTIES}{clauses}")
    assert analysis.positions
    assert [each.position for each in analysis.findings if each.rule == rule] == []


def test_nothing_is_called_one_sided_where_the_other_side_was_not_recognised():
    text = (
        "Reseller Agreement\nThe Company shall hold the Reseller harmless for its products.\n"
        "The Reseller shall indemnify the Company against any third party's claim.\n"
    )
    analysis = review_of(text + "The Reseller shall send a report each month.\n" * 12)
    assert "indemnity_one_sided" not in {each.rule for each in analysis.findings}


def test_no_party_is_named_where_the_duties_are_those_of_an_unknown_name():
    renewal = "This Agreement renews automatically each year unless either party gives notice.\n"
    text = f"Services Agreement\n{PARTIES}{renewal}"
    duties = "Cedarline shall deliver the reports to Customer.\n" * 6
    assert "auto_renewal" in {each.rule for each in review_of(text).findings if each.against == "a"}
    assert {each.against for each in review_of(text + duties).findings} <= {"both"}
