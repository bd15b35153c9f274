"""The checks against many wordings. In the text files, ⏎ stands for a line break."""

from pathlib import Path

import pytest

from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL
from tests.support.reviews import drafted, flaws_in, raised, review

HERE = Path(__file__).parent
CONTRACTS = sorted((HERE / "contracts").glob("*.txt"))
# A sentence on its own lacks most terms of a contract.
OF_ANY_FRAGMENT = {"core_term_missing", "tax_basis_missing"}


def lines_of(name):
    return [line.replace("⏎", "\n") for line in (HERE / name).read_text("utf-8").splitlines()]


def phrasings():
    """Under "@rule", "+ text" must raise it and "- text" must not."""
    by_rule = {}
    for line in (
        line for path in sorted(HERE.glob("phrasings*.txt")) for line in lines_of(path.name)
    ):
        if line.startswith("@"):
            cases = by_rule.setdefault(line[1:], [])
        else:
            cases.append((line[0] == "+", line[2:]))
    return by_rule


@pytest.mark.parametrize("rule", phrasings())
def test_rule_follows_the_meaning_and_not_the_wording(rule):
    wrong = [text for is_flawed, text in phrasings()[rule] if (rule in raised(text)) != is_flawed]
    assert wrong == []


def test_lawful_near_misses_raise_nothing():
    alarms = {text: raised(text) - OF_ANY_FRAGMENT for text in lines_of("near_misses.txt")}
    assert {text: rules for text, rules in alarms.items() if rules} == {}


@pytest.mark.parametrize("path", CONTRACTS, ids=lambda path: path.stem)
def test_lawful_contract_raises_nothing(path):
    assert raised(drafted(path.read_text("utf-8"))) == set()


@pytest.mark.parametrize("path", CONTRACTS, ids=lambda path: path.stem)
def test_each_flaw_raises_its_own_rule_and_no_other(path):
    template = path.read_text("utf-8")
    flaws = flaws_in(template)
    assert {flaw: raised(drafted(template, [flaw])) for flaw in flaws} == {f: {f} for f in flaws}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_finding_is_fully_worded_and_quoted(language):
    texts = [text for cases in phrasings().values() for is_flawed, text in cases if is_flawed]
    for text in texts:
        findings, validation = review(text, language=language)
        for finding in findings:
            assert finding.title and finding.basis and finding.cure
            assert "{" not in finding.message
            assert finding.evidence or finding.rule == "core_term_missing"
        untold = [check for check in validation.checks if check.verdict == VERDICT_CANNOT_TELL]
        assert all(check.message and "{" not in check.message for check in untold)


def test_no_check_breaks_on_a_contract_cut_short(caplog):
    for path in CONTRACTS:
        template = path.read_text("utf-8")
        text = drafted(template, flaws_in(template))
        for cut in range(3, len(text), 97):
            review(text[:cut])
            review(text[cut:] + "。")
    assert caplog.records == []
