"""Finds the words before a colon that a list item completes."""

import re
from collections.abc import Sequence

from pincite.statements.fragments import Fragment

_MOST_ITEMS = 30  # sentences searched back for the lead-in of a list
_ITEM = re.compile(
    r"(?:(?:and|or) )?(?P<open>\(?)(?:(?P<digit>[0-9]{1,2})|(?P<latin>[a-z]|[ivx]{2,4})"
    r"|(?P<han>[一二三四五六七八九十]{1,2}))(?P<close>[).、])(?![0-9])|(?P<circled>[①-⑳])|(?P<bullet>[•·●-])"
)
_FIRST = ("1", "a", "一", "①")


def lead_in_of(sentences: Sequence[Fragment], index: int) -> Fragment | None:
    """Walks back over items that are numbered alike, to the colon before the first of them."""
    item = sentences[index]
    marker = _ITEM.match(item.text)
    shape = _shape(marker)
    for position in range(index - 1, max(index - 1 - _MOST_ITEMS, -1), -1):
        before = sentences[position]
        colon = before.text.rfind(":")
        tail = before.text[colon + 1 :].lstrip()
        inline = _ITEM.match(tail)
        opens = colon >= 0 and (_shape(inline) == shape if tail else _may_be_first(marker))
        if opens and (shape or not tail or before.has("mark.listed")):
            return before.source.fragment(before.start, before.start + colon)
        if marker and _is_first(marker):
            return None
        earlier = _ITEM.match(before.text)
        if not shape and (earlier or not before.text.endswith(";")):
            return None
        marker = earlier if _shape(earlier) == shape else marker
    return None


def _shape(marker: re.Match[str] | None) -> tuple[str, ...]:
    return tuple(name for name, part in marker.groupdict().items() if part) if marker else ()


def _is_first(marker: re.Match[str]) -> bool:
    return any(part in _FIRST for part in marker.groups())


def _may_be_first(marker: re.Match[str] | None) -> bool:
    return not marker or _is_first(marker) or bool(marker["bullet"]) or marker["latin"] == "i"
