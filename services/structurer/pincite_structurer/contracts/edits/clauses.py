"""Writes a new clause as the contract's own clauses are written."""

from collections.abc import Sequence

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.edits.clause_numbers import number_after
from pincite_structurer.contracts.edits.clause_places import Place, has_heading, place_for
from pincite_structurer.contracts.edits.model import Change, NoEditError
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.document.clauses.outline import Clause


def clause_inserted(
    contract: CheckContext, wording: str, heading: str, near: Sequence[str]
) -> list[Change]:
    place, body = place_for(contract, heading, near), contract.context.body
    words = _head(contract, place, heading) + wording
    table = next((t for t in body.tables if t.start < place.offset <= t.end), None)
    if table is None:
        return [Change(place.offset, place.offset, f"\n{words}")]
    if place.sibling and table.start <= place.sibling.start:  # the terms themselves are in cells
        return [Change(place.offset, place.offset, f"\n{words}")]
    after = table.end + 1
    if after >= len(body.text) or any(each.start == after for each in body.tables):
        raise NoEditError
    return [Change(after, after, f"{words}\n")]


def _head(contract: CheckContext, place: Place, heading: str) -> str:
    """The number and, if its sibling has one, the title, with what divides them from the text."""
    text, sibling = contract.context.body.text, place.sibling
    if sibling is None:
        return ""
    number = number_after(sibling, text)
    marker = marker_at(text, sibling.start, sibling.end)
    if number and marker:
        printed = text[marker.start : marker.end]
        gap = printed[len(printed.rstrip()) :]
        number += gap[:1].replace("\n", " ") or " " * number[-1].isdecimal()
    if not (heading and has_heading(sibling, text)):
        return number
    title = heading.upper() if sibling.title.isupper() and sibling.title.isascii() else heading
    return number + title + _after_title(contract, sibling)


def _after_title(contract: CheckContext, clause: Clause) -> str:
    text = contract.context.body.text
    head = text[clause.start : clause.text_start + 1]
    if "\n" in head[head.rfind(clause.title[-1]) :] or clause.text_start >= clause.own_end:
        return "\n"
    return "：" if contract.context.body.language == "zh" else ". "
