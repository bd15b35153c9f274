"""Lists the quotes that a model may choose from. Left to copy freely, a small one paraphrases."""

import re
from collections.abc import Iterator

from pincite.text.sentences import phrases, sentences
from pincite.text.spans import Span
from pincite_inference.briefs.message import as_data
from pincite_inference.briefs.packing import Brief
from pincite_inference.verify.quotes import SHORTEST_QUOTE

# In characters. A quote costs time to write, and is widened to its whole sentence afterwards.
LONGEST_QUOTE = 120

_ITEM_NUMBER = re.compile(r"[(（]?(?:[0-9.]+|[一二三四五六七八九十]+|[a-z])[)）、．. ] *")
# llama-cpp-python builds a broken grammar from whatever JSON must escape, but for \uXXXX.
_UNQUOTABLE = re.compile(r"[\\\x00-\x1f\U00010000-\U0010ffff]")


def quotable(text: str, brief: Brief) -> list[str]:
    """Each sentence from each of its phrases on, since a model starts where the point is."""
    quotes = (
        piece.strip()
        for passage in brief.passages
        for sentence in sentences(text, passage)
        if not any(heading.covers(sentence) for heading in passage.headings)
        for tail in _tails(text, sentence)
        for piece in _UNQUOTABLE.split(" ".join(as_data(tail).replace('"', "”").split()))
    )
    return [quote for quote in dict.fromkeys(quotes) if len(quote) > SHORTEST_QUOTE]


def _tails(text: str, sentence: Span) -> Iterator[str]:
    starts = [phrase.start for phrase in phrases(text, sentence)]
    if number := _ITEM_NUMBER.match(text, sentence.start, sentence.end):
        starts.append(number.end())
    for start in starts:
        yield text[start : min(start + LONGEST_QUOTE, sentence.end)]
