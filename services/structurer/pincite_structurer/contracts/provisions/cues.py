"""Provisions told by a pack's words: by a clause's title, or by what a sentence says."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from pincite.text.folding import simplified
from pincite.text.scripts import HAN
from pincite.text.sentences import trimmed
from pincite.text.spans import Span
from pincite_structurer.document.clauses import Clause, ClauseRole
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.packs.schema import ProvisionEntry

# In Chinese characters. English takes about three letters for each.
LONGEST_CLAUSE = 600
"""A longer clause is quoted by its subclauses, so that the best of them can come first."""
LONGEST_PASSAGE = 260
"""Around a lone cue, a longer clause is cut to the paragraph, and that to the sentence."""
SENTENCE_REACH = 200
LETTERS_A_CHARACTER = 3

# How sure a passage is for its title, for its cues at most, and for a place outside the clauses.
BY_HEADING, BY_BROAD_HEADING, BY_NO_HEADING, BY_HINT, BY_CUES = 0.7, 0.55, 0.45, 0.3, 0.25
OUTSIDE_CLAUSES = {ClauseRole.CLAUSE: 1.0, ClauseRole.ANNEX: 0.7, ClauseRole.PREFACE: 0.5}

_COMMA = re.compile(f"，|,(?= ?[{HAN}])")
_LAST_COMMA = re.compile(rf"(?s).*(?:{_COMMA.pattern})")


def passages_by_cues(context: ReviewContext, kind: str, entry: ProvisionEntry) -> list[Passage]:
    """Finds the passages of one kind by their titles and cues, best first."""
    if not (entry.headings or entry.cues or entry.hints):
        return []
    finder = _Finder(context, kind, entry)
    titled = list(finder.titled(context.outline.clauses))
    found = [*titled, *finder.untitled(finder.cued, titled, BY_NO_HEADING)]
    if not titled:
        hinted = finder.sentences_with(entry.hints)
        operative = (
            each for each in hinted if context.outline.role_at(each.start) is ClauseRole.CLAUSE
        )
        found += finder.untitled(operative, tuple(found), BY_HINT)
    return sorted(
        (p for p in found if p.confidence and p.start < p.end),
        key=lambda passage: -passage.confidence,
    )


class _Finder:
    def __init__(self, context: ReviewContext, kind: str, entry: ProvisionEntry) -> None:
        self._text = context.simplified
        self._outline = context.outline
        self._sentences = context.sentences
        self._kind = kind
        self._entry = entry
        self._any_of = context.packs.any_of
        self._possible = context.possible
        self._scale = LETTERS_A_CHARACTER if context.body.language == "en" else 1
        self._rivals = tuple(
            word
            for name, other in context.packs.provisions.items()
            if name != kind and other.types == entry.types
            for word in other.headings
            if "{" not in word
        )
        self.cued = list(self.sentences_with(entry.cues, entry.near))
        self._starts = [sentence.start for sentence in self.cued]

    def titled(self, clauses: Sequence[Clause]) -> Iterator[Passage]:
        for clause in clauses:
            weight = self._weight_of_title(clause)
            if weight:
                yield from self._whole_or_parts(clause, weight)
            else:
                yield from self.titled(clause.children)

    def untitled(
        self, sentences: Iterable[Span], found: Sequence[Passage], weight: float
    ) -> Iterator[Passage]:
        """Passages around the sentences that lie outside those found, which are in text order."""
        taken = [passage.start for passage in found]
        covered = 0
        for sentence in sentences:
            index = bisect_left(taken, sentence.end)
            clause = self._outline.clause_at(sentence.start)
            title_end = clause.text_start if clause else 0
            floor = max(covered, found[index - 1].end if index else 0)
            if sentence.start >= floor and sentence.end > title_end:
                span = self._around(sentence)
                if span.start < floor or (index < len(taken) and taken[index] < span.end):
                    span = sentence
                covered = span.end
                yield self._passage(span.start, span.end, weight)

    def sentences_with(self, cues: tuple[str, ...], near: tuple[str, ...] = ()) -> Iterator[Span]:
        text, entry = self._text, self._entry
        sentence, is_open, cues = Span(0, 0), False, self._possible(cues)
        for cue in self._any_of(cues).finditer(text) if cues else ():
            if cue.start() >= sentence.end:
                sentence = self._sentence(Span(*cue.span()), floor=sentence.end)
                is_open = not near or self._has(near, sentence.start, sentence.end)
            if is_open:
                # Chinese runs whole statements together with commas, so each is judged alone.
                before = _LAST_COMMA.match(text, sentence.start, cue.start())
                after = _COMMA.search(text, cue.end(), sentence.end)
                start = before.end() if before else sentence.start
                if not self._has(entry.unless, start, after.start() if after else sentence.end):
                    is_open = False
                    yield trimmed(text, sentence.start, sentence.end)

    def _sentence(self, cue: Span, floor: int) -> Span:
        reach, whole = SENTENCE_REACH * self._scale, self._sentences.whole(cue.start, cue.end - 1)
        return Span(max(whole.start, floor, cue.start - reach), min(whole.end, cue.end + reach))

    def _has(self, words: tuple[str, ...], start: int, end: int) -> bool:
        return bool(words) and self._any_of(words).search(self._text, start, end) is not None

    def _weight_of_title(self, clause: Clause) -> float:
        if not clause.title or clause.role not in (ClauseRole.CLAUSE, ClauseRole.ANNEX):
            return 0.0
        entry, title = self._entry, simplified(clause.title)
        if self._any_of(entry.headings).search(title):
            weight = BY_HEADING
        elif self._any_of(entry.broad_headings).search(title) and self._cues(clause):
            weight = BY_BROAD_HEADING
        else:
            return 0.0
        return 0.0 if self._any_of(entry.unless).search(title) else weight

    def _whole_or_parts(self, clause: Clause, weight: float) -> Iterator[Passage]:
        """Quotes a clause whole, or by its subclauses if it is long or has two subjects."""
        is_shared = self._any_of(self._rivals).search(simplified(clause.title)) is not None
        is_long = clause.end - clause.start > LONGEST_CLAUSE * self._scale
        cued = [child for child in clause.children if self._cues(child)]
        own_cues = self._count(clause.text_start, clause.own_end)
        if not clause.children or not (is_long or (is_shared and cued and not own_cues)):
            yield self._passage(clause.start, clause.end, weight)
            return
        if self._text[clause.text_start : clause.own_end].strip():
            yield self._passage(clause.start, clause.own_end, weight)
        for child in cued if is_shared and cued else clause.children:
            yield from self._whole_or_parts(child, max(weight, self._weight_of_title(child)))

    def _around(self, sentence: Span) -> Span:
        """The clause or paragraph of a sentence, if that is short."""
        text, longest = self._text, LONGEST_PASSAGE * self._scale
        clause = self._outline.clause_at(sentence.end - 1)
        if clause and clause.role == ClauseRole.CLAUSE and clause.end - clause.start <= longest:
            return Span(clause.start, clause.end)
        start = text.rfind("\n", max(sentence.start - longest, 0), sentence.start) + 1
        end = text.find("\n", sentence.end, sentence.end + longest)
        return Span(start, end) if 0 < end - start <= longest else sentence

    def _cues(self, clause: Clause) -> int:
        return self._count(clause.start, clause.end)

    def _count(self, start: int, end: int) -> int:
        return bisect_left(self._starts, end) - bisect_left(self._starts, start)

    def _passage(self, start: int, end: int, weight: float) -> Passage:
        span = trimmed(self._text, start, end)
        cues = self._count(start, end)
        standing = OUTSIDE_CLAUSES.get(self._outline.role_at(start), 0.0)
        confidence = (weight + BY_CUES * cues / (cues + 1)) * standing
        return Passage(self._kind, span.start, span.end, round(confidence, 2))
