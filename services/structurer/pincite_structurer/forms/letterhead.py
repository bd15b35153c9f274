"""Finds a seller that has no label: in the letterhead, at the foot or in a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry, as_name
from pincite_structurer.forms.form import LabelledLine, PrintedForm
from pincite_structurer.forms.item_tables import is_header
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.packs import Packs

_LETTERHEAD_LINES, _FOOT_LINES = 12, 4
_TOP_LINES = 2  # where a name needs neither a legal form nor an address
_ADDRESS_LINES = 2  # from a name to its address, since a slogan may stand between
_MAX_NAME_WORDS = 6
_SMALL_WORD = re.compile(r" [a-z]{4,} (?=.*[A-Z][a-z]+ [A-Z])")


def unlabelled_seller(
    form: PrintedForm, buyer: FormEntry | None, context: ReviewContext
) -> FormEntry | None:
    packs, lines = context.packs, form.lines
    ends = [*lines[:_LETTERHEAD_LINES], *lines[_LETTERHEAD_LINES:][-_FOOT_LINES:]]
    pieces = (piece for line in ends for piece in line.unlabelled)
    firms = list(filter(None, (_firm(piece, packs) for piece in pieces)))
    sure = [firm for firm in firms if not packs.pattern("forms.doubtful_firm").search(firm.folded)]
    plain = _plain_names(lines, packs) if context.body.language != "zh" else ()
    names = (as_name(x) for x in chain(sure, _in_sentences(lines, packs), firms, plain) if x)
    return next((x for x in names if x and (buyer is None or x.text not in buyer.text)), None)


def _firm(piece: TextStrip, packs: Packs) -> TextStrip | None:
    """The name with a legal form that a piece starts with, unless it is a sentence."""
    found = packs.pattern("forms.firm").match(piece.folded)
    if not found or packs.pattern("forms.sentence").search(found[0]):
        return None
    name = piece.cut(0, found.end())
    # Where a name has capitals, a long word with none belongs to the sentence around it.
    is_prose = name.text[0].isupper() and _SMALL_WORD.search(name.text)
    return None if is_prose else name


def _in_sentences(lines: Sequence[LabelledLine], packs: Packs) -> Iterator[TextStrip | None]:
    """The firms that follow such words as "sold by"."""
    for row in (line.row for line in lines if not line.row.cells):
        for lead in packs.pattern("forms.before_seller").finditer(row.folded):
            yield _firm(row.cut(lead.end()), packs)


def _plain_names(lines: Sequence[LabelledLine], packs: Packs) -> Iterator[TextStrip]:
    """What may be a name with no legal form: over an address first, and then at the very top."""

    def is_head(line: LabelledLine) -> bool:
        is_buyers = any(label.meaning == "buyer" for label in line.labels)
        return not is_buyers and not is_header(line, packs)

    head = list(takewhile(is_head, lines[:_LETTERHEAD_LINES]))
    names = [(n, p) for n, line in enumerate(head) for p in line.stretches[0] if _is_name(p, packs)]
    address = packs.pattern("forms.address")
    for distance in range(1, _ADDRESS_LINES + 1):
        for number, name in names:
            below = (p for line in head[number + distance :][:1] for p in line.pieces)
            if any(p.overlap(name.x0, name.x1) > 0 and address.search(p.folded) for p in below):
                yield name
    yield from (name for number, name in names if number < _TOP_LINES)


def _is_name(piece: TextStrip, packs: Packs) -> bool:
    others = ("forms.not_a_letterhead", "forms.sentence", "forms.slogan", "forms.address")
    is_other = any(packs.pattern(name).search(piece.folded) for name in others)
    words = piece.text.split()
    is_prose = sum(word.islower() for word in words) > len(words) / 2 > 1
    return not is_other and not is_prose and len(words) <= _MAX_NAME_WORDS
