"""Extracts a contract's reference number from its opening, a header or a footer."""

from collections.abc import Iterator

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.document_pb2 import NOISE_KIND_FOOTER, NOISE_KIND_HEADER
from pincite_structurer.document.prose import Phrase, Prose, tidy

_OPENING = 2500  # characters within which a contract gives its own number
_BARE_LABEL_REACH = 400  # characters within which a bare 编号 is the contract's
_SURE, _LIKELY = 0.95, 0.8
_CONTEXT = 16  # characters before a label that may show it is another document's


def contract_number(
    prose: Prose, title: Span | None, signatures: tuple[Span, ...]
) -> Phrase | None:
    return next(filter(None, _candidates(prose, title, signatures)), None)


def _candidates(
    prose: Prose, title: Span | None, signatures: tuple[Span, ...]
) -> Iterator[Phrase | None]:
    """Yields the possible reference numbers, best first."""
    head = Span(0, _BARE_LABEL_REACH)
    if title:
        yield _in_body(prose, "number.labelled", Span(title.end, prose.line_at(title.end).end))
    yield _in_body(prose, "number.labelled", Span(0, _OPENING))
    yield _below_label(prose)
    yield _in_body(prose, "number.below", Span(0, len(prose.text)), _LIKELY)
    yield _in_margins(prose, "number.labelled")
    yield _in_body(prose, "number.bare", head, _LIKELY)
    yield _in_margins(prose, "number.bare")
    yield _in_body(prose, "number.unlabelled", head, _LIKELY)
    for block in signatures:
        yield _in_body(prose, "number.labelled", block, _LIKELY)


def _in_body(prose: Prose, name: str, stretch: Span, confidence: float = _SURE) -> Phrase | None:
    for match in prose.find_all(name, stretch.start, stretch.end):
        reach = min(_CONTEXT, match.start() - stretch.start)
        if not prose.before("number.of_another", Span(*match.span()), reach):
            return prose.phrase(*match.span("number"), confidence)
    return None


def _below_label(prose: Prose) -> Phrase | None:
    label = prose.search("number.as_heading", 0, _BARE_LABEL_REACH)
    cell = prose.cell_below(label.start()) if label else None
    value = cell and prose.pattern("number.value").fullmatch(prose.folded, cell.start, cell.end)
    return prose.phrase(*value.span("number"), _LIKELY) if value else None


def _in_margins(prose: Prose, name: str) -> Phrase | None:
    pattern = prose.pattern(name)
    seen: set[str] = set()
    for index, item in enumerate(prose.body.noise):
        if item.kind in (NOISE_KIND_HEADER, NOISE_KIND_FOOTER) and item.text not in seen:
            seen.add(item.text)
            if match := pattern.search(fold(item.text)):
                start, end = match.span("number")
                return Phrase(start, end, tidy(item.text[start:end]), _LIKELY, index)
    return None
