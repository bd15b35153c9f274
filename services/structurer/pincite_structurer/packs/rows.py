"""Reads the rows of the packs' tables."""

import datetime
from collections.abc import Sequence

from pincite_structurer.packs.schema import PackRow


def row_on(rows: Sequence[PackRow], day: datetime.date) -> PackRow | None:
    """The row in force: the latest that has begun, unless its `until` has passed."""
    begun = [row for row in rows if _date(row["from"]) <= day]
    row = max(begun, key=lambda row: _date(row["from"]), default=None)
    return None if row and "until" in row and _date(row["until"]) < day else row


def _date(value: object) -> datetime.date:
    return datetime.date.fromisoformat(str(value))


def listed(row: PackRow, column: str) -> list[str]:
    """A cell that holds a list, or one item, or is left out."""
    cell = row.get(column) or []
    return cell if isinstance(cell, list) else [str(cell)]
