"""The packs in force, merged: what extractors and checks look their words up in."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from pincite.text.folding import simplified
from pincite.text.lexicon import Lexicon, default_lexicon
from pincite_structurer.packs.glossaries import Glossary, read_glossaries
from pincite_structurer.packs.patterns import (
    REFERENCE,
    Pattern,
    TimedPattern,
    grouped,
    words_source,
)
from pincite_structurer.packs.playbooks import Playbooks
from pincite_structurer.packs.schema import Pack, TypeScoped
from pincite_structurer.packs.sources import PackSources


class Packs:
    """An unchanging set of packs. Patterns are compiled when they are first asked for."""

    def __init__(
        self,
        pack: Pack,
        sources: PackSources,
        untrusted: Collection[str] = (),
        builtin_playbooks: Collection[str] = (),
    ) -> None:
        """Wraps a merged pack. `untrusted` names the operator's patterns, which are timed."""
        self.pack = pack
        self.sources = sources
        self.sha256 = sources.sha256
        self.types = pack.types
        self.fields = pack.fields
        self.records = pack.records
        self.provisions = pack.provisions
        self.rules = pack.rules
        self.prompts = pack.prompts
        self.playbooks = Playbooks(pack.playbooks, tuple(builtin_playbooks))
        self.tables = pack.tables
        self.texts = pack.texts
        self._untrusted = untrusted
        self._words: dict[str, tuple[str, ...]] = {}
        self._compiled: dict[str | tuple[str, ...], Pattern] = {}

    @cached_property
    def glossaries(self) -> tuple[Glossary, ...]:
        """The dictionaries that are switched on, with their terms. Raises `PackError`."""
        return tuple(read_glossaries(self.pack, self.sources, self.words))

    @cached_property
    def lexicon(self) -> Lexicon:
        return default_lexicon().extended(self.pack.lexicon)

    @cached_property
    def _lists(self) -> Mapping[str, Sequence[str]]:
        """The lists of words that `{{name}}` may stand for: the packs' and the lexicon's."""
        whole = {
            name: [word for word in words if word[0] != "-" and word[-1] != "*"]
            for name, words in self.lexicon.concepts.items()
            if name not in self.pack.patterns
        }
        return {**whole, **self.pack.words}

    def words(self, name: str) -> tuple[str, ...]:
        """A list's literal words, with those of the lists that it names."""
        if name not in self._words:
            self._words[name] = tuple(self._literals(self.pack.words[name]))
        return self._words[name]

    def pattern(self, name: str) -> Pattern:
        """The matcher for a named pattern, or for any word of a named list."""
        if name not in self._compiled:
            self._compiled[name] = self.compile(name, f"{{{{{name}}}}}")
        return self._compiled[name]

    def any_of(self, words: tuple[str, ...]) -> Pattern:
        """The matcher for an entry's own list of words, such as a provision's cues."""
        if words not in self._compiled:
            template = self._template(words)
            self._compiled[words] = self.compile(", ".join(words[:3]), template)
        return self._compiled[words]

    def compile(self, name: str, template: str) -> Pattern:
        """The matcher for a pattern that may hold `{{name}}`. It is not remembered."""
        used = {name}
        source = self._expand(template, used)
        if not name.startswith("layout."):  # only layout searches the text as it is written
            source = simplified(source)
        if used.isdisjoint(self._untrusted):
            return re.compile(source)
        return TimedPattern(name, source)

    def lineage(self, type_name: str) -> tuple[str, ...]:
        """A type, then the broader types that it is based on."""
        broader = self.types[type_name].based_on
        return (type_name, *(self.lineage(broader) if broader else ()))

    def applies(self, entry: TypeScoped, type_name: str) -> bool:
        return not set(entry.types).isdisjoint(self.lineage(type_name))

    def say(self, name: str, language: str, /, **values: object) -> str:
        """A phrase from `texts`, with its values filled in."""
        return fill(self.texts[name].of(language), values)

    def _expand(self, template: str, used: set[str]) -> str:
        def inline(reference: re.Match[str]) -> str:
            name = reference[1]
            used.add(name)
            if name in self._lists:
                return f"(?:{self._expand(self._template(self._lists[name]), used)})"
            if name not in self.pack.patterns:
                return f"(?:{self._template([reference[0]])})"
            given = self.pack.patterns[name]
            if isinstance(given, str):
                return self._expand(grouped(given), used)
            return f"(?:{self._expand('|'.join(map(grouped, given)), used)})"

        return REFERENCE.sub(inline, template)

    def _template(self, items: Sequence[str]) -> str:
        words = list(self._literals(items))
        return "|".join(
            [*([words_source(words)] if words or not items else []), *self._named(items)]
        )

    def _literals(self, items: Iterable[str]) -> Iterator[str]:
        for item in items:
            if reference := REFERENCE.fullmatch(item):
                name = reference[1]
                if name in self._lists:
                    yield from self._literals(self._lists[name])
                elif name not in self.pack.patterns:
                    yield from self._concept(name)
            else:
                yield item

    def _named(self, items: Iterable[str]) -> Iterator[str]:
        """The references to patterns among a list's items, and those of the lists it names."""
        for reference in filter(None, map(REFERENCE.fullmatch, items)):
            if reference[1] in self._lists:
                yield from self._named(self._lists[reference[1]])
            elif reference[1] in self.pack.patterns:
                yield reference[0]

    def _concept(self, name: str) -> list[str]:
        """A concept's whole words. An ending `.zh` or `.en` keeps those of one language."""
        concept, language = concept_named(name)
        words = (word for word in self.lexicon.words(concept) if not word.endswith("*"))
        return [word for word in words if not language or word.isascii() == (language == "en")]


def concept_named(reference: str) -> tuple[str, str]:
    """Splits `party.a.zh` into its concept and its language, which may be empty."""
    concept, _, language = reference.rpartition(".")
    return (concept, language) if language in ("zh", "en") else (reference, "")


PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")


def fill(message: str, values: Mapping[str, object]) -> str:
    """Puts values in place of `{name}`. Unlike `str.format`, it evaluates nothing."""
    return PLACEHOLDER.sub(lambda slot: str(values.get(slot[1], slot[0])), message)
