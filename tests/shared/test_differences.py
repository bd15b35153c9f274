from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.analysis.audit.differences import difference

TEXTS = st.text("ab元𠮷\n", max_size=12)


def edits(before, after):
    return [(e.kept, e.removed, e.added) for e in difference("", before, after).edits]


@settings(derandomize=True, database=None, deadline=None)
@given(TEXTS, TEXTS)
def test_both_texts_can_be_read_back_from_their_difference(before, after):
    found = edits(before, after)
    assert "".join(kept + removed for kept, removed, _ in found) == before
    assert "".join(kept + added for kept, _, added in found) == after


def test_only_the_changed_characters_are_marked():
    assert edits("12345.00", "12845.50") == [("12", "3", "8"), ("45.", "0", "5"), ("0", "", "")]
    assert edits("", "甲方") == [("", "", "甲方")]


def test_long_changed_stretch_is_replaced_whole():
    middle = "x" * 30_000
    assert edits(f"<a{middle}b>", f"<c{middle}d>") == [
        ("<", f"a{middle}b", f"c{middle}d"),
        (">", "", ""),
    ]
