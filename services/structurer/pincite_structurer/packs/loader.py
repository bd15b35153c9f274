"""Merges the built-in packs with the operator's, and validates the result."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pincite_structurer.packs.consistency import (
    Problem,
    idle_entries,
    inconsistencies,
    schema_problems,
)
from pincite_structurer.packs.playbook_faults import playbook_faults
from pincite_structurer.packs.ruleset import Packs
from pincite_structurer.packs.schema import Pack
from pincite_structurer.packs.sources import (
    BUILTIN,
    PackError,
    PackSource,
    PackSources,
    locate,
    read_sources,
)

KEEP = "..."
"""In a list that replaces another, this item stands for the other's items."""
_POSITION_DEPTH = 3  # keys above a position: playbooks, its playbook's name, positions


@cache
def builtin_packs() -> Packs:
    return packs_from(())


def load_packs(folder: Path | None) -> Packs:
    """The built-in packs, with those of a folder over them. Raises `PackError`."""
    return packs_from(read_sources(folder)) if folder else builtin_packs()


def packs_from(own: Sequence[PackSource]) -> Packs:
    sources = PackSources(_builtin_sources(), own)
    tree = builtin_tree = _builtin_tree()
    untrusted: set[str] = set()
    extended: set[str] = set()
    for source in sources.own:
        given = source.parse()
        try:
            tree = _merged(tree, given)
        except RecursionError:
            raise PackError([f"{source.name}: it refers to itself through an anchor."]) from None
        untrusted.update(_written_patterns(given))
        extended.update(_extended_lists(given))
    packs = Packs(_validated(tree, sources), sources, untrusted, builtin_tree.get("playbooks", ()))
    # The built-in packs alone are checked by the tests, and not at every start.
    if sources.own:
        builtin = _validated(builtin_tree, sources)
        problems = [
            *inconsistencies(packs, untrusted),
            *idle_entries(packs.pack, builtin, extended),
        ]
        problems += _faults_of_playbooks(packs, builtin)
        if problems:
            raise PackError([locate(sources, *problem) for problem in problems])
        packs.glossaries  # noqa: B018 - a broken table is refused now, and not in some review
    return packs


def _validated(tree: dict[str, Any], sources: PackSources) -> Pack:
    try:
        return Pack.model_validate(tree)
    except ValidationError as error:
        raise PackError([locate(sources, *problem) for problem in schema_problems(error)]) from None


@cache
def _builtin_sources() -> tuple[PackSource, ...]:
    return read_sources(BUILTIN)


@cache
def _builtin_tree() -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for source in _builtin_sources():
        _add_new(tree, source.parse(), source)
    return tree


def _add_new(
    tree: dict[str, Any], given: dict[str, Any], source: PackSource, place: tuple[str, ...] = ()
) -> None:
    """Adds a built-in file's entries. Files share sections and playbooks, and nothing else."""
    is_shared = not place or (place[0] == "playbooks" and len(place) < _POSITION_DEPTH)
    for key, value in given.items():
        if is_shared and isinstance(value, dict):
            _add_new(tree.setdefault(key, {}), value, source, (*place, key))
        elif key in tree:
            raise PackError([locate([source], (*place, key), "another file has it too")])
        else:
            tree[key] = value


def _merged(under: Any, over: Any) -> Any:
    if isinstance(over, dict):
        under = under if isinstance(under, dict) else {}
        return under | {key: _merged(under.get(key), value) for key, value in over.items()}
    if isinstance(over, list):
        kept = under if isinstance(under, list) else [] if under is None else [under]
        return [each for item in over for each in (kept if item == KEEP else [item])]
    return under if over is None and isinstance(under, dict) else over


def _extended_lists(given: dict[str, Any]) -> Iterator[str]:
    for entries in (given.get("patterns"), given.get("words")):
        if isinstance(entries, dict):
            yield from (
                n for n, items in entries.items() if isinstance(items, list) and KEEP in items
            )


def _written_patterns(given: dict[str, Any]) -> Iterator[str]:
    """The names under which a file's own regular expressions are compiled."""
    patterns, fields = given.get("patterns"), given.get("fields")
    if isinstance(patterns, dict):
        yield from patterns
    if isinstance(fields, dict):
        yield from (f"fields.{name}" for name in fields)


def _faults_of_playbooks(packs: Packs, builtin: Pack) -> Iterator[Problem]:
    for name, book in packs.pack.playbooks.items():
        if book != builtin.playbooks.get(name):
            for place, fault in playbook_faults(packs, packs.playbooks, name):
                yield ("playbooks", name, *place), fault
