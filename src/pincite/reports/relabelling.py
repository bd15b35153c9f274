"""Puts the names in an analysis into another language, for a register that has only one."""

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.review_pb2 import Labels


def relabelled(analysis: Analysis, language: str, labels: Labels) -> Analysis:
    """Returns a copy. Its messages stay as they are, as do names that the packs lack."""
    copy = Analysis()
    copy.CopyFrom(analysis)
    copy.language = language
    copy.type_label = labels.types.get(copy.type) or copy.type_label
    for field in copy.fields:
        field.label = labels.fields.get(field.name) or field.label
    for term in copy.deal_terms:
        term.label = labels.deal_terms.get(term.name) or term.label
        if answer := labels.answers.get(f"{term.name}={term.value}"):
            term.attributes["answer"] = answer
    for finding in copy.findings:
        titles = labels.positions if finding.position else labels.rules
        finding.title = titles.get(finding.position or finding.rule) or finding.title
    return copy
