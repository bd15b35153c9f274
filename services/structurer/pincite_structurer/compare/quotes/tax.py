"""Reads what a quote's words say of tax. Words on tax that are not understood leave it unknown."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.packs import Packs

_CLAUSE = re.compile(r"(?:[^\n。;,，.!]|\.(?! [a-z]|\s*\n)|(?<=\binc)\.|(?<=\bex)\.|(?<=cl)\.)+")
_QUESTION = re.compile(r"是否|\?")
_REACH = 60  # characters from a verb to the tax in its list


def stated_basis(folded: str, packs: Packs) -> TaxBasis | None:
    """Whether prices have tax, if every clause on it is understood and they all agree."""
    bases = {basis for clause in _CLAUSE.findall(folded) for basis in _bases(clause, packs)}
    return bases.pop() if len(bases) == 1 else None


def stated_rates(folded: str, packs: Packs) -> set[Decimal]:
    cue, rate = packs.pattern("compare.tax.rate_cue"), packs.pattern("compare.tax.rate")
    clauses = filter(cue.search, _CLAUSE.findall(folded))
    return {Decimal(found[1]) / 100 for clause in clauses for found in rate.finditer(clause)}


def _bases(clause: str, packs: Packs) -> Iterator[TaxBasis | None]:
    """What a clause says of the prices, with None for what is not understood."""
    words = list(packs.pattern("compare.tax.word").finditer(clause))
    if not words or packs.pattern("compare.tax.other_subject").search(clause):
        return
    before, after = packs.pattern("compare.tax.before"), packs.pattern("compare.tax.after")
    is_question = bool(_QUESTION.search(clause))
    said = set[TaxBasis]()
    for word in words:
        verbs = before.finditer(clause, max(word.start() - _REACH, 0), word.end())
        is_subject = packs.pattern("compare.tax.predicate").match(clause, word.end())
        cues = [*(() if is_question or is_subject else verbs), after.match(clause, word.end())]
        if found := list(filter(None, cues)):
            said.add(TaxBasis.EXCLUDED if found[-1]["excluded"] else TaxBasis.INCLUDED)
    if packs.pattern("compare.tax.on_top").search(clause):
        said = {TaxBasis.EXCLUDED}
    unexplained = _QUESTION.sub("", before.sub("", clause))
    is_denied = TaxBasis.INCLUDED in said and packs.pattern("compare.tax.negation").search(
        unexplained
    )
    if is_denied or packs.pattern("compare.tax.in_part").search(clause):
        yield None
    elif said or not packs.pattern("compare.tax.neutral").search(clause):
        yield from said or [None]
