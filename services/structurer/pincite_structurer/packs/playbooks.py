"""Puts playbooks together: those of the packs, and the caller's own over them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pincite.text.lexicon import Lexicon
from pincite_structurer.packs.playbook_schema import Condition, Playbook, Position, Search

CONCEPT = re.compile(r"[a-z_]{3,}\.[a-z_]{1,40}")
VALUE_WORDS = ("{period}", "{rate}", "{amount}", "{date}", "{blank}", "{us}", "{them}")
"""In a line of words, these stand for any value of a kind, an empty slot or a party's label."""
GAP = "…"
"""In a line of words, this stands for a few characters of the same phrase, or for none."""
_JOINT = re.compile(rf"({GAP}|\{{[a-z]+\}})")
SUBJECTS = ("term", "field", "provision", "action", "says")
_TEST_KEYS = {*Search.model_fields, "required", "forbidden", "topic", "fallbacks", "limit"}
_NOT_INHERITED = {*_TEST_KEYS, "when", "unless", "price_over", "quotes", "examples"}


@dataclass(frozen=True)
class Entry:
    """A position as it applies, with what it takes from its playbook and from earlier ones."""

    id: str
    playbook: str
    position: Position

    @property
    def rule(self) -> str:
        """The id that its findings have."""
        return self.id.partition(".")[0]


@dataclass(frozen=True, eq=False)
class Playbooks:
    """Playbooks by name. A later one overrides the positions and conditions of an earlier one."""

    books: Mapping[str, Playbook]
    builtin: Collection[str]

    def with_own(self, own: Mapping[str, Playbook]) -> "Playbooks":
        return replace(self, books={**self.books, **own})

    def entries(self, used: Sequence[str]) -> list[Entry]:
        """The positions that are switched on when these playbooks are used."""
        key = tuple(used)
        if key not in self._entries:
            self._entries[key] = [e for e in self._resolved(used) if e.position.enabled]
        return self._entries[key]

    def conditions(self, used: Sequence[str]) -> dict[str, Condition]:
        """Those of the built-in playbooks, and over them those of the ones in use."""
        names = (name for name in self.books if name in self.builtin or name in used)
        return {key: each for name in names for key, each in self.books[name].conditions.items()}

    @cached_property
    def lexicon(self) -> Lexicon:
        """The literal words of each line, as a concept that is named by `line_concept`."""
        lines = {line for book in self.books.values() for line in _lines_of(book)}
        lines |= {piece for line in lines for each in sequences(line) for piece in each}
        return Lexicon({line_concept(line): literals(line) for line in lines})

    @cached_property
    def _entries(self) -> dict[tuple[str, ...], list[Entry]]:
        return {}

    def _resolved(self, used: Sequence[str]) -> Iterator[Entry]:
        is_alone = any(self.books[name].standalone for name in used)
        known: dict[str, Entry] = {}
        applying: dict[str, None] = {}
        for name, book in self.books.items():
            if name not in used and name not in self.builtin:
                continue
            for key, given in book.positions.items():
                is_new = key not in known or has_subject(given)
                known[key] = _over(known.get(key), Entry(key, name, given), book)
                if name in used and (is_new or is_alone):
                    applying[key] = None
                if is_alone and name in self.builtin and not book.standalone:
                    applying.pop(key, None)
        for key in applying:
            entry, first = known[key], known.get(known[key].rule)
            yield _as_case_of(first, entry) if first and first is not entry else entry


def has_subject(search: Search) -> bool:
    return any(getattr(search, key) for key in SUBJECTS)


def items(line: str) -> list[str]:
    """A line's alternatives."""
    return [item for part in re.split("[|｜]", line) if (item := part.strip())]


def pieces(item: str) -> list[str]:
    """The words, concepts, values and gaps of an alternative, in turn, as in 以{them}…为准."""
    return [piece for part in _JOINT.split(item.strip(GAP)) if (piece := part.strip())]


def sequences(line: str) -> list[list[str]]:
    """The pieces of each alternative that has several."""
    return [each for each in map(pieces, items(line)) if len(each) > 1]


def singles(line: str) -> list[str]:
    """The alternatives that are one word, concept or value."""
    return [each[0] for each in map(pieces, items(line)) if len(each) == 1]


def literals(line: str) -> list[str]:
    return [s for s in singles(line) if not CONCEPT.fullmatch(s) and s not in VALUE_WORDS]


def line_concept(line: str) -> str:
    return f"line:{line}"


def _lines_of(book: Playbook) -> Iterator[str]:
    for each in (*book.conditions.values(), *book.positions.values()):
        yield from (*each.says, *each.without, *each.without_nearby, *each.on_condition)
        yield from (*each.when, *each.unless)
    for position in book.positions.values():
        yield from (*position.topic, *position.quotes)
        yield from (line for fallback in position.fallbacks for line in fallback.says)


def _given(position: Position, leave_out: Iterable[str] = ()) -> dict[str, object]:
    return {key: getattr(position, key) for key in position.model_fields_set - set(leave_out)}


def _over(under: Entry | None, over: Entry, book: Playbook) -> Entry:
    """One position over another. A new subject brings a whole new test with it."""
    is_case = over.id != over.rule
    keys: dict[str, object] = {} if under or is_case else {"protects": book.protects}
    if under:
        keys = _given(under.position, _TEST_KEYS if has_subject(over.position) else ())
        keys.pop("examples", None)
        if {"min", "max", "one_of"} & over.position.model_fields_set:
            keys = {key: value for key, value in keys.items() if key not in ("fallbacks", "limit")}
    return replace(over, position=Position().model_copy(update=keys | _given(over.position)))


def _as_case_of(first: Entry, case: Entry) -> Entry:
    keys = _given(first.position, _NOT_INHERITED) | _given(case.position)
    keys["enabled"] = first.position.enabled and case.position.enabled
    return replace(case, position=Position().model_copy(update=keys))
