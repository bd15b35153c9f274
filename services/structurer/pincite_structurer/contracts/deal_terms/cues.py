"""Finds the sentences that have a cue of some deal term, and describes each to the models."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from pincite.statements import Fragment, Sentence, StatementReader
from pincite.text.lexicon import Word
from pincite.text.spans import Found
from pincite_structurer.contracts.deal_terms.elements import has_elements
from pincite_structurer.contracts.learning.features import sentence_features

_CUE = "cue."
_VERBS = ("pay", "deliver", "invoice", "accept", "object", "notify", "bear", "compensate", "own")
_WEIGHED = (
    _CUE,
    "hint.",
    "cause.breach",
    "manner.any_time",
    "manner.no_cause",
    *(f"action.{verb}" for verb in _VERBS),
)
_GRAMMAR = ("modal.", "mark.negation", "mark.never", "mark.exception", "party.neither")
_LISTED = (
    "termination_for_breach",
    "termination_for_convenience",
    "payment_period",
    "advance_share",
    "late_delivery_rate",
)
_RULES = ("modal.may", "modal.must")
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
        is_cued = cue in self.concepts and (name in _LISTED or self.sentence.has(cue))
        return is_cued and has_elements(name, self.sentence, self.concepts)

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
    for sentence in text.sentences:
        own = words.within(sentence.start, sentence.end)
        may_be_item = sentence.periods or sentence.rates or sentence.has("cause.breach")
        if not (may_be_item or _has_cue(own)) or _is_title(sentence):
            continue
        if lead_in := _lead_in(sentence, headings):
            own = [*words.within(lead_in.start, lead_in.end), *own]
        if not _has_cue(own):
            continue
        above = headings(sentence)
        if not any(heading.end >= sentence.end - 1 for heading in above):
            concepts = frozenset(word.concept for word in own)
            yield CuedSentence(sentence, own, concepts, above or _title_over(sentence), lead_in)


def _has_cue(words: Sequence[Word]) -> bool:
    return any(word.concept.startswith(_CUE) for word in words)


def _title_over(sentence: Sentence) -> list[Sentence]:
    """A title that the clause tree lacks, since it has no number."""
    before = sentence.source.sentences[max(sentence.index - _TITLE_REACH, 0) : sentence.index]
    return [each for each in before if _is_title(each)][-1:]


def _lead_in(sentence: Sentence, headings: Headings) -> Fragment | None:
    """The words before its list, unless they only name a subject, or the item stands alone."""
    lead_in = sentence.lead_in
    if not lead_in or lead_in.has("hint.preamble"):
        return None
    if any(lead_in.end < top.start < sentence.start for top in headings(sentence)[:1]):
        return None  # it opens a list of an earlier clause
    grammar = sentence.grammar
    if any(p.concept.startswith("party.") and m.concept in _RULES for p, m in pairwise(grammar)):
        return None
    says_something = lead_in.parties or lead_in.actions or lead_in.has(*_RULES)
    return lead_in if says_something else None


def _weighed_words(text: StatementReader) -> Found[Word]:
    """Unlike most that `Found` holds, they may overlap. Those of one start go by their concept."""
    names = sorted(name for name in text.tags.concepts if name.startswith(_WEIGHED))
    marks = (word for word in text.grammar if word.concept.startswith(_GRAMMAR))
    return Found(chain(*map(text.tags.of, names), marks))


def _is_title(sentence: Sentence) -> bool:
    """Whether it is a title or a form's label: short, with no modal, negation or figure."""
    letters = filter(str.isalpha, sentence.text)
    is_long = next(islice(letters, _LONGEST_TITLE[sentence.is_chinese], None), None)
    if is_long or sentence.periods or sentence.rates:
        return False
    if any(word.concept.startswith(_GRAMMAR) for word in sentence.grammar):
        return False
    is_closed = sentence.is_chinese and sentence.text.endswith(("。", ";"))
    return not (is_closed or (sentence.parties and sentence.actions) or sentence.lead_in)
