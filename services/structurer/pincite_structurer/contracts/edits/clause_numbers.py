"""Numbers new clauses in the contract's own style."""

import re
from collections import Counter
from collections.abc import Iterable

from pincite.text.counters import spell
from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.document.clauses.outline import Clause, Outline

_COUNT = re.compile(
    r"(?P<decimal>\d+)|(?P<chineseCounting>[一二三四五六七八九十百零〇]+)"
    r"|(?P<chineseLegalSimplified>[壹贰貳叁參肆伍陆陸柒捌玖拾]+)|(?P<glyph>[①-⑳⑴-⒇⒈-⒛㈠-㈩Ⅰ-Ⅻ])"
    r"|(?P<latin>[A-Za-z]+)"
)


def number_after(clause: Clause, text: str, steps: int = 1) -> str:
    """The number some steps after a clause's, as it would be printed. "" if it has none."""
    marker = marker_at(text, clause.start, clause.end) if clause.ordinals else None
    if marker is None:
        return ""
    printed = text[marker.start : marker.end].rstrip()
    counts = [c for c in _COUNT.finditer(printed) if c[0].strip("0") or c.start() == 0]
    if not counts:
        return ""
    last = counts[-1]
    count = _spelt(last, clause, clause.ordinals[-1] + steps)
    opening = "【" if "】" in printed else ""
    return opening + printed[: last.start()] + count + printed[last.end() :]


def _spelt(old: re.Match[str], clause: Clause, ordinal: int) -> str:
    count, kind = old[0], old.lastgroup or ""
    if kind == "glyph":
        return chr(ord(count) + ordinal - clause.ordinals[-1])
    if kind == "decimal":
        return spell(ordinal, "decimal" if count.isascii() else "decimalFullWidth").zfill(
            len(count) if count.startswith("0") else 0
        )
    if kind != "latin":
        return spell(ordinal, kind)
    if clause.series.strip("().") in ("a", "A") or (len(count) == 1 and count not in "IVXivx"):
        words = spell(ordinal, "upperLetter")
    else:
        words = spell(ordinal, "cardinalText" if count.lower().strip("ivx") else "upperRoman")
    return words.upper() if count.isupper() else words.lower() if count.islower() else words


def number_in_turn(findings: Iterable[pb.Finding], outline: Outline, text: str) -> None:
    """Renumbers the clauses that are inserted after one clause, in the findings' order.

    It is run again once a reviewer has dropped some. A fallback takes its finding's number.
    """
    taken: Counter[int] = Counter()
    for finding in findings:
        before = taken.copy()
        for edit in finding.edits:
            _renumber(edit, outline, text, taken)
        for fallback in finding.fallbacks:
            own = before.copy()
            for edit in fallback.edits:
                _renumber(edit, outline, text, own)


def _renumber(edit: pb.Edit, outline: Outline, text: str, taken: Counter[int]) -> None:
    if edit.start != edit.end or "\n" not in edit.text:
        return
    marker = marker_at(edit.text, len(edit.text) - len(edit.text.lstrip()), len(edit.text))
    if marker is None:
        return
    kinds = [(each.series, each.ordinals[:-1]) for each in marker.readings]
    for clause in outline.path_at(len(text[: edit.start].rstrip()) - 1):
        if (clause.series, clause.ordinals[:-1]) in kinds:
            taken[clause.start] += 1
            if number := number_after(clause, text, taken[clause.start]).removeprefix("【"):
                end = len(edit.text[: marker.end].rstrip())
                edit.text = edit.text[: marker.start] + number + edit.text[end:]
            return
