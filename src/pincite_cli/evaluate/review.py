"""Compares an analysis's findings and deal terms with their labels."""

import re
from collections.abc import Iterator

from pincite.v1.analysis_pb2 import SEVERITY_HIGH, Analysis, Field, Finding
from pincite_cli.evaluate.likeness import PIECE, is_half_in, letters, pieces, squeezed
from pincite_cli.evaluate.marks import Mark, MatchCount, Share, Statistic
from pincite_cli.evaluate.truth import Truth

QUOTE_READ = 1200
"""Characters read of one claim's quotes, or quoting everything would find everything."""
FINDINGS_READ = 10
"""How many of the findings against one side a lawyer is taken to read."""


def finding_marks(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    if truth.raised is None and truth.not_raised is None:
        return
    wanted, barred = set(truth.raised or ()), set(truth.not_raised or ())
    raised = {finding.rule for finding in analysis.findings}
    missed, false = sorted(wanted - raised), sorted(barred & raised)
    note = f"missed {missed}, false {false}"
    yield MatchCount("findings", len(wanted & raised), len(false), len(missed), note)
    high = {finding.rule for finding in analysis.findings if finding.severity == SEVERITY_HIGH}
    yield from (Statistic("high_precision", rule in wanted) for rule in high & (wanted | barred))


def deal_term_marks(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    answers = {term.name: term for term in analysis.deal_terms}
    for name, label in truth.deal_terms.items():
        answer = answers.get(name)
        note = f"{name} is {label and label.value!r}, got {answer and answer.value!r}"
        if label and answer and _comparable(label.value) == _comparable(answer.value):
            yield MatchCount("terms", 1, 0, 0, note)
            yield Statistic("terms_accuracy", 1)
            yield Statistic("terms_quoted", any(_quotes(answer, p) for p in label.passages))
        else:
            yield MatchCount("terms", 0, bool(answer), bool(label), note)
            yield Statistic("terms_accuracy", not (label or answer))


def issue_marks(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    if truth.issues is None:
        return
    yield Statistic("findings_a_document", len(analysis.findings))
    read = {
        side: [f for f in analysis.findings if f.against in (side, "both", "")][:FINDINGS_READ]
        for side in "ab"
    }
    for issue in truth.issues:
        findings = (f for side in "ab" if issue.side in (side, "both") for f in read[side])
        is_raised = any(f.rule == issue.topic or _quotes(f, issue.quote) for f in findings)
        yield Share("issues_raised", is_raised, f"{issue.topic} against {issue.side}: {issue.why}")


def _comparable(value: str) -> str:
    """Writes years as months, and a period's unit in the singular."""
    if years := re.fullmatch(r"(\d+) years?", value):
        return f"{12 * int(years[1])}month"
    return squeezed(value.removesuffix("s") if value.endswith(("days", "months")) else value)


def _quotes(claim: Field | Finding, passage: str) -> bool:
    """Whether a claim's first quotes cover half of a passage, or all of a very short one."""
    read = "".join(evidence.quote for evidence in claim.evidence)[:QUOTE_READ]
    wanted = letters(passage)
    if len(wanted) >= PIECE:
        return is_half_in(passage, pieces(read))
    return bool(wanted) and wanted in letters(read)
