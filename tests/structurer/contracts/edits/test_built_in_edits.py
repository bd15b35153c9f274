"""Every built-in rule's and position's edit, on its own examples, read again as plain text."""

import pytest

from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of, examples_of
from pincite_structurer.packs import builtin_packs
from tests.support.edits import accepted, verified

PACKS = builtin_packs()
FAULTS = [
    each
    for each in examples_of(PACKS)
    if (each.place[0] == "rules" and each.expected is True and PACKS.rules[each.place[1]].edits)
    or each.expected in ("off", "fallback", "missing")
]


def raised(text, options):
    findings = analyze(content_of(text), options=options).findings
    return {(each.position or each.rule, each.against) for each in findings}


def by_rule(findings):
    return {(name.partition(".")[0], against) for name, against in findings}


@pytest.mark.parametrize("example", FAULTS, ids=[".".join(map(str, e.place)) for e in FAULTS])
def test_edit_cures_its_finding_and_is_handed_over_only_if_it_raises_no_other(example):
    name = example.place[1 if example.place[0] == "rules" else 3]
    analysis = analyze(content_of(example.text), options=example.options)
    before = {(each.position or each.rule, each.against) for each in analysis.findings}
    for finding in analysis.findings:
        if finding.edits and (finding.position or finding.rule) == name:
            after = raised(accepted(analysis, [finding]), example.options)
            assert (name, finding.against) not in after
            assert not any("{" in edit.text for edit in finding.edits)
            (kept,) = verified(example.text, analysis, [finding], example.options)
            assert bool(kept.edits) == (by_rule(after) <= by_rule(before))


def test_every_rule_that_edits_also_tells_the_other_side_why():
    assert [name for name, rule in PACKS.rules.items() if rule.edits and not rule.comment.zh] == []
