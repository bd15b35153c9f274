"""The terms that a text is found by. Chinese has no spaces, so each pair of characters is one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import lancedb

from pincite.values import Span, fold

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
# Headings and labels are spaced out, as 总 则 is, so one space does not end a run of Chinese.
_RUN = re.compile(
    rf"(?P<han>[{HAN}]+(?: (?=[{HAN}](?![{HAN}]))[{HAN}])*)"
    r"|(?P<figures>[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?)"
    rf"|(?P<word>[^\W\d_{HAN}]+)(?:'s\b)?"
)


@dataclass(frozen=True, slots=True)
class Term(Span):
    key: str


def terms_in(text: str, *, single_characters: bool = True) -> Iterator[Term]:
    """Without `single_characters`, a Chinese character is a term only where it stands alone."""
    for run in _RUN.finditer(fold(text)):
        if run["han"]:
            yield from _chinese(run, single_characters or len(run[0]) == 1)
        elif run["figures"]:
            yield Term(*run.span(), _plain_number(run[0]))
        elif stem := _stem(run["word"]):
            yield Term(*run.span(), stem)


def keys_of(text: str) -> str:
    """The terms, divided by spaces."""
    return " ".join(term.key for term in terms_in(text))


def squeezed(text: str) -> str:
    """The letters and digits alone, so that spacing, width, case and punctuation do not count."""
    return "".join(filter(str.isalnum, fold(text)))


def _chinese(run: re.Match[str], single_characters: bool) -> Iterator[Term]:
    before, place_before = "", 0
    for place, character in enumerate(run[0], run.start()):
        if character == " ":
            continue
        if single_characters:
            yield Term(place, place + 1, character)
        if before:
            yield Term(place_before, place + 1, before + character)
        before, place_before = character, place


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    """By the engine's English stemmer, without accents. A stop word has none."""
    return "".join(token.text for token in lancedb.tokenize(word, base_tokenizer="whitespace"))


def _plain_number(figures: str) -> str:
    """160,000.00 is 160000."""
    plain = figures.replace(",", "")
    return plain.rstrip("0").removesuffix(".") if "." in plain else plain
