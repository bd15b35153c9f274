"""Reads the deal terms that the packs switch on."""

from collections import defaultdict

from pincite_structurer.contracts.deal_terms import nda
from pincite_structurer.contracts.deal_terms.advance import advance_share
from pincite_structurer.contracts.deal_terms.answers import answer
from pincite_structurer.contracts.deal_terms.cues import cued_sentences
from pincite_structurer.contracts.deal_terms.from_facts import with_facts
from pincite_structurer.contracts.deal_terms.model import DealTerms
from pincite_structurer.contracts.deal_terms.readings import Reading, readings_of, trained
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.statements import statements_of
from pincite_structurer.document.clauses import ClauseRole
from pincite_structurer.document.context import ReviewContext

_PLAINLY = 0.8
"""The probability from which a sentence with no answer is still plainly on a term's topic."""


def read_deal_terms(context: ReviewContext, facts: ContractFacts) -> DealTerms:
    packs = context.packs
    kinds = {
        name: entry.value
        for name, entry in packs.pack.deal_terms.items()
        if entry.enabled and packs.applies(entry, context.type)
    }
    if not kinds:
        return DealTerms()
    text = statements_of(context, facts.parties)
    readings: defaultdict[str, list[Reading]] = defaultdict(list)
    cued = [
        each
        for each in cued_sentences(text, text.headings)
        if context.outline.role_at(each.sentence.start) is not ClauseRole.CONTENTS
    ]
    for reading in with_facts(readings_of(cued, kinds, trained()), facts, packs.lexicon):
        readings[reading.pick.name].append(reading)
    terms, unclear = [], {}
    for name, found in readings.items():
        term = (
            advance_share(found, facts)
            if name == "advance_share"
            else answer(name, kinds[name], found)
        )
        if term and not (term.value == "negotiation_only" and _offers_a_forum(context)):
            terms.append(term)
        elif plain := [each.sentence for each in found if each.pick.probability >= _PLAINLY]:
            unclear[name] = tuple(dict.fromkeys(plain))
    if nda.is_nda(text, facts.title):
        terms += nda.nda_terms(nda.candidates(text), kinds, nda.trained(context.body.language))
    return DealTerms(terms, unclear)


def _offers_a_forum(context: ReviewContext) -> bool:
    """Whether a court or tribunal is named anywhere, even in an option that nobody chose."""
    tags = context.packs.lexicon.tag(context.whole.values.folded)
    return bool(tags.of("hint.court") or tags.of("hint.arbitration"))
