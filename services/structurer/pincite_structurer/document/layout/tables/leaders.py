"""Removes leaders, the dots that are typed in a table between a name and its values."""

import re
from collections.abc import Sequence

from pincite_structurer.document.layout.marks import LEADER
from pincite_structurer.document.layout.runs import TextRun

_DOTS = re.compile(r"\. ?\.|…")


def without_leaders(runs: Sequence[TextRun]) -> tuple[Sequence[TextRun], list[TextRun]]:
    """The words of some runs, and the leaders among them."""
    words: list[TextRun] = []
    leaders: list[TextRun] = []
    for run in runs:
        if not (run.edges and _DOTS.search(run.text)):
            words.append(run)
            continue
        cuts = (position for leader in LEADER.finditer(run.text) for position in leader.span())
        for part in run.cut(cuts):
            (leaders if LEADER.fullmatch(part.text) else words).append(part)
    return (words, leaders) if leaders else (runs, [])
