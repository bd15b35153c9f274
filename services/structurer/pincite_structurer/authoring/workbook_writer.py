"""Writes a playbook as a workbook, with a row for each position."""

from pincite.errors import PinciteError, Reason
from pincite.reports.xlsx_writer import MAX_CELL_LENGTH, WorkbookCell, WorkbookWriter
from pincite_structurer.authoring.columns import SECTIONS, Column, columns_of, label_of
from pincite_structurer.authoring.trees import Tree, tree_of
from pincite_structurer.packs import Packs
from pincite_structurer.packs.playbook_schema import Playbook

MAX_FALLBACK_COLUMNS = 9
"""Fallbacks that get columns of their own. A position with more has them all in one cell."""


def write_workbook(book: Playbook, language: str, packs: Packs) -> bytes:
    tree, writer = tree_of(book), WorkbookWriter()
    for section in SECTIONS:
        entries = [{"id": key, **each} for key, each in tree.get(section, {}).items()]
        entries = [tree] if section == "playbook" else entries
        if entries or section == "positions":
            columns = columns_of(section, max(map(len, map(_spread, entries)), default=0), packs)
            headings = [WorkbookCell(c.heading(language, packs), "heading") for c in columns]
            rows = [[_cell(c, entry, language, packs) for c in columns] for entry in entries]
            title = label_of(section, language, packs)
            writer.add_sheet(title, [headings, *rows], frozen=int(section != "playbook"))
    return writer.to_bytes()


def _spread(entry: Tree) -> list[Tree]:
    """The fallbacks that need columns of their own: those with more than a value."""
    given = entry.get("fallbacks", ())
    is_spread = any(isinstance(each, dict) for each in given) and all(given)
    if not is_spread or len(given) > MAX_FALLBACK_COLUMNS:
        return []
    return [each if isinstance(each, dict) else {"value": each} for each in given]


def _cell(column: Column, entry: Tree, language: str, packs: Packs) -> WorkbookCell:
    spread, keys = _spread(entry), entry
    if column.fallback:
        keys = spread[column.fallback - 1] if column.fallback <= len(spread) else {}
    if column.key not in keys or (column.key == "fallbacks" and spread):
        return WorkbookCell()
    value = keys[column.key]
    if column.language and isinstance(value, dict):
        value = value[column.language]
    elif column.language and column.language != ("en" if value.isascii() else "zh"):
        return WorkbookCell()  # a text in one column serves both languages
    text = column.cell(value, language, packs)
    if len(text.encode("utf-16-le")) > 2 * MAX_CELL_LENGTH:
        message = f"{entry.get('id', 'playbook')}: {column.key} is too long for a cell. Use YAML."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)
    return WorkbookCell(text)
