"""Splits a text into index terms. Chinese has no spaces, so each pair of characters is one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import lancedb

from pincite.text.folding import fold
from pincite.text.scripts import HAN
from pincite.text.spans import Span

_RUN = re.compile(
    rf"(?P<han>[{HAN}]+(?:[ \n][{HAN}]+)*)"
    r"|(?P<figures>[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?)"
    rf"|(?P<word>[^\W\d_{HAN}]+)(?:'s\b)?"
)


@dataclass(frozen=True, slots=True)
class IndexTerm(Span):
    key: str
    is_minor: bool = False
    """It is in the index, but a query that has other terms does not ask for it."""


def terms_in(text: str) -> Iterator[IndexTerm]:
    for run in _RUN.finditer(fold(text)):
        if run["han"]:
            yield from _chinese(run[0], run.start())
        elif run["figures"]:
            yield IndexTerm(*run.span(), _plain_number(run[0]))
        elif stem := _stem(run["word"]):
            yield IndexTerm(*run.span(), stem)
        elif text[run.start() : run.end()].isupper():  # as IT and ALL are no stop words
            yield IndexTerm(*run.span(), run["word"], is_minor=True)


def keys_of(text: str) -> str:
    """The terms, divided by spaces."""
    return " ".join(term.key for term in terms_in(text))


def squeezed(text: str) -> str:
    """The letters and digits alone, so that spacing, width, case and punctuation do not count."""
    return "".join(filter(str.isalnum, fold(text)))


def _chinese(run: str, start: int) -> Iterator[IndexTerm]:
    """Yields character pairs, across gaps too: a word may be wrapped, or spaced out like 总 则."""
    before = ""
    for part in run.split():
        if before:
            yield IndexTerm(start - 2, start + 1, before + part[0], is_minor=True)
        for index, character in enumerate(part):
            yield IndexTerm(start + index, start + index + 1, character, is_minor=len(part) > 1)
            if index:
                yield IndexTerm(start + index - 1, start + index + 1, part[index - 1 : index + 1])
        before, start = part[-1], start + len(part) + 1


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    """Stems a word with the engine's English stemmer, without accents. A stop word has no stem."""
    return "".join(token.text for token in lancedb.tokenize(word, base_tokenizer="whitespace"))


def _plain_number(figures: str) -> str:
    """Normalises a number: 160,000.00 is 160000."""
    plain = figures.replace(",", "")
    return plain.rstrip("0").removesuffix(".") if "." in plain else plain
