"""Detects the options under 按第＿种方式 that were not chosen, since they state no fact."""

import re

from pincite.text.spans import Span
from pincite.values import parse_chinese
from pincite_structurer.document.prose import Prose

_MENU_REACH = 900  # characters from the choice to the end of its options
_LETTERED = {key: place for keys in ("①②③④⑤", "abcde") for place, key in enumerate(keys, 1)}


def is_passed_over(prose: Prose, offset: int) -> bool | None:
    """Whether an offset is in an option that was not chosen. None where no choice is put."""
    if prose.is_english:
        return None
    # In a text with no other numbering, the options are the clauses and the menu stands above them.
    lead_in = prose.line_at(max(prose.top_clause_at(offset).start - 1, 0))
    menu = prose.last("choice.menu", max(offset - _MENU_REACH, lead_in.start), offset)
    if menu is None:
        return None
    options = _options(prose, Span(menu.end(), offset))
    if not options or _has_ended(prose, options[-1], offset):
        return False
    return len(options) != _place(menu)


def _options(prose: Prose, stretch: Span) -> list[re.Match[str]]:
    """The items of the first list. Lists inside an option are numbered in another way."""
    options: list[re.Match[str]] = []
    for item in prose.find_all("choice.option", stretch.start, stretch.end):
        is_alike = not options or _shape(item) == _shape(options[0])
        if is_alike and _place(item) == len(options) + 1:
            options.append(item)
    return options


def _has_ended(prose: Prose, option: re.Match[str], offset: int) -> bool:
    """Whether an option ends before an offset: with its line, or its clause if it has children."""
    clause = prose.outline.clause_at(option.start())
    is_parent = clause is not None and clause.start == option.start() and bool(clause.children)
    return offset >= (clause.end if clause and is_parent else prose.line_at(option.start()).end)


def _place(match: re.Match[str]) -> int:
    """An option's place in its list, or 0 where the choice was left blank."""
    key = match["key"] or "0"
    if key in _LETTERED:
        return _LETTERED[key]
    return int(key) if key.isascii() else int(parse_chinese(key) or 0)


def _shape(item: re.Match[str]) -> tuple[str, bool]:
    return item[0].replace(item["key"], ""), item["key"].isascii()
