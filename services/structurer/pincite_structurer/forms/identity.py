"""Resident ID cards and diplomas."""

import re
from collections.abc import Iterator
from functools import partial

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries
from pincite_structurer.forms.entries import Entry, as_code, as_date, as_name, as_text
from pincite_structurer.forms.reading import Entries, FormFacts, fields_of, quoted
from pincite_structurer.forms.rows import printed_rows
from pincite_structurer.forms.sheet import Sheet, value_of
from pincite_structurer.forms.strips import Letter, Strip, joined
from pincite_structurer.forms.vocabulary import vocabulary
from pincite_structurer.rules.results import Result, failed, passed

_ID_NUMBER = re.compile(r"(?<![0-9])[1-8](?: ?[0-9]){16} ?[0-9x](?![0-9])")
_RANGE_MARK = re.compile(r"(?<=[0-9日]) ?(?:[-—~至到]{1,2}) ?(?=[12][0-9]{3}[.年/ -]|长期)")
_MAX_ADDRESS_LINES = 3
_BIRTH_DIGITS, _SEX_DIGIT = slice(6, 14), 16
_SEX = re.compile(r"(?P<male>男|m(?:ale)?\b)|(?P<female>女|f(?:emale)?\b)")


def as_sex(strip: Strip) -> Entry | None:
    found = _SEX.match(strip.folded)
    return Entry(str(found.lastgroup), strip.cut(*found.span()).spans) if found else None


def id_card_facts(context: ReviewContext) -> FormFacts:
    rows, _ = printed_rows(context.body, ())
    sheet = Sheet(rows, vocabulary(context.packs, "forms.id_card"), is_packed=True)
    valid_from, valid_until = sheet.value(_as_range, "validity") or (None, None)
    entries = {
        "holder_name": sheet.value(as_name, "name"),
        "sex": sheet.value(as_sex, "sex"),
        "ethnicity": sheet.value(as_text, "ethnicity"),
        "birth_date": sheet.value(as_date, "birth"),
        "home_address": _address(sheet),
        "id_number": next(filter(None, map(_as_id_number, rows)), None),
        "issuing_authority": sheet.value(as_name, "authority"),
        "valid_from": valid_from,
        "valid_until": valid_until,
    }
    entries = amended_entries(entries, context)
    checks = {"id_card_inconsistent": partial(_against_number, entries, context)}
    return FormFacts(fields_of(entries, context), checks=checks)


def _address(sheet: Sheet) -> Entry | None:
    for slot in sheet.slots("address"):
        if first := value_of([slot], lambda strip: strip):
            return as_text(slot.continued(first, _MAX_ADDRESS_LINES))
    return None


def _as_id_number(strip: Strip) -> Entry | None:
    found = _ID_NUMBER.search(strip.folded)
    return found and Entry(found[0].replace(" ", "").upper(), strip.cut(*found.span()).spans)


def _as_range(strip: Strip) -> tuple[Entry, Entry | None] | None:
    """A card for life ends in 长期."""
    mark = _RANGE_MARK.search(strip.folded)
    first = mark and as_date(strip.cut(0, mark.start()))
    if not mark or not first:
        return None
    rest = strip.cut(mark.end())
    return first, as_date(rest) or as_text(rest)


def _against_number(entries: Entries, context: ReviewContext) -> Iterator[Result]:
    """The number holds its bearer's date of birth, and its 17th digit is odd for a man."""
    number = entries["id_number"]
    if number is None:
        return
    sex = "male" if int(number.text[_SEX_DIGIT]) % 2 else "female"
    for name, encoded in (("birth_date", number.text[_BIRTH_DIGITS]), ("sex", sex)):
        if entry := entries[name]:
            used = quoted(context, entry, number)
            yield passed(*used) if entry.text.replace("-", "") == encoded else failed(name, *used)


def diploma_facts(context: ReviewContext) -> FormFacts:
    """A verification report labels its values. A certificate words them as a sentence."""
    rows, _ = printed_rows(context.body, ())
    sheet = Sheet(rows, vocabulary(context.packs, "forms.diploma"))
    prose = _closed_up(joined(rows))
    is_report = bool(sheet.slots("holder_name"))
    parsers = {
        "holder_name": as_name,
        "sex": as_sex,
        "birth_date": as_date,
        "school": as_name,
        "major": as_name,
        "education_level": as_text,
        "degree": as_name,
        "certificate_number": as_code,
        "issue_date": as_date,
    }
    entries: dict[str, Entry | None] = {}
    for name, parse in parsers.items():
        wordings = context.packs.pattern(f"forms.diploma.{name}").finditer(prose.folded)
        worded = (parse(prose.cut(*found.span(found.lastindex or 0))) for found in wordings)
        slots = (slot for slot in sheet.slots(name) if is_report or slot.label.has_colon)
        labelled = value_of([slot for slot in slots if slot.beside()], parse)
        entries[name] = labelled or next(filter(None, worded), None)
    return FormFacts(fields_of(entries, context))


def _closed_up(strip: Strip) -> Strip:
    """Without the gaps that a certificate leaves around each filled-in word of Chinese."""
    letters: list[Letter] = []
    for index, letter in enumerate(strip.letters):
        around = strip.text[index - 1 : index] + strip.text[index + 1 : index + 2]
        if not (letter.text.isspace() or letter.text == "_"):
            letters.append(letter)
        elif around.isascii() and letters and letters[-1].text != " ":
            letters.append(letter._replace(text=" "))
    return Strip(letters, strip.page, strip.y, strip.height)
