"""Finds gaps and repeats in the numbering of the operative text."""

from collections.abc import Iterator, Sequence

from pincite_structurer.document.clauses.markers import ARTICLE, DECIMAL
from pincite_structurer.document.clauses.outline import Clause, ClauseRole, NumberingBreak
from pincite_structurer.packs import Packs


def find_breaks(clauses: Sequence[Clause], packs: Packs) -> Iterator[NumberingBreak]:
    return _breaks(clauses, [], packs)


def _breaks(
    siblings: Sequence[Clause], articles: list[Clause], packs: Packs
) -> Iterator[NumberingBreak]:
    """Yields the breaks among siblings. `articles` holds those so far, which span chapters."""
    previous = None
    for clause in siblings:
        # Special conditions take the numbers of the general ones that they change.
        is_sparse = clause.role == ClauseRole.PART and packs.pattern("clauses.sparse").search(
            clause.title
        )
        if clause.role not in (ClauseRole.CLAUSE, ClauseRole.PART) or is_sparse:
            continue
        before = articles[-1] if clause.series == ARTICLE and articles else previous
        if before and _is_break(before, clause):
            skipped = max(clause.ordinals[-1] - before.ordinals[-1] - 1, 0)
            yield NumberingBreak(before, clause, skipped)
        if clause.series == ARTICLE:
            articles.append(clause)
        previous = clause
        yield from _breaks(clause.children, articles, packs)


def _is_break(before: Clause, after: Clause) -> bool:
    is_same_list = before.series == after.series and before.ordinals[:-1] == after.ordinals[:-1]
    if not (is_same_list and after.ordinals):
        return False
    last, this = before.ordinals[-1], after.ordinals[-1]
    starts_afresh = this == 1 and after.series != DECIMAL
    return not starts_afresh and (this == last or this > last + 1)
