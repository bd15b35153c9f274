"""Builds the briefs for a review, or for a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pincite.errors import PinciteError, Reason
from pincite.text.folding import fold
from pincite.text.lexicon import Lexicon, default_lexicon
from pincite.text.scripts import HAN
from pincite.text.sentences import Placed, overlap
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.prompts_pb2 import Prompts, Topic
from pincite_inference.briefs.packing import Briefing, Budget, Packer
from pincite_inference.briefs.passages import passages_of
from pincite_inference.briefs.ranking import RankedPassage, Ranker, Similarities
from pincite_inference.verify.terms import stem

MAX_QUESTION_TOKENS = 200
QUESTION_TOKENS = 1200  # about two calls, since somebody is waiting
# Passages embedded, at up to 40 ms each. A topic has its terms to go by, and a question may not.
EMBEDDED_FOR_REVIEW = 16
EMBEDDED_FOR_QUESTION = 300
QUESTION_FIELDS = ("party_a", "party_b")
# Among several documents, the model must see which one it reads.
DOCUMENT_FIELDS = ("title", "party_a", "party_b", "buyer", "seller")

_LATIN_WORD = re.compile(r"\b(?!(?:the|and|are|can|how|who|does|what|when|which)\b)[a-z0-9]{3,}")
_CHINESE_PAIR = re.compile(f"(?=([{HAN}]{{2}}))")


@dataclass(frozen=True)
class Briefer:
    budget: Budget
    similarities: Similarities | None = None

    def for_review(self, analysis: Analysis, prompts: Prompts) -> Briefing:
        packer = Packer(
            analysis, prompts.instructions.get("review", ""), self.budget, _lexicon_of(prompts)
        )
        if not prompts.topics:
            return packer.pack(())
        ranker = Ranker(analysis, passages_of(analysis.document))
        return packer.pack(ranker.rank(prompts.topics, self.similarities, EMBEDDED_FOR_REVIEW))

    def for_question(self, analysis: Analysis, prompts: Prompts, question: str) -> Briefing:
        self.check(question)
        ranker = Ranker(analysis, passages_of(analysis.document))
        topic = _topic_of(question, prompts, QUESTION_FIELDS)
        candidates = ranker.rank([topic], self.similarities, EMBEDDED_FOR_QUESTION)
        return self._packed(analysis, prompts, candidates)

    def for_found(
        self, analysis: Analysis, prompts: Prompts, question: str, found: Sequence[Placed]
    ) -> Briefing:
        """Builds briefs from search hits, the best first. Words rank the passages within each."""
        topic = _topic_of(question, prompts, DOCUMENT_FIELDS)
        passages = [p for p in passages_of(analysis.document) if any(overlap(p, s) for s in found)]
        ranked = Ranker(analysis, passages).rank([topic], None, 0)
        by_words = {candidate.passage.start: candidate.score for candidate in ranked}
        candidates = []
        for passage in passages:
            place = next(n for n, stretch in enumerate(found, 1) if overlap(passage, stretch))
            score = (1 + by_words.get(passage.start, 0)) / place
            candidates.append(RankedPassage(topic, passage, score, by_rule=False))
        return self._packed(analysis, prompts, candidates)

    def check(self, question: str) -> None:
        if not question.strip() or self.budget.vocabulary.count(question) > MAX_QUESTION_TOKENS:
            message = (
                f"Ask a question of one or two sentences, at most {MAX_QUESTION_TOKENS} tokens."
            )
            raise PinciteError(Reason.INVALID_REQUEST, message)

    def _packed(
        self, analysis: Analysis, prompts: Prompts, candidates: Sequence[RankedPassage]
    ) -> Briefing:
        budget = replace(self.budget, document_tokens=max(QUESTION_TOKENS, self.budget.call_tokens))
        return Packer(
            analysis, prompts.instructions.get("ask", ""), budget, _lexicon_of(prompts)
        ).pack(candidates)


def _lexicon_of(prompts: Prompts) -> Lexicon:
    return _extended(tuple((concept.name, tuple(concept.words)) for concept in prompts.lexicon))


@lru_cache(maxsize=4)  # the same words give the same object, whose patterns are compiled once
def _extended(more: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon:
    return default_lexicon().extended(dict(more))


def _topic_of(question: str, prompts: Prompts, fields: Sequence[str]) -> Topic:
    """The topic that a question names. Its provisions help to rank, across languages too."""
    folded = fold(question)
    named = [topic for topic in prompts.topics if any(fold(term) in folded for term in topic.terms)]
    return Topic(
        name="question",
        question=question,
        provisions=[kind for topic in named for kind in topic.provisions[:1]],
        fields=fields,
        terms=[*map(stem, _LATIN_WORD.findall(folded)), *_CHINESE_PAIR.findall(folded)],
    )
