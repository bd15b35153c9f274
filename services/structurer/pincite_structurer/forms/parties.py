"""Reads the buyer and the seller. A Chinese invoice labels both alike, so position decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pincite.values import Identifier, IdentifierKind
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry, as_name
from pincite_structurer.forms.form import FormSlot, PrintedForm, value_of
from pincite_structurer.forms.item_tables import is_header
from pincite_structurer.forms.letterhead import unlabelled_seller
from pincite_structurer.forms.rows import UprightLabel
from pincite_structurer.forms.strips import TextStrip

_SIDES = BUYER, SELLER = "buyer", "seller"
_MIN_TAX_ID_LENGTH, _MAX_TAX_ID_LENGTH = 8, 22
_MAX_BLOCK_HEIGHT = 10  # heights, from a party's name to its tax number
_MAX_BLOCK_OFFSET = 8  # heights, between the left edges of a block's labels
_MIN_FIRM_LENGTH = 4  # characters; anything shorter may be the remains of a label
# A social credit code never holds these letters.
_MISREAD = str.maketrans("OIZS", "0125")
# OCR makes a letter of a speck, or of a seal's rim.
_STRAY_LETTER = re.compile(r"[^\x00-\x7f]\s")
_TAX_ID = re.compile(r"[0-9a-z*-]++(?: (?![a-z]{3})[0-9a-z*-]++)*")


@dataclass(frozen=True)
class TradeParty:
    name: FormEntry | None = None
    tax_id: FormEntry | None = None


def read_parties(
    form: PrintedForm, uprights: Sequence[UprightLabel], context: ReviewContext
) -> tuple[TradeParty, TradeParty]:
    """The buyer and the seller."""
    named = _named_slots(form, uprights, context)
    names = {side: _name([s for owner, s in named if owner == side], context) for side in _SIDES}
    numbers = {side: form.slots(f"{side}_tax_id") for side in _SIDES}
    shared = form.slots("tax_id")
    owners = [_owner(slot, named, context) for slot in shared]
    if len(shared) == 2 and None in names.values() and context.body.language == "zh":
        # The names' labels were not read, but each name stands over its tax number.
        owners = owners if set(owners) == set(_SIDES) else [*_SIDES]
        for side in _SIDES:
            slot = shared[owners.index(side)]
            names[side] = names[side] or next(filter(None, map(_as_firm, slot.above())), None)
    for owner, slot in zip(owners, shared, strict=True):
        if owner:
            numbers[owner].append(slot)
    if names[SELLER] is None and not any(side == SELLER and s.label.has_colon for side, s in named):
        names[SELLER] = unlabelled_seller(form, names[BUYER], context)
    buyer, seller = (TradeParty(names[side], _tax_id(numbers[side], context)) for side in _SIDES)
    return buyer, seller


def _named_slots(
    form: PrintedForm, uprights: Sequence[UprightLabel], context: ReviewContext
) -> list[tuple[str, FormSlot]]:
    """The labels of the parties' names, surest first, each with its side."""
    buyer_words = context.packs.words("forms.upright.buyer")
    seller_words = context.packs.words("forms.upright.seller")
    headings = [(slot.label.meaning, [slot.label.strip]) for slot in form.slots(*_SIDES)]
    for word, stack in uprights:
        # 方信息 is what OCR leaves of either label.
        if word in (*buyer_words, *seller_words) and stack[0].text[0] in word[:2]:
            headings.append((BUYER if word in buyer_words else SELLER, stack))
    plain = [slot for slot in form.slots("name") if slot.label.has_colon or slot.beside()]
    # 名称 heads the column of items too.
    plain = [slot for slot in plain if not is_header(slot.lines[slot.line], context.packs)]
    plain = [slot for slot in plain if slot.label.strip.page == plain[0].label.strip.page]
    sides = [_headed(slot.label.strip, headings) for slot in plain]
    if len(plain) == 2 and len(set(sides) - {None}) < 2:
        # The buyer comes first, above or to the left.
        is_reversed = sides[0] == SELLER or sides[1] == BUYER
        sides = [*_SIDES[:: -1 if is_reversed and sides[0] != sides[1] else 1]]
    named = [(side, slot) for side, slot in zip(sides, plain, strict=True) if side]
    sided = (s for s in form.slots(*_SIDES) if not is_header(s.lines[s.line], context.packs))
    return named + [(slot.label.meaning, slot) for slot in sided]


