"""Finds the sentences that have a cue of some deal term, and describes each to the models."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pincite.statements import Fragment, Sentence, StatementReader
from pincite.text.lexicon import Word
from pincite_structurer.contracts.learning.features import sentence_features

_CUE = "cue."
_WEIGHED = (_CUE, "hint.", "cause.breach", "manner.any_time", "manner.no_cause")
_VERBS = ("pay", "deliver", "invoice", "accept", "object", "notify", "bear", "compensate", "own")
_WEIGHED += tuple(f"action.{verb}" for verb in _VERBS)
_GRAMMAR = ("modal.", "mark.negation", "mark.never", "mark.exception", "party.neither")
_LISTED = ("termination_for_breach", "payment_period", "advance_share", "late_delivery_rate")
_NEIGHBOURS = 4  # concepts before a word that it is paired with
_LONGEST_TITLE = {True: 14, False: 40}  # letters, in Chinese and in English
_TITLE_REACH = 3  # sentences that a title with no number is taken to stand over

Headings = Callable[[Sentence], Sequence[Fragment]]


@dataclass(frozen=True, slots=True)
class CuedSentence:
    """A sentence with a cue, and what stands above it."""

    sentence: Sentence
    words: Sequence[Word]
    """Those of the lexicon that the models weigh, in order, after those of its lead-in."""
    concepts: frozenset[str]
    headings: Sequence[Fragment]
    lead_in: Fragment | None

    def is_cued_for(self, name: str) -> bool:
        """A lead-in's cue counts only for the terms whose answers lists often spell out."""
        cue = _CUE + name
        return cue in self.concepts and (name in _LISTED or self.sentence.has(cue))

    @property
    def features(self) -> list[str]:
        """Adds its concepts, alone and in the order of near pairs, to the usual features."""
        names = [word.concept for word in self.words]
        pairs = [
            f"{first}>{second}"
            for gap in range(1, _NEIGHBOURS + 1)
            for first, second in zip(names, names[gap:], strict=False)
        ]
        usual = sentence_features(self.sentence, (), self.headings, self.lead_in)
        return [*usual, *self.concepts, *pairs]


def cued_sentences(text: StatementReader, headings: Headings) -> Iterator[CuedSentence]:
    words = _weighed_words(text)
    title: Sentence | None = None
    for sentence in text.sentences:
        if _is_title(sentence):
            title = sentence
            continue
        lead_in = _lead_in(sentence)
        opening = text.sentences.at(lead_in.start) if lead_in else None
        leading = (
            [w for w in words[opening.index] if lead_in.covers(w)] if lead_in and opening else []
        )
        own = [*leading, *words[sentence.index]]
        concepts = frozenset(word.concept for word in own)
        if not any(concept.startswith(_CUE) for concept in concepts):
            continue
        above = list(headings(sentence))
        if title and not above and sentence.index - title.index <= _TITLE_REACH:
            above.append(title)
        if not any(heading.end >= sentence.end - 1 for heading in above):
            yield CuedSentence(sentence, own, concepts, above, lead_in)


def _lead_in(sentence: Sentence) -> Fragment | None:
    """The words before its list, unless they only open the whole contract or name a subject."""
    lead_in = sentence.lead_in
    if not lead_in or lead_in.has("hint.preamble"):
        return None
    says_something = lead_in.parties or lead_in.actions or lead_in.has("modal.may", "modal.must")
    return lead_in if says_something else None


def _weighed_words(text: StatementReader) -> defaultdict[int, list[Word]]:
    """By the index of their sentence."""
    found = [
        w for name in text.tags.concepts if name.startswith(_WEIGHED) for w in text.tags.of(name)
    ]
    found += [word for word in text.grammar if word.concept.startswith(_GRAMMAR)]
    words: defaultdict[int, list[Word]] = defaultdict(list)
    for word in sorted(found, key=lambda word: (word.start, word.concept)):
        if holder := text.sentences.at(word.start):
            words[holder.index].append(word)
    return words


def _is_title(sentence: Sentence) -> bool:
    """Whether it is a title or a form's label: short, with no modal, negation or figure."""
    size = sum(map(str.isalpha, sentence.text))
    if size > _LONGEST_TITLE[sentence.is_chinese] or sentence.periods or sentence.rates:
        return False
    if any(word.concept.startswith(_GRAMMAR) for word in sentence.grammar):
        return False
    is_closed = sentence.is_chinese and sentence.text.endswith(("。", ";"))
    return not (is_closed or (sentence.parties and sentence.actions) or sentence.lead_in)
