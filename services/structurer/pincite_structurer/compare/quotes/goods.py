"""Matches the items of different quotes, though suppliers word them differently."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.text.folding import fold
from pincite.text.scripts import HAN
from pincite_structurer.compare.quotes.offers import PricedItem

_WORD = re.compile(r"[a-z]{2,}|(?<![a-z0-9])[a-z](?![a-z0-9])|[^\W\d_a-z]")
_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_MODEL = re.compile(r"[a-z]+[- ]?\d{2,}[a-z0-9]*")
# Where a name stops saying what the thing is, and goes on to describe it.
_DETAIL = re.compile(
    r"[(,，\[【]| [-–] | (?:for|with) "
    rf"|(?<=[a-z]{{2}} )(?=[a-z]?\d)|(?<=[{HAN}]{{2}})(?=[ a-z\d])"
)
_PLURAL = re.compile(r"(?<=[a-z]{2}[^s])s$")
_TIMES = re.compile(r"(?<=\d) ?[x×*] ?(?=\d)")
_MEASURES = {"克": "g", "千克": "kg", "公斤": "kg", "毫米": "mm", "厘米": "cm", "米": "m"}
_MEASURE = re.compile(rf"(?<=\d) ?({'|'.join([*_MEASURES, *_MEASURES.values()])})(?![a-z])")
# A size keeps its unit and its order: 3x35+1x16 is not 3x16+1x35.
_TERM = re.compile(r"[a-z]+|\d+(?:[.x+/]\d+)*[a-z]*|[^\W_]|[+<>≤≥]")
_MOST_RIVALS = 200  # items of one kind that an item is weighed against


@dataclass(frozen=True)
class _Name:
    words: frozenset[str]
    """Of its name and its specification: Latin words, and Chinese characters."""
    own_words: frozenset[str]
    """Of its name alone."""
    head: str
    """The word that says what it is, which comes last: a laptop bag is no laptop."""
    figures: frozenset[str]
    models: frozenset[str]

    @classmethod
    def of(cls, item: PricedItem) -> "_Name":
        name, whole = fold(item.name), fold(f"{item.name} {item.spec}")
        heads = next(filter(None, map(_words, _DETAIL.split(name))), [name])
        models = (re.sub("[- ]", "", model) for model in _MODEL.findall(whole))
        return cls(
            frozenset(_words(whole)),
            frozenset(_words(name)),
            heads[-1],
            _figures(item),
            frozenset(models),
        )

    def likeness(self, other: "_Name") -> float:
        """Scores how alike two names are: 0 for different things."""
        ours, theirs = self.words | self.figures, other.words | other.figures
        if ours == theirs:
            return 3
        overlap = len(ours & theirs) / len(ours | theirs)
        if not _is_nested(self.figures, other.figures):
            return overlap if self.own_words == other.own_words else 0
        is_one_kind = self.head == other.head and (
            _is_nested(self.own_words, other.own_words) or _is_nested(self.words, other.words)
        )
        is_one_model = self.models & other.models and self.head == other.head
        return (
            1 + overlap if is_one_kind or is_one_model or self.own_words == other.own_words else 0
        )


def specification(item: PricedItem) -> frozenset[str]:
    """Every word, code and size that says what an item is. Only equal ones are known to agree."""
    text = _TIMES.sub("x", fold(f"{item.name} {item.spec}"))
    text = _MEASURE.sub(lambda found: _MEASURES.get(found[1], found[1]), text)
    return frozenset(_PLURAL.sub("", term) for term in _TERM.findall(text))


def same_items(quotes: Sequence[Sequence[PricedItem]]) -> list[dict[int, PricedItem]]:
    """For each thing, its item in each quote that has it, by the quote's place."""
    rows: list[dict[int, PricedItem]] = []
    names: list[_Name] = []
    for supplier, items in enumerate(quotes):
        new = list(map(_Name.of, items))
        row_of = dict(_matched(new, names))
        for index, item in enumerate(items):
            if index in row_of:
                rows[row_of[index]][supplier] = item
            else:
                rows.append({supplier: item})
                names.append(new[index])
    return rows


def _matched(new: Sequence[_Name], known: Sequence[_Name]) -> Iterator[tuple[int, int]]:
    """Pairs names, the most alike first. One that fits two others equally well gets neither."""
    index: defaultdict[object, list[int]] = defaultdict(list)
    for row, name in enumerate(known):
        for key in _keys(name):
            index[key].append(row)
    scores = {
        (place, row): name.likeness(known[row])
        for place, name in enumerate(new)
        for key in _keys(name)
        for row in index[key][:_MOST_RIVALS]
    }
    by_score: defaultdict[float, list[tuple[int, int]]] = defaultdict(list)
    for pair, score in scores.items():
        by_score[score].append(pair)
    placed, filled = set[int](), set[int]()
    for score in sorted(filter(None, by_score), reverse=True):
        free = [(i, row) for i, row in by_score[score] if i not in placed and row not in filled]
        distinct = {(new[i], known[row]) for i, row in free}
        suitors, suited = Counter(ours for ours, _ in distinct), Counter(x for _, x in distinct)
        for i, row in free:
            is_clear = suitors[new[i]] == suited[known[row]] == 1
            if is_clear and i not in placed and row not in filled:
                placed.add(i)
                filled.add(row)
                yield i, row


def _keys(name: _Name) -> tuple[object, ...]:
    return (name.words | name.figures, "whole"), name.own_words, name.head


def _figures(item: PricedItem) -> frozenset[str]:
    return frozenset(_FIGURE.findall(fold(f"{item.name} {item.spec}")))


def _words(text: str) -> list[str]:
    return [_PLURAL.sub("", word) for word in _WORD.findall(text)]


def _is_nested(one: frozenset[str], other: frozenset[str]) -> bool:
    return one <= other or other <= one
