"""Which passages matter to which topic: by the rules, cross-references, words and meaning."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from pincite.text.folding import fold
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Evidence
from pincite.v1.prompts_pb2 import Topic
from pincite_inference.briefs.passages import BriefPassage

Similarities = Callable[[Sequence[str], Sequence[str]], list[list[float]]]
"""For each query, its cosine with each text."""

# The most that each signal adds to a passage's score.
PROVISION = 1.0
HEADING = 0.5
WORDS = 1.0
FIELD = 0.4
FINDING = 0.3
MEANING = 0.6
REFERENCE_SHARE = 0.6  # of the score of the passage that refers
LEAST_SCORE = 0.25  # more than one stray word earns
RANK_DECAY = 0.3  # the nth provision of a kind is worth 1 / (1 + n * this)
MOST_REFERRED = 3  # passages; a mention of a whole chapter singles out nothing in it
# Okapi BM25's usual constants.
SATURATION = 1.2
LENGTH_SHARE = 0.75


@dataclass(frozen=True)
class RankedPassage:
    topic: Topic
    passage: BriefPassage
    score: float
    by_rule: bool
    """A provision or heading ties it to the topic, so leaving it out must be reported."""


class Ranker:
    def __init__(self, analysis: Analysis, passages: Sequence[BriefPassage]) -> None:
        self._analysis = analysis
        self._text = analysis.document.text
        self._folded = fold(self._text)
        self._passages = passages
        self._starts = [passage.start for passage in passages]
        self._ends = [passage.end for passage in passages]
        self._mean_length = len(self._text) / max(len(passages), 1)

    def rank(
        self, topics: Sequence[Topic], similarities: Similarities | None, most_embedded: int
    ) -> list[RankedPassage]:
        """Each passage that matters, under the topic that it matters most to."""
        ties = [self._ties(topic) for topic in topics]
        scores = [
            _summed(tie, self._by_words(t.terms)) for t, tie in zip(topics, ties, strict=True)
        ]
        if similarities and topics and self._passages:
            meanings = self._by_meaning(topics, scores, similarities, most_embedded)
            scores = list(map(_summed, scores, meanings))
        best: dict[int, RankedPassage] = {}
        for topic, tie, signals in zip(topics, ties, scores, strict=True):
            for index, score in self._with_references(self._with_quoted(topic, signals)).items():
                if score >= (best[index].score if index in best else LEAST_SCORE):
                    best[index] = RankedPassage(topic, self._passages[index], score, index in tie)
        return list(best.values())

    def _between(self, start: int, end: int) -> range:
        return range(bisect_right(self._ends, start), bisect_left(self._starts, end))

    def _quoted(self, evidence: Iterable[Evidence]) -> set[int]:
        return {index for each in evidence for index in self._between(each.start, each.end)}

    def _ties(self, topic: Topic) -> dict[int, float]:
        provided: dict[int, float] = {}
        ranks: Counter[str] = Counter()
        for provision in self._analysis.provisions:
            if provision.kind in topic.provisions:
                worth = PROVISION / (1 + RANK_DECAY * ranks[provision.kind])
                ranks[provision.kind] += 1
                for index in self._quoted(provision.evidence):
                    provided[index] = max(provided.get(index, 0), worth)
        terms = [fold(term) for term in topic.terms]
        titles = {clause.title for passage in self._passages for clause in passage.path}
        fitting = {t for t in titles if any(any(_occurrences(fold(t), term)) for term in terms)}
        headed = {
            index: HEADING
            for index, passage in enumerate(self._passages)
            if any(clause.title in fitting for clause in passage.path)
        }
        return _summed(provided, headed)

    def _by_words(self, terms: Iterable[str]) -> dict[int, float]:
        scores: defaultdict[int, float] = defaultdict(float)
        for term in set(map(fold, terms)):
            counts = Counter(
                index
                for end in _occurrences(self._folded, term)
                for index in self._between(end - 1, end)
            )
            rarity = math.log(1 + (len(self._passages) - len(counts) + 0.5) / (len(counts) + 0.5))
            for index, count in counts.items():
                length = (self._ends[index] - self._starts[index]) / self._mean_length
                damping = SATURATION * (1 - LENGTH_SHARE + LENGTH_SHARE * length)
                scores[index] += rarity * count / (count + damping)
        top = max(scores.values(), default=1)
        return {index: WORDS * score / top for index, score in scores.items()}

    def _by_meaning(
        self,
        topics: Sequence[Topic],
        scores: Sequence[dict[int, float]],
        similarities: Similarities,
        most: int,
    ) -> Iterator[dict[int, float]]:
        """Ranks by embeddings. If passages are too many, only the best so far are embedded."""
        total = _summed(*scores)
        chosen = sorted(range(len(self._passages)), key=lambda i: -total.get(i, 0))[:most]
        texts = [self._passages[index].of(self._text) for index in chosen]
        for cosines in similarities([topic.question for topic in topics], texts):
            # Each model has its own range of cosines, so only the distance from the mean counts.
            mean, top = sum(cosines) / len(cosines), max(cosines)
            yield {
                index: MEANING * (cosine - mean) / (top - mean)
                for index, cosine in zip(chosen, cosines, strict=True)
                if cosine > mean
            }

    def _with_quoted(self, topic: Topic, scores: dict[int, float]) -> dict[int, float]:
        """Adds the passages that a fact comes from, and favours those that a rule faulted."""
        fields = (field for field in self._analysis.fields if field.name in topic.fields)
        stated = self._quoted(each for field in fields for each in field.evidence[:1])
        faulted = self._quoted(each for found in self._analysis.findings for each in found.evidence)
        return _summed(
            scores, dict.fromkeys(stated, FIELD), dict.fromkeys(faulted & scores.keys(), FINDING)
        )

    def _with_references(self, scores: dict[int, float]) -> dict[int, float]:
        members: defaultdict[int, list[int]] = defaultdict(list)
        for index, passage in enumerate(self._passages):
            for start in {clause.start for clause in passage.path}:
                members[start].append(index)
        raised = dict(scores)
        for reference in self._analysis.document.references:
            targets = members[reference.target_start] if reference.HasField("target_start") else []
            if len(targets) <= MOST_REFERRED:
                for source in self._quoted([reference.mention]):
                    for target in targets:
                        inherited = REFERENCE_SHARE * scores.get(source, 0)
                        raised[target] = max(raised.get(target, 0), inherited)
        return raised


def _occurrences(folded: str, term: str) -> Iterator[int]:
    """The end of each occurrence. A Latin term must start a word, so a stem finds its forms."""
    start = folded.find(term) if term else -1
    while start >= 0:
        if not (term.isascii() and "a" <= folded[start - 1 : start] <= "z"):
            yield start + len(term)
        start = folded.find(term, start + len(term))


def _summed(*parts: dict[int, float]) -> dict[int, float]:
    total: defaultdict[int, float] = defaultdict(float)
    for part in parts:
        for index, score in part.items():
            total[index] += score
    return dict(total)
