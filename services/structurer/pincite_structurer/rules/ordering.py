"""Drops findings that repeat another's fault, and orders the rest as a lawyer would raise them."""

from collections.abc import Iterable, Sequence

from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.rules.findings import Raised


def arranged(raised: Sequence[Raised], side: str) -> list[Raised]:
    """What hurts `side` comes before what favours it. Then the severe and the weighty lead."""

    def rank(each: Raised) -> tuple[bool, int, int]:
        favours_us = bool(side) and each.finding.against not in (side, "both")
        return favours_us, -each.finding.severity, each.priority

    ranked = sorted(raised, key=rank)
    kept: list[Raised] = []
    for each in ranked:
        earlier = (other for other in kept if other.finding.position)
        firsts = (other for other in ranked if other.finding.rule in each.yields_to)
        if each.finding.position and (
            any(_is_same_fault(each.finding, other.finding) for other in firsts)
            or _repeats(each.finding, (other.finding for other in earlier))
        ):
            continue
        kept.append(each)
    return kept


def _is_same_fault(finding: pb.Finding, first: pb.Finding) -> bool:
    """Whether they hurt the same side and, where both rest on words, quote the same ones."""
    is_silence = finding.absence or not first.evidence
    return _share_a_side(finding, first) and (is_silence or _overlap(finding, first))


def _repeats(finding: pb.Finding, earlier: Iterable[pb.Finding]) -> bool:
    """Whether another case of its position has been raised against its side."""
    return any(e.rule == finding.rule and _share_a_side(e, finding) for e in earlier)


def _share_a_side(one: pb.Finding, other: pb.Finding) -> bool:
    return len({one.against, other.against} - {"both"}) < 2


def _overlap(one: pb.Finding, other: pb.Finding) -> bool:
    return any(a.start < b.end and b.start < a.end for a in one.evidence for b in other.evidence)
