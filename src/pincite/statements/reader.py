"""A text as sentences, each parsed once and only when it is first asked for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from pincite.statements.chinese import parse_chinese
from pincite.statements.definitions import definitions_in
from pincite.statements.english import parse_english
from pincite.statements.fragments import Fragment, TaggedText
from pincite.statements.lists import lead_in_of
from pincite.statements.model import Modality, Part, Statement
from pincite.text.lexicon import Lexicon, Tags, Word
from pincite.text.sentences import fitting_pieces, sentences
from pincite.text.spans import Found, Span
from pincite.values import Values

LONGEST_SENTENCE = 1500
"""Characters. A longer stretch with no full stop is a list, and is read in pieces."""
_MOST_VERBS = (
    60  # of one sentence; more is no prose, and each costs as much as the sentence is long
)
_OPENING = 6  # characters of a sentence in which a word such as 否则 points back


@dataclass(frozen=True, slots=True)
class Sentence(Fragment):
    """A sentence with its closing mark."""

    source: "StatementReader"
    index: int

    @property
    def statements(self) -> tuple[Statement, ...]:
        return self.source.parsed(self)

    @property
    def rulings(self) -> list[Statement]:
        """A main statement for each modal, whatever its verb. Their actions are empty words."""
        return self.source.rulings(self)

    def main(self, *actions: str) -> list[Statement]:
        """Its statements of these actions, outside conditions and exceptions."""
        return [s for s in self.statements if s.part is Part.MAIN and s.action.concept in actions]

    @property
    def previous(self) -> "Sentence | None":
        return self.source.sentences[self.index - 1] if self.index else None

    @property
    def previous_in_paragraph(self) -> "Sentence | None":
        before = self.previous
        is_apart = before is None or "\n" in self.source.folded[before.end : self.start]
        return None if is_apart else before

    @property
    def next(self) -> "Sentence | None":
        return next(iter(self.source.sentences[self.index + 1 : self.index + 2]), None)

    @property
    def lead_in(self) -> Fragment | None:
        """The words before a colon that this list item completes."""
        return self.source.lead_in(self)


class StatementReader(TaggedText):
    def __init__(
        self, values: Values, lexicon: Lexicon, sides: Mapping[str, str], tags: Tags | None = None
    ) -> None:
        super().__init__(values, lexicon, sides, tags)
        self._rulings: dict[int, list[Statement]] = {}
        self._parsed: dict[int, tuple[Statement, ...]] = {}

    @cached_property
    def sentences(self) -> Found[Sentence]:
        text = self.values.text
        spans = (
            piece
            for span in sentences(text, Span(0, len(text)))
            for piece in fitting_pieces(text, span, lambda s: s.end - s.start <= LONGEST_SENTENCE)
        )
        return Found(Sentence(s.start, s.end, self, index) for index, s in enumerate(spans))

    def sentences_with(self, *concepts: str) -> list[Sentence]:
        """Each sentence that has a word of any of the concepts, once, in order."""
        found = (self.sentences.at(w.start) for name in concepts for w in self.tags.of(name))
        return sorted(set(filter(None, found)), key=lambda sentence: sentence.index)

    def statements(self, *actions: str) -> Iterator[tuple[Sentence, Statement]]:
        """The main statements of these actions, each with its sentence."""
        for sentence in self.sentences_with(*actions):
            yield from ((sentence, statement) for statement in sentence.main(*actions))

    @cached_property
    def definitions(self) -> dict[str, Fragment]:
        """Each defined term, folded, with what the text says that it means."""
        return definitions_in(self.sentences_with("definition.means"))

    def referents(self, fragment: Fragment) -> list[Fragment]:
        """The definitions of the terms that some words use."""
        used = self._defined_terms.within(fragment.start, fragment.end)
        terms = dict.fromkeys(each.of(self.folded) for each in used)
        # A lexicon reads the last star of a redacted term, "***", as any ending.
        return [self.definitions[term] for term in terms if term in self.definitions]

    def citations(self, fragment: Fragment) -> list[Fragment]:
        """Where some words cite a clause. A text with no clause tree has none."""
        return []

    def lead_in(self, sentence: Sentence) -> Fragment | None:
        return lead_in_of(self.sentences, sentence.index)

    def parsed(self, sentence: Sentence) -> tuple[Statement, ...]:
        if sentence.index not in self._parsed:
            self._parsed[sentence.index] = self._parse(sentence, sentence.actions)
        return self._parsed[sentence.index]

    def rulings(self, sentence: Sentence) -> list[Statement]:
        if sentence.index in self._rulings:
            return self._rulings[sentence.index]
        grammar = sentence.grammar
        ends = [
            after.end
            if after and after.concept == "mark.negation" and after.start <= word.end + 1
            else word.end
            for word, after in zip_longest(grammar, grammar[1:])
            if word.concept.startswith("modal.")
        ]
        verbs = [Word(end, end, "") for end in ends]
        found = [each for each in self._parse(sentence, verbs) if each.part is Part.MAIN]
        return self._rulings.setdefault(sentence.index, found)

    def _parse(self, sentence: Sentence, verbs: Sequence[Word]) -> tuple[Statement, ...]:
        """A statement for each of some verbs of a sentence."""
        if not verbs:
            return ()
        verbs = verbs[:_MOST_VERBS]
        previous = sentence.previous_in_paragraph
        if sentence.is_chinese:
            carried = previous if previous and previous.text.endswith(";") else None
            statements = parse_chinese(sentence, verbs, sentence.lead_in, carried)
        else:
            statements = parse_english(sentence, verbs, sentence.lead_in)
        return tuple(self._with_grounds(each, sentence) for each in statements)

    def _with_grounds(self, statement: Statement, sentence: Sentence) -> Statement:
        """Adds the conditions that stand elsewhere: in the sentence before, or a cited clause."""
        if statement.part is not Part.MAIN:
            return statement
        is_right = statement.modality is Modality.MAY
        grounds = self.citations(statement.phrase) if is_right else []
        previous = sentence.previous_in_paragraph
        back = sentence.before(statement.action).word("link.back", "mark.otherwise")
        if back and back.start < sentence.start + _OPENING and sentence.previous:
            grounds.append(sentence.previous)
        elif previous and is_right and not statement.conditions:
            # A remedy follows its breach: 乙方泄密的，应赔偿。甲方有权解约.
            is_case = previous.has("mark.condition") or "的，" in previous.text
            is_breach = previous.has("cause.breach", "cause.remedy")
            if is_case and is_breach and not sentence.has("manner.any_time", "manner.no_cause"):
                grounds.append(previous)
        if not grounds:
            return statement
        return replace(statement, conditions=(*statement.conditions, *grounds))

    @cached_property
    def _defined_terms(self) -> Found[Word]:
        if not self.definitions:
            return Found()
        return Lexicon({"term.own": self.definitions}).tag(self.folded).of("term.own")
