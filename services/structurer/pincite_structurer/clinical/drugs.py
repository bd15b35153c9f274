"""Finds the names of drugs: by the dictionaries, and by how such names are formed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.packs.glossaries import DRUG, GlossaryTerm

REACH = 24
"""Characters of a name that may stand before the part that gave it away."""
_CAPITALS = re.compile(r"(?<![A-Za-z])(?:\d-)?[A-Z]{2,6}(?![A-Za-z])")


@dataclass(frozen=True, slots=True)
class Drug(Span):
    term: GlossaryTerm | None = None
    """Its entry, if a dictionary knows the whole name."""
    full_name: Span | None = None
    """For an abbreviation that the document defines, where it stands written out."""


def find_drugs(source: ClinicalSource) -> Found[Drug]:
    cores = list(_cores(source))
    return _names(source, [*cores, *_short_names(source, _names(source, cores))])


def _names(source: ClinicalSource, cores: Iterable[Drug]) -> Found[Drug]:
    drugs: list[Drug] = []
    for core in sorted(cores, key=lambda core: (core.start, -core.end)):
        floor = drugs[-1].end if drugs else 0
        if core.end <= floor:
            continue
        drug = _whole_name(source, core, floor)
        # 阿莫西林/克拉维酸 is one drug, and its dose is that of neither part.
        if drugs and (drug.start < floor or source.is_all("drug_joint", Span(floor, drug.start))):
            drug = Drug(drugs.pop().start, drug.end)
        drugs.append(drug)
    return Found(drug for drug in drugs if not source.after("no_drug_after", drug))


def _cores(source: ClinicalSource) -> Iterator[Drug]:
    """The matches that show a drug's name. Another category's entry (胰岛素抵抗) hides one."""
    known = source.mentions_of(DRUG)
    mentions = Found(
        mention
        for link in source.links
        if link.meant and link.meant.category
        for mention in link.mentions
    )
    guessed = [
        Drug(*match.span())
        for name in ("drug_stem", "drug_before_dose")
        for match in source.find_all(name)
        if not any(
            (m := mentions.at(at)) and m.end >= match.end()
            for at in (match.start(), match.end() - 1)
        )
    ]
    yield from (Drug(mention.start, mention.end, mention.terms[0]) for mention in known)
    yield from guessed
    named = Found([*known, *guessed])
    yield from (
        Drug(c.start, c.end) for c in _drug_cells(source) if not named.within(c.start, c.end)
    )


def _drug_cells(source: ClinicalSource) -> Iterator[Span]:
    """The names under a column's head such as 药物."""
    for table in source.tables:
        cells = [(cell, source.bare(cell.start, cell.end)) for cell in table.cells]
        columns = {c.col for c, span in cells if not c.row and source.has("drug_column", span)}
        for cell, span in cells:
            if cell.row and cell.col in columns and source.is_all("drug_cell", span):
                yield span


def _short_names(source: ClinicalSource, drugs: Iterable[Drug]) -> Iterator[Drug]:
    """Every use of an abbreviation that the document gives a drug, as in 紫杉醇（PTX）."""
    defined: dict[str, Drug] = {}
    for drug in drugs:
        if short := source.after("drug_short_name", drug):
            name = Span(*short.span("name")).of(source.text)
            if name.isupper() and not source.is_all("filler", Span(*short.span("name"))):
                defined.setdefault(name, drug)
    for word in _CAPITALS.finditer(source.text) if defined else ():
        if word[0] in defined:
            yield Drug(*word.span(), defined[word[0]].term, defined[word[0]])


def _whole_name(source: ClinicalSource, core: Drug, floor: int) -> Drug:
    """Extends a match to the whole name. 阿扑吗啡 loses 吗啡's entry; a salt or a form keeps it."""
    drug = core
    if head := source.search("drug_head", max(core.start - REACH, floor), core.start):
        is_same = source.is_all("drug_salt", Span(*head.span()))
        drug = Drug(head.start(), drug.end, drug.term if is_same else None)
    if tail := source.after("drug_tail", drug):
        drug = Drug(drug.start, tail.end())
    if form := source.after("drug_form", drug):
        drug = replace(drug, end=form.end())
    return drug
