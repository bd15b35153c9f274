"""Loads the packs' dictionaries with their terms, from YAML or from a table."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from pincite.text.folding import fold
from pincite_structurer.packs.schema import Dictionary, Pack
from pincite_structurer.packs.sources import PackError, PackSource, PackSources, locate
from pincite_structurer.packs.term_tables import TermRow, WordLookup, read_table

DRUG, DEVICE, UNIT = "drug", "device", "unit"
_CATEGORY_WORDS = "terms.category."


class GlossaryTerm(NamedTuple):
    dictionary: str
    name: str
    abbreviations: tuple[str, ...]
    synonyms: tuple[str, ...]
    category: str
    code: str

    @property
    def id(self) -> str:
        return f"{self.dictionary}:{self.name}" + (f":{self.code}" if self.code else "")

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.abbreviations, *self.synonyms)


class Glossary(NamedTuple):
    name: str
    entry: Dictionary
    is_builtin: bool
    terms: tuple[GlossaryTerm, ...]


def dictionaries_of(pack: Pack, sources: PackSources) -> dict[str, Dictionary]:
    """The declared dictionaries, and one for each table that none of them names."""
    named = {entry.file for entry in pack.dictionaries.values()}
    loose = (s.name for s in sources.own if s.is_table and s.name not in named)
    return pack.dictionaries | {name: Dictionary(file=name) for name in loose}


def read_glossaries(pack: Pack, sources: PackSources, words: WordLookup) -> Iterator[Glossary]:
    categories = {
        fold(word): name.removeprefix(_CATEGORY_WORDS)
        for name in pack.words
        if name.startswith(_CATEGORY_WORDS)
        for word in words(name)
    }
    for name, entry in dictionaries_of(pack, sources).items():
        if entry.types:
            table = read_table(_table(name, entry.file, sources), words) if entry.file else ()
            terms = (
                GlossaryTerm(
                    name, *row[:3], categories.get(fold(row.category), row.category), row.code
                )
                for row in chain(table, _written(entry))
            )
            is_builtin = any(source.has(("dictionaries", name)) for source in sources.builtin)
            yield Glossary(name, entry, is_builtin, _merged(terms))


def _table(name: str, file: str, sources: PackSources) -> PackSource:
    tables = {source.name: source for source in sources if source.is_table}
    if file not in tables:
        problem = f"the folder holds no table {file}. Give a .csv or .tsv file's path in it."
        raise PackError([locate(sources, ("dictionaries", name, "file"), problem)])
    return tables[file]


def _written(entry: Dictionary) -> Iterator[TermRow]:
    for term in entry.terms:
        yield TermRow(term.name, term.abbreviations, term.synonyms, term.category, term.code)
    for symbol, spellings in entry.units.items():
        yield TermRow(symbol, (), spellings, UNIT, "")


def _merged(terms: Iterable[GlossaryTerm]) -> tuple[GlossaryTerm, ...]:
    """Merges the rows with one name and code, as when a table has a row for each synonym."""
    rows: dict[str, list[GlossaryTerm]] = {}
    for term in terms:
        rows.setdefault(term.id, []).append(term)
    return tuple(same[0] if len(same) == 1 else _joined(same) for same in rows.values())


def _joined(rows: list[GlossaryTerm]) -> GlossaryTerm:
    return rows[0]._replace(
        abbreviations=tuple(dict.fromkeys(each for row in rows for each in row.abbreviations)),
        synonyms=tuple(dict.fromkeys(each for row in rows for each in row.synonyms)),
        category=next((row.category for row in rows if row.category), ""),
    )
