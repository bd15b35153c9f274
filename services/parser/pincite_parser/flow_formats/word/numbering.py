"""Word's automatic numbering. The file holds no numbers, only the rules that count them."""

import re
from dataclasses import dataclass, replace

from pincite.text.counters import spell
from pincite_parser.flow_formats.archive import Element, integer
from pincite_parser.flow_formats.word.markup import W, child, is_on, value
from pincite_parser.flow_formats.word.styles import Properties, Styles, properties
from pincite_parser.symbols import bullet

_LEVELS = 9
_PLACEHOLDER = re.compile(r"%([1-9])")
_MAX_PATTERN_LENGTH = 255  # characters; Word's own limit is lower


@dataclass(frozen=True)
class ListLabel:
    text: str
    """The number, with the space that follows it."""
    level: int
    """From 1."""
    indents: Properties


@dataclass(frozen=True)
class _Level:
    start: int
    number_format: str
    pattern: str
    suffix: str
    restart_after: int
    """A paragraph of this level or a higher one, counted from 1, restarts this level."""
    is_legal: bool
    style: str | None
    font: str
    indents: Properties


@dataclass(frozen=True)
class _List:
    sequence: str
    """Lists that share an abstract definition count as one."""
    levels: dict[int, _Level]
    restarts: set[int]
    """The levels that this list starts afresh, each the first time that it is used."""


class ListNumbering:
    """Computes list labels. It counts paragraphs, so it must see each once, in order."""

    def __init__(self, root: Element | None, styles: Styles, is_converted: bool) -> None:
        self._is_converted = is_converted
        self._lists = {} if root is None else _lists(root, styles)
        self._counts: dict[str, dict[int, int]] = {}

    def label(self, paragraph: Properties) -> ListLabel | None:
        items = self._lists.get(paragraph.get("numId", ""))
        if items is None:
            return None
        linked = (n for n, level in items.levels.items() if level.style == paragraph["pStyle"])
        depth = integer(paragraph.get("ilvl"), next(linked, 0))
        if depth not in items.levels:
            return None
        level = items.levels[depth]
        counts = self._count(items, depth)

        def number(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            if shown > depth or shown not in items.levels:
                return ""
            number_format = items.levels[shown].number_format
            is_legal = level.is_legal or (self._is_converted and _looks_legal(level, number_format))
            is_arabic = is_legal and number_format != "decimalZero"
            return spell(counts[shown], "decimal" if is_arabic else number_format)

        if level.number_format == "bullet":
            text = bullet(level.pattern, level.font)
        else:
            text = _PLACEHOLDER.sub(number, level.pattern)
        return ListLabel(text + level.suffix, depth + 1, level.indents) if text.strip() else None

    def _count(self, items: _List, depth: int) -> dict[int, int]:
        counts = self._counts.setdefault(items.sequence, {})
        if depth in items.restarts:
            items.restarts.remove(depth)
            counts.pop(depth, None)
        counts[depth] = counts.get(depth, items.levels[depth].start - 1) + 1
        for other, level in items.levels.items():
            if other < depth:
                # A level that was skipped has used up its first number.
                counts.setdefault(other, level.start)
            elif other > depth and depth < level.restart_after:
                counts.pop(other, None)
        return counts


def _looks_legal(level: _Level, outer_format: str) -> bool:
    """Infers legal numbering (二.1 read as 2.1), a setting that LibreOffice before 7.6 drops."""
    if level.number_format == "decimalZero":
        return outer_format == "upperRoman"
    return level.number_format == "decimal" and ".%" in level.pattern and "Counting" in outer_format


def _lists(root: Element, styles: Styles) -> dict[str, _List]:
    abstracts = {a.get(f"{W}abstractNumId", ""): a for a in root.iterchildren(f"{W}abstractNum")}
    instances = {num.get(f"{W}numId", ""): num for num in root.iterchildren(f"{W}num")}
    shared_levels = {name: _levels(abstract) for name, abstract in abstracts.items()}
    lists = {}
    for name, instance in instances.items():
        sequence = value(instance, "abstractNumId") or ""
        if style := value(abstracts.get(sequence), "numStyleLink"):
            sequence = value(instances.get(styles.list_of(style) or ""), "abstractNumId") or ""
        levels, restarts = dict(shared_levels.get(sequence, {})), set()
        for override in instance.iterchildren(f"{W}lvlOverride"):
            levels |= _levels(override)
            depth, start = integer(override.get(f"{W}ilvl")), value(override, "startOverride")
            if start is not None and depth in levels:
                levels[depth] = replace(levels[depth], start=integer(start))
                restarts.add(depth)
        lists[name] = _List(sequence, levels, restarts)
    # List 0 is how a paragraph turns off the numbering of its style.
    lists.pop("0", None)
    return lists


def _levels(parent: Element) -> dict[int, _Level]:
    levels = {}
    for level in parent.iterchildren(f"{W}lvl"):
        depth = integer(level.get(f"{W}ilvl"))
        # A newer format stands in an mc:AlternateContent, whose fallback comes last.
        formats = [found.get(f"{W}val", "") for found in level.iter(f"{W}numFmt")]
        if 0 <= depth < _LEVELS:
            levels[depth] = _Level(
                start=integer(value(level, "start")),
                number_format=formats[-1] if formats else "decimal",
                pattern=(value(level, "lvlText") or "")[:_MAX_PATTERN_LENGTH],
                suffix="" if value(level, "suff") == "nothing" else " ",
                restart_after=integer(value(level, "lvlRestart"), depth),
                is_legal=is_on(value(level, "isLgl")),
                style=value(level, "pStyle"),
                font=properties(child(level, "rPr")).get("font", ""),
                indents=properties(child(level, "pPr")),
            )
    return levels
