"""Builds the parties by grouping the slots that name the same one, with its details."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from rapidfuzz import fuzz

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite_structurer.contracts.facts.details import address_in, stretches_of
from pincite_structurer.contracts.facts.mentions import with_mentions
from pincite_structurer.contracts.facts.model import MentionPlace, Party, PartyMention
from pincite_structurer.contracts.facts.preamble import english_slots
from pincite_structurer.contracts.facts.sides import plain_role
from pincite_structurer.contracts.facts.signatures import signature_blocks
from pincite_structurer.contracts.facts.slots import PartySlot, chinese_slots, name_key
from pincite_structurer.document.prose import Prose, tidy

_MOST_PARTIES = 40  # beyond this, the labels are a list of something else
_SAME_NAME = 80  # percent alike, for two names under one role in the opening
_SAME_SIGNER = 90  # percent alike, for a name that is signed under another role or none
_CERTAIN, _LIKELY = 0.95, 0.7
_MOST_OPENINGS = 3  # a cover, a summary sheet and the contract itself
_TERMS_REACH = 700  # characters of addresses and accounts that may follow a party's name


@dataclass(frozen=True, slots=True)
class Parties:
    parties: tuple[Party, ...]
    opening_end: int
    signatures: tuple[Span, ...]


def read_parties(prose: Prose) -> Parties:
    slots = chinese_slots(prose) if prose.has_chinese else []
    if prose.is_english and not any(slot.name for slot in slots):
        slots = english_slots(prose)
        opening_end = max((slot.end for slot in slots if not slot.is_signer), default=0)
    else:
        opening_end = _opening_end(prose, slots)
    slots = [slot for slot in slots if slot.start < opening_end or slot.is_certain]
    signatures = signature_blocks(prose, [slot for slot in slots if slot.start >= opening_end])
    stretches = stretches_of(prose, slots)
    parties = [
        _party(prose, group, [part for slot in group for part in stretches[slot]])
        for group in _groups(prose, slots, opening_end)
    ]
    return Parties(with_mentions(prose, parties, opening_end, signatures), opening_end, signatures)


def _opening_end(prose: Prose, slots: list[PartySlot]) -> int:
    """Where the last run of slots ends that has the terms still to come: a cover may be first."""
    if not slots:
        return 0
    end = 0
    for run in islice(_runs(prose, slots), _MOST_OPENINGS):
        span = Span(run[0].start, run[-1].end)
        is_at_head = not end and not prose.search("party.terms", 0, span.start)
        terms = prose.search("party.terms_or_annex", span.end, span.end + _TERMS_REACH)
        is_before_terms = terms and not terms["annex"] and not prose.has("party.signs", span)
        if not (is_at_head or is_before_terms):
            break
        end = span.end
    return end


def _runs(prose: Prose, slots: list[PartySlot]) -> Iterator[list[PartySlot]]:
    """Groups the slots that have no terms of the contract between them."""
    run, roles = slots[:1], set(slots[0].roles)
    for previous, slot in pairwise(slots):
        gap = Span(previous.end, slot.start)
        # Where clauses have no numbers, a role that comes round again shows the end.
        is_again = not roles.difference(previous.roles).isdisjoint(slot.roles)
        is_after_terms = prose.has("party.terms", gap) or (is_again and "。" in gap.of(prose.text))
        if gap.end - gap.start > _TERMS_REACH or is_after_terms:
            yield run
            run, roles = [], set()
        run.append(slot)
        roles.update(slot.roles)
    yield run


def _groups(prose: Prose, slots: list[PartySlot], opening_end: int) -> list[list[PartySlot]]:
    groups: list[_SlotGroup] = []
    for slot in slots:
        in_opening = slot.start < opening_end
        key = name_key(prose, slot)
        letter = _letter(prose, slot.roles)
        fitting = [group for group in groups if group.fits(slot, key, letter, in_opening)]
        if fitting:
            max(fitting, key=lambda group: fuzz.ratio(group.key, key)).add(slot, key, letter)
        elif len(groups) < _MOST_PARTIES and _is_party(prose, slot, in_opening, groups):
            groups.append(_SlotGroup())
            groups[-1].add(slot, key, letter)
    return [group.slots for group in groups]


class _SlotGroup:
    """The slots of one party so far."""

    def __init__(self) -> None:
        self.slots: list[PartySlot] = []
        self.roles: set[str] = set()
        self.key = ""
        self.letter = ""

    def add(self, slot: PartySlot, key: str, letter: str) -> None:
        self.slots.append(slot)
        self.roles.update(slot.roles)
        self.key = self.key or key
        self.letter = self.letter or letter

    def fits(self, slot: PartySlot, key: str, letter: str, in_opening: bool) -> bool:
        if letter and self.letter:
            return letter == self.letter and not self._is_joint(slot, key, in_opening)
        if key and key == self.key:
            return True
        if self.roles.isdisjoint(slot.roles):
            # Companies of one group may sign side by side, under names a letter apart.
            is_new = in_opening or self.slots[0].is_signer
            return bool(key and not is_new and fuzz.ratio(key, self.key) >= _SAME_SIGNER)
        return not self._is_joint(slot, key, in_opening)

    def _is_joint(self, slot: PartySlot, key: str, in_opening: bool) -> bool:
        """Whether a slot names another party in the same role, such as a second guarantor."""
        if not (in_opening and key and self.key) or fuzz.ratio(key, self.key) >= _SAME_NAME:
            return False
        return slot.roles == self.slots[-1].roles or not slot.roles[0].endswith("方")


def _letter(prose: Prose, roles: tuple[str, ...]) -> str:
    letters = prose.pattern("party.letter")
    return next((plain_role(role) for role in roles if letters.match(fold(role))), "")


def _is_party(prose: Prose, slot: PartySlot, in_opening: bool, known: list[_SlotGroup]) -> bool:
    """Whether a new label makes a party. Past the opening: if lettered, or under two are known."""
    if in_opening or slot.is_signer:
        return True
    return not prose.is_aside(slot.start) and bool(_letter(prose, slot.roles) or len(known) < 2)


def _party(prose: Prose, slots: list[PartySlot], stretches: list[Span]) -> Party:
    named = [slot for slot in slots if slot.name]
    first = next((slot for slot in named if slot.is_certain), named[0] if named else slots[0])
    span = first.name or first
    identifiers = {
        identifier.value: identifier
        for stretch in reversed(stretches)
        for identifier in prose.values.identifiers.within(stretch.start, stretch.end)
    }
    return Party(
        span.start,
        span.end,
        name=tidy(first.name.of(prose.text)) if first.name else "",
        roles=tuple(dict.fromkeys(role for slot in slots for role in slot.roles)),
        short_names=tuple(dict.fromkeys(name for slot in slots for name in slot.short_names)),
        address=next(filter(None, (address_in(prose, part) for part in stretches)), None),
        identifiers=tuple(sorted(identifiers.values(), key=lambda found: found.start)),
        mentions=tuple(
            PartyMention(name.start, name.end, tidy(name.of(prose.text)), MentionPlace.BODY)
            for slot in named
            if (name := slot.name)
        ),
        is_person=first.is_person,
        confidence=_CERTAIN if first.is_certain else _LIKELY,
    )
