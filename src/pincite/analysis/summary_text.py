"""The paragraphs of a summary: one from the rules' findings, one from a model's claims."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pincite.v1 import analysis_pb2, summary_pb2

MOST_NAMED = 3
"""Findings or claims that a paragraph names. The report lists them all."""


@dataclass(frozen=True)
class _Wording:
    by_rules: str
    no_checks: str
    no_findings: str
    findings: str
    severities: Mapping[int, str]
    severity_count: str
    weightiest: str
    undecided: str
    by_model: str
    nothing_from_model: str
    left_out: str
    comma: str
    full_stop: str
    space: str


_CHINESE = _Wording(
    by_rules="规则摘要（非模型生成）：",
    no_checks="没有适用于这份文件的风险检查。",
    no_findings="已完成的规则检查未发现风险。",
    findings="规则检查的发现：{counts}。",
    severities={
        analysis_pb2.SEVERITY_HIGH: "高风险",
        analysis_pb2.SEVERITY_MEDIUM: "中风险",
        analysis_pb2.SEVERITY_LOW: "低风险",
        analysis_pb2.SEVERITY_INFO: "提示",
    },
    severity_count="{severity} {count} 项",
    weightiest="最需关注：{titles}。",
    undecided="有 {count} 项检查无法判断，需人工核对。",
    by_model="模型意见（引文、数值和当事人已与原文核对，判断仍需人工确认）：",
    nothing_from_model="模型没有提出能通过核对的补充意见。",
    left_out="有 {count} 处相关条款未经模型审阅。",
    comma="、",
    full_stop="。",
    space="",
)

_ENGLISH = _Wording(
    by_rules="Rule-based summary (not written by a model):",
    no_checks="No risk check applies to this document.",
    no_findings="The checks that could be made found no risk.",
    findings="Findings by severity: {counts}.",
    severities={
        analysis_pb2.SEVERITY_HIGH: "high",
        analysis_pb2.SEVERITY_MEDIUM: "medium",
        analysis_pb2.SEVERITY_LOW: "low",
        analysis_pb2.SEVERITY_INFO: "for information",
    },
    severity_count="{count} {severity}",
    weightiest="Look first at: {titles}.",
    undecided="Checks that could not tell, and need a person: {count}.",
    by_model="The model adds (quotes, figures and parties are checked; its judgement is not):",
    nothing_from_model="The model added nothing that the document bears out.",
    left_out="Relevant clauses that the model did not read: {count}.",
    comma="; ",
    full_stop=".",
    space=" ",
)


def rules_paragraph(analysis: analysis_pb2.Analysis) -> str:
    words = _wording_for(analysis.language)
    findings = sorted(analysis.findings, key=lambda finding: -finding.severity)
    verdicts = Counter(check.verdict for check in analysis.validation.checks)
    was_checked = verdicts.total() > verdicts[analysis_pb2.VERDICT_NOT_APPLICABLE]
    parts = [words.by_rules]
    if findings:
        counts = (
            words.severity_count.format(severity=words.severities[severity], count=count)
            for severity, count in Counter(finding.severity for finding in findings).items()
        )
        titles = list(dict.fromkeys(finding.title or finding.rule for finding in findings))
        parts.append(words.findings.format(counts=words.comma.join(counts)))
        parts.append(words.weightiest.format(titles=words.comma.join(titles[:MOST_NAMED])))
    else:
        parts.append(words.no_findings if was_checked else words.no_checks)
    if undecided := verdicts[analysis_pb2.VERDICT_CANNOT_TELL]:
        parts.append(words.undecided.format(count=undecided))
    return words.space.join(parts)


def model_paragraph(claims: Sequence[summary_pb2.Claim], left_out: int, language: str) -> str:
    """Takes verified claims, the weightiest first."""
    words = _wording_for(language)
    opinions = [claim.text for claim in claims if claim.kind != summary_pb2.CLAIM_KIND_FACT]
    told = [text.rstrip("。.；; ") + words.full_stop for text in opinions[:MOST_NAMED]]
    parts = [words.by_model, *told] if told else [words.nothing_from_model]
    if left_out:
        parts.append(words.left_out.format(count=left_out))
    return words.space.join(parts)


def _wording_for(language: str) -> _Wording:
    return _CHINESE if language == "zh" else _ENGLISH
