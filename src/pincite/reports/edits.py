"""Shows a finding's proposed words. Its fallbacks and internal notes are never shown."""

from dataclasses import dataclass

from pincite.reports.formatter import FIGURES, ReportFormatter
from pincite.v1.analysis_pb2 import Edit, Finding
from pincite.v1.decision_pb2 import RULING_REJECTED

CONTEXT_WIDTH = 30
"""Letters on each side of an edit, enough to find its place."""
OLD_WIDTH = 240
"""Letters. The new words are never cut."""
_SENTENCE_ENDS = ("。", "；", ".", ";")
_LONGEST_FIGURE = 20
"""Characters."""


@dataclass(frozen=True)
class ShownEdit:
    """An edit with the words around it, masked. A new paragraph has none around it."""

    place: str
    before: str
    old: str
    new: str
    after: str
    is_new_paragraph: bool


def shown_edits(finding: Finding, formatter: ReportFormatter) -> list[ShownEdit]:
    kept = (edit for edit in finding.edits if edit.decision.ruling != RULING_REJECTED)
    return [_shown(edit, formatter) for edit in kept if edit.text.strip() or edit.end > edit.start]


def edit_in_words(edit: ShownEdit, formatter: ReportFormatter) -> str:
    say, new = formatter.say, " ".join(edit.new.split())
    if edit.old:
        words = (
            say("edit.replace", old=edit.old, new=new) if new else say("edit.delete", old=edit.old)
        )
    elif edit.before:
        words = say("edit.insert_after", before=edit.before.strip(), new=new)
    else:
        words = say("edit.insert", new=new)
    label = say("noted", text=say("proposed"), note=edit.place) if edit.place else say("proposed")
    return say("labelled", label=label, text=words)


def _shown(edit: Edit, formatter: ReportFormatter) -> ShownEdit:
    edit = _whole_figure(edit, formatter.masked_text)
    new = formatter.clean(edit.text.replace("\r\n", "\n"))
    is_new_paragraph = edit.start == edit.end and new != new.strip("\n")
    before, after = ("", "")
    if not is_new_paragraph:
        before, after = formatter.context(edit.start, edit.end, CONTEXT_WIDTH)
    if edit.start == edit.end and new.endswith(_SENTENCE_ENDS):
        after = ""
    old = formatter.short(formatter.masked_text[edit.start : edit.end], OLD_WIDTH)
    # An insertion belongs to the clause that it follows.
    start = edit.start - (edit.start == edit.end and bool(before or new.startswith("\n")))
    place = formatter.place_between(max(start, 0), max(edit.end, start + 1), edit.boxes)
    if is_new_paragraph and place:
        place = formatter.say("edit.after" if new.startswith("\n") else "edit.before", place=place)
    return ShownEdit(place, before, old, new.strip("\n"), after, is_new_paragraph)


def _whole_figure(edit: Edit, text: str) -> Edit:
    """Widens a change within a figure, so that it reads 千分之三 to 千分之一, and not 三 to 一."""
    old = text[edit.start : edit.end]
    if not old or old.strip(FIGURES) or not edit.text:
        return edit
    before = text[max(edit.start - _LONGEST_FIGURE, 0) : edit.start]
    after = text[edit.end : edit.end + _LONGEST_FIGURE]
    head = before[len(before.rstrip(FIGURES)) :].lstrip(",.之")
    tail = after[: len(after) - len(after.lstrip(FIGURES))].rstrip(",.之")
    start, end = edit.start - len(head), edit.end + len(tail)
    return Edit(start=start, end=end, text=head + edit.text + tail, boxes=edit.boxes)
