"""Where a document's sentences end, for those that read facts and those that check them."""

import re
from bisect import bisect_left

from pincite.text.spans import Span

# A full stop ends none after an initial, an abbreviation or a number that opens a list item.
_END = re.compile(
    r"[。;；!！?？\n]|\.(?=[\"”')]? +[^a-z ])(?<![ \n][0-9]\.)(?!(?<=[^\d.,]0\.) \d)"
    r"(?i:(?<!\b[a-z]\.)(?<!\b(?:co|no|mr|ms|dr|st|vs)\.)"
    r"(?<!\b(?:inc|ltd|pte|pty|mrs|art|sec|etc|max)\.)(?<!\bcorp\.))"
)


class Sentences:
    def __init__(self, text: str) -> None:
        self._ends = [-1, *(match.start() for match in _END.finditer(text)), len(text)]

    def around(self, first: int, last: int) -> Span:
        """From the sentence that holds one offset to that of another, without the closing mark."""
        ends, final = self._ends, len(self._ends) - 1
        before, after = bisect_left(ends, first, 1, final), bisect_left(ends, last, 1, final)
        return Span(ends[before - 1] + 1, ends[after])
