"""Applies the conditional formats of an XLSX sheet that strike cells out or hide them.

Formulas are not calculated, so only a rule that compares one cell with a constant is decided.
"""

import re
from collections.abc import Callable, Mapping
from operator import eq, ge, gt, le, lt, ne
from typing import Any

from pincite_parser.flow_formats.archive import Element, integer
from pincite_parser.flow_formats.sheets.addresses import position_of
from pincite_parser.flow_formats.sheets.workbook import CellStyle, Position, Worksheet

_MAX_TRIALS = 2_000_000  # of a rule's range on a cell; about a second
_SIGNS = {"=": eq, "<>": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
_OPERATORS = {
    "equal": "=", "notEqual": "<>", "lessThan": "<", "lessThanOrEqual": "<=",
    "greaterThan": ">", "greaterThanOrEqual": ">=",
}  # fmt: skip
_CELL = r"(?P<cell>(?P<fixed_col>\$)?[A-Z]{1,3}(?P<fixed_row>\$)?[0-9]{1,7})"
_CONSTANT = r'"[^"]*"|-?[0-9]+(?:\.[0-9]+)?|TRUE|FALSE'
_COMPARISON = re.compile(rf"{_CELL}(?: ?(?P<sign><>|[<>]?=|[<>]) ?(?P<constant>{_CONSTANT}))?")
_SEARCH = re.compile(rf'NOT\(ISERROR\(SEARCH\("(?P<words>[^"*?~]*)", ?{_CELL}\)\)\)')

StoredValue = str | float | bool
Test = Callable[[Position], bool]


def apply_conditions(
    sheet: Worksheet,
    source: Element,
    looks: Mapping[int, CellStyle],
    values: Callable[[], Mapping[Position, StoredValue]],
) -> None:
    """`looks` has the differential formats that strike or hide, by number."""
    trials = 0
    for rule in source.iter("{*}cfRule"):
        group = rule.getparent()
        # A rule in an extension carries its own format, and refers to other sheets.
        sheet.has_undecided_formats |= rule.find("{*}dxf/{*}font/{*}strike") is not None
        if group is None or (look := looks.get(integer(rule.get("dxfId"), -1))) is None:
            continue
        ranges = [_corners(each) for each in group.get("sqref", "").split()]
        areas = [area for area in ranges if area]
        trials += len(areas) * len(sheet.texts)
        is_decidable = areas and len(areas) == len(ranges) and trials <= _MAX_TRIALS
        if not is_decidable or not (holds := _test(rule, areas[0][0], values())):
            sheet.has_undecided_formats = True
            continue
        aside = sheet.unseen if look.is_unseen else sheet.struck
        for (top, left), (bottom, right) in areas:
            inside = (at for at in sheet.texts if top <= at[0] <= bottom and left <= at[1] <= right)
            for position in list(filter(holds, inside)):
                aside[position] = aside.get(position, "") + sheet.texts.pop(position)


def _corners(reference: str) -> tuple[Position, Position] | None:
    first, _, last = reference.partition(":")
    start, end = position_of(first), position_of(last or first)
    return (start, end) if start and end else None


def _test(rule: Element, origin: Position, values: Mapping[Position, StoredValue]) -> Test | None:
    """Whether the rule holds at a cell. Its references are written for the cell at `origin`."""
    formula = rule.findtext("{*}formula", "").removeprefix("=")
    if rule.get("type") == "cellIs":
        sign = _OPERATORS.get(rule.get("operator", ""))
        if not sign or not re.fullmatch(_CONSTANT, formula):
            return None
        return lambda at: _compares(values.get(at), sign, formula)
    found = _COMPARISON.fullmatch(formula) or _SEARCH.fullmatch(formula)
    if not found or not (cell := position_of(found["cell"])):
        return None

    def holds(at: Position) -> bool:
        row = cell[0] + (0 if found["fixed_row"] else at[0] - origin[0])
        col = cell[1] + (0 if found["fixed_col"] else at[1] - origin[1])
        value = values.get((row, col))
        if found.re is _SEARCH:
            return found["words"].casefold() in ("" if value is None else str(value)).casefold()
        if not found["sign"]:
            return bool(value) and not isinstance(value, str)
        return _compares(value, found["sign"], found["constant"])

    return holds


def _compares(value: StoredValue | None, sign: str, written: str) -> bool:
    """Compares as Excel does. An empty cell is the empty value of the constant's type."""
    constant: StoredValue = written[1:-1]
    if not written.startswith('"'):
        constant = written == "TRUE" if written.isalpha() else float(written)
    return bool(
        _SIGNS[sign](_ranked(type(constant)() if value is None else value), _ranked(constant))
    )


def _ranked(value: StoredValue) -> tuple[int, Any]:
    """Numbers sort before text, whose case is ignored, and text before truth values."""
    if isinstance(value, str):
        return 1, value.casefold()
    return 2 * isinstance(value, bool), value
