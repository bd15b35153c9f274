"""Reads a table of terms as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from string import digits
from typing import NamedTuple, NoReturn

from pincite.text.folding import fold
from pincite_structurer.packs.sources import PackError, PackSource

HEADER_ROWS = 20
"""The header is among so many first rows that are not empty. Titles and notes stand above it."""
ROLES = ("name", "translation", "abbreviations", "synonyms", "category", "code")
"""What a column may hold. The words `terms.column.<role>` are the headers of each."""

_SEPARATORS = ",\t;|，"
_LISTED = re.compile(r"[|｜;；、，\r\n]")
# In a cell with no other divider. The one in 1,25-dihydroxyvitamin D divides nothing.
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_BESIDE_HEADER = re.compile(r"\(.*\)|[\W_]")
_PLACEHOLDERS = frozenset(["", "-", "--", "—", "/", "无", "n/a", "N/A", "#N/A", "NULL", "null"])

WordLookup = Callable[[str], Sequence[str]]
Columns = Mapping[str, Sequence[int]]


class TermRow(NamedTuple):
    name: str
    abbreviations: tuple[str, ...]
    synonyms: tuple[str, ...]
    category: str
    code: str


def read_table(source: PackSource, words: WordLookup) -> Iterator[TermRow]:
    """Yields a table's rows. Raises `PackError`, which names the line and the cause."""
    text = _text(source)
    roles = {_header_key(w): role for role in ROLES for w in words(f"terms.column.{role}")}
    headers = filter(None, (_header(text, separator, roles) for separator in _SEPARATORS))
    header = max(headers, key=lambda each: len(each.columns), default=None)
    if header is None:
        names = ", ".join(words("terms.column.name")[:4])
        _refuse(source, 1, f"no header names a column of terms. Head that column with: {names}.")
    for line, cells in _records(source, text, header.separator):
        if line <= header.line or cells == header.cells:
            continue
        if any(cells[len(header.cells) :]):
            advice = f"Put a cell that holds {header.separator!r} in quotation marks."
            _refuse(source, line, f"the row has more cells than the header. {advice}")
        row = _row(cells + [""] * len(header.cells), header.columns)
        if row.name:
            yield row
        elif row.abbreviations or row.synonyms:
            _refuse(source, line, "the row has no term. Fill it in, and unmerge merged cells.")


class _Header(NamedTuple):
    separator: str
    line: int
    cells: list[str]
    columns: Columns


def _text(source: PackSource) -> str:
    from pincite.text.encodings import text_of  # 50 ms, which only tables of terms need

    if source.data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        _refuse(source, 1, "it is a workbook under another name. Save it as CSV.")
    text = text_of(source.data) if source.data else ""
    if text is None or "\0" in text:
        _refuse(source, 1, "it is not text. Save it as CSV in UTF-8.")
    if (broken := text.find("\ufffd")) >= 0:
        line = text.count("\n", 0, broken) + 1
        _refuse(source, line, "a character is garbled, as when encodings are mixed. Retype it.")
    return text.removeprefix("\ufeff")


def _header(text: str, separator: str, roles: Mapping[str, str]) -> _Header | None:
    """The row that names the most columns. A title may well be the one word 术语."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    found = []
    try:
        for cells in islice((row for row in reader if "".join(row).strip()), HEADER_ROWS):
            if columns := _columns(cells, roles):
                found.append(_Header(separator, reader.line_num, _trimmed(cells), columns))
    except csv.Error:
        pass  # `_records` says what is wrong, if this is the separator
    return max(found, key=lambda header: len(header.columns), default=None)


def _columns(cells: Sequence[str], roles: Mapping[str, str]) -> Columns:
    columns: dict[str, list[int]] = {}
    for index, cell in enumerate(cells):
        key = _header_key(cell)
        if role := roles.get(key) or roles.get(key.rstrip(digits)):  # as in 别名1, 别名2
            columns.setdefault(role, []).append(index)
    # The first column of names holds the preferred one, and the others are synonyms.
    names = columns.pop("name", []) + columns.pop("translation", [])
    if not names:
        return {}
    return columns | {"name": names[:1]} | ({"translation": names[1:]} if names[1:] else {})


def _header_key(cell: str) -> str:
    return _BESIDE_HEADER.sub("", fold(cell))


def _records(source: PackSource, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, _trimmed(cells)
            line = reader.line_num + 1
    except csv.Error:
        _refuse(source, line, "a quotation mark is not closed at the end of its cell.")


def _trimmed(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def _row(cells: Sequence[str], columns: Columns) -> TermRow:
    def given(role: str) -> list[str]:
        return [cells[i] for i in columns.get(role, ()) if cells[i] not in _PLACEHOLDERS]

    def first(role: str) -> str:
        return " ".join(next(iter(given(role)), "").split())

    translations = [name for cell in given("translation") for name in _LISTED.split(cell)]
    synonyms = [name for cell in given("synonyms") for name in _items(cell)]
    abbreviations = [name for cell in given("abbreviations") for name in _items(cell)]
    return TermRow(
        first("name"),
        _tidied(abbreviations),
        _tidied(translations + synonyms),
        first("category"),
        first("code"),
    )


def _items(cell: str) -> list[str]:
    return (_LISTED if _LISTED.search(cell) else _COMMA).split(cell)


def _tidied(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, (name.strip() for name in names)))


def _refuse(source: PackSource, line: int, problem: str) -> NoReturn:
    raise PackError([f"{source.name}:{line}: {problem}"])
