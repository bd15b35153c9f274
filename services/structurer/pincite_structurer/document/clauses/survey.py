"""What one pass over a document's lines finds, for the steps that divide it up."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses.contents import find_contents
from pincite_structurer.document.clauses.heads import ClauseHead, find_heads
from pincite_structurer.document.clauses.lines import ClauseLine, between, lines_of
from pincite_structurer.document.clauses.nesting import Node
from pincite_structurer.document.clauses.outline import Clause, ClauseRole
from pincite_structurer.document.clauses.signatures import signature_starts
from pincite_structurer.packs import Packs


@dataclass(frozen=True)
class Survey:
    text: str
    packs: Packs
    contents: Sequence[tuple[int, int]]
    lines: Sequence[ClauseLine]
    """Those of the contents are left out."""
    heads: Sequence[ClauseHead]
    signatures: Sequence[int]

    @classmethod
    def of(cls, body: Body, packs: Packs) -> "Survey":
        every_line = lines_of(body)
        contents = find_contents(body.text, every_line, packs)
        edges = [0, *(edge for span in contents for edge in span), len(body.text)]
        outside = zip(edges[::2], edges[1::2], strict=True)
        lines = [line for span in outside for line in between(every_line, *span)]
        heads = find_heads(body.text, lines, packs)
        signatures = list(signature_starts(lines, heads, packs))
        return cls(body.text, packs, contents, lines, heads, signatures)

    def heads_in(self, start: int, end: int) -> Sequence[ClauseHead]:
        first, last = (bisect_left(self.heads, at, key=lambda h: h.start) for at in (start, end))
        return self.heads[first:last]

    def lines_in(self, start: int, end: int) -> Sequence[ClauseLine]:
        return between(self.lines, start, end)

    def says(self, pattern: str, start: int, end: int) -> bool:
        return self.packs.pattern(pattern).search(self.text, start, end) is not None

    def clauses(self, nodes: Sequence[Node], end: int) -> tuple[Clause, ...]:
        """Converts nodes to clauses. Each runs to the next, and the last to `end`."""
        ends = [*(node.head.start for node in nodes[1:]), end]
        return tuple(map(self._clause, nodes, ends))

    def stretch(
        self, role: ClauseRole, start: int, end: int, children: Sequence[Clause] = ()
    ) -> Clause:
        """Builds a clause with no number, such as a preface."""
        return Clause("", "", role, start, self._trimmed(start, end), start, tuple(children))

    def _clause(self, node: Node, end: int) -> Clause:
        head = node.head
        end = self._trimmed(head.start, end)
        return Clause(
            number=head.number,
            title=head.title,
            role=ClauseRole.CLAUSE,
            start=head.start,
            end=end,
            text_start=min(head.text_start, end),
            children=self.clauses(node.children, end),
            series=node.series,
            ordinals=node.ordinals,
        )

    def _trimmed(self, start: int, end: int) -> int:
        while end > start and self.text[end - 1].isspace():
            end -= 1
        return end
