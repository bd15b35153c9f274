"""Finds where annexes begin, among the lines that only list them or label a table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pincite_structurer.document.clauses.divisions import division
from pincite_structurer.document.clauses.lines import SHORT_LINE, ClauseLine
from pincite_structurer.document.clauses.markers import ordinal_of, printed
from pincite_structurer.document.clauses.outline import Clause, ClauseRole
from pincite_structurer.document.clauses.sequences import Sequences
from pincite_structurer.document.clauses.survey import Survey
from pincite_structurer.document.clauses.titles import title_at

COVER_LENGTH = 1500
"""Characters. An annex's label above this, with no clause before it, labels the whole document."""
LISTING_LENGTH = 400
"""Characters. A label so close above the first signatures, or above annex 1, only lists annexes."""
LETTER_LENGTH, LETTER_SHARE = 3000, 0.4
"""The most that a covering letter takes up, in characters and as a share of the text."""


class _AnnexLabel(NamedTuple):
    line: ClauseLine
    number: str
    word: str
    ordinals: tuple[int, ...]
    end: int


def find_annexes(survey: Survey) -> list[Clause]:
    """The annexes, which run from the first one's label to the end of the text."""
    labels = list(_real(survey, list(_labels(survey))))
    ends = [*(label.line.start for label in labels[1:]), len(survey.text)]
    return [_annex(survey, label, end) for label, end in zip(labels, ends, strict=False)]


def annex_ordinals(count: str) -> tuple[int, ...]:
    return tuple(ordinal_of(step) for step in re.findall(r"\d+|[^\W\d]+", count))


def _labels(survey: Survey) -> Iterator[_AnnexLabel]:
    match = survey.packs.pattern("clauses.annex_head").match
    for line in survey.lines:
        if not line.is_data and len(line.text) < 2 * SHORT_LINE and (found := match(line.text)):
            word, ordinals = printed(found["word"]).lower(), annex_ordinals(found["count"] or "")
            yield _AnnexLabel(
                line, printed(found["number"]), word, ordinals, line.start + found.end()
            )


def _real(survey: Survey, labels: list[_AnnexLabel]) -> Iterator[_AnnexLabel]:
    if not labels:
        return
    sequences = Sequences(survey.heads)
    first_head = next((head.start for head in survey.heads if not head.doubtful), len(survey.text))
    cover_end = min(first_head, COVER_LENGTH)
    signed = (at for at in survey.signatures if at > cover_end and not sequences.run_across(at))
    signatures = next(signed, 0)
    if survey.says("clauses.covering_letter", 0, COVER_LENGTH):  # what it issues is the body
        cover_end = max(cover_end, min(LETTER_LENGTH, int(LETTER_SHARE * len(survey.text))))
    last_of = {(label.word, label.ordinals): label for label in labels}
    current = None
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        at = label.line.start
        room = following.line.start - label.line.end if following else len(survey.text)
        if room < 3 and last_of[label.word, label.ordinals] is not label:
            continue
        if following and following.ordinals and not label.ordinals and room < LISTING_LENGTH:
            continue
        if current:  # a running label repeats, and an annex may have tables attached to it
            is_inner = not label.ordinals and sequences.run_across(at)
            is_real = not is_inner and (label.word, label.ordinals) != current
        else:
            is_listed = 0 < signatures - at < LISTING_LENGTH
            is_real = at >= cover_end and not is_listed and not sequences.run_across(at)
        if is_real:
            current = (label.word, label.ordinals)
            yield label


def _annex(survey: Survey, label: _AnnexLabel, end: int) -> Clause:
    title, text_start = title_at(label.line, label.end, survey.packs)
    if label.end >= label.line.end:
        # Its title may stand below, and below a standard's note such as （资料性）.
        below = (line for line in survey.lines_in(label.end, end)[:2] if line.text[0] not in "(（")
        line = next(below, None)
        if line and not line.is_data and not survey.heads_in(label.end, line.end):
            title, text_start = title_at(line, line.start, survey.packs)
    annex = survey.stretch(
        ClauseRole.ANNEX, label.line.start, end, division(survey, text_start, end)
    )
    return replace(
        annex,
        number=label.number,
        title=title,
        text_start=min(text_start, annex.end),
        series=label.word,
        ordinals=label.ordinals,
    )
