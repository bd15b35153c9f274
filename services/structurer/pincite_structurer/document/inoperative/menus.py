"""Finds options that are picked by number, as in 按下列第＿种方式 or "Option B applies"."""

import re
from collections.abc import Iterator
from itertools import islice

from pincite.text.sentences import trimmed
from pincite.text.spans import Span
from pincite_structurer.document.clauses.markers import ordinals_of
from pincite_structurer.document.inoperative.lists import (
    ListItem,
    list_after,
    list_from,
    number_at,
    numbers_in,
)
from pincite_structurer.document.inoperative.model import Menu, Option
from pincite_structurer.document.inoperative.source import Source

_KEY = re.compile(
    r"[0-9]+(?:\.[0-9]+)*|[一二三四五六七八九十壹贰叁肆伍]|[①-⑩]|(?<![a-z])[a-h](?![a-z])"
)
_FIELD_NAME = re.compile(r"<|[【\[][^\W\d_a-z]{2}")
_LIST_ABOVE_REACH = 1200  # characters back from 选择上述第2种 to the first option
_GAP_BELOW_LIST = 4  # characters between a list and the sentence that picks from it
_GAP_BETWEEN_OPTIONS = 8  # characters, for "[or]"
_LONGEST_UNNUMBERED = 200  # characters of an option that has neither number nor box
_MOST_UNNUMBERED = 6
_STRAYS = ("", " ", '"', "(", ")", "\t", ".", "-", "/")


def numbered_menus(source: Source) -> Iterator[Menu]:
    names = ("slot_zh", "slot_en") if source.has_chinese else ("slot_en",)
    for name in names:
        for found in source.find_all(name):
            if menu := _with_slot(source, found):
                yield menu
    for found in source.find_all("pick_one"):
        prompt = source.sentence_at(Span(*found.span()))
        items = list_after(source, Span(*found.span())) or _unnumbered(source, prompt)
        if items:
            yield _menu(source, prompt, items, [])


def bracketed_menus(source: Source) -> Iterator[Menu]:
    """A draft's "[Option 1: ...] or [Option 2: ...]", of which all but one should be deleted."""
    runs: list[list[Option]] = []
    for found in source.find_all("bracketed_option"):
        if not runs or found.start() - runs[-1][-1].end > _GAP_BETWEEN_OPTIONS:
            runs.append([])
        runs[-1].append(Option(*found.span(), False))
    for first, *others in (run for run in runs if run[1:]):
        prompt = Span(first.start, first.start)
        yield Menu(first.start, others[-1].end, prompt, (first, *others), True)


def _with_slot(source: Source, found: re.Match[str]) -> Menu | None:
    slot = next(found.span(name) for name, text in found.groupdict().items() if text is not None)
    prompt = source.sentence_at(Span(*found.span()))
    is_blank = bool(source.search("merge_field", *slot) or _FIELD_NAME.search(source.folded, *slot))
    keys = [] if is_blank else [_ordinals(key[0]) for key in _KEY.finditer(source.folded, *slot)]
    # A stray space or quotation mark in 按以下方式 is no slot, though 第种 is one.
    is_slot = source.folded[slice(*slot)] not in _STRAYS or not {"第", "种"}.isdisjoint(found[0])
    if not is_slot or (keys and _only_mentions(source, prompt, found)):
        return None
    is_above = source.search("above", prompt.start, found.end() + 2 * _GAP_BELOW_LIST)
    if is_above and not source.search("below", prompt.start, found.end()):
        items = _list_above(source, prompt)
    else:
        items = _alternatives(source, list_after(source, Span(*found.span())))
        if not items and not source.search("below", prompt.start, found.end()):
            items = _list_above(source, prompt)
    is_cited = items and keys and items[0].span.start < prompt.start
    if is_cited and not source.search("picking_verb", prompt.start, found.end()):
        return None  # 上述第1项的费用由甲方支付 speaks of one item, and leaves the rest in force
    # A number that no option has shows that the list was misread.
    if not items or not all(any(_names(key, item) for item in items) for key in keys):
        return None
    is_count = keys == [(len(items),)] and source.match("count", found.start(), found.end())
    return None if is_count else _menu(source, prompt, items, keys)


def _alternatives(source: Source, items: list[ListItem]) -> list[ListItem]:
    """Drops the terms that drafters add to a list of labelled options under the next numbers."""
    for place, item in enumerate(items[:-1]):
        start, end = item.span.start, item.span.end
        if not source.match("labelled_option", start, end):
            is_option = source.match("other_option", start, end) or source.search(
                "blank", start, end
            )
            return items if place < 2 or is_option else items[:place]
    return items


def _only_mentions(source: Source, prompt: Span, found: re.Match[str]) -> bool:
    """Whether a sentence heads an option or says what holds under it, and does not pick it."""
    is_heading = found[0][0] == "第" and not source.search("picks", prompt.start, found.start())
    return is_heading or bool(
        source.search("supposed_before", prompt.start, found.start())
        or source.match("supposed_after", found.end(), prompt.end)
    )


def _menu(source: Source, prompt: Span, items: list[ListItem], keys: list[tuple[int, ...]]) -> Menu:
    options = tuple(
        Option(
            item.span.start,
            item.span.end,
            any(_names(key, item) for key in keys)
            or bool(source.search("tick", item.span.start, item.span.start + 2 * _GAP_BELOW_LIST)),
        )
        for item in items
    )
    if prompt.start < options[0].start:
        prompt = trimmed(source.text, prompt.start, min(prompt.end, options[0].start))
    start, end = min(prompt.start, options[0].start), max(prompt.end, options[-1].end)
    return Menu(start, end, prompt, options, not source.search("several", prompt.start, prompt.end))


def _list_above(source: Source, prompt: Span) -> list[ListItem]:
    start = source.line_at(max(prompt.start - _LIST_ABOVE_REACH, 0)).start
    numbers = [number_at(source, start), *numbers_in(source, start, prompt.start)]
    first = next((n for n in reversed(numbers) if n and n.ordinals[-1] == 1), None)
    items = list_from(source, first, prompt.start) if first else []
    return items if items and prompt.start - items[-1].span.end <= _GAP_BELOW_LIST else []


def _unnumbered(source: Source, prompt: Span) -> list[ListItem]:
    """The lines under "tick one" that open alike. Their boxes were drawings, and are lost."""
    below = source.lines(source.line_at(prompt.end).end + 1, len(source.text))
    lines: list[Span] = []
    for line in islice(below, _MOST_UNNUMBERED):
        is_alike = not lines or line.of(source.folded)[:1] == lines[0].of(source.folded)[:1]
        is_marked = number_at(source, line.start) or source.search("box", line.start, line.end)
        if is_marked or not is_alike or line.end - line.start > _LONGEST_UNNUMBERED:
            break
        lines.append(line)
    return [ListItem(line, (place,)) for place, line in enumerate(lines, 1)] if lines[1:] else []


def _ordinals(key: str) -> tuple[int, ...]:
    return (ord(key) - ord("①") + 1,) if "①" <= key <= "⑩" else ordinals_of(key)


def _names(key: tuple[int, ...], item: ListItem) -> bool:
    return item.ordinals[-len(key) :] == key
