"""Finds and parses pack files, and locates a key in them."""

import hashlib
import os
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import yaml

from pincite.errors import PinciteError, Reason

BUILTIN = Path(__file__).parent / "builtin"
BUILTIN_FOLDER, OWN_FOLDER = "builtin/", "own/"
TABLE_SUFFIXES = (".csv", ".tsv")
SUFFIXES = (".yaml", ".yml", *TABLE_SUFFIXES)
MAX_DEPTH = 20
"""Levels of nesting. A playbook has six, and libyaml's loader crashes on some thousands."""

KeyPath = Sequence[str | int]
"""The keys and list positions that lead to a value."""


class PackError(PinciteError):
    """Packs that cannot be used. Each problem names its file and line."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(Reason.MISCONFIGURED, "\n".join(problems))
        self.problems = problems


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let win silently."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value} stands twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# As in YAML 1.2, "no", "on" and "010" stay words. PyYAML would make them false, true and 8.
_RETYPED = {
    "tag:yaml.org,2002:bool": re.compile(r"(?:[Tt]rue|[Ff]alse)$"),
    "tag:yaml.org,2002:int": re.compile(r"[-+]?(?:0|[1-9][0-9_]*)$"),
}
_Loader.yaml_implicit_resolvers = {
    first: [(tag, _RETYPED.get(tag, pattern)) for tag, pattern in resolvers]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


@dataclass(frozen=True)
class PackSource:
    name: str
    """Its path within its folder."""
    data: bytes

    @property
    def is_table(self) -> bool:
        """Whether it is a table of terms, which has no sections."""
        return self.name.lower().endswith(TABLE_SUFFIXES)

    def parse(self) -> dict[str, Any]:
        if self.is_table:
            return {}
        try:
            tree = yaml.load(self.data, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise PackError([f"{self.name}:{line}: {error.problem}"]) from None
        except yaml.YAMLError:
            raise PackError([f"{self.name}: it is not UTF-8 text. Save it as UTF-8."]) from None
        except ValueError as error:  # a date such as 2026-02-30
            raise PackError([f"{self.name}: {error}"]) from None
        if not isinstance(tree, dict | None):
            raise PackError([f"{self.name}:1: a pack is a mapping of sections, such as rules."])
        return tree or {}

    def parse_untrusted(self) -> dict[str, Any]:
        """As `parse`, for a caller's text. It refuses what would exhaust memory or the stack."""
        depth = 0
        with suppress(yaml.YAMLError):  # `parse` says what is wrong
            for event in yaml.parse(self.data, _Loader):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if isinstance(event, yaml.AliasEvent):
                    raise PackError([f"{self.name}: a playbook may not use YAML's anchors."])
                if depth > MAX_DEPTH:
                    raise PackError([f"{self.name}: it is nested more deeply than any playbook."])
        return self.parse()

    def has(self, place: KeyPath) -> bool:
        return self.find(place)[0] == len(place)

    def find(self, place: KeyPath) -> tuple[int, int]:
        """How many steps of the way to `place` this file has, and the line of the last one."""
        node, line = self._root, 1
        for depth, step in enumerate(place):
            children = {}
            if isinstance(node, yaml.MappingNode):
                children = {str(key.value): (key, value) for key, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                children = {str(index): (item, item) for index, item in enumerate(node.value)}
            if str(step) not in children:
                return depth, line
            head, node = children[str(step)]
            line = head.start_mark.line + 1
        return len(place), line

    @cached_property
    def _root(self) -> yaml.Node | None:
        root: yaml.Node | None = None if self.is_table else yaml.compose(self.data, _Loader)
        return root


def read_sources(folder: Path) -> tuple[PackSource, ...]:
    """The packs in a folder and below it, by name."""
    try:
        return tuple(
            PackSource(path.relative_to(folder).as_posix(), path.read_bytes())
            for path in _files(folder)
        )
    except OSError as error:
        raise PackError([f"{error.filename}: {error.strerror}. Check PINCITE_PACKS."]) from None


@dataclass(frozen=True)
class PackSources:
    """Every file that a set of packs is made of."""

    builtin: Sequence[PackSource]
    own: Sequence[PackSource]

    @classmethod
    def of_files(cls, files: Mapping[str, bytes]) -> Self:
        """The reverse of `files`. The mapping's order does not matter."""
        names = sorted(files, key=lambda name: name.split("/"))
        builtin, own = (
            tuple(
                PackSource(n.removeprefix(folder), files[n]) for n in names if n.startswith(folder)
            )
            for folder in (BUILTIN_FOLDER, OWN_FOLDER)
        )
        return cls(builtin, own)

    @property
    def files(self) -> dict[str, bytes]:
        """Their contents, by names that start with "builtin/" or "own/"."""
        folders = {BUILTIN_FOLDER: self.builtin, OWN_FOLDER: self.own}
        return {folder + s.name: s.data for folder, sources in folders.items() for s in sources}

    @cached_property
    def sha256(self) -> str:
        digest = hashlib.sha256()
        for name, data in self.files.items():
            digest.update(os.fsencode(name) + b"\0" + hashlib.sha256(data).digest())
        return digest.hexdigest()

    def __iter__(self) -> Iterator[PackSource]:
        yield from (*self.builtin, *self.own)


def _files(folder: Path) -> list[Path]:
    # Such names are editors' drafts and locks, and the folders that a ConfigMap's links lead into.
    entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "~$")))
    return [
        path
        for entry in entries
        for path in (_files(entry) if entry.is_dir() else [entry])
        if path.suffix.lower() in SUFFIXES
    ]


def locate(sources: Iterable[PackSource], place: KeyPath, problem: str) -> str:
    """Prefixes a problem with its file and line. Of equal matches, the last file wins."""
    found = [(source.find(place), source) for source in sources if not source.is_table]
    (_, line), source = max(reversed(found), key=lambda each: each[0][0])
    return f"{source.name}:{line}: {'.'.join(map(str, place))}: {problem}"
