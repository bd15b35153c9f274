"""Comparisons of texts and of made-up scans, checked for what must hold of every one."""

from collections import Counter
from dataclasses import replace

from pincite.v1 import comparison_pb2 as pb
from pincite.v1 import document_pb2
from pincite.v1.content_pb2 import Content, OcrNeed, Page
from pincite_structurer.compare import compare
from pincite_structurer.document.layout import lay_out
from tests.support.bodies import A4, line_at, page_of
from tests.support.subjects import subject_of

LEFT, TOP, LEADING = 60, 120, 30
UNSURE = "‹"
"""In a scan's line, this stands before each character that OCR doubts."""
_FORMS = {pb.REDLINE_MARK_REMOVED: "[-{}-]", pb.REDLINE_MARK_ADDED: "[+{}+]"}


def compared(before, after, amendments=()):
    """Each version is a text or a `Body`. `amendments` are of the second."""
    subjects = [subject_of(before), replace(subject_of(after), amendments=amendments)]
    comparison = compare(subjects, with_rows=True)
    _check(comparison, [subject.body.text for subject in subjects])
    return comparison


def changes(before, after):
    return [(change.kind, redline(change)) for change in compared(before, after).changes]


def redline(change):
    return "".join(_FORMS.get(run.mark, "{}").format(run.text) for run in change.redline)


def reasons(comparison):
    return {each.kind for each in comparison.set_aside}


def scan(*pages, seals=(), confidence=0.97):
    """A page is its lines, each a text or (text, x, y). None stands for a page that is unread."""
    waiting = [
        Page(number=number, width=A4[0], height=A4[1], ocr_need=OcrNeed())
        for number in range(1, len(pages) + 1)
    ]
    read = [
        page_of(
            [_read_line(line, row, confidence) for row, line in enumerate(lines)],
            number,
            source=document_pb2.PAGE_SOURCE_OCR,
            seals=seals,
        )
        for number, lines in enumerate(pages, 1)
        if lines is not None
    ]
    return lay_out(Content(format=document_pb2.FORMAT_PDF, pages=waiting), read)


def _read_line(line, row, confidence):
    text, x, y = (line, LEFT, TOP + row * LEADING) if isinstance(line, str) else line
    marks = [at for at, character in enumerate(text) if character == UNSURE]
    doubtful = [at - count for count, at in enumerate(marks)]
    return line_at(text.replace(UNSURE, ""), x, y, confidence=confidence, doubtful=doubtful)


def _check(comparison, texts):
    """Quotes are true, the rows hold all the text, and no difference goes unreported."""
    unreported = []
    for place, (side, text) in enumerate(zip(("before", "after"), texts, strict=True)):
        found = [*comparison.changes, *comparison.set_aside]
        edits = [getattr(edit, side) for each in found for edit in each.edits]
        edits += [
            words
            for page in comparison.not_compared
            if page.document != place
            for words in page.counterpart
        ]
        for quote in (*edits, *(getattr(each, side) for each in found)):
            assert not quote.HasField("start") or quote.quote == text[quote.start : quote.end]
        reported = {at for quote in edits for at in range(quote.start, quote.end)}
        unreported.append(_letters(c for at, c in enumerate(text) if at not in reported))
        shown = (run.text for row in comparison.rows for run in getattr(row, side))
        assert _letters("".join(shown)) == _letters(text)
    assert unreported[0] == unreported[1]


def _letters(characters):
    return Counter(character for character in characters if not character.isspace())
