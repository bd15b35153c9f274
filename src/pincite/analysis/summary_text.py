"""The paragraphs of a summary: one from the rules' findings, one from a model's claims."""

from collections import Counter
from collections.abc import Sequence

from pincite.analysis.coverage import coverage_of, title_of, unread_sentences
from pincite.analysis.sides import favourable_of, risks_of, side_label
from pincite.messages.wording import Wording
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import SEVERITY_INFO, Analysis, Check, Finding, Position, Severity

MOST_NAMED = 3
"""Findings or claims that a paragraph names. The report lists them all."""


def rules_paragraph(analysis: Analysis) -> str:
    """Says what was found, what was checked and what was not. Rejected findings do not count."""
    say, risks, coverage = Wording(analysis.language), risks_of(analysis), coverage_of(analysis)
    parts = [say("summary.by_rules")]
    if analysis.side:
        parts.append(say("summary.side", side=side_label(analysis.side, analysis, say)))
    if risks:
        parts.append(say("summary.findings", counts=severity_counts(risks, say)))
        parts.append(say("summary.most_severe", titles=first_titles(risks, say)))
    if favourable := favourable_of(analysis):
        parts.append(say("summary.favourable", count=len(favourable)))
    if coverage.checked:
        parts.append(say("scope.checked", count=len(coverage.checked), met=len(coverage.met)))
    if undecided := coverage.undecided:
        titles = first_titles(undecided, say) + "…" * (len(undecided) > MOST_NAMED)
        parts.append(say("summary.undecided", count=len(undecided), titles=titles))
    parts += unread_sentences(analysis.document, say)
    if coverage.checked:
        parts.append(say("scope.rest"))
    elif not (analysis.findings or undecided):
        parts.append(say("summary.no_checks"))
    return say("summary.space").join(parts)


def severity_counts(findings: Sequence[Finding], say: Wording) -> str:
    severities = Counter(Severity.Name(each.severity or SEVERITY_INFO) for each in findings)
    return say.listed(say(f"summary.{name}", count=count) for name, count in severities.items())


def first_titles(points: Sequence[Finding | Check | Position], say: Wording) -> str:
    titles = list(dict.fromkeys(map(title_of, points)))
    return say("summary.comma").join(titles[:MOST_NAMED])


def model_paragraph(claims: Sequence[summary_pb2.Claim], left_out: int, language: str) -> str:
    """Writes the model's paragraph from verified claims, which come most important first."""
    say = Wording(language)
    opinions = [claim.text for claim in claims if claim.kind != summary_pb2.CLAIM_KIND_FACT]
    parts = [say("summary.by_model" if opinions else "summary.nothing_from_model")]
    parts += (text.rstrip("。.；; ") + say("summary.full_stop") for text in opinions[:MOST_NAMED])
    if left_out:
        parts.append(say("summary.left_out", count=left_out))
    return say("summary.space").join(parts)
