"""Fills calls with the best passages, within the limits of a call and of a document."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.errors import PinciteError, Reason
from pincite.text.lexicon import Lexicon
from pincite.text.sentences import fitting_pieces
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.prompts_pb2 import Topic
from pincite.v1.summary_pb2 import BriefUsage
from pincite_inference.briefs.message import facts_of, message_of
from pincite_inference.briefs.passages import BriefPassage
from pincite_inference.briefs.ranking import RankedPassage
from pincite_inference.briefs.shortening import essential_sentences
from pincite_inference.verify.parties import PartyNames
from pincite_inference.vocabulary import ModelVocabulary, estimate_tokens

LEAST_ROOM = 100  # tokens that a call must have left for clauses
# A topic's scores are halved once it has this many tokens, so that none crowds the others out.
FAIR_SHARE = 1500
# A passage of this many tokens needs twice the score of a very short one.
COSTLY_PASSAGE = 400
MOST_MISFITS = 20  # after this many passages found no room, the briefs count as full
# A joint between two texts may cost a token that neither has alone.
JOINT_TOKENS = 2


@dataclass(frozen=True)
class Budget:
    vocabulary: ModelVocabulary
    call_tokens: int
    """For a whole prompt: the chat template, the instructions and a brief."""
    document_tokens: int
    """For all of a document's briefs."""


@dataclass(frozen=True)
class Brief:
    topic: Topic
    passages: tuple[BriefPassage, ...]
    message: str
    tokens: int

    @property
    def spans(self) -> list[Span]:
        """All that the model is shown of the document."""
        return _shown(self.passages)


@dataclass(frozen=True)
class Briefing:
    instructions: str
    briefs: Sequence[Brief]
    left_out: Sequence[RankedPassage]
    usage: BriefUsage
    lexicon: Lexicon
    """The words by which the answers to these briefs are verified."""


class Packer:
    def __init__(
        self, analysis: Analysis, instructions: str, budget: Budget, lexicon: Lexicon
    ) -> None:
        self._lexicon = lexicon
        self._analysis = analysis
        self._text = analysis.document.text
        self._instructions = instructions
        self._budget = budget
        self._room = budget.call_tokens - self._prompt_tokens("") - JOINT_TOKENS
        self._facts: dict[str, str] = {}

    def pack(self, candidates: Sequence[RankedPassage]) -> Briefing:
        briefs: list[Brief] = []
        left_out: list[RankedPassage] = []
        spent: Counter[str] = Counter()
        for candidate in self._in_turn(candidates, spent):
            grown = self._grown(briefs, candidate) if len(left_out) < MOST_MISFITS else None
            if grown and _tokens(grown) <= self._budget.document_tokens:
                spent[candidate.topic.name] += _tokens(grown) - _tokens(briefs)
                briefs = grown
            else:
                left_out.append(candidate)
        prompts = [self._prompt_tokens(brief.message) for brief in briefs]
        usage = BriefUsage(
            calls=len(briefs),
            brief_tokens=_tokens(briefs),
            prompt_tokens=sum(prompts),
            largest_prompt_tokens=max(prompts, default=0),
            estimated=self._budget.vocabulary.estimated,
        )
        unbriefed = [candidate for candidate in left_out if candidate.by_rule]
        return Briefing(self._instructions, briefs, unbriefed, usage, self._lexicon)

    def _in_turn(
        self, candidates: Sequence[RankedPassage], spent: Counter[str]
    ) -> Iterator[RankedPassage]:
        """Orders candidates best first, discounted by the tokens in `spent` for each topic."""
        queues: defaultdict[str, list[tuple[float, RankedPassage]]] = defaultdict(list)
        for candidate in candidates:
            cost = 1 + estimate_tokens(candidate.passage.of(self._text)) / COSTLY_PASSAGE
            queues[candidate.topic.name].append((candidate.score / cost, candidate))
        for queue in queues.values():
            queue.sort(key=lambda entry: (entry[0], -entry[1].passage.start))
        while waiting := [name for name, queue in queues.items() if queue]:
            name = max(waiting, key=lambda n: queues[n][-1][0] / (1 + spent[n] / FAIR_SHARE))
            yield queues[name].pop()[1]

    def _grown(self, briefs: Sequence[Brief], candidate: RankedPassage) -> list[Brief]:
        """The briefs with the candidate in the first of its topic with room, or in a new one."""
        grown = list(briefs)
        for part in self._parts(candidate.topic, candidate.passage):
            for index, brief in enumerate(grown):
                if brief.topic.name == candidate.topic.name:
                    fuller = self._brief(brief.topic, (*brief.passages, *part))
                    if fuller.tokens <= self._room:
                        grown[index] = fuller
                        break
            else:
                grown.append(self._brief(candidate.topic, part))
            if _tokens(grown) > self._budget.document_tokens:
                break
        return grown

    def _parts(self, topic: Topic, passage: BriefPassage) -> Iterator[Sequence[BriefPassage]]:
        """The passage whole if a call can hold it, or else shortened, or else for several calls."""

        def fits(*spans: Span) -> bool:
            return self._brief(topic, cut(*spans)).tokens <= self._room

        def cut(*spans: Span) -> list[BriefPassage]:
            return [replace(passage, start=span.start, end=span.end) for span in spans]

        if fits(passage):
            yield [passage]
            return
        if self._brief(topic, ()).tokens + LEAST_ROOM > self._room:
            message = "The instructions and the question leave no room for clauses. Shorten them, "
            raise PinciteError(Reason.INVALID_REQUEST, message + "or raise PINCITE_CALL_TOKENS.")
        if not fits(Span(passage.start, passage.start + LEAST_ROOM // 4)):
            passage = replace(passage, headings=(), lead_ins=())  # they would fill every call
        parties = PartyNames(self._analysis.fields, self._lexicon)
        kept = essential_sentences(self._text, passage, parties, topic.terms) or [passage]
        if fits(*kept):
            yield cut(*kept)
            return
        for sentence in kept:
            yield from (cut(piece) for piece in fitting_pieces(self._text, sentence, fits))

    def _brief(self, topic: Topic, passages: Sequence[BriefPassage]) -> Brief:
        if topic.name not in self._facts:
            self._facts[topic.name] = facts_of(self._analysis, topic, self._budget.vocabulary)
        message = message_of(self._text, self._facts[topic.name], _shown(passages), topic.question)
        return Brief(topic, tuple(passages), message, self._budget.vocabulary.count(message))

    def _prompt_tokens(self, message: str) -> int:
        vocabulary = self._budget.vocabulary
        return vocabulary.count(vocabulary.prompt(self._instructions, message))


def _shown(passages: Sequence[BriefPassage]) -> list[Span]:
    return [span for each in passages for span in (*each.headings, *each.lead_ins, each)]


def _tokens(briefs: Sequence[Brief]) -> int:
    return sum(brief.tokens for brief in briefs)
