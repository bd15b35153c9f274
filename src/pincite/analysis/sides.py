"""Names a contract's sides, and sorts findings by whom they are against."""

from pincite.messages.wording import Wording
from pincite.v1.analysis_pb2 import Analysis, Finding
from pincite.v1.decision_pb2 import RULING_REJECTED

BOTH = "both"
OTHER_SIDE = {"a": "b", "b": "a"}


def side_label(side: str, analysis: Analysis, say: Wording) -> str:
    """What the contract calls a side, such as "乙方" or "Supplier"."""
    if side not in OTHER_SIDE:
        return say("side.both")
    label = next((each.label for each in analysis.sides if each.side == side), "")
    return label or side_name(side, analysis) or say(f"side.{side}")


def side_name(side: str, analysis: Analysis) -> str:
    """A side's legal name, from the facts, which have reviewers' corrections."""
    return next((each.value for each in analysis.fields if each.name == f"party_{side}"), "")


def side_in_full(side: str, analysis: Analysis, say: Wording) -> str:
    """A side's name with its label, or whichever of them is known."""
    label, name = side_label(side, analysis, say), side_name(side, analysis)
    if name and label.casefold() not in name.casefold():
        return say("noted", text=name, note=label)
    return name or label


def concerns(side: str, analysis: Analysis) -> bool:
    """Whether a point that hurts `side` hurts the side under review. With none, all do."""
    return side != OTHER_SIDE.get(analysis.side)


def risks_of(analysis: Analysis) -> list[Finding]:
    """The standing findings, less those that favour the side under review."""
    return [each for each in _standing(analysis) if concerns(each.against, analysis)]


def favourable_of(analysis: Analysis) -> list[Finding]:
    return [each for each in _standing(analysis) if not concerns(each.against, analysis)]


def risks_by_side(analysis: Analysis) -> dict[str, list[Finding]]:
    """Groups the risks by whom they hurt, the weightiest group first. One group has the key ""."""
    risks = risks_of(analysis)
    if analysis.side or not any(each.against in OTHER_SIDE for each in risks):
        return {"": risks}
    groups: dict[str, list[Finding]] = {}
    for finding in risks:
        groups.setdefault(finding.against or BOTH, []).append(finding)
    return groups


def _standing(analysis: Analysis) -> list[Finding]:
    """Keeps the analysis's order within a severity, which a reviewer may have changed."""
    standing = (each for each in analysis.findings if each.decision.ruling != RULING_REJECTED)
    return sorted(standing, key=lambda finding: -finding.severity)
