"""Finds where a pack overrides or uses a built-in pattern or word list that is gone."""

from collections.abc import Collection, Iterator

from pincite_structurer.packs.schema import Pack
from pincite_structurer.packs.sources import KeyPath

# Every built-in pattern and word list, of any version, is under one of these.
_PREFIXES = (
    "binding.", "checks.", "clauses.", "clinical.", "compare.", "documents.", "facts.", "forms.",
    "inoperative.", "layout.", "playbooks.", "provisions.", "terms.", "types.",
)  # fmt: skip
_NOT_READ = (
    "this version reads no such name. Delete it, and add its words to a concept under `lexicon`."
)


def is_internal(name: str) -> bool:
    return name.startswith(_PREFIXES)


def idle_overrides(
    pack: Pack, builtin: Pack, own: Collection[str]
) -> Iterator[tuple[KeyPath, str]]:
    """Yields the internal names that no code reads, but for those that are the pack's `own`."""
    known = {*builtin.patterns, *builtin.words, *own}
    for section, names in (("patterns", pack.patterns), ("words", pack.words)):
        for name in names:
            if is_internal(name) and name not in known:
                yield (section, name), _NOT_READ


def gone_reference(name: str) -> str:
    return f"this version has no {name}. Write its words out, or name a concept of the `lexicon`."
