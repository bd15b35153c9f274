"""Finds every place that spells a party's name, rightly or nearly so."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from pincite.text.folding import fold
from pincite.text.spans import Found, Span
from pincite_structurer.contracts.facts.model import MentionPlace, Party, PartyMention
from pincite_structurer.document.prose import Prose, tidy

_SHORTEST_NAME = 6  # characters; a shorter name is too like other words to search for slips
_SLIP = 2  # edits that make a slip in running text. More would be another company.
_SLIP_UNDER_LABEL = 5  # edits, where a role or a signature block says who is meant
_SEAL_LIKENESS = 60  # percent
_SIGNER_LIKENESS = 80  # percent
_NAMESAKE_LIKENESS = 65  # percent, for a signer whose name starts with the party's first word
_CONTEXT = 14  # characters before a name that may say whose it is


def with_mentions(
    prose: Prose, parties: list[Party], opening_end: int, signatures: tuple[Span, ...]
) -> tuple[Party, ...]:
    named = [party for party in parties if party.name]
    found: dict[str, list[PartyMention]] = {party.name: [] for party in named}
    searches = (
        _in_signatures(prose, named, signatures)
        if prose.is_english
        else _in_chinese_text(prose, named)
    )
    for party, span in searches:
        found[party.name].append(
            PartyMention(span.start, span.end, tidy(span.of(prose.text)), MentionPlace.BODY)
        )
    for party, mention in _on_seals(prose, named):
        found[party.name].append(mention)
    taken = {mention.end for party in named for mention in party.mentions}

    def completed(party: Party) -> Party:
        more = [mention for mention in found.get(party.name, ()) if mention.end not in taken]
        placed = (_placed(m, opening_end, signatures) for m in (*party.mentions, *more))
        return replace(party, mentions=tuple(sorted(placed, key=_reading_order)))

    return tuple(map(completed, parties))


def _reading_order(mention: PartyMention) -> tuple[bool, int]:
    return mention.place is MentionPlace.SEAL, mention.start


def _placed(mention: PartyMention, opening_end: int, signatures: tuple[Span, ...]) -> PartyMention:
    if mention.place is MentionPlace.SEAL:
        return mention
    if mention.start < opening_end:
        return replace(mention, place=MentionPlace.OPENING)
    is_signed = any(block.covers(mention) for block in signatures)
    return replace(mention, place=MentionPlace.SIGNATURES if is_signed else MentionPlace.BODY)


def _in_chinese_text(prose: Prose, parties: list[Party]) -> Iterator[tuple[Party, Span]]:
    """Finds names by their last two characters, which a typo seldom touches."""
    long_names = [party for party in parties if len(party.name) >= _SHORTEST_NAME]
    exact = Found(prose.occurrences({fold(party.name) for party in long_names}))
    for ending in {fold(party.name[-2:]) for party in long_names}:
        for match in re.finditer(re.escape(ending), prose.folded):
            whole = exact.at(match.start())
            if whole and whole.end > match.end():
                continue  # the 有限公司 in the middle of a branch's name
            readings = [(*_nearest(prose, party, match.end()), party) for party in long_names]
            distance, start, party = min(readings, key=lambda reading: reading[:2])
            span = Span(start, match.end())
            if distance == 0 or _is_slip(prose, party, span, distance):
                yield party, span


def _nearest(prose: Prose, party: Party, end: int) -> tuple[int, int]:
    """The fewest edits that make the name of some text ending at `end`, and where that starts."""
    name = fold(party.name)
    window = prose.folded[max(end - len(name) - _SLIP_UNDER_LABEL, 0) : end]
    if window.endswith(name):
        return 0, end - len(name)
    # Starting on the name's first character keeps a neighbouring word out of the slip.
    first = [index for index, character in enumerate(window) if character == name[0]]
    starts = first or [max(len(window) - len(name), 0)]
    return min(
        (Levenshtein.distance(name, window[start:]), end - len(window) + start) for start in starts
    )


def _is_slip(prose: Prose, party: Party, span: Span, distance: int) -> bool:
    words = span.of(prose.folded)
    if distance > _SLIP_UNDER_LABEL or re.search(r"[^\w()]", words):
        return False
    if fold(party.name).startswith(words):
        return False  # the company whose branch the party is
    if fold(party.name).endswith(words[distance:]):
        return False  # the name less its city, with a neighbouring word
    if prose.before("party.someone_else", span, _CONTEXT) or prose.after("party.own_alias", span):
        return False
    lead = prose.folded[max(span.start - _CONTEXT, 0) : span.start].rstrip(" :(_即为")
    is_labelled = lead.endswith(party.roles) or prose.before("party.payee", span, _CONTEXT)
    return distance <= min(_SLIP_UNDER_LABEL if is_labelled else _SLIP, len(party.name) // 3)


def _in_signatures(
    prose: Prose, parties: list[Party], signatures: tuple[Span, ...]
) -> Iterator[tuple[Party, Span]]:
    names = prose.pattern("en.signer")
    for block in signatures if parties else ():
        for match in names.finditer(prose.text, block.start, block.end):
            span = Span(*match.span("name"))
            party, likeness = _most_like(parties, span.of(prose.folded))
            is_namesake = span.of(prose.folded).split()[:1] == fold(party.name).split()[:1]
            if likeness >= (_NAMESAKE_LIKENESS if is_namesake else _SIGNER_LIKENESS):
                yield party, span


def _on_seals(prose: Prose, parties: list[Party]) -> Iterator[tuple[Party, PartyMention]]:
    for index, seal in enumerate(prose.body.seals if parties else ()):
        name = prose.pattern("party.seal_words").sub("", seal.text)
        party, likeness = _most_like(parties, fold(name))
        if likeness >= _SEAL_LIKENESS:
            yield party, PartyMention(0, 0, name, MentionPlace.SEAL, index)


def _most_like(parties: list[Party], folded_name: str) -> tuple[Party, float]:
    scored = ((party, fuzz.ratio(fold(party.name), folded_name)) for party in parties)
    return max(scored, key=lambda pair: pair[1])
