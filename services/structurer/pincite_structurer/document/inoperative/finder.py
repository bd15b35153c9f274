"""Gathers what is not in force from the finders of each kind."""

from collections.abc import Iterable, Iterator, Sequence

from pincite.text.folding import fold
from pincite.text.sentences import overlap, phrases
from pincite.text.spans import Found, Span
from pincite.values import Values
from pincite_structurer.document.clauses import Outline
from pincite_structurer.document.inoperative.boxes import ticked_menus
from pincite_structurer.document.inoperative.guidance import guidance, samples
from pincite_structurer.document.inoperative.menus import bracketed_menus, numbered_menus
from pincite_structurer.document.inoperative.model import (
    Exclusion,
    Inoperative,
    Menu,
    Reason,
    Translation,
)
from pincite_structurer.document.inoperative.source import Source
from pincite_structurer.document.inoperative.translations import prevailing, translations
from pincite_structurer.packs import Packs
from pincite_structurer.packs.patterns import has_han


def find_inoperative(text: str, outline: Outline, packs: Packs) -> Inoperative:
    source = Source(text, fold(text), outline, packs, has_han(text))
    language, pairs = translations(source)
    claims = prevailing(source) if pairs else {}
    if pairs:  # a list of options reads as one only without the translations between them
        source = source.without(pair.first if language == "en" else pair.second for pair in pairs)
    menus = list(
        _distinct([*numbered_menus(source), *ticked_menus(source), *bracketed_menus(source)])
    )
    spans = _outermost(
        [
            *_because(Reason.SAMPLE, samples(source)),
            *_because(Reason.GUIDANCE, guidance(source)),
            *(span for menu in menus for span in _passed_over(source, menu)),
        ]
    )
    in_force = sorted((m for m in menus if not _is_inside(m, spans)), key=lambda menu: menu.start)
    return Inoperative(_with_translations(spans, pairs), in_force, pairs, language, claims)


def _with_translations(spans: Found[Exclusion], pairs: Sequence[Translation]) -> Found[Exclusion]:
    """Adds the second language, and the first wherever the second is already out of force."""
    more = list(_because(Reason.SECOND_LANGUAGE, (pair.second for pair in pairs)))
    for pair in pairs:
        if (around := spans.at(pair.second.start)) and around.covers(pair.second):
            more += _because(around.reason, [pair.first])
    return _outermost([*spans, *more])


def _distinct(menus: Iterable[Menu]) -> Iterator[Menu]:
    """Keeps the first reading of options that have both a number and a box, or two prompts."""
    seen: set[int] = set()
    for menu in menus:
        starts = {option.start for option in menu.options}
        if seen.isdisjoint(starts):
            seen |= starts
            yield menu


def _passed_over(source: Source, menu: Menu) -> Iterator[Exclusion]:
    kept = menu.picked or _filled_in(source, menu)
    reason = Reason.NOT_CHOSEN if kept else Reason.CHOICE_LEFT_BLANK
    if not kept and (phrase := _undecided(source, menu)):
        return _because(reason, [phrase])
    return _because(reason, (option for option in menu.options if option not in kept))


def _undecided(source: Source, menu: Menu) -> Span | None:
    """The phrase around □同意 □不同意, which would read as agreed with only the two taken out."""
    options = Span(menu.options[0].start, menu.options[-1].end)
    is_yes_or_no = any(source.match("refusal", o.start, o.end) for o in menu.options)
    if not is_yes_or_no or len(menu.options) > 2 or "\n" in options.of(source.text):
        return None
    parts = phrases(source.text, source.sentence_at(options))
    around = [part for part in parts if overlap(part, options)]
    return Span(around[0].start, around[-1].end) if around else None


def _filled_in(source: Source, menu: Menu) -> list[Span]:
    """The one option in which a date or a sum was written, where the others' slots are empty."""
    blank = [o for o in menu.options if source.search("blank", o.start, o.end)]
    values = ((o, Values(o.of(source.text))) for o in menu.options if blank and o not in blank)
    filled: list[Span] = [option for option, found in values if found.dates or found.money]
    return filled if len(filled) == 1 else []


def _because(reason: Reason, spans: Iterable[Span]) -> Iterator[Exclusion]:
    return (Exclusion(span.start, span.end, reason) for span in spans)


def _outermost(spans: Iterable[Exclusion]) -> Found[Exclusion]:
    kept: list[Exclusion] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        start = max(span.start, kept[-1].end) if kept else span.start
        if start < span.end:
            kept.append(Exclusion(start, span.end, span.reason))
    return Found(kept)


def _is_inside(menu: Menu, spans: Found[Exclusion]) -> bool:
    around = spans.at(menu.options[0].start)
    options = Span(menu.options[0].start, menu.options[-1].end)
    return around is not None and around.covers(options) and around.start < options.start
