"""Seeded edits of every shape, at any place of a document."""

import random
import re
from collections.abc import Iterator

from pincite.v1.analysis_pb2 import Edit, Finding
from pincite.v1.document_pb2 import Document

_WORDS = {"zh": ("另行书面约定", "30", "，但不可抗力除外"), "en": ("as agreed", "30", ", if any")}
_SENTENCES = {"zh": "双方应诚信履行本条。", "en": "Each party shall act in good faith."}
_LONGEST_STRETCH = 40  # characters
_NUMBER = re.compile(r"第.{1,3}条\s*|\d+(?:\.\d+)*[.、]?\s*|[（(].{1,3}[)）]\s*|")


def random_findings(document: Document, count: int, seed: int) -> Iterator[Finding]:
    chance, text = random.Random(seed), document.text
    lines = [found.span() for found in re.finditer(r"[^\n]+", text)]
    sentence = _SENTENCES[document.language]
    for _ in range(count):
        first, last = chance.choice(lines)
        start = chance.randrange(first, last)
        end = min(start + chance.randint(1, _LONGEST_STRETCH), last)
        words = chance.choice(_WORDS[document.language])
        number = next(_NUMBER.finditer(text, first, last))[0]
        start, end, new = chance.choice(
            [
                (start, end, words),
                (start, end, ""),
                (start, start, words),
                (last, last, sentence),
                (last, last, f"\n{number}{sentence}"),
                (first, first, f"{sentence}\n"),
                (first, last + 1, ""),
                (start, min(last + _LONGEST_STRETCH, len(text) - 1), f"{words}\n{sentence}"),
            ]
        )
        yield Finding(edits=[Edit(start=start, end=end, text=new)], comment=sentence)
