"""Turns words and patterns into matchers, and keeps an operator's own from running for long."""

import math
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, Protocol

from pincite.text.scripts import HAN_CHARACTER

ALLOWANCE_SECONDS = 1.0
"""Processor time that one of the operator's patterns may spend on one document, however short."""
SECONDS_A_CHARACTER = 1e-6
"""What it may spend on top. A sound pattern takes a tenth of this."""

REFERENCE = re.compile(r"\{\{([a-z][a-z0-9_.]*)\}\}")
NEVER = "(?!)"
_LEADING_FLAGS = re.compile(r"\(\?([aimsx]+)\)")
_SPACING = "\0"
_SPACES = {" ": r"\s+", _SPACING: r"[ \u3000]*"}
# In any case, a class of letters takes twenty times as long to compile.
_NO_LETTER = "(?!(?-i:[A-Za-z]))"
_NOT_IN_WORD = "(?!(?<=[A-Za-z])[A-Za-z])"
_END = 2**31 - 1


@dataclass
class TimeBudget:
    """The time that each pattern has spent on one document."""

    characters: int = 0
    spent: dict[str, float] = field(default_factory=dict)

    def left_for(self, name: str) -> float:
        allowance = ALLOWANCE_SECONDS + SECONDS_A_CHARACTER * self.characters
        return allowance - self.spent.get(name, 0.0)

    def book(self, name: str, seconds: float) -> None:
        self.spent[name] = self.spent.get(name, 0.0) + seconds


_account: ContextVar[TimeBudget | None] = ContextVar("pattern_account", default=None)


class Pattern(Protocol):
    """The part of `re.Pattern` that a pack's patterns offer. Each may raise `PatternTimeout`."""

    @property
    def pattern(self) -> str: ...

    def search(self, text: str, pos: int = 0, end: int = ..., /) -> re.Match[str] | None: ...

    def match(self, text: str, pos: int = 0, end: int = ..., /) -> re.Match[str] | None: ...

    def fullmatch(self, text: str, pos: int = 0, end: int = ..., /) -> re.Match[str] | None: ...

    def finditer(self, text: str, pos: int = 0, end: int = ..., /) -> Iterator[re.Match[str]]: ...

    def sub(self, replacement: str, text: str, /) -> str: ...


class PatternTimeout(Exception):
    """A pattern has used up its time on this document."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


@contextmanager
def charged_to(budget: TimeBudget) -> Iterator[None]:
    """Charges timed patterns to a budget, so that many short searches add up too."""
    token = _account.set(budget)
    try:
        yield
    finally:
        _account.reset(token)


class TimedPattern:
    """A pattern on the `regex` engine which, unlike `re`, can be stopped."""

    def __init__(self, name: str, source: str) -> None:
        import regex  # 30 ms, which only those with packs of their own pay

        self._name = name
        self.pattern = source
        try:
            self._compiled = regex.compile(source)
        except regex.error as error:
            raise re.error(str(error).partition(" at position")[0]) from None

    def search(self, text: str, pos: int = 0, end: int = _END, /) -> re.Match[str] | None:
        return self._find(self._compiled.search, text, pos, end)

    def match(self, text: str, pos: int = 0, end: int = _END, /) -> re.Match[str] | None:
        return self._find(self._compiled.match, text, pos, end)

    def fullmatch(self, text: str, pos: int = 0, end: int = _END, /) -> re.Match[str] | None:
        return self._find(self._compiled.fullmatch, text, pos, end)

    def finditer(self, text: str, pos: int = 0, end: int = _END, /) -> Iterator[re.Match[str]]:
        with self._timed() as seconds:
            matches: list[Any] = list(self._compiled.finditer(text, pos, end, timeout=seconds))
        return iter(matches)

    def sub(self, replacement: str, text: str, /) -> str:
        with self._timed() as seconds:
            return str(self._compiled.sub(replacement, text, timeout=seconds))

    def _find(self, how: Callable[..., Any], text: str, pos: int, end: int) -> re.Match[str] | None:
        with self._timed() as seconds:
            found: re.Match[str] | None = how(text, pos, end, timeout=seconds)
        return found

    @contextmanager
    def _timed(self) -> Iterator[float]:
        budget = _account.get() or TimeBudget()
        seconds = budget.left_for(self._name)
        if seconds <= 0:
            raise PatternTimeout(self._name)
        started = time.thread_time()
        try:
            yield seconds
        except TimeoutError:
            budget.book(self._name, math.inf)
            raise PatternTimeout(self._name) from None
        budget.book(self._name, time.thread_time() - started)


def grouped(source: str) -> str:
    """The pattern as one group, so that it can stand inside another with its own flags."""
    leading = _LEADING_FLAGS.match(source)
    flags, rest = (leading[1], source[leading.end() :]) if leading else ("", source)
    if "x" in flags:
        return f"(?{flags}:{rest}\n)"  # or a last comment would swallow the bracket
    # Inside a verbose pattern it would lose its spaces. A group with flags is slower to search.
    return f"(?{flags}-x:{rest})" if re.search("[ #]", rest) else f"(?{flags}:{rest})"


def words_source(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first. Latin words match whole and in any case.

    Each branch starts with a literal character, so `re` can skip to the places where one stands.
    """
    rests: dict[str, list[str]] = defaultdict(list)
    for word in sorted({word.lower() for word in words}):
        for first in dict.fromkeys((word[0], word[0].upper()[0])):
            rests[first].append(word)
    branches = []
    for first, group in rests.items():
        edge = "(?<![A-Za-z].)" if _is_latin(first) else ""
        tree = _tree(group, 1)
        cased = any(word[1:] != word[1:].upper() for word in group)
        branches.append(re.escape(first) + edge + (f"(?i:{tree})" if cased else tree))
    return "|".join(branches) or NEVER


def words_for_one_use(words: Iterable[str]) -> re.Pattern[str]:
    """As `words_source`, for one document's own names: quicker to compile, and slower to search."""
    lowered = sorted({word.lower() for word in words})
    return re.compile(f"{_NOT_IN_WORD}(?i:{_tree(lowered, 0)})" if lowered else NEVER)


def has_han(text: str) -> bool:
    return HAN_CHARACTER.search(text) is not None


@lru_cache(maxsize=1024)
def without_han(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if not has_han(word))


def letter_spaced(word: str) -> str:
    """The word for `words_source`, such that it also matches when spread out, as in 住  所."""
    return word if word.isascii() or REFERENCE.match(word) else _SPACING.join(word)


def _tree(words: list[str], depth: int) -> str:
    """What may follow the first `depth` characters, which the sorted words share."""
    ends_here = len(words[0]) == depth
    branches = [
        _SPACES.get(char, re.escape(char)) + _tree(list(group), depth + 1)
        for char, group in groupby(words[ends_here:], key=lambda word: word[depth])
    ]
    if ends_here:
        branches.append(_NO_LETTER if _is_latin(words[0][-1]) else "")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _is_latin(char: str) -> bool:
    return char.isascii() and char.isalpha()
