"""Words by concept, in Chinese and English. The defaults are the TOML files of this folder.

A concept is named `table.key`, such as `action.terminate`. Its words are in folded form. A Latin
word matches whole, or with any ending if it ends in `*`. A word that starts with `-` is one inside
which the concept does not count: `-质量担保` keeps 担保 out. Each concept is matched by itself, so
a new word in one changes no other. Only the concepts of grammar share the text out among them,
longest word first.
"""

import re
import tomllib
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import accumulate
from string import ascii_lowercase

from ahocorasick_rs import AhoCorasick

from pincite.text.folding import fold
from pincite.text.spans import Found, Span

GRAMMAR = ("party.", "modal.", "mark.")
_LETTERS = frozenset(ascii_lowercase)
_EXTRA_SPACES = re.compile(r"( (?<=[a-z]  ) *)(?=[a-z])")

Hit = tuple[int, int, str]
"""Start, end and concept. The concept is empty where a `-` word stands."""


@dataclass(frozen=True, slots=True)
class Word(Span):
    """A word of a text, with the concept that it stands for."""

    concept: str


class Lexicon:
    def __init__(self, concepts: Mapping[str, Iterable[str]]) -> None:
        self.concepts = {name: tuple(map(fold, words)) for name, words in concepts.items()}

    def extended(self, more: Mapping[str, Iterable[str]]) -> "Lexicon":
        """A lexicon with more words, for these concepts or for new ones."""
        if not more:
            return self
        names = dict.fromkeys([*self.concepts, *more])
        return Lexicon({n: (*self.concepts.get(n, ()), *more.get(n, ())) for n in names})

    def words(self, *concepts: str) -> tuple[str, ...]:
        """The words of some concepts, each once, less the `-` words."""
        listed = (word for concept in concepts for word in self.concepts[concept])
        return tuple(dict.fromkeys(word for word in listed if word[0] != "-"))

    def tag(self, folded: str) -> "Tags":
        """Finds the words of every concept, in one pass over a folded text."""
        matcher, uses = self._matcher
        hits: defaultdict[str, list[Hit]] = defaultdict(list)
        padded = f"{folded} "  # so that both -1 and the length can be indexed
        for index, start, end in _matches(matcher, folded):
            if padded[start - 1] in _LETTERS and padded[start] in _LETTERS:
                continue
            stop = end
            while padded[stop] in _LETTERS and padded[stop - 1] in _LETTERS:
                stop += 1
            for group, concept, takes_endings in uses[index]:
                if stop == end or takes_endings:
                    hits[group].append((start, stop, concept))
        return Tags(self, hits)

    @cached_property
    def _matcher(self) -> tuple[AhoCorasick, list[list[tuple[str, str, bool]]]]:
        uses: defaultdict[str, list[tuple[str, str, bool]]] = defaultdict(list)
        for concept, words in self.concepts.items():
            group = "" if concept.startswith(GRAMMAR) else concept
            for word in words:
                if stem := word.removeprefix("-").removesuffix("*"):
                    uses[stem].append((group, "" if word[0] == "-" else concept, word[-1] == "*"))
        return AhoCorasick(list(uses)), list(uses.values())


class Tags:
    """Where a lexicon's words stand in one text."""

    def __init__(self, lexicon: Lexicon, hits: Mapping[str, list[Hit]]) -> None:
        self._lexicon = lexicon
        self._hits = hits
        self._found: dict[str, Found[Word]] = {}

    @cached_property
    def grammar(self) -> Found[Word]:
        """Parties, modals, negations and the other marks of grammar."""
        return Found(_longest(self._hits.get("", ())))

    @cached_property
    def concepts(self) -> list[str]:
        """The concepts, outside grammar, that the text may have."""
        return list(filter(None, self._hits))

    def of(self, concept: str) -> Found[Word]:
        """The words of one concept. Raises `KeyError` for a name that the lexicon lacks."""
        found = self._found.get(concept)
        if found is None:
            if concept not in self._lexicon.concepts:
                raise KeyError(concept)
            if concept.startswith(GRAMMAR):
                found = Found([word for word in self.grammar if word.concept == concept])
            else:
                found = Found(_longest(self._hits.get(concept, ())))
            self._found[concept] = found
        return found


def _matches(matcher: AhoCorasick, folded: str) -> list[tuple[int, int, int]]:
    """Each word's index and place. Justified text has several spaces where a phrase has one."""
    pieces = _EXTRA_SPACES.split(folded)
    found = matcher.find_matches_as_indexes("".join(pieces[::2]), overlapping=True)
    if len(pieces) == 1:
        return found
    cuts = list(accumulate(map(len, pieces[::2])))
    removed = [0, *accumulate(map(len, pieces[1::2]))]
    return [
        (index, start + removed[bisect(cuts, start)], end + removed[bisect(cuts, end - 1)])
        for index, start, end in found
    ]


def _longest(hits: Iterable[Hit]) -> Iterator[Word]:
    """Keeps the leftmost and then the longest of words that overlap."""
    covered = 0
    for start, end, concept in sorted(hits, key=lambda hit: (hit[0], -hit[1], bool(hit[2]))):
        if start >= covered:
            covered = end
            if concept:
                yield Word(start, end, concept)


def pattern_for(words: Iterable[str]) -> str:
    """A regular expression for some of a lexicon's words, longest first, for folded text."""
    ordered = sorted(words, key=len, reverse=True)
    chinese = [re.escape(word.removesuffix("*")) for word in ordered if not word.isascii()]
    latin = [re.escape(word).replace(r"\*", "[a-z]*") for word in ordered if word.isascii()]
    whole = [f"(?<![a-z])(?:{'|'.join(latin)})(?![a-z])"] if latin else []
    return "|".join([*chinese, *whole]) or "(?!)"


@cache
def default_lexicon() -> Lexicon:
    concepts: defaultdict[str, list[str]] = defaultdict(list)
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for table, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                for key, words in entries.items():
                    concepts[f"{table}.{key}"] += words
    return Lexicon(concepts)
