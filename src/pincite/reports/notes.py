"""Builds the notes for an annotated copy of the original."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pincite.messages.wording import Wording
from pincite.reports.contents import counts_of, decided_items_of, open_items_of
from pincite.reports.model import ReportItem
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Box


@dataclass(frozen=True)
class Note:
    text: str
    tone: str
    boxes: tuple[Box, ...] = ()
    """The lines to highlight, all on one page. A note without any stands on the first page."""


def notes_of(analysis: Analysis) -> list[Note]:
    """Lists the notes. The first sums the review up, with the items that have no boxes."""
    placed: list[Note] = []
    unplaced: list[str] = []
    remarks: list[str] = []
    for item in open_items_of(analysis):
        if isinstance(item, str):
            remarks.append(item)
            continue
        passages = list(_passages(item))
        for number, boxes in enumerate(passages, 1):
            subject = item.heading + f" ({number}/{len(passages)})" * (len(passages) > 1)
            placed.append(Note(_text(subject, item), item.tone, boxes))
        if not passages:
            unplaced.append(_text(item.heading, item, *(f"“{q.text}”" for q in item.quotes)))
    decided: list[str] = []
    for item in decided_items_of(analysis):
        text, boxes = _text(item.heading, item), next(_passages(item), ())
        if boxes:
            placed.append(Note(text, "decided", boxes))
        else:
            decided.append(text)
    return [_cover_note(analysis, remarks, {"unplaced": unplaced, "decided": decided}), *placed]


def _cover_note(analysis: Analysis, remarks: list[str], lists: dict[str, list[str]]) -> Note:
    say = Wording(analysis.language)
    counts = " · ".join(f"{count.label} {count.number}" for count in counts_of(analysis, say))
    listed = [text for name, texts in lists.items() if texts for text in (say(name), *texts)]
    paragraphs = [say("report"), counts, *remarks, *listed, say("notice")]
    return Note("\n\n".join(filter(None, paragraphs)), "medium")


def _passages(item: ReportItem) -> Iterator[tuple[Box, ...]]:
    seen = set()
    for evidence in item.evidence:
        for _, on_page in groupby(evidence.boxes, key=lambda box: box.page):
            boxes = tuple(on_page)
            if (place := tuple(box.SerializeToString() for box in boxes)) not in seen:
                seen.add(place)
                yield boxes


def _text(subject: str, item: ReportItem, *quotes: str) -> str:
    return "\n".join(
        filter(None, [subject, item.text, *quotes, *item.proposed, *item.notes, *item.remarks])
    )
