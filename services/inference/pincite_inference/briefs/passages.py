"""The pieces that a brief is made of: clauses, each with the headings that it stands under."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.text.sentences import fitting_pieces, lines, sentences, trimmed
from pincite.text.spans import Span
from pincite.v1 import document_pb2
from pincite_inference.vocabulary import estimate_tokens

# A clause longer than this is taken by paragraphs: it likely has parts that the tree does not show.
MAX_CLAUSE_TOKENS = 400
MAX_PASSAGE_LENGTH = 2500  # characters; a longer "sentence" is text with no punctuation
MAX_LEAD_IN_LENGTH = 400


@dataclass(frozen=True, slots=True)
class BriefPassage(Span):
    """A clause's own words, without its subclauses."""

    path: tuple[document_pb2.Clause, ...] = ()
    """The clauses that it stands in, the outermost first."""
    headings: tuple[Span, ...] = ()
    lead_ins: tuple[Span, ...] = ()
    """The sentences that it completes, such as 乙方不得有下列行为：."""


def passages_of(document: document_pb2.Document) -> list[BriefPassage]:
    """The body in order, without its table of contents. Noise is not in the body."""
    return list(_walk(document.text, BriefPassage(0, len(document.text)), document.clauses))


def _walk(
    text: str, whole: BriefPassage, children: Sequence[document_pb2.Clause]
) -> Iterator[BriefPassage]:
    position, lead_ins = whole.start, whole.lead_ins
    for child in children:
        if before := list(_own_words(text, whole, position, child.start)):
            yield from before
            lead_ins = whole.lead_ins + _lead_in(text, before[-1])
        position = max(position, child.end)
        if child.role != document_pb2.CLAUSE_ROLE_CONTENTS:
            headings = whole.headings + _heading(text, child)
            inner = BriefPassage(child.start, child.end, (*whole.path, child), headings, lead_ins)
            yield from _walk(text, inner, child.children)
    yield from _own_words(text, whole, position, whole.end)


def _own_words(text: str, whole: BriefPassage, start: int, end: int) -> Iterator[BriefPassage]:
    span = trimmed(text, start, max(start, end))
    is_clause = bool(whole.path) and _is_short(text, span)
    lead_ins = whole.lead_ins
    for paragraph in [span] if is_clause else lines(text, span):
        for part in _parts(text, paragraph):
            if part.start < part.end and not any(head.covers(part) for head in whole.headings):
                yield BriefPassage(part.start, part.end, whole.path, whole.headings, lead_ins)
        if lead_in := _lead_in(text, paragraph):
            lead_ins = whole.lead_ins + lead_in
        elif paragraph.of(text).endswith(("。", ".")):
            lead_ins = whole.lead_ins


def _is_short(text: str, span: Span) -> bool:
    return _is_bounded(span) and estimate_tokens(span.of(text)) <= MAX_CLAUSE_TOKENS


def _is_bounded(span: Span) -> bool:
    return span.end - span.start <= MAX_PASSAGE_LENGTH


def _parts(text: str, paragraph: Span) -> Iterator[Span]:
    for part in [paragraph] if _is_short(text, paragraph) else sentences(text, paragraph):
        yield from fitting_pieces(text, part, _is_bounded)


def _heading(text: str, clause: document_pb2.Clause) -> tuple[Span, ...]:
    if not clause.title:
        return ()
    title = text.find(clause.title, clause.start, clause.end)
    return (Span(clause.start, title + len(clause.title)),) if title >= 0 else ()


def _lead_in(text: str, before: Span) -> tuple[Span, ...]:
    if not text.endswith((":", "："), before.start, before.end):
        return ()
    start = max(before.start, before.end - MAX_LEAD_IN_LENGTH)
    return (sentences(text, Span(start, before.end))[-1],)
