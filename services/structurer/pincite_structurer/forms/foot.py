"""Labels the lines at the foot of an invoice or a quote, whose wording no list of labels covers.

A phrase before an amount is reduced to the words that tell, and matched with the packs' patterns.
An item may be called "Road tax", so words that no pattern knows count only below a subtotal.
"""

import re
from collections.abc import Iterable, Iterator

from pincite_structurer.forms.entries import as_number
from pincite_structurer.forms.form import LabelledLine
from pincite_structurer.forms.item_tables import is_header
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.forms.vocabulary import OTHER, FormLabel
from pincite_structurer.packs import Packs

# The first that fits gives a phrase its meaning.
_CLOSED = ("account", "paid", "net", "included_tax", "tax", "own_total", "total", "due")
_OPEN = ("account", "paid", "discount", "any_total", "tax")
_TOTALS = ("net", "carried", "sums", "gross", "own_total", "total", "due")
_OF_MONEY = (*_TOTALS, "tax", "levy", "discount", "charge", "paid", "account")
_MAX_PHRASE_LENGTH = 80  # characters
_PIECE = re.compile(r"[^\s:](?:[^\t]*\S)?")
_BETWEEN = re.compile(r"[0-9.,]+ ?%|[¥$€£₹]|usd|eur|gbp|cny|rmb")
_LAST_AMOUNT = re.compile(
    r"(?:(?<=:) ?| )[(−-]?(?:(?:usd|eur|gbp|cny|rmb) ?|[a-z]{0,2}[¥$€£₹] ?)?-?[0-9][0-9,.']*"
    r"(?: ?(?:[€元]|usd|eur|gbp))?(?:\)|-| ?[cd]r)?$"
)
_MONEY = re.compile(r"[¥$€£₹元]|[0-9][.,][0-9]{2}(?![0-9])")
_WORD = re.compile(r"(?<![a-z0-9])[a-z]+(?:/[a-z]+)?|[^\W\da-z_]+")
_ASIDE = re.compile(r"\([^()]*\)")


def with_foot_labels(lines: Iterable[LabelledLine], packs: Packs) -> Iterator[LabelledLine]:
    """The lines, with a label for each phrase that names a sum, a tax or a change to them."""
    is_foot = False
    for line in lines:
        if line.row.cells and not line.labels:
            is_foot = False
            yield line
            continue
        start, end, figures = _phrase(line.row)
        if figures and (label := _label(line, start, end, figures, is_foot, packs)):
            kept = [other for other in line.labels if other.end <= start]
            line = LabelledLine(line.row, [*kept, label])
        if figures and any(label.meaning in _TOTALS for label in line.labels):
            is_foot = True
        elif is_foot and (len(figures) > 2 or is_header(line, packs)):
            is_foot = False
        yield line


def _phrase(row: TextStrip) -> tuple[int, int, list[TextStrip]]:
    """Where the words before a row's last figures start and end, and those figures."""
    figures: list[TextStrip] = []
    for piece in reversed(list(_PIECE.finditer(row.folded))):
        start, end = piece.span()
        if as_number(strip := row.cut(start, end)):
            figures.insert(0, strip)
        elif not (figures and _BETWEEN.fullmatch(piece[0])):
            if end - start > _MAX_PHRASE_LENGTH:
                break
            last = None if figures else _LAST_AMOUNT.search(row.folded, start, end)
            if last and _MONEY.search(last[0]):
                return start, last.start(), [row.cut(*last.span())]
            return start, end, figures
    return 0, 0, []


def _label(
    line: LabelledLine, start: int, end: int, figures: list[TextStrip], is_foot: bool, packs: Packs
) -> FormLabel | None:
    strip = line.row.cut(start, end)
    phrase = strip.folded
    known = [x for x in line.labels if x.end > start and x.start < end and x.meaning != OTHER]
    is_known = any(x.meaning in (*_OF_MONEY, "words", "figures", "rate") for x in known)
    is_whole = any(x.start <= start and end <= x.end for x in known) and "(" not in phrase
    is_money = _MONEY.search(figures[-1].folded)
    if (is_known and (is_whole or (not phrase.isascii() and not re.match("[a-z]", phrase)))) or (
        known and not is_known and not is_money
    ):
        return None
    readings = [_telling(phrase, packs), _telling(_ASIDE.sub(" ", phrase), packs)]
    closed = (
        meaning
        for words in readings
        for meaning in _CLOSED
        if packs.pattern(f"forms.foot.{meaning}").fullmatch(words)
    )
    meaning = next(closed, None)
    is_foot = is_foot or bool(len(figures) == 1 and packs.pattern("forms.foot.less").match(phrase))
    if meaning is None and is_foot and not is_whole:
        fitting = (m for m in _OPEN if packs.pattern(f"forms.foot.open.{m}").search(readings[1]))
        is_charge = len(figures) == 1 and not is_known and bool(readings[0])
        meaning = next(fitting, "unnamed" if is_charge else None)
    return FormLabel(meaning, strip, start, end, phrase.endswith(":")) if meaning else None


def _telling(phrase: str, packs: Packs) -> str:
    """A phrase less its dates, rates, amounts, currencies and small words."""
    filler = packs.pattern("forms.foot.filler")
    return " ".join(word for word in _WORD.findall(phrase) if not filler.fullmatch(word))
