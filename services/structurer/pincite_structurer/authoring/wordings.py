"""Turns a template's clauses into wording that fits another contract."""

import re
from collections.abc import Iterator, Sequence

from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Clause, Evidence
from pincite.values import Values
from pincite_structurer.authoring.trees import Tree

MAX_WORDING_LENGTH = 2000
"""Characters. More is a chapter, which nobody inserts whole."""
_BLANK = re.compile(r"[_\-*]{2,}|[X×]{2,}|[＿□☐\[【\u3000]| {3,}|(?<![\d\s])\s*[%％]")


class Wordings:
    def __init__(self, analysis: pb.Analysis) -> None:
        self._document = analysis.document
        self._clauses = {each.start: each for each in _flattened(analysis.document.clauses)}
        self._placeholders = {
            words: "{us}" if side.side == analysis.side else "{them}"
            for side in analysis.sides
            for words in (side.name, side.label)
            if words
        }
        names = "|".join(map(re.escape, sorted(self._placeholders, key=len, reverse=True)))
        self._parties = re.compile(rf"(?:\b[Tt]he )?(?<![A-Za-z])({names or '(?!)'})(?![A-Za-z])")

    def paragraph(self, quote: Evidence) -> Evidence:
        """The paragraph around a sentence, which alone may lean on the one before it."""
        text = self._document.text
        end = text.find("\n", quote.end - 1)
        return Evidence(
            start=text.rfind("\n", 0, quote.start) + 1, end=len(text) if end < 0 else end
        )

    def cure(self, quotes: Sequence[Evidence], edit: str, title: Tree) -> Tree:
        """A position's keys that propose these words. Words of this one deal only get a comment."""
        text = "\n".join(filter(None, (line for q in quotes for line in self._lines(q))))
        if not text or len(text) > MAX_WORDING_LENGTH:
            return {}
        wording = text.replace("{", "(").replace("}", ")")
        wording = self._parties.sub(lambda match: self._placeholders[match[1]], wording)
        if not self._stands_alone(text, quotes):
            return {"wording": wording}
        return {"wording": wording, "edit": edit} | ({"heading": title} if edit == "clause" else {})

    def _lines(self, quote: Evidence) -> Iterator[str]:
        """The quote's paragraphs, without the template's own numbers and headings."""
        start = quote.start
        for line in self._document.text[quote.start : quote.end].split("\n"):
            words = line.strip()
            if clause := self._clauses.get(start):
                words = words.removeprefix(clause.number).lstrip(" \t\u3000.、")
                words = "" if words == clause.title else words
            yield words
            start += len(line) + 1

    def _stands_alone(self, text: str, quotes: Sequence[Evidence]) -> bool:
        """Whether it is whole sentences with no blank, sum, date or reference to another clause."""
        values, mentions = Values(text), (each.mention for each in self._document.references)
        refers = any(q.start <= mention.start < q.end for mention in mentions for q in quotes)
        is_particular = refers or values.money or values.dates or _BLANK.search(text)
        return not is_particular and text.endswith(("。", "."))


def _flattened(clauses: Sequence[Clause]) -> Iterator[Clause]:
    for clause in clauses:
        yield clause
        yield from _flattened(clause.children)
