import re

import pytest

from pincite_structurer.packs import PatternTimeout, patterns
from tests.support.packs import packs_of

PACKS = packs_of(r"""
    words:
      fees: [fee, fee cap, 定金, 定金罚则, a.b, "{{more}}", "{{code}}"]
      more: [保函]
    patterns:
      code: 'PO \d+'
      verbose: '(?x) {{code}} ! # a comment'
      either: ['(?i)yes', 'No']
      slow: '(a|aa)+$'
""")


def found(name, text):
    return [match[0] for match in PACKS.pattern(name).finditer(text)]


def test_latin_words_match_whole_in_any_case_and_across_a_line_break():
    assert found("fees", "coffee feel FEE, Fee\ncap") == ["FEE", "Fee\ncap"]


def test_the_longest_word_wins_and_words_are_never_patterns():
    assert found("fees", "适用定金罚则 axb a.b") == ["定金罚则", "a.b"]


def test_a_list_takes_in_other_lists_and_patterns():
    assert found("fees", "保函 PO 12") == ["保函", "PO 12"]
    assert "保函" in PACKS.words("fees")


def test_each_pattern_keeps_its_own_flags():
    assert found("verbose", "PO 1! PO2!") == ["PO 1!"]
    assert found("either", "YES no No") == ["YES", "No"]


def test_a_runaway_pattern_is_stopped_and_then_not_run_again_on_that_document(monkeypatch):
    monkeypatch.setattr(patterns, "ALLOWANCE_SECONDS", 0.05)
    slow = PACKS.pattern("slow")
    with patterns.charged_to(patterns.TimeBudget()):
        with pytest.raises(PatternTimeout):
            slow.search("a" * 80 + "b")
        with pytest.raises(PatternTimeout):
            slow.search("a")
    with patterns.charged_to(patterns.TimeBudget()):
        assert slow.search("a")


def test_many_short_stalls_add_up(monkeypatch):
    monkeypatch.setattr(patterns, "ALLOWANCE_SECONDS", 0.05)
    with patterns.charged_to(patterns.TimeBudget()), pytest.raises(PatternTimeout):
        for _ in range(100_000):
            PACKS.pattern("slow").search("a" * 14 + "b")


def test_words_for_one_use_match_as_those_of_a_pack_do():
    words = ["Buyer", "Buyer Group", "甲方", "甲方代表", "A.B. Ltd"]
    text = "BUYER  group, buyers, rebuyer, x甲方代表y, 甲方buyer, a.b. ltd"
    expected = ["BUYER  group", "甲方代表", "甲方", "buyer", "a.b. ltd"]
    assert patterns.words_for_one_use(words).findall(text) == expected
    assert re.findall(patterns.words_source(words), text) == expected
