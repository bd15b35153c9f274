"""Reads resident ID cards and diplomas."""

import re
from collections.abc import Iterator
from functools import partial

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries
from pincite_structurer.forms.entries import FormEntry, as_code, as_date, as_name, as_text
from pincite_structurer.forms.form import PrintedForm, labelled_lines, value_of
from pincite_structurer.forms.reading import Entries, FormFacts, fields_of, quoted
from pincite_structurer.forms.rows import printed_rows
from pincite_structurer.forms.strips import Letter, TextStrip, joined
from pincite_structurer.forms.vocabulary import vocabulary
from pincite_structurer.rules.results import Result, failed, passed

_ID_NUMBER = re.compile(r"(?<![0-9])[1-8](?: ?[0-9]){16} ?[0-9x](?![0-9])")
_RANGE_MARK = re.compile(r"(?<=[0-9日]) ?(?:[-—~至到]{1,2}) ?(?=[12][0-9]{3}[.年/ -]|长期)")
_MAX_ADDRESS_LINES = 3
_BIRTH_DIGITS, _SEX_DIGIT = slice(6, 14), 16
_SEX = re.compile(r"(?P<male>男|m(?:ale)?\b)|(?P<female>女|f(?:emale)?\b)")


def as_sex(strip: TextStrip) -> FormEntry | None:
    found = _SEX.match(strip.folded)
    return FormEntry(str(found.lastgroup), strip.cut(*found.span()).spans) if found else None


def id_card_facts(context: ReviewContext) -> FormFacts:
    rows, _ = printed_rows(context.body, ())
    form = PrintedForm(
        labelled_lines(rows, vocabulary(context.packs, "forms.id_card"), is_packed=True)
    )
    valid_from, valid_until = form.value(_as_range, "validity") or (None, None)
    entries = {
        "holder_name": form.value(as_name, "name"),
        "sex": form.value(as_sex, "sex"),
        "ethnicity": form.value(as_text, "ethnicity"),
        "birth_date": form.value(as_date, "birth"),
        "home_address": _address(form),
        "id_number": next(filter(None, map(_as_id_number, rows)), None),
        "issuing_authority": form.value(as_name, "authority"),
        "valid_from": valid_from,
        "valid_until": valid_until,
    }
    entries = amended_entries(entries, context)
    checks = {"id_card_inconsistent": partial(_against_number, entries, context)}
    return FormFacts(fields_of(entries, context), checks=checks)


def _address(form: PrintedForm) -> FormEntry | None:
    for slot in form.slots("address"):
        if first := value_of([slot], lambda strip: strip):
            return as_text(slot.continued(first, _MAX_ADDRESS_LINES))
    return None


def _as_id_number(strip: TextStrip) -> FormEntry | None:
    found = _ID_NUMBER.search(strip.folded)
    return found and FormEntry(found[0].replace(" ", "").upper(), strip.cut(*found.span()).spans)


def _as_range(strip: TextStrip) -> tuple[FormEntry, FormEntry | None] | None:
    """Parses a card's period of validity, which for life ends in 长期."""
    mark = _RANGE_MARK.search(strip.folded)
    first = mark and as_date(strip.cut(0, mark.start()))
    if not mark or not first:
        return None
    rest = strip.cut(mark.end())
    return first, as_date(rest) or as_text(rest)


def _against_number(entries: Entries, context: ReviewContext) -> Iterator[Result]:
    """Checks the birth date and the sex against the number, whose 17th digit is odd for a man."""
    number = entries["id_number"]
    if number is None:
        return
    sex = "male" if int(number.text[_SEX_DIGIT]) % 2 else "female"
    for name, encoded in (("birth_date", number.text[_BIRTH_DIGITS]), ("sex", sex)):
        if entry := entries[name]:
            used = quoted(context, entry, number)
            yield passed(*used) if entry.text.replace("-", "") == encoded else failed(name, *used)


def diploma_facts(context: ReviewContext) -> FormFacts:
    """Reads a diploma from a verification report's labels or from a certificate's sentences."""
    rows, _ = printed_rows(context.body, ())
    form = PrintedForm(labelled_lines(rows, vocabulary(context.packs, "forms.diploma")))
    prose = _closed_up(joined(rows))
    is_report = bool(form.slots("holder_name"))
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
    entries: dict[str, FormEntry | None] = {}
    for name, parse in parsers.items():
        wordings = context.packs.pattern(f"forms.diploma.{name}").finditer(prose.folded)
        worded = (parse(prose.cut(*found.span(found.lastindex or 0))) for found in wordings)
        slots = (slot for slot in form.slots(name) if is_report or slot.label.has_colon)
        labelled = value_of([slot for slot in slots if slot.beside()], parse)
        entries[name] = labelled or next(filter(None, worded), None)
    return FormFacts(fields_of(entries, context))


def _closed_up(strip: TextStrip) -> TextStrip:
    """Removes the gaps that a certificate leaves around each filled-in word of Chinese."""
    letters: list[Letter] = []
    for index, letter in enumerate(strip.letters):
        around = strip.text[index - 1 : index] + strip.text[index + 1 : index + 2]
        if not (letter.text.isspace() or letter.text == "_"):
            letters.append(letter)
        elif around.isascii() and letters and letters[-1].text != " ":
            letters.append(letter._replace(text=" "))
    return TextStrip(letters, strip.page, strip.y, strip.height)
