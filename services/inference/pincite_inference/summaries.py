"""A summary: a paragraph from the rules' findings, and one from the model's verified claims."""

from collections.abc import Collection, Sequence

from pincite.analysis.summary_text import model_paragraph, rules_paragraph
from pincite.text.spans import Span
from pincite.v1 import analysis_pb2, summary_pb2
from pincite.v1.prompts_pb2 import Topic
from pincite_inference.briefs.packing import Brief, Briefing
from pincite_inference.wording import Trouble


def rules_summary(analysis: analysis_pb2.Analysis, briefing: Briefing) -> summary_pb2.Summary:
    return summary_pb2.Summary(
        text=rules_paragraph(analysis),
        origin=summary_pb2.SUMMARY_ORIGIN_RULES,
        usage=briefing.usage,
        left_out=(_unread(each.topic, each.passage) for each in briefing.left_out),
    )


def model_summary(
    analysis: analysis_pb2.Analysis,
    briefing: Briefing,
    claims: Sequence[summary_pb2.Claim],
    models: Collection[str],
    unfinished: Sequence[tuple[Brief, Trouble]],
) -> summary_pb2.Summary:
    """The rules' summary with what the models added to it, or with why they added nothing."""
    summary = rules_summary(analysis, briefing)
    if unfinished:
        summary.fallback_reason = unfinished[0][1].message(analysis.language)
    if not models:
        return summary
    summary.origin = summary_pb2.SUMMARY_ORIGIN_MODEL
    summary.model = ", ".join(sorted(models))
    for claim in sorted(
        claims, key=lambda c: (c.kind, [each.start for each in c.evidence], c.text)
    ):
        (summary.unverified if claim.doubt else summary.claims).append(claim)
    for brief, _ in unfinished:
        summary.left_out.extend(_unread(brief.topic, passage) for passage in brief.passages)
    summary.text += "\n" + model_paragraph(summary.claims, len(summary.left_out), analysis.language)
    return summary


def _unread(topic: Topic, span: Span) -> summary_pb2.UnreadClause:
    return summary_pb2.UnreadClause(topic=topic.name, start=span.start, end=span.end)