def _headed(label: TextStrip, headings: list[tuple[str, list[TextStrip]]]) -> str | None:
    """The side of the heading that stands just left of a label or just above it."""
    reach = _MAX_BLOCK_OFFSET * label.height
    near = [
        (label.x0 - stack[0].x0, side)
        for side, stack in headings
        if stack[0].page == label.page
        and stack[0].x0 <= label.x0 + label.height
        and -2 * label.height <= label.y - stack[0].y <= 3 * label.height
        and (label.x0 - stack[0].x1 <= reach or label.y == stack[0].y)
    ]
    return min(near)[1] if near else None


def _name(slots: list[FormSlot], context: ReviewContext) -> FormEntry | None:
    not_a_name = context.packs.pattern("forms.not_a_name")
    ending = context.packs.pattern("forms.name_ending")

    def parse(strip: TextStrip) -> TextStrip | None:
        if aside := context.packs.pattern("forms.after_name").search(strip.folded):
            strip = strip.cut(0, aside.start())
        return strip if as_name(strip) and not not_a_name.fullmatch(strip.folded) else None

    for slot in slots:
        if found := value_of([slot], parse, may_be_far=False):
            whole = found if found.text.isascii() else slot.continued(found, 2)
            is_wrapped = ending.search(whole.folded) and (
                not ending.search(found.folded) or len(whole.text) < 2 * len(found.text)
            )
            return as_name(whole if is_wrapped else found)
    return None


def _as_firm(strip: TextStrip) -> FormEntry | None:
    return as_name(strip) if len(strip.text) >= _MIN_FIRM_LENGTH else None


def _owner(slot: FormSlot, named: list[tuple[str, FormSlot]], context: ReviewContext) -> str | None:
    """The party whose name stands above the label in one block, or else before it."""
    label = slot.label.strip
    before = [
        (side, other.label.strip)
        for side, other in named
        if (other.line, other.index) < (slot.line, slot.index)
        and other.label.strip.page == label.page
    ]
    beside = [side for side, name in before if name.y == label.y]
    above = [
        (label.y - name.y, side)
        for side, name in before
        if abs(label.x0 - name.x0) <= _MAX_BLOCK_OFFSET * label.height
        and label.y - name.y <= _MAX_BLOCK_HEIGHT * label.height
    ]
    if above:
        return min(above)[1]
    if beside:
        return beside[-1]
    if context.body.language != "zh":
        return SELLER
    # A label earlier in its row may be a name's that was not read.
    if slot.index:
        return None
    return max(before, key=lambda pair: pair[1].y)[0] if before else SELLER


def _tax_id(slots: list[FormSlot], context: ReviewContext) -> FormEntry | None:
    entry = value_of(slots, _as_tax_id, may_be_far=False)
    if entry and context.body.confidence(entry.spans[0].start, entry.spans[-1].end) < 1:
        mended = entry.text.translate(_MISREAD)
        if mended != entry.text and Identifier(0, 0, IdentifierKind.CREDIT_CODE, mended).valid:
            return replace(entry, text=mended)
    return entry


def _as_tax_id(strip: TextStrip) -> FormEntry | None:
    """Parses a tax number, which may be spaced out in groups or letter by letter."""
    stray = _STRAY_LETTER.match(strip.folded)
    groups = _TAX_ID.match(strip.folded, stray.end() if stray else 0)
    part = strip.cut(*groups.span()) if groups else None
    if not part or len(number := "".join(part.folded.split())) < _MIN_TAX_ID_LENGTH:
        return None
    is_number = sum(map(str.isdigit, number)) > 1 and len(number) <= _MAX_TAX_ID_LENGTH
    return FormEntry(number.upper(), part.spans) if is_number else None
