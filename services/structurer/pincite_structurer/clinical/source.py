"""A clinical document, as its readers look words up in it."""

import re
from collections.abc import Iterator, Sequence

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.tables import tables_of
from pincite_structurer.clinical.terminology import TermLink, TermMention
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Prose, tidy

_EDGES = " \t\n,，、;:。."


class ClinicalSource(Prose):
    """Pack patterns are named without their "clinical." prefix, and run on the folded text."""

    def __init__(self, context: ReviewContext, links: Sequence[TermLink]) -> None:
        super().__init__(context, "clinical")
        self.links = links
        self.tables = tables_of(context.body)

    def has(self, name: str, span: Span) -> bool:
        return self.within(name, span) is not None

    def within(self, name: str, span: Span) -> re.Match[str] | None:
        """Searches a stretch by itself, so that ^ is its start. Offsets count from there."""
        return self.pattern(name).search(span.of(self.folded))

    def names_under(self, prefix: str) -> list[str]:
        """The last parts of the names of a family of patterns, in the packs' order."""
        family = f"clinical.{prefix}."
        return [n.removeprefix(family) for n in self.packs.pack.patterns if n.startswith(family)]

    def first_of(self, prefix: str, span: Span) -> str:
        """The first pattern of a family that a stretch has, or the empty string."""
        return next((n for n in self.names_under(prefix) if self.has(f"{prefix}.{n}", span)), "")

    def is_all(self, name: str, span: Span) -> re.Match[str] | None:
        return self.pattern(name).fullmatch(self.folded, span.start, span.end)

    def bare(self, start: int, end: int) -> Span:
        """A stretch less the spaces and punctuation at its ends."""
        words = self.folded[start:end]
        start += len(words) - len(words.lstrip(_EDGES))
        return Span(start, start + len(words.strip(_EDGES)))

    def words(self, span: Span) -> str:
        return tidy(span.of(self.text))

    def in_sentence(self, span: Span) -> Span:
        """The sentence that a stretch starts in, and all of the stretch."""
        sentence = self.sentence_at(span.start)
        return self.bare(sentence.start, max(sentence.end, span.end))

    def cut(self, name: str, span: Span) -> Iterator[Span]:
        """The pieces of a stretch between the matches of a pattern, outside all brackets."""
        start = counted = span.start
        depth = 0
        for divider in self.find_all(name, span.start, span.end):
            passed = self.folded[counted : divider.start()]
            depth = max(depth + passed.count("(") - passed.count(")"), 0)
            counted = divider.start()
            if not depth:
                yield from self._unless_empty(start, divider.start())
                start = divider.end()
        yield from self._unless_empty(start, span.end)

    def mentions_of(self, category: str) -> Found[TermMention]:
        """Those whose meaning is settled and of a category, each with that one term."""
        return Found(
            TermMention(mention.start, mention.end, link.spelling, (link.meant,))
            for link in self.links
            if link.meant
            # The operator's entry may have no category where a built-in one of that spelling has.
            and category in ([link.meant.category] if link.meant.category else _categories(link))
            for mention in link.mentions
        )

    def _unless_empty(self, start: int, end: int) -> Iterator[Span]:
        piece = self.bare(start, end)
        if piece.start < piece.end:
            yield piece


def _categories(link: TermLink) -> list[str]:
    return [term.category for term in link.mentions[0].terms]
