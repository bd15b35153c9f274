"""Turns what a model wrote into a claim: verified with its evidence, or marked with the doubt."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from pincite.analysis.evidence import Quoter
from pincite.messages.wording import Wording
from pincite.text.folding import fold
from pincite.text.lexicon import Lexicon
from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.summary_pb2 import Claim
from pincite_inference.briefs.packing import Brief
from pincite_inference.briefs.passages import BriefPassage
from pincite_inference.replies import MAX_TEXT_LENGTH, DraftClaim
from pincite_inference.verify.agreement import wrong_parties, wrong_values
from pincite_inference.verify.alignment import TermAlignment, TermList
from pincite_inference.verify.figures import clause_key
from pincite_inference.verify.lexicon import APPROVAL, REASSURANCE
from pincite_inference.verify.negations import wrong_negations
from pincite_inference.verify.parties import PartyNames
from pincite_inference.verify.quotes import find_quote, squeezed, whole_sentences
from pincite_inference.verify.terms import NOT, read_terms

Doubt = tuple[summary_pb2.Doubt.ValueType, str]
"""Why a claim fails, and the words at fault."""

LEAST_SHARED = 0.2  # of a claim's words must be in its quote; the rest may be its judgement
SHORTEST_OPINION = 2  # words and values; "30 days" answers a question, but names no risk
MOST_READINGS = 4  # places tried, where a quote's words stand more than once
LONGEST_CLAIM = 4 * MAX_TEXT_LENGTH  # for a server that does not hold the model to the schema


class Verifier:
    def __init__(self, analysis: Analysis, lexicon: Lexicon) -> None:
        self._analysis = analysis
        self._text = analysis.document.text
        self._quoter = Quoter(analysis.document)
        self._parties = PartyNames(analysis.fields, lexicon)

    def check(self, draft: DraftClaim, brief: Brief) -> Claim:
        claim = Claim(text=draft.text, kind=draft.kind, topic=brief.topic.name, field=draft.field)
        places = [find_quote(self._text, brief.spans, quote) for quote in draft.quotes]
        unfound = [quote for quote, found in zip(draft.quotes, places, strict=True) if not found]
        doubts: list[Doubt] = [(summary_pb2.DOUBT_QUOTE, quote) for quote in unfound]
        for quoted in islice(product(*places), MOST_READINGS):
            holders = [p for p in brief.passages for q in quoted if overlap(p, q)]
            grounds = self._grounds(quoted, holders)
            doubt = next(self._doubts(draft, quoted, grounds, holders), None)
            if doubt is None:
                claim.evidence.extend(map(self._quoter.evidence, grounds))
                return claim
            doubts.append(doubt)
        claim.doubt, words = doubts[0]
        say = Wording(self._analysis.language)
        claim.rejection = say(summary_pb2.Doubt.Name(claim.doubt), words=words)
        return claim

    def _grounds(self, quoted: Sequence[Span], holders: Sequence[BriefPassage]) -> list[Span]:
        """The quoted sentences in order, with the sentences that they complete."""
        spans = {whole_sentences(self._text, quote) for quote in quoted}
        for lead_in in {lead_in for passage in holders for lead_in in passage.lead_ins}:
            if not any(span.covers(lead_in) for span in spans):
                spans.add(lead_in)
        return sorted(spans, key=lambda span: span.start)

    def _doubts(
        self,
        draft: DraftClaim,
        quoted: Sequence[Span],
        grounds: Sequence[Span],
        holders: Sequence[BriefPassage],
    ) -> Iterator[Doubt]:
        source = _joined([span.of(self._text) for span in grounds])
        if len(draft.text) > LONGEST_CLAIM or not self._has_its_form(draft, quoted, source):
            yield summary_pb2.DOUBT_UNRELATED, ""
        for words in self._reassurances(draft, grounds, source):
            yield summary_pb2.DOUBT_REASSURANCE, words
        pair = TermAlignment(self._row(draft.text), self._row(source))
        numbers = {clause_key(clause.number) for passage in holders for clause in passage.path}
        yield from ((summary_pb2.DOUBT_VALUE, words) for words in wrong_values(pair, numbers))
        yield from ((summary_pb2.DOUBT_PARTY, words) for words in wrong_parties(pair))
        yield from ((summary_pb2.DOUBT_NEGATION, words) for words in wrong_negations(pair))
        if draft.kind != summary_pb2.CLAIM_KIND_FACT and not _is_grounded(pair, draft.kind):
            yield summary_pb2.DOUBT_UNRELATED, ""

    def _has_its_form(self, draft: DraftClaim, quoted: Sequence[Span], source: str) -> bool:
        """Whether a conflict says how its quotes differ, and a fact is in the document's words."""
        if draft.kind == summary_pb2.CLAIM_KIND_CONFLICT:
            said = self._row(draft.text).gist
            first, second = (
                self._row(whole_sentences(self._text, quote).of(self._text)).gist
                for quote in quoted
            )
            return bool(said & (first - second) and said & (second - first))
        if draft.kind == summary_pb2.CLAIM_KIND_FACT:
            value = squeezed(draft.text).rstrip("。.")
            return bool(value) and value in squeezed(source)
        return True

    def _reassurances(
        self, draft: DraftClaim, grounds: Sequence[Span], source: str
    ) -> Iterator[str]:
        """Finds words that deny a risk. No quote supports them, even one that asks for them."""
        said = fold(draft.text)
        yield from REASSURANCE.findall(said)
        faulted = any(
            overlap(evidence, span)
            for finding in self._analysis.findings
            for evidence in finding.evidence
            for span in grounds
        )
        if faulted:
            yield from (
                found[0] for found in APPROVAL.finditer(said) if found[0] not in fold(source)
            )

    def _row(self, text: str) -> TermList:
        return TermList(text, read_terms(text, self._parties))


def _joined(quotes: Sequence[str]) -> str:
    """Joins a lead-in to its item, so that its negation reaches the item's words."""
    return "".join(quote + (" " if quote.endswith((":", "：")) else "\n") for quote in quotes)


def _is_grounded(pair: TermAlignment, kind: summary_pb2.ClaimKind.ValueType) -> bool:
    said, quoted = pair.claim.gist - {NOT}, pair.quote.gist
    least = 1 if kind == summary_pb2.CLAIM_KIND_ANSWER else SHORTEST_OPINION
    return len(said) >= least and len(said & quoted) >= LEAST_SHARED * len(said)
