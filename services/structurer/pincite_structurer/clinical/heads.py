"""Finds the lines that announce a list: headings, labels and lead-in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from pincite.text.spans import Span
from pincite_structurer.clinical.lines import LONGEST_TITLE, ClinicalLine
from pincite_structurer.clinical.source import ClinicalSource

INDICATIONS, CONTRAINDICATIONS, STEPS = "indications", "contraindications", "steps"
DEVICES, DOSAGE, CONSENT = "devices", "dosage", "consent"
FORM_PART = "form_part"
"""A part of a consent form, such as its risks. In other documents these words head no consent."""

LONGEST_LEAD = 200
"""Characters in a sentence that leads into a list."""
LONGEST_NAME = 8
"""Characters in a heading that may close with a full stop, as 禁忌证。 does."""


class ListHead(NamedTuple):
    kind: str
    words: Span
    rest: Span
    """What follows it on its line."""
    is_bare: bool
    """It is no more than the list's name."""


def head_of(source: ClinicalSource, line: ClinicalLine, kinds: Sequence[str]) -> ListHead | None:
    if line.is_row:
        is_header = source.is_all("step_table", line.words)
        return ListHead(STEPS, line.words, Span(line.end, line.end), False) if is_header else None
    for words, rest in _candidates(source, line):
        if source.has("no_head", words):
            continue
        for kind in kinds:
            if source.is_all(f"label.{kind}", words):
                return ListHead(kind, words, rest, is_bare=True)
            if match := source.within(f"head.{kind}", words):
                name = Span(words.start + match.start(), words.end)
                # A table's caption may have run into its first heading.
                is_glued = source.before("criteria_before", name) and match.start()
                return ListHead(kind, name if is_glued else words, rest, is_bare=match.start() == 0)
    return None


def _candidates(source: ClinicalSource, line: ClinicalLine) -> list[tuple[Span, Span]]:
    """The words that may be a head, each with what follows them."""
    start, end = line.words.start, line.end
    candidates = []
    if label := source.match("label_end", start, min(end, start + LONGEST_LEAD)):
        candidates.append((source.bare(*label.span("label")), source.bare(label.end(), end)))
    elif _is_short(source, line):
        candidates.append((source.bare(start, end), Span(end, end)))
    if line.marks and (run_in := source.match("run_in_head", start, end)):
        candidates.append((source.bare(*run_in.span()), source.bare(run_in.end(), end)))
    if lead := source.search("lead_in", max(start, end - LONGEST_LEAD), end):
        candidates.append((source.bare(*lead.span()), Span(end, end)))
    return candidates


def _is_short(source: ClinicalSource, line: ClinicalLine) -> bool:
    """Whether a line is at most a caption's length, with a full stop only after a word or two."""
    bare = source.bare(line.words.start, line.end)
    length = bare.end - bare.start
    if length > 2 * LONGEST_TITLE:
        return False
    return not source.has("prose", line.words if length > LONGEST_NAME else bare)
