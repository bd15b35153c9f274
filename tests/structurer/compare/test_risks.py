"""Each contract with planted defects against its lawful twin."""

import difflib
from pathlib import Path

import pytest

from pincite_parser.reading import read
from pincite_structurer.document.layout import lay_out
from tests.support.comparisons import compared

RISKS = Path(__file__).parents[2] / "data" / "risks"
NAMES = sorted(path.name.partition("_clean")[0] for path in RISKS.glob("*_clean.truth.json"))
# The PDF and the DOCX of one pair break this line differently, and order the signatures otherwise.
LAYOUT = ("(2) Harrowmere", "For ", "Signed:", "Title:", "Date:")


def body(stem):
    (path,) = (path for path in RISKS.glob(f"{stem}.*") if path.suffix != ".json")
    return lay_out(read(path))


@pytest.mark.parametrize("name", NAMES)
def test_the_changes_lie_in_every_edited_line_and_in_no_other(name):
    clean, flawed = body(f"{name}_clean"), body(f"{name}_flawed")
    lines = clean.text.splitlines()
    steps = difflib.SequenceMatcher(None, lines, flawed.text.splitlines()).get_opcodes()
    edited = {n for tag, first, stop, *_ in steps if tag != "equal" for n in range(first, stop)}
    found = [each for each in compared(clean, flawed).changes if each.before.HasField("start")]
    assert {clean.text.count("\n", 0, change.before.start) for change in found} == {
        number for number in edited if not lines[number].startswith(LAYOUT)
    }
