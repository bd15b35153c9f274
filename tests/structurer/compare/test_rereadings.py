from dataclasses import replace

import pytest

from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.compare import compare
from tests.support.comparisons import scan
from tests.support.subjects import subject_of

TEXT = "合同总价为{}，乙方应在{}日内交货。"


def corrected(read, value, *, misread=True, days=30):
    body = scan([TEXT.format(read, days)])
    place = body.evidence(start := body.text.index(read), start + len(read))
    said = [Amendment(name="total_amount", place=place, value=value, misread=misread)]
    versions = [
        subject_of(TEXT.format("386,000元", 30)),
        replace(subject_of(body), amendments=said),
    ]
    return compare(versions, with_rows=True)


@pytest.mark.parametrize("read", ["336,000元", "86,000元", "386,0000元"])
def test_a_misreading_that_a_reviewer_put_right_is_no_change(read):
    comparison = corrected(read, "386000.00")
    assert (comparison.verdict, [x.kind for x in comparison.set_aside]) == ("same", ["corrected"])


def test_another_edit_of_the_sentence_stays():
    (change,) = corrected("336,000元", "386000.00", days=60).changes
    assert change.kind == "period"


def test_a_reviewers_reading_brings_out_a_change_that_ocr_missed():
    (change,) = corrected("386,000元", "886000.00").changes
    assert (change.kind, change.corrected, change.values[0].after) == ("amount", True, "886000.00")


def test_a_correction_that_is_no_misreading_leaves_the_words_changed():
    assert corrected("336,000元", "386000.00", misread=False).verdict == "changed"
