"""Tells separated values from prose, and finds their separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 200
# Titles and notes aside, this share of the rows has the same number of fields.
_MIN_REGULAR_SHARE = 0.7
_MAX_NOTE_ROWS = 8
DECLARATION = re.compile(r"\s*sep=(.)\r?\n")
_MARKDOWN_RULE = re.compile(r"^\|? ?:?-{3,}:? ?\|", re.MULTILINE)
_SENTENCE_ENDS = ("。", "；", ".", ";", "?", "!")


def separator_of(text: str) -> str | None:
    """The separator, or None for prose. `csv.Sniffer` trips on titles and finds one in prose."""
    if declared := DECLARATION.match(text):
        return declared[1]
    if _MARKDOWN_RULE.search(text):
        return None
    regularity = {separator: _regular_rows(text, separator) for separator in _SEPARATORS}
    best = max(regularity, key=regularity.__getitem__)
    return best if regularity[best] else None


def rows_of(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _regular_rows(text: str, separator: str) -> int:
    try:
        rows = [
            row for row in islice(rows_of(text, separator), _SAMPLE_ROWS) if "".join(row).strip()
        ]
    except csv.Error:
        return 0
    records = [row for row in rows if sum(1 for value in row if value.strip()) > 1]
    sentences = sum(1 for row in records if row[-1].rstrip().endswith(_SENTENCE_ENDS))
    if not records or (separator != "\t" and sentences == len(records)):
        return 0
    width, count = Counter(map(len, records)).most_common(1)[0]
    notes = min(len(rows) - len(records), _MAX_NOTE_ROWS, _notes_allowed(width, count))
    return count if count > 1 and count >= _MIN_REGULAR_SHARE * (len(rows) - notes) else 0


def _notes_allowed(width: int, count: int) -> int:
    """Wide rows that agree are seldom prose, so more titles and notes may stand around them."""
    return count // 2 if width <= 2 else count * (width - 2)
