"""What an invoice's QR code and attached XML say, to set against what is printed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from rapidfuzz.distance import Levenshtein

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import Entry, Figure, as_amount, as_date, as_text
from pincite_structurer.forms.sheet import Line
from pincite_structurer.forms.strips import Letter, Strip, tight

QR_CODE, ATTACHED_XML = "qr_code", "attached_xml"
# Version, kind, invoice code, number, amount, date, and then check values.
_QR = re.compile(
    r"01,\d\d,(?P<code>\d*),(?P<number>\d{8,20}),(?P<amount>-?[\d.]+),(?P<date>[\d-]+)"
)
_MAX_MISREAD = 2  # characters


@dataclass(frozen=True)
class Witness:
    source: str
    field: str
    text: str
    """In the field's normal form."""

    def bears_out(self, entry: Entry) -> bool:
        return tight(entry.text) == tight(self.text)


def witnesses(context: ReviewContext, number: Entry | None) -> list[Witness]:
    """Of several QR codes in one file, only the one with this number speaks for this invoice."""
    codes = list(filter(None, map(_QR.match, context.body.codes)))
    if len({code["number"] for code in codes}) > 1:
        codes = [code for code in codes if number and code["number"] == number.text]
    said = [(QR_CODE, *pair) for code in codes[:1] for pair in _from_code(code)]
    for row in context.packs.tables["forms.embedded_names"]:
        assert isinstance(row["words"], list)
        values = filter(None, map(context.body.embedded_data.get, row["words"]))
        said += [(ATTACHED_XML, str(row["means"]), value) for value in values][:1]
    parsed = ((source, name, _parser(name)(_strip(text))) for source, name, text in said)
    return [Witness(source, name, entry.text) for source, name, entry in parsed if entry]


def corroborated(
    entry: Entry | None, witness: Witness, lines: Sequence[Line], context: ReviewContext
) -> Entry | None:
    """A witness finds a value whose label was lost, and mends a character that OCR doubts.

    It never overrules clear print: a difference there is how a forged invoice shows.
    """
    if entry is None:
        entry = next(_printed(witness, lines), None)
    elif not witness.bears_out(entry) and not witness.field.endswith(("buyer", "seller")):
        is_doubted = any(context.body.is_doubtful(span.start, span.end) for span in entry.spans)
        if is_doubted and Levenshtein.distance(entry.text, witness.text) <= _MAX_MISREAD:
            entry = replace(entry, text=witness.text)
            entry = (
                replace(entry, value=Decimal(entry.text)) if isinstance(entry, Figure) else entry
            )
    return entry.noting(witness=witness.source) if entry and witness.bears_out(entry) else entry


def _from_code(code: re.Match[str]) -> Iterator[tuple[str, str]]:
    """A fully digital invoice has no code, and its QR code holds the total and not the net."""
    yield "invoice_code", code["code"]
    yield "invoice_number", code["number"]
    yield "net_amount" if code["code"] else "total_amount", code["amount"]
    yield "issue_date", code["date"]


def _parser(name: str) -> Callable[[Strip], Entry | None]:
    return as_amount if name.endswith("_amount") else as_date if name.endswith("_date") else as_text


def _strip(text: str) -> Strip:
    return Strip([Letter(character, None, 0, 0) for character in text], 0, 0, 0)


def _printed(witness: Witness, lines: Sequence[Line]) -> Iterator[Entry]:
    parse = _parser(witness.field)
    for piece in (piece for line in lines for piece in line.pieces):
        start = piece.folded.find(tight(witness.text)) if parse is as_text else -1
        entry = parse(piece.cut(start, start + len(witness.text)) if start >= 0 else piece)
        if entry and witness.bears_out(entry):
            yield entry
