"""Reads a playbook from a workbook, by its headings in either language or by the keys."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from openpyxl.utils import get_column_letter

from pincite.errors import PinciteError, Reason
from pincite.text.folding import fold
from pincite_structurer.authoring.columns import LANGUAGES, SECTIONS, Column, columns_of, label_of
from pincite_structurer.authoring.sheets import UNREADABLE, sheets_of
from pincite_structurer.authoring.trees import Tree
from pincite_structurer.authoring.workbook_writer import MAX_FALLBACK_COLUMNS
from pincite_structurer.packs import Packs

Places = dict[tuple[str | int, ...], str]
_LEAST_HEADINGS = 2  # a title above the table may be one known word, and never two


def read_workbook(data: bytes, packs: Packs) -> tuple[Tree, Places]:
    """Returns the playbook's keys, and the sheet and row of each position and condition."""
    tree: Tree = {}
    places: Places = {}
    names = {_bare(label_of(s, each, packs)): s for s in SECTIONS for each in LANGUAGES}
    sheets = sheets_of(data)
    for title, rows in sheets.items():
        section = names.get(_bare(title), "positions") if len(sheets) > 1 else "positions"
        for place, keys in _entries(title, rows, _headings(section, packs), packs):
            if section == "playbook":
                if tree.keys() - SECTIONS.keys():
                    raise _refusal(place, "this sheet has one row under its headings.")
                tree |= keys
                continue
            key = str(keys.pop("id", _id_for(keys)))
            if (section, key) in places:
                raise _refusal(place, f"the id {key} is also that of {places[section, key]}.")
            tree.setdefault(section, {})[key], places[section, key] = keys, place
    if not tree:
        message = "No sheet has rows under a playbook's headings. Export one to see them."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    return tree, places


def _headings(section: str, packs: Packs) -> dict[str, Column]:
    columns = columns_of(section, MAX_FALLBACK_COLUMNS if section == "positions" else 0, packs)
    columns += [replace(each, language="") for each in columns if each.language]
    known = {_bare(c.heading(language, packs)): c for c in columns for language in LANGUAGES}
    return known | {_bare(c.key + c.language): c for c in columns if not c.fallback}


def _entries(
    title: str, rows: list[list[str]], known: dict[str, Column], packs: Packs
) -> Iterator[tuple[str, Tree]]:
    """A sheet's rows below its headings. One with no headings, such as of notes, has none."""
    headings: list[str] = []
    columns: list[Column | None] = []
    for number, row in enumerate(rows, 1):
        if not headings:
            columns = [known.get(_bare(cell)) for cell in row]
            headings = row if len(set(columns) - {None}) >= _LEAST_HEADINGS else []
        elif any(row) and row != headings:
            place, values = f"sheet {title}, row {number}", dict[Column, Any]()
            for at in (at for at, cell in enumerate(row) if cell):
                where, column = f"{place}, column {get_column_letter(at + 1)}", columns[at]
                if column is None:
                    raise _refusal(where, f"a playbook has no column {headings[at]!r}.")
                if column in values:
                    raise _refusal(where, f"the column {headings[at]!r} stands twice.")
                values[column] = _value(column, row[at], where, packs)
            yield place, _nested(values)


def _value(column: Column, cell: str, where: str, packs: Packs) -> Any:
    if cell == UNREADABLE:
        raise _refusal(where, "its formula has no saved result. Type the value instead.")
    try:
        return column.value(cell, packs)
    except (ValueError, RecursionError, PinciteError):
        raise _refusal(where, f"{column.key} cannot be read from it.") from None


def _nested(values: dict[Column, Any]) -> Tree:
    """Joins a text's languages, and each fallback's keys."""
    parts: dict[int, Tree] = {0: {}}
    for column, value in values.items():
        keys = parts.setdefault(column.fallback, {})
        if not column.language:
            keys.setdefault(column.key, value)
        elif isinstance(keys.setdefault(column.key, {}), dict):
            keys[column.key][column.language] = value
    entry = parts.pop(0)
    if parts:
        entry["fallbacks"] = [*(entry.get("fallbacks") or ()), *(parts[n] for n in sorted(parts))]
    return entry


def _id_for(keys: Tree) -> str:
    """Not by its row: a job may use two playbooks, and an id that they share is one position."""
    return f"own_{hashlib.sha256(ascii(keys).encode()).hexdigest()[:8]}"


def _bare(heading: str) -> str:
    return re.sub(r"[\W_]", "", fold(heading))


def _refusal(place: str, problem: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, f"{place}: {problem}")
