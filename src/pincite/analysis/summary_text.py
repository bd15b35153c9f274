"""The paragraphs of a summary: one from the rules' findings, one from a model's claims."""

from collections import Counter
from collections.abc import Sequence

from pincite.messages.wording import Wording
from pincite.v1 import analysis_pb2, summary_pb2
from pincite.v1.analysis_pb2 import Severity

MOST_NAMED = 3
"""Findings or claims that a paragraph names. The report lists them all."""


def rules_paragraph(analysis: analysis_pb2.Analysis) -> str:
    say = Wording(analysis.language)
    findings = sorted(analysis.findings, key=lambda finding: -finding.severity)
    verdicts = Counter(check.verdict for check in analysis.validation.checks)
    was_checked = verdicts.total() > verdicts[analysis_pb2.VERDICT_NOT_APPLICABLE]
    parts = [say("summary.by_rules")]
    if findings:
        severities = Counter(Severity.Name(finding.severity) for finding in findings)
        counts = (say(f"summary.{name}", count=count) for name, count in severities.items())
        titles = list(dict.fromkeys(finding.title or finding.rule for finding in findings))
        comma = say("summary.comma")
        parts.append(say("summary.findings", counts=comma.join(counts)))
        parts.append(say("summary.most_severe", titles=comma.join(titles[:MOST_NAMED])))
    else:
        parts.append(say("summary.no_findings" if was_checked else "summary.no_checks"))
    if undecided := verdicts[analysis_pb2.VERDICT_CANNOT_TELL]:
        parts.append(say("summary.undecided", count=undecided))
    return say("summary.space").join(parts)


def model_paragraph(claims: Sequence[summary_pb2.Claim], left_out: int, language: str) -> str:
    """Writes the model's paragraph from verified claims, which come most important first."""
    say = Wording(language)
    opinions = [claim.text for claim in claims if claim.kind != summary_pb2.CLAIM_KIND_FACT]
    parts = [say("summary.by_model" if opinions else "summary.nothing_from_model")]
    parts += (text.rstrip("。.；; ") + say("summary.full_stop") for text in opinions[:MOST_NAMED])
    if left_out:
        parts.append(say("summary.left_out", count=left_out))
    return say("summary.space").join(parts)
