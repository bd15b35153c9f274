"""Finds the lines that may open a signature block."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pincite_structurer.document.clauses.heads import ClauseHead
from pincite_structurer.document.clauses.lines import ClauseLine
from pincite_structurer.packs import Packs

LOOK_AHEAD = 24
"""Lines below a party's label in which a word such as "signed", "sealed" or "date" must stand."""
LONGEST_LABEL, LONGEST_TABLE = 400, 2000


def signature_starts(
    lines: Sequence[ClauseLine], heads: Sequence[ClauseHead], packs: Packs
) -> Iterator[int]:
    """Yields where a signature block may start. Callers rule out a cover's parties by place."""
    closing = packs.pattern("clauses.closing").match
    party = packs.pattern("clauses.party_label")
    signing = packs.pattern("clauses.signing").search
    numbered = {head.start for head in heads if not head.doubtful}

    def is_label(line: ClauseLine) -> bool:
        longest = LONGEST_TABLE if line.is_data else LONGEST_LABEL
        return line.start not in numbered and len(line.text) < longest and "。" not in line.text

    for index, line in enumerate(lines):
        if any(map(closing, line.text[:LONGEST_TABLE].split("\n"))):
            yield line.start
        elif (party.search if line.is_data else party.match)(line.text, 0, LONGEST_TABLE):
            labels = takewhile(is_label, lines[index : index + LOOK_AHEAD])
            if any(signing(label.text) for label in labels):
                yield line.start
