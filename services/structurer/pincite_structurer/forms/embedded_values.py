"""Reads an invoice's QR code and attached XML, to compare with what is printed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from rapidfuzz.distance import Levenshtein

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry, NumericEntry, as_amount, as_date, as_text
from pincite_structurer.forms.form import LabelledLine
from pincite_structurer.forms.strips import Letter, TextStrip, tight

QR_CODE, ATTACHED_XML = "qr_code", "attached_xml"
# Version, kind, invoice code, number, amount, date, and then check values.
_QR = re.compile(
    r"01,\d\d,(?P<code>\d*),(?P<number>\d{8,20}),(?P<amount>-?[\d.]+),(?P<date>[\d-]+)"
)
_MAX_MISREAD = 2  # characters


@dataclass(frozen=True)
class EmbeddedValue:
    """A field's value in the QR code or the attached XML, which the manual calls a witness."""

    source: str
    field: str
    text: str
    """In the field's normal form."""

    def agrees_with(self, entry: FormEntry) -> bool:
        return tight(entry.text) == tight(self.text)


def embedded_values(context: ReviewContext, number: FormEntry | None) -> list[EmbeddedValue]:
    """Reads the embedded values. Of several QR codes, only the one with this number is used."""
    codes = list(filter(None, map(_QR.match, context.body.codes)))
    if len({code["number"] for code in codes}) > 1:
        codes = [code for code in codes if number and code["number"] == number.text]
    said = [(QR_CODE, *pair) for code in codes[:1] for pair in _from_code(code)]
    for row in context.packs.tables["forms.embedded_names"]:
        assert isinstance(row["words"], list)
        values = filter(None, map(context.body.embedded_data.get, row["words"]))
        said += [(ATTACHED_XML, str(row["means"]), value) for value in values][:1]
    parsed = ((source, name, _parser(name)(_strip(text))) for source, name, text in said)
    return [EmbeddedValue(source, name, entry.text) for source, name, entry in parsed if entry]


def of_invoice(values: Sequence[EmbeddedValue], number: FormEntry | None) -> list[EmbeddedValue]:
    """The values whose source has this number, for a file of several invoices."""
    numbers = (value for value in values if value.field == "invoice_number")
    sources = {value.source for value in numbers if number and value.agrees_with(number)}
    return [value for value in values if value.source in sources]


def corroborated(
    entry: FormEntry | None,
    embedded: EmbeddedValue,
    lines: Sequence[LabelledLine],
    context: ReviewContext,
) -> FormEntry | None:
    """Uses an embedded value to find an unlabelled entry, or to correct one that OCR doubts.

    It never overrules clear print: a difference there is how a forged invoice shows.
    """
    if entry is None:
        entry = next(_printed(embedded, lines), None)
    elif not embedded.agrees_with(entry) and not embedded.field.endswith(("buyer", "seller")):
        is_doubted = any(context.body.is_doubtful(span.start, span.end) for span in entry.spans)
        if is_doubted and Levenshtein.distance(entry.text, embedded.text) <= _MAX_MISREAD:
            entry = replace(entry, text=embedded.text)
            entry = (
                replace(entry, value=Decimal(entry.text))
                if isinstance(entry, NumericEntry)
                else entry
            )
    return entry.noting(witness=embedded.source) if entry and embedded.agrees_with(entry) else entry


def _from_code(code: re.Match[str]) -> Iterator[tuple[str, str]]:
    """Names a QR code's values. A fully digital invoice has no code, and gives its total."""
    yield "invoice_code", code["code"]
    yield "invoice_number", code["number"]
    yield "net_amount" if code["code"] else "total_amount", code["amount"]
    yield "issue_date", code["date"]


def _parser(name: str) -> Callable[[TextStrip], FormEntry | None]:
    return as_amount if name.endswith("_amount") else as_date if name.endswith("_date") else as_text


def _strip(text: str) -> TextStrip:
    return TextStrip([Letter(character, None, 0, 0) for character in text], 0, 0, 0)


def _printed(embedded: EmbeddedValue, lines: Sequence[LabelledLine]) -> Iterator[FormEntry]:
    parse = _parser(embedded.field)
    for piece in (piece for line in lines for piece in line.pieces):
        start = piece.folded.find(tight(embedded.text)) if parse is as_text else -1
        entry = parse(piece.cut(start, start + len(embedded.text)) if start >= 0 else piece)
        if entry and embedded.agrees_with(entry):
            yield entry
