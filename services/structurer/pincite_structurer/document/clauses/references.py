"""Resolves mentions to the clauses and annexes that they mean."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pincite_structurer.document.clauses.markers import (
    ARABIC,
    ARTICLE,
    CHAPTER,
    CHINESE,
    DECIMAL,
    LATIN_ARTICLE,
    LATIN_SECTION,
    RANKS,
)
from pincite_structurer.document.clauses.mentions import (
    ClauseMention,
    annex_mentions,
    clause_mentions,
)
from pincite_structurer.document.clauses.outline import Clause, ClauseRole, Outline, Reference
from pincite_structurer.packs import Packs

TITLE_LENGTH = 1000
FAR_BEYOND = 30
"""A number so far past the document's last is a statute's, as in "Section 365"."""
MOST_NAMESAKES = 20
"""Clauses of one number that are told apart. Parts and annexes repeat a number a few times."""

_ALIKE = (ARTICLE, LATIN_SECTION, LATIN_ARTICLE, CHINESE, ARABIC, "I.", "1)")
"""What "第三条" or "Section 3" may point to, likeliest first."""


def find_references(text: str, outline: Outline, packs: Packs) -> list[Reference]:
    heads = {clause.start for clause in outline.walk() if clause.number}
    found = [
        reference
        for reference in (*_to_clauses(text, outline, packs), *_to_annexes(text, outline, packs))
        if reference.start not in heads and outline.role_at(reference.start) != ClauseRole.CONTENTS
    ]
    # An amendment speaks of the clauses of the contract that it amends.
    opening = min(outline.clauses[0].end if outline.clauses else 0, TITLE_LENGTH)
    if packs.pattern("clauses.amendment").search(text, 0, opening):
        found = [reference for reference in found if reference.target]
    return sorted(found, key=lambda reference: reference.start)


def _to_clauses(text: str, outline: Outline, packs: Packs) -> Iterator[Reference]:
    index = _ClauseIndex(text, outline)
    for mention in clause_mentions(text, packs) if index.last else ():
        if 0 < mention.ordinals[0] <= index.last + FAR_BEYOND:
            yield Reference(mention.start, mention.end, False, index.resolve(mention))


def _to_annexes(text: str, outline: Outline, packs: Packs) -> Iterator[Reference]:
    mentions = list(annex_mentions(text, packs))
    # A list of annexes vouches for those that travel as files of their own.
    listed = {m.ordinals: outline.clause_at(m.start) for m in mentions if m.is_listing}
    attached = {c.ordinals: c for c in reversed(outline.clauses) if c.role == ClauseRole.ANNEX}
    annexes = listed | attached
    for mention in mentions:
        if not mention.is_listing:
            ordinals = mention.ordinals
            only_one = annexes.get(()) if ordinals == (1,) else None
            target = annexes.get(ordinals) or annexes.get(ordinals[:1]) or only_one
            yield Reference(mention.start, mention.end, True, target)


class _ClauseIndex:
    """The clauses that a number can name."""

    def __init__(self, text: str, outline: Outline) -> None:
        self._text = text
        self._outline = outline
        self._numbered: dict[tuple[int, ...], list[Clause]] = defaultdict(list)
        self._children: dict[tuple[int, int], Clause] = {}
        """By the parent's start and the child's ordinal."""
        self._series: set[str] = set()
        self._add(outline.clauses, in_clause=False)
        self.last = max((ordinals[0] for ordinals in self._numbered), default=0)

    def resolve(self, mention: ClauseMention) -> Clause | None:
        clause = self._clause(mention.series, mention.ordinals, self._scope(mention.start))
        if not (clause and mention.item):
            return clause
        ordinal = mention.item_ordinal
        if child := self._children.get((clause.start, ordinal)):
            return child
        # Lettered items often stand inside a sentence, and a 款 may be a paragraph with no number.
        if mention.is_lettered or not clause.children:
            return clause
        run_in = rf"[。；] *[（(]?{ordinal}[.．、）)](?!\d)"
        if re.search(run_in, self._text[clause.start : clause.end]):
            return clause
        paragraphs = self._text[clause.start : clause.end].split("\n", ordinal)
        return clause if len(paragraphs) > ordinal else None

    def _add(self, clauses: Sequence[Clause], in_clause: bool) -> None:
        for clause in clauses:
            if clause.role == ClauseRole.PREFACE:
                continue
            is_numbered = clause.role == ClauseRole.CLAUSE and bool(clause.ordinals)
            # An item "3." inside an article is not what "clause 3" means.
            if is_numbered and (not in_clause or clause.series in (*RANKS, DECIMAL)):
                self._series.add(clause.series)
                if len(namesakes := self._numbered[clause.ordinals]) < MOST_NAMESAKES:
                    namesakes.append(clause)
            for child in clause.children:
                if child.ordinals:
                    self._children.setdefault((clause.start, child.ordinals[-1]), child)
            self._add(clause.children, in_clause or (is_numbered and clause.series in _ALIKE))

    def _clause(self, series: str, ordinals: tuple[int, ...], scope: int | None) -> Clause | None:
        is_exact = series in (ARTICLE, CHAPTER) and series in self._series
        order = (series, DECIMAL) if is_exact else (series, DECIMAL, *_ALIKE, *RANKS)
        if candidates := [c for c in self._numbered.get(ordinals, ()) if c.series in order]:
            return min(
                candidates, key=lambda c: (order.index(c.series), self._scope(c.start) != scope)
            )
        parent = self._clause(series, ordinals[:-1], scope) if ordinals[1:] else None
        if not parent:  # 4.1 stands for a section 4 whose heading has no number
            return next(iter(self._numbered.get((*ordinals, 1), ())), None)
        has_items_run_in = len(ordinals) > 2 and not parent.children
        return parent if has_items_run_in else self._children.get((parent.start, ordinals[-1]))

    def _scope(self, offset: int) -> int | None:
        """The start of the part or annex that an offset is in, whose numbers come first."""
        outermost = self._outline.path_at(offset)[:1]
        return next(
            (c.start for c in outermost if c.role in (ClauseRole.PART, ClauseRole.ANNEX)), None
        )
