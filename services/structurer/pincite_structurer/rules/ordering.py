"""Drops findings that repeat another's fault, and orders the rest as a lawyer would raise them."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import combinations

from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.rules.findings import Raised

_MOST_QUOTES = 6  # of a position, over all of its cases
_MIRRORED = 0.7  # the share of two sentences that is alike, where one repeats the other's terms


def arranged(raised: Sequence[Raised], side: str) -> list[Raised]:
    """What hurts `side` comes before what favours it. Then the severe and the weighty lead."""

    def rank(each: Raised) -> tuple[bool, int, int]:
        favours_us = bool(side) and each.finding.against not in (side, "both")
        return favours_us, -each.finding.severity, each.priority

    ranked = sorted(raised, key=rank)
    kept: list[Raised] = []
    cases: list[tuple[pb.Finding, pb.Finding]] = []
    for each in ranked:
        firsts = (other for other in ranked if other.finding.rule in each.yields_to)
        if not each.finding.position:
            kept.append(each)
        elif not any(_is_same_fault(each.finding, other.finding) for other in firsts):
            if first := _earlier_case(each.finding, (other.finding for other in kept)):
                cases.append((first, each.finding))
            else:
                kept.append(each)
    for first, case in cases:
        _quote_too(first, case)
    return sorted(_with_mutual_terms_once(kept), key=rank)


def _with_mutual_terms_once(kept: Sequence[Raised]) -> list[Raised]:
    """Makes one finding against both sides of a term that is written out for each in turn."""
    repeats = set()
    for first, second in combinations((each.finding for each in kept), 2):
        if _are_mirrored(first, second):
            first.against = "both"
            first.message = " ".join(dict.fromkeys((first.message, second.message)))
            first.evidence.extend(quote for quote in second.evidence if quote not in first.evidence)
            repeats.add(id(second))
    return [each for each in kept if id(each.finding) not in repeats]


def _are_mirrored(one: pb.Finding, other: pb.Finding) -> bool:
    is_pair = one.position == other.position != "" and not _share_a_side(one, other)
    if not is_pair or one.absence or other.absence or not (one.evidence and other.evidence):
        return False
    return (
        SequenceMatcher(None, one.evidence[0].quote, other.evidence[0].quote).ratio() >= _MIRRORED
    )


def _is_same_fault(finding: pb.Finding, first: pb.Finding) -> bool:
    """Whether they hurt the same side and, where both rest on words, quote the same ones."""
    is_silence = finding.absence or not first.evidence
    return _share_a_side(finding, first) and (is_silence or _overlap(finding, first))


def _earlier_case(finding: pb.Finding, earlier: Iterable[pb.Finding]) -> pb.Finding | None:
    """Another case of its position that has been raised against its side."""
    alike = (e for e in earlier if e.position and e.rule == finding.rule)
    return next((each for each in alike if _share_a_side(each, finding)), None)


def _quote_too(first: pb.Finding, case: pb.Finding) -> None:
    """Adds a further case's words to the finding that stands for it."""
    if case.against == first.against and not case.absence and not first.absence:
        for quote in case.evidence:
            is_new = not any(e.start < quote.end and quote.start < e.end for e in first.evidence)
            if is_new and len(first.evidence) < _MOST_QUOTES:
                first.evidence.append(quote)


def _share_a_side(one: pb.Finding, other: pb.Finding) -> bool:
    return len({one.against, other.against} - {"both"}) < 2


def _overlap(one: pb.Finding, other: pb.Finding) -> bool:
    return any(a.start < b.end and b.start < a.end for a in one.evidence for b in other.evidence)
