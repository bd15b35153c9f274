"""The score of one comparison with a label, and how scores add up to figures."""

from collections import defaultdict
from collections.abc import Iterable, Set
from typing import NamedTuple


class Share(NamedTuple):
    """A score from 0 to 1. Its figure is the mean."""

    figure: str
    value: float
    note: str
    good_enough: float = 1.0

    @property
    def is_miss(self) -> bool:
        return self.value < self.good_enough


class Statistic(NamedTuple):
    """A number whose figure is the mean, and which is never a miss of its own."""

    figure: str
    value: float
    note: str = ""
    is_miss: bool = False


class MatchCount(NamedTuple):
    """Counts of matches, which give precision, recall and F1 over the whole folder."""

    figure: str
    right: int
    wrong: int
    missed: int
    note: str

    @property
    def is_miss(self) -> bool:
        return bool(self.wrong or self.missed)


Mark = Share | Statistic | MatchCount


def compare_sets(figure: str, wanted: Set[str], given: Set[str], note: str) -> MatchCount:
    return MatchCount(figure, len(wanted & given), len(given - wanted), len(wanted - given), note)


def figures_of(marks: Iterable[Mark]) -> dict[str, float]:
    shares: dict[str, list[float]] = defaultdict(list)
    counts: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for mark in marks:
        if isinstance(mark, Share | Statistic):
            shares[mark.figure].append(mark.value)
        else:
            counts[mark.figure].append((mark.right, mark.wrong, mark.missed))
    figures = {name: sum(values) / len(values) for name, values in shares.items()}
    for name, rows in counts.items():
        right, wrong, missed = map(sum, zip(*rows, strict=True))
        figures[f"{name}_precision"] = ratio(right, right + wrong)
        figures[f"{name}_recall"] = ratio(right, right + missed)
        figures[f"{name}_f1"] = ratio(2 * right, 2 * right + wrong + missed)
    return {name: round(value, 3) for name, value in sorted(figures.items())}


def ratio(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
