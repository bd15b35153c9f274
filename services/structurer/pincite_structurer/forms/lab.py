"""Reads each test's value, unit and range from a laboratory report, and checks the value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pincite.text.scripts import HAN
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries
from pincite_structurer.forms.columns import Cells, FormColumn, cells_of, header_of
from pincite_structurer.forms.entries import FormEntry, as_code, as_date, as_name, as_text
from pincite_structurer.forms.form import PrintedForm, labelled_lines
from pincite_structurer.forms.identity import as_sex
from pincite_structurer.forms.ranges import Flag, judged
from pincite_structurer.forms.reading import Entries, FormFacts, fields_of, quoted, record_of
from pincite_structurer.forms.rows import printed_rows
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.forms.vocabulary import vocabulary
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_MARKS = dict.fromkeys("↑h高", Flag.HIGH) | dict.fromkeys("↓l低", Flag.LOW)
_MARK = re.compile(r"[↑↓]|偏?[高低]|(?<![a-z/^])(?:high|low|hh?|ll?)(?![a-z/])")
_VALUE = re.compile(
    r"[<>≤≥]?=? ?-?[0-9]+(?:[.,][0-9]+)*(?![0-9.+:年-])|弱?[阴阳]性|negative|positive"
    r"|(?:non-?)?reactive|未检出|未见|[1-4]?\+{1,4}|-$"
)
_ROW_NUMBER = re.compile(f"(?:[0-9]{{1,2}}(?:[.、]? |[.、](?![0-9])|(?=[{HAN}])))?[*★☆#]? ?")
_CODE = re.compile(r"[0-9A-Za-z][0-9A-Za-z-]*")
_LOOK_ALIKE = str.maketrans("1I0582", "LLOSBZ")


@dataclass(frozen=True)
class LabResult:
    test: FormEntry
    code: FormEntry | None
    value: FormEntry
    unit: FormEntry | None
    reference: FormEntry | None
    flag: Flag | None
    """By the value and the range."""
    mark: FormEntry | None
    """The flag that the laboratory printed."""
    misread: FormEntry | None
    """A code that looks like a misreading of a known one, which is its text."""


def lab_facts(context: ReviewContext) -> FormFacts:
    """Reads a laboratory report. A medical document with no table of results gives no facts."""
    if not context.packs.pattern("forms.lab.has_ranges").search(context.values.folded):
        return FormFacts()
    rows, _ = printed_rows(context.body, ())
    tabled = list(_result_rows(rows, context))
    if not tabled:
        return FormFacts()
    form = PrintedForm(labelled_lines(rows, vocabulary(context.packs, "forms.lab")))
    sex = amended_entries({"sex": form.value(as_sex, "sex")}, context)["sex"]
    found = (_result(cells, sex.text if sex else "", context) for cells in tabled)
    results = list(filter(None, found))
    entries = {
        "patient_name": form.value(as_name, "name"),
        "sex": sex,
        "age": form.value(as_text, "age"),
        "patient_id": form.value(as_code, "patient_id"),
        "specimen": form.value(as_text, "specimen"),
        "report_date": form.value(as_date, "date", "any_date"),
    }
    records = [record_of("lab_result", _entries(result), context) for result in results]
    checks = {
        "lab_out_of_range": partial(_out_of_range, results, context),
        "lab_reading_suspect": partial(_suspect, results, context),
    }
    return FormFacts(fields_of(entries, context), records, checks)


def _result_rows(rows: Sequence[TextStrip], context: ReviewContext) -> Iterator[Cells]:
    words = vocabulary(context.packs, "forms.lab_columns")
    columns: list[FormColumn] = []
    panels: list[list[Cells]] = []
    for row in rows:
        if header := header_of(row, words, {"value", "range"}):
            yield from (cells for panel in panels for cells in panel)
            columns, panels = header, [[] for _ in range(header[-1].panel + 1)]
        elif columns:
            for panel, cells in zip(panels, cells_of(row, columns), strict=True):
                panel.append(cells)
    yield from (cells for panel in panels for cells in panel)


def _result(cells: Cells, sex: str, context: ReviewContext) -> LabResult | None:
    named, measured = cells.get("test") or cells.get("code"), cells.get("value")
    if not named or not measured or named.folded.count(":") or ":" in measured.folded:
        return None
    number = _ROW_NUMBER.match(named.folded)
    test = as_text(named.cut(number.end() if number else 0))
    found = _VALUE.search(measured.folded)
    value = found and found.start() <= 2 and as_text(measured.cut(*found.span()))
    reference = as_text(cells["range"]) if "range" in cells else None
    if not (test and found and value and (reference or "unit" in cells)):
        return None
    rest = measured.cut(found.end())
    unit = as_text(cells["unit"]) if "unit" in cells else _unit_in(rest)
    code = as_text(cells["code"]) if "code" in cells and "test" in cells else None
    row = {"lab_test": test, "lab_value": value, "lab_unit": unit, "lab_range": reference}
    test, value, unit, reference = amended_entries(row, context, "lab_result").values()
    if not (test and value):
        return None
    flag = judged(value.text, reference.text, sex) if reference else None
    beside = [cells.get("flag"), rest, measured.cut(0, found.start())]
    mark = next(filter(None, map(_mark, filter(None, beside))), None)
    mark = mark or next(_arrows(cells), None)
    return LabResult(test, code, value, unit, reference, flag, mark, _misread(cells, context))


def _mark(strip: TextStrip) -> FormEntry | None:
    found = _MARK.search(strip.folded)
    return found and FormEntry(_MARKS[found[0].lstrip("偏")[0]], strip.cut(*found.span()).spans)


def _arrows(cells: Cells) -> Iterator[FormEntry]:
    for strip in cells.values():
        for index, letter in enumerate(strip.text):
            if letter in "↑↓":
                yield FormEntry(_MARKS[letter], strip.cut(index, index + 1).spans)


def _unit_in(rest: TextStrip) -> FormEntry | None:
    found = re.search(r"\S*[/%]\S*|fl|pg", rest.folded)
    return as_text(rest.cut(*found.span())) if found else None


def _misread(cells: Cells, context: ReviewContext) -> FormEntry | None:
    known = {code.upper(): code for code in context.packs.words("forms.lab_codes")}
    alike = {code.translate(_LOOK_ALIKE): usual for code, usual in known.items()}
    for strip in filter(None, map(cells.get, ("code", "test"))):
        for word in strip.parts(_CODE):
            printed = word.text.upper()
            if printed not in known and (usual := alike.get(printed.translate(_LOOK_ALIKE))):
                return FormEntry(usual, word.spans, {"printed": word.text})
    return None


def _entries(result: LabResult) -> Entries:
    compared = [*result.value.spans, *(result.reference.spans if result.reference else ())]
    test = result.test.noting(probably=result.misread.text) if result.misread else result.test
    return {
        "lab_test": test,
        "lab_code": result.code,
        "lab_value": result.value,
        "lab_unit": result.unit,
        "lab_range": result.reference,
        "lab_flag": FormEntry(result.flag, compared) if result.flag else result.mark,
    }


def _out_of_range(results: Sequence[LabResult], context: ReviewContext) -> Iterator[Result]:
    for result in results:
        used = quoted(context, result.test, result.value, result.reference)
        flag = result.flag or (result.mark and Flag(result.mark.text))
        if flag is None:
            yield cannot_tell("no_range", *used, test=result.test.text)
        elif flag is Flag.NORMAL:
            yield passed(*used)
        else:
            yield failed(
                "outside",
                *used,
                test=result.test.text,
                value=" ".join(entry.text for entry in (result.value, result.unit) if entry),
                flag=Label(f"forms.flag.{flag}"),
                range=result.reference.text if result.reference else "—",
            )


def _suspect(results: Sequence[LabResult], context: ReviewContext) -> Iterator[Result]:
    for result in results:
        if misread := result.misread:
            # Ready quotes are not withheld for OCR's doubt, which here is a reason to report.
            quotes = fields_of({"lab_code": misread}, context)[0].evidence
            yield failed("code", *quotes, printed=misread.attributes["printed"], usual=misread.text)
        used = quoted(context, result.test, result.value, result.reference, result.mark)
        if result.mark and result.flag not in (None, Flag.ABNORMAL, result.mark.text):
            yield failed("flag", *used, test=result.test.text)
        else:
            yield passed(*used)
