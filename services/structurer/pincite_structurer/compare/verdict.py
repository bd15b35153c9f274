"""Gives a comparison its verdict, which every interface shows and none works out for itself."""

from collections import Counter

from pincite.v1.comparison_pb2 import Comparison
from pincite_structurer.compare.differences import SetAside


def add_verdict(comparison: Comparison) -> None:
    kinds = [SetAside.UNREAD.value] * len(comparison.not_compared)
    kinds += (each.kind for each in comparison.set_aside if each.unchecked)
    for kind, count in Counter(kinds).items():
        comparison.unchecked.add(kind=kind, count=count)
    if comparison.has_versions:
        comparison.verdict = "changed" if comparison.changes else "incomplete" if kinds else "same"
