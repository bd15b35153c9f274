"""Which passages say the same: near-duplicates, and wording that many documents share."""

import hashlib
import re
from collections.abc import Iterable
from itertools import pairwise

from pincite.text.folding import fold
from pincite.text.lexicon import default_lexicon, pattern_for
from pincite.text.scripts import HAN
from pincite_knowledge.words import squeezed

NEAR_DUPLICATE = 0.85  # the Jaccard index of two passages' pairs of words, to be exceeded

_WORD = rf"[{HAN}]|[^\W_{HAN}]+"
_NUMBER = (
    r"[-$¥€£]?[0-9]+(?:[.,][0-9]+)*|[〇零一二两三四五六七八九十百千万亿半壹贰叁肆伍陆柒捌玖拾佰仟]+"
    r"|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[mb]illion|half|twice|double"
    r"|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th"
    r"|january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)\b"
)
_DENYING = default_lexicon().words("mark.negation", "negation.implied", "negation.sign")
# Single words and characters, since the word after each is compared too.
_NEGATION = (
    pattern_for(word for word in _DENYING if len(word) == 1 or (word.isascii() and " " not in word))
    + r"|[阴阳]性|\b(?:[a-z]+n't|negative|(?:un|non|dis|i[lmnr]|contra)[a-z]*)\b"
)
# Far more than numbers and negations match, which only keeps apart what might have been folded.
# The word after each counts too: 30 days are not 30 months, and a negation may move.
_TELLING = re.compile(
    rf"({_NUMBER}|{_NEGATION}|[甲乙丙丁](?=方)|[<>≤≥])(?=[\s)]*(个?[{HAN}]|[%‰‱]|{_WORD})?)"
)
_WORDS = re.compile(_WORD)
_CLAUSE_NUMBER = re.compile(r"^(?:第\w{1,6}?[条章]|[0-9.]+|\(\w{1,4}\)|\w{1,3}、)", re.MULTILINE)


def stance_of(text: str) -> int:
    """Hashes a passage's numbers and negations, in their order."""
    return _hashed(" ".join(word + after for word, after in _TELLING.findall(fold(text))))


def wording_of(text: str, names: Iterable[str]) -> int:
    """Hashes a clause's wording without its parties and numbering, to match a template's."""
    letters = squeezed(_CLAUSE_NUMBER.sub("", fold(text)))
    for name in names:
        letters = letters.replace(name, "")
    return _hashed(letters)


def shingles_of(text: str) -> frozenset[tuple[str, str]]:
    """Each pair of neighbouring words, or of Chinese characters."""
    return frozenset(pairwise(["", *_WORDS.findall(fold(text)), ""]))


def are_near(first: frozenset[tuple[str, str]], second: frozenset[tuple[str, str]]) -> bool:
    fewer, more = sorted((len(first), len(second)))
    if fewer <= NEAR_DUPLICATE * more:
        return False
    shared = len(first & second)
    return shared > NEAR_DUPLICATE * (fewer + more - shared)


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)
