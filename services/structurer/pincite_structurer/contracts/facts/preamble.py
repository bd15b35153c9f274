"""Extracts an English contract's parties from the sentence or labels that introduce them."""

import re
from collections.abc import Iterator
from itertools import islice

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.slots import PartySlot, name_key
from pincite_structurer.document.prose import Prose, tidy

# Characters from the start within which the preamble stands, after a cover and contents.
_OPENING_REACH = 25_000
_LONGEST_PREAMBLE = 3000  # characters
_LETTER_REACH = 3000  # characters from the start within which a letter names its parties
_MADE_REACH = 420  # characters from "This Agreement" to "between"
_ALIAS_REACH = 600  # characters of description and address between a name and its short name
_MOST_TRIED = 12  # occurrences of "between"
_BRACKET = re.compile(r"[()]")


def english_slots(source: Prose) -> list[PartySlot]:
    between = _best_between(source)
    if len(between) >= 2:
        return between
    slots = _labelled(source) or _merged(source, between, _introduced(source, bool(between)))
    return slots if len(slots) >= 2 else _merged(source, slots, _signers(source))


def _best_between(source: Prose) -> list[PartySlot]:
    """The parties after the first "between" that describes them. A cover may say it too."""
    best: list[PartySlot] = []
    reach = min(_OPENING_REACH, max(len(source.text) // 2, _LETTER_REACH))
    for word in islice(source.find_all("en.between", 0, reach), _MOST_TRIED):
        slots = list(_listed(source, word.end()))
        if word.start() > _LETTER_REACH and not _is_preamble(source, word.start(), slots):
            continue
        if any(slot.roles or slot.short_names for slot in slots):
            is_ours = not best or _share_a_name(source, best, slots)
            return slots if is_ours and len(slots) >= min(len(best), 2) else best
        if len(best) < 2 <= len(slots) and slots[-1].is_certain:
            best = slots
    return best


def _is_preamble(source: Prose, start: int, slots: list[PartySlot]) -> bool:
    """Whether a "between" far from the start opens the preamble, and is not in a clause."""
    is_made = source.search("en.made_between", start - _MADE_REACH, start)
    return bool(is_made) and any(slot.name and _has_suffix(source, slot.name) for slot in slots)


def _share_a_name(source: Prose, first: list[PartySlot], second: list[PartySlot]) -> bool:
    return not {_first_word(source, slot) for slot in first}.isdisjoint(
        _first_word(source, slot) for slot in second
    )


def _first_word(source: Prose, slot: PartySlot) -> str:
    return re.split(r"\W", slot.name.of(source.folded))[0] if slot.name else ""


def _listed(source: Prose, start: int) -> Iterator[PartySlot]:
    """The parties listed from `start` to the end of the sentence."""
    limit = min(start + _LONGEST_PREAMBLE, len(source.text))
    first = _name_at(source, start, limit)
    stop = source.search("en.preamble_end", first.end if first else start, limit)
    limit = stop.start() if stop else limit
    names = [first] if first else []
    position = first.end if first else start
    for link in source.find_all("en.link", position, limit):
        if link.start() < position or _is_bracketed(source, position, link.end()):
            continue
        if _ends_sentence(source, names, position, link.start()):
            limit = link.start()
            break
        name = _name_at(source, link.end(), limit)
        if name and _is_next_party(source, link, name, position):
            names.append(name)
            position = name.end
    names = _rejoined(source, names)
    ends = [*(name.start for name in names[1:]), limit]
    for name, end in zip(names, ends, strict=False):
        slot = _slot(source, name, end)
        if slot.is_certain or (name is first and len(names) > 1):
            yield slot


def _rejoined(source: Prose, names: list[Span]) -> list[Span]:
    """Rejoins a name that was split at its own "and", as in "Institute of Soil and Water"."""
    if len(names) < 3:
        return names
    first, second, *rest = names
    is_open = not _has_suffix(source, first) or " of " in first.of(source.folded)
    is_one = source.folded[first.end : second.start] == " and " and not _has_suffix(source, second)
    return [Span(first.start, second.end), *rest] if is_open and is_one else names


def _is_bracketed(source: Prose, start: int, offset: int) -> bool:
    brackets = _BRACKET.findall(source.folded, start, offset)
    return brackets.count("(") > brackets.count(")")


def _ends_sentence(source: Prose, names: list[Span], start: int, end: int) -> bool:
    """Whether a full stop ends the list: after two parties, or before a new sentence."""
    stop = source.pattern("en.full_stop").search(source.text, start, end)
    return stop is not None and (len(names) >= 2 or bool(stop["sentence"]))


def _is_next_party(source: Prose, link: re.Match[str], name: Span, previous_end: int) -> bool:
    """Whether a name is the next party, and not part of an address with commas and capitals."""
    has_suffix = _has_suffix(source, name)
    is_listed = link["and"] or link["closed"] or link.start() <= previous_end + 1
    if not has_suffix and re.search("[0-9]", name.of(source.text)):
        return False
    if not is_listed and " and " in name.of(source.text):
        return False
    if source.after("en.description", name):
        is_wrapped = link[0] == "\n" and not source.before("en.closed", name)
        return has_suffix or bool((link["and"] or link["closed"]) and not is_wrapped)
    if has_suffix:
        return bool(is_listed)
    follows_alias = source.search("en.alias", previous_end, link.end())
    return bool(link["and"] and follows_alias and source.after("en.alias_soon", name))


def _name_at(source: Prose, start: int, limit: int) -> Span | None:
    lead = source.match("en.before_name", start, limit)
    start = lead.end() if lead else start
    if source.text.startswith("the ", start):  # a capital "The" is part of the name
        start += len("the ")
    match = source.pattern("en.name").match(source.text, start, limit)
    if not match:
        return None
    name = Span(*match.span())
    return None if source.match("en.not_a_name", name.start, name.end) else name


def _has_suffix(source: Prose, name: Span) -> bool:
    return bool(source.search("en.suffix_at_end", name.start + 1, name.end))


def _slot(source: Prose, name: Span, limit: int) -> PartySlot:
    alias = source.search("en.alias", name.end, min(limit, name.end + _ALIAS_REACH))
    aliases = _aliases(source, alias) if alias else []
    roles = tuple(word for word in aliases if _is_a(source, "en.roles", word))
    has_suffix = _has_suffix(source, name)
    is_person = not has_suffix and (
        bool(source.search("en.individual", name.end, alias.start() if alias else limit))
        or any(_is_a(source, "en.personal_roles", role) for role in roles)
    )
    return PartySlot(
        name.start,
        alias.end() if alias else name.end,
        name,
        roles,
        tuple(word for word in aliases if word not in roles),
        is_person,
        is_certain=bool(aliases or has_suffix or source.after("en.description", name)),
    )


def _aliases(source: Prose, alias: re.Match[str]) -> list[str]:
    """The quoted words of (the "Buyer", and together with the Seller the "Parties")."""
    spans = (
        word.span(word.lastindex or 0) for word in source.find_all("en.alias_word", *alias.span())
    )
    words = (source.phrase(*span).value for span in spans)
    return [word for word in words if word and not _is_a(source, "en.collective", word)]


def _is_a(source: Prose, pattern: str, word: str) -> bool:
    return bool(source.pattern(pattern).fullmatch(word.lower()))


def _labelled(source: Prose) -> list[PartySlot]:
    """The parties of a form: "Seller: Acme Ltd."."""
    slots = []
    for label in source.find_all("en.label", 0, _LETTER_REACH):
        if name := _name_at(source, label.end(), source.line_at(label.end()).end):
            role = tidy(source.text[slice(*label.span("role"))])
            slots.append(PartySlot(label.start(), name.end, name, (role,)))
    return slots if len(slots) >= 2 else []


def _introduced(source: Prose, strictly: bool) -> list[PartySlot]:
    """The companies that a letter addresses, or introduces with a short name."""
    slots = []
    position = 0
    recitals = source.search("en.recitals", 0, _LETTER_REACH)
    reach = recitals.start() if recitals else _LETTER_REACH
    for capital in source.pattern("en.name_start").finditer(source.text, 0, reach):
        start = capital.start()
        name = _name_at(source, start, len(source.text)) if start >= position else None
        if name is None:
            continue
        position = name.end
        if source.before("en.outsider", name):
            continue
        is_addressee = source.before("en.line_start", name) and source.after("en.address", name)
        is_introduced = source.after("en.description", name) or source.after("en.alias_soon", name)
        is_incorporated = source.after("en.incorporated", name)
        if is_incorporated or (
            _has_suffix(source, name) and (is_addressee or (is_introduced and not strictly))
        ):
            end = source.sentence_at(name.end).end if is_introduced else name.end
            slots.append(_slot(source, name, end))
    return slots


def _signers(source: Prose) -> list[PartySlot]:
    """The companies that sign, where the opening names too few."""
    slots = []
    for by in islice(source.find_all("en.signed_by"), _MOST_TRIED):
        line = source.line_at(by.start())
        name = _name_at(source, line.start, line.end)
        if name and name.end >= by.start() - 1 and _has_suffix(source, name):
            slots.append(PartySlot(name.start, name.end, name, (), is_signer=True))
    return slots


def _merged(source: Prose, first: list[PartySlot], second: list[PartySlot]) -> list[PartySlot]:
    by_name: dict[str, PartySlot] = {}
    for slot in (*first, *second):
        by_name.setdefault(name_key(source, slot), slot)
    return sorted(by_name.values(), key=lambda slot: slot.start)
