"""Reads the deal terms that the packs switch on."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from pincite.statements import PartyWord
from pincite_structurer.contracts.deal_terms import nda
from pincite_structurer.contracts.deal_terms.advance import advance_share
from pincite_structurer.contracts.deal_terms.answers import Readings, answer
from pincite_structurer.contracts.deal_terms.cues import cued_sentences
from pincite_structurer.contracts.deal_terms.from_facts import term_from_facts, with_facts
from pincite_structurer.contracts.deal_terms.model import DealTerm, DealTerms
from pincite_structurer.contracts.deal_terms.readings import Reading, readings_of, trained
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.statements import ContractStatements, statements_of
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
    trial = _with_trial_sides(text, context, facts)
    terms, unclear, on_topic = [], {}, {}
    for name, readings in _readings(trial or text, kinds, context, facts).items():
        on_topic[name] = frozenset(reading.sentence.index for reading in readings)
        term = _settled(name, kinds[name], readings, context, facts)
        if term and not (trial and term.value in ("a", "b")):
            sentences = tuple(text.sentences[each.index] for each in term.sentences)
            terms.append(replace(term, sentences=sentences))
        elif plain := {r.sentence.index for r in readings if r.pick.probability >= _PLAINLY}:
            unclear[name] = tuple(text.sentences[index] for index in sorted(plain))
    answered = {term.name for term in terms}
    for name in (name for name in kinds if name not in answered):
        if term := term_from_facts(name, text, facts, packs.lexicon):
            terms.append(term)
            unclear.pop(name, None)
    if is_nda := nda.is_nda(text, facts.title):
        terms += nda.nda_terms(nda.candidates(text), kinds, nda.trained(context.body.language))
    asked = (name for name in kinds if is_nda or not name.startswith("nda_"))
    return DealTerms(terms, unclear, on_topic, asked)


def _with_trial_sides(
    text: ContractStatements, context: ReviewContext, facts: ContractFacts
) -> ContractStatements | None:
    """For two parties with no sides, a reader that guesses them, since `both` holds either way."""
    parties = facts.parties
    if len(parties) != 2 or any(party.side for party in parties):
        return None
    sides = Counter(word.side for word in text.grammar if isinstance(word, PartyWord))
    if sides["a"] + sides["b"] > sides[""]:
        return None  # its terms speak of Party A or the Buyer, whoever they are
    in_order = [replace(party, side=side) for party, side in zip(parties, "ab", strict=True)]
    return statements_of(context, in_order)


def _readings(
    text: ContractStatements, kinds: Mapping[str, str], context: ReviewContext, facts: ContractFacts
) -> dict[str, list[Reading]]:
    if (readings_of, text) not in context.shared:  # a correction of the facts leaves these alone
        cued = [
            each
            for each in cued_sentences(text, text.headings)
            if context.outline.role_at(each.sentence.start) is not ClauseRole.CONTENTS
        ]
        context.shared[readings_of, text] = list(readings_of(cued, kinds, trained()))
    by_name: defaultdict[str, list[Reading]] = defaultdict(list)
    for reading in with_facts(context.shared[readings_of, text], facts, context.packs.lexicon):
        by_name[reading.pick.name].append(reading)
    return by_name


def _settled(
    name: str, kind: str, readings: Readings, context: ReviewContext, facts: ContractFacts
) -> DealTerm | None:
    if name == "advance_share":
        return advance_share(readings, facts)
    term = answer(name, kind, readings)
    return None if term and term.value == "negotiation_only" and _offers_a_forum(context) else term


def _offers_a_forum(context: ReviewContext) -> bool:
    """Whether a court or tribunal is named anywhere, even in an option that nobody chose."""
    tags = context.packs.lexicon.tag(context.whole.values.folded)
    return bool(tags.of("hint.court") or tags.of("hint.arbitration"))
