"""Extracts an English contract's parties from the sentence or labels that introduce them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.short_names import aliases_after, with_short_names
from pincite_structurer.contracts.facts.signers import signers
from pincite_structurer.contracts.facts.slots import PartySlot, name_key
from pincite_structurer.document.prose import Prose, tidy

# Characters from the start within which the preamble stands, after a cover and contents.
_OPENING_REACH = 25_000
_LONGEST_PREAMBLE = 3000  # characters
_LETTER_REACH = 3000  # characters from the start within which a letter names its parties
_MADE_REACH = 420  # characters from "This Agreement" to "between"
_MOST_TRIED = 12  # occurrences of "between"
_BRACKET = re.compile(r"[()]")


def english_slots(prose: Prose) -> list[PartySlot]:
    slots = _best_between(prose)
    if len(slots) >= 2 and prose.search("en.recitals", 0, min(slots[0].start, _LETTER_REACH)):
        # A "between" in the recitals may be that of another contract.
        above = [slot for slot in _introduced(prose, strictly=True) if slot.labels]
        slots = above if len(above) >= 2 else slots
    if len(slots) < 2:
        slots = _labelled(prose) or _merged(prose, slots, _introduced(prose, bool(slots)))
        if not any(slot.labels for slot in slots) and _is_unnamed(prose):
            slots = signers(prose) or slots  # the companies of the opening are only spoken of
    if len(slots) < 2 or _leaves_names_to_signatures(prose, slots):
        slots = _merged(prose, slots, signers(prose))
    slots = with_short_names(prose, _with_promised_role(prose, slots))
    return _with_blank_partner(prose, slots[0]) if len(slots) == 1 else slots or _left_blank(prose)


def _with_blank_partner(prose: Prose, slot: PartySlot) -> list[PartySlot]:
    """Adds the other party of a form that names only its author: and ____ (the "Dealer")."""
    blank = prose.search("en.blank_party", slot.end, slot.end + _MADE_REACH)
    if blank:
        alias, words = aliases_after(prose, Span(*blank.span()), len(prose.text))
        if alias and (roles := tuple(word for word in words if _is_a(prose, "en.roles", word))):
            return [slot, PartySlot(*alias.span(), None, roles)]
    return [slot]


def _left_blank(prose: Prose) -> list[PartySlot]:
    """The roles of a form that names nobody: between [Name] ("Vendor") and ____ ("Company")."""
    between = prose.search("en.between", 0, _LETTER_REACH)
    if between is None:
        return _on_a_cover_page(prose)
    slots = []
    for alias in prose.find_all("en.alias", between.end(), prose.line_at(between.end()).end):
        _, words = aliases_after(prose, Span(alias.start(), alias.start()), alias.end())
        if roles := tuple(word for word in words if _is_a(prose, "en.roles", word)):
            slots.append(PartySlot(*alias.span(), None, roles))
    return slots if len(slots) == 2 else _on_a_cover_page(prose)


def _on_a_cover_page(prose: Prose) -> list[PartySlot]:
    """The two roles that stand alone as a form's labels, and then act in its terms."""
    slots: dict[str, PartySlot] = {}
    for label in prose.find_all("en.bare_role", 0, _OPENING_REACH):
        if any(prose.after("en.acts", use) for use in prose.occurrences([label["role"]])):
            role = tidy(prose.text[slice(*label.span("role"))]).title()
            slots.setdefault(role, PartySlot(*label.span("role"), None, (role,)))
    return list(slots.values()) if len(slots) == 2 else []


def _with_promised_role(prose: Prose, slots: list[PartySlot]) -> list[PartySlot]:
    """Gives the second party its role in "between Acme and the Distributor named below"."""
    if len(slots) != 2 or slots[1].roles:
        return slots
    first, second = slots
    role = prose.search(
        "en.role_named_below", first.end, min(second.start, first.end + _MADE_REACH)
    )
    if role is None:
        return slots
    return [first, replace(second, roles=(prose.phrase(*role.span("role")).value,))]


def _is_unnamed(prose: Prose) -> bool:
    return bool(prose.search("en.undersigned", 0, _LETTER_REACH))


def _leaves_names_to_signatures(prose: Prose, slots: list[PartySlot]) -> bool:
    return bool(prose.search("en.named_below", slots[0].start, slots[-1].end + _MADE_REACH))


def _best_between(prose: Prose) -> list[PartySlot]:
    """The parties after the first "between" that describes them. A cover may say it too."""
    best: list[PartySlot] = []
    reach = min(_OPENING_REACH, max(len(prose.text) // 2, _LETTER_REACH))
    for word in islice(prose.find_all("en.between", 0, reach), _MOST_TRIED):
        slots = list(_listed(prose, word.end()))
        if word.start() > _LETTER_REACH and not _is_preamble(prose, word.start(), slots):
            continue
        if any(slot.labels for slot in slots):
            is_ours = not best or _share_a_name(prose, best, slots)
            return slots if is_ours and len(slots) >= min(len(best), 2) else best
        if len(best) < 2 <= len(slots) and slots[-1].is_certain:
            best = slots
    return best


def _is_preamble(prose: Prose, start: int, slots: list[PartySlot]) -> bool:
    """Whether a "between" far from the start opens the preamble, and is not in a clause."""
    is_made = prose.search("en.made_between", start - _MADE_REACH, start)
    return bool(is_made) and any(slot.name and _has_suffix(prose, slot.name) for slot in slots)


def _share_a_name(prose: Prose, first: list[PartySlot], second: list[PartySlot]) -> bool:
    return not {_first_word(prose, slot) for slot in first}.isdisjoint(
        _first_word(prose, slot) for slot in second
    )


def _first_word(prose: Prose, slot: PartySlot) -> str:
    return re.split(r"\W", slot.name.of(prose.folded))[0] if slot.name else ""


def _listed(prose: Prose, start: int) -> Iterator[PartySlot]:
    """The parties listed from `start` to the end of the sentence."""
    limit = min(start + _LONGEST_PREAMBLE, len(prose.text))
    first = _name_at(prose, start, limit)
    stop = prose.search("en.preamble_end", first.end if first else start, limit)
    limit = stop.start() if stop else limit
    names = [first] if first else []
    position = first.end if first else start
    for link in prose.find_all("en.link", position, limit):
        if link.start() < position or _is_bracketed(prose, position, link.end()):
            continue
        if _ends_sentence(prose, names, position, link.start()):
            limit = link.start()
            break
        name = _name_at(prose, link.end(), limit)
        if (
            name
            and _is_next_party(prose, link, name, position)
            and not _is_place_of(prose, names, name)
        ):
            names.append(name)
            position = name.end
    names = _rejoined(prose, names)
    ends = [*(name.start for name in names[1:]), limit]
    for name, end in zip(names, ends, strict=False):
        slot = _slot(prose, name, end)
        if slot.is_certain or (name is first and len(names) > 1):
            yield slot


def _rejoined(prose: Prose, names: list[Span]) -> list[Span]:
    """Rejoins a name that was split at its own "and", as in "Institute of Soil and Water"."""
    if len(names) < 3:
        return names
    first, second, *rest = names
    is_open = not _has_suffix(prose, first) or " of " in first.of(prose.folded)
    is_one = prose.folded[first.end : second.start] == " and " and not _has_suffix(prose, second)
    return [Span(first.start, second.end), *rest] if is_open and is_one else names


def _is_bracketed(prose: Prose, start: int, offset: int) -> bool:
    brackets = _BRACKET.findall(prose.folded, start, offset)
    return brackets.count("(") > brackets.count(")")


def _ends_sentence(prose: Prose, names: list[Span], start: int, end: int) -> bool:
    """Whether a full stop ends the list: after two parties, or before a new sentence."""
    stop = prose.pattern("en.full_stop").search(prose.text, start, end)
    return stop is not None and (len(names) >= 2 or bool(stop["sentence"]))


def _is_next_party(prose: Prose, link: re.Match[str], name: Span, previous_end: int) -> bool:
    """Whether a name is the next party, and not part of an address with commas and capitals."""
    has_suffix = _has_suffix(prose, name)
    is_listed = link["and"] or link["closed"] or link.start() <= previous_end + 1
    if not has_suffix and re.search("[0-9]", name.of(prose.text)):
        return False
    if not is_listed and " and " in name.of(prose.text):
        return False
    if prose.after("en.description", name):
        is_wrapped = link[0] == "\n" and not prose.before("en.closed", name)
        return has_suffix or bool((link["and"] or link["closed"]) and not is_wrapped)
    if has_suffix:
        return bool(is_listed)
    follows_alias = prose.search("en.alias", previous_end, link.end())
    return bool(link["and"] and follows_alias and prose.after("en.alias_soon", name))


def _is_place_of(prose: Prose, names: list[Span], name: Span) -> bool:
    """Whether a name ends the last party's address, since that party's short name follows it."""
    if not names or _has_suffix(prose, name):
        return False
    _, aliases = aliases_after(prose, name, name.end + _MADE_REACH)
    last, own = names[-1].of(prose.folded), name.of(prose.folded)
    return any(last.startswith(word) and word not in own for word in map(str.lower, aliases))


def _name_at(prose: Prose, start: int, limit: int) -> Span | None:
    lead = prose.match("en.before_name", start, limit)
    start = lead.end() if lead else start
    if prose.text.startswith("the ", start):  # a capital "The" is part of the name
        start += len("the ")
    match = prose.pattern("en.name").match(prose.text, start, limit)
    if not match:
        return None
    name = Span(*match.span())
    return None if prose.match("en.not_a_name", name.start, name.end) else name


def _has_suffix(prose: Prose, name: Span) -> bool:
    return bool(prose.search("en.suffix_at_end", name.start + 1, name.end))


def _slot(prose: Prose, name: Span, limit: int) -> PartySlot:
    alias, aliases = aliases_after(prose, name, limit)
    roles = tuple(word for word in aliases if _is_a(prose, "en.roles", word))
    has_suffix = _has_suffix(prose, name)
    is_person = not has_suffix and (
        bool(prose.search("en.individual", name.end, alias.start() if alias else limit))
        or any(_is_a(prose, "en.personal_roles", role) for role in roles)
    )
    return PartySlot(
        name.start,
        alias.end() if alias else name.end,
        name,
        roles,
        tuple(word for word in aliases if word not in roles),
        is_person,
        is_certain=bool(aliases or has_suffix or prose.after("en.description", name)),
    )


def _is_a(prose: Prose, pattern: str, word: str) -> bool:
    return bool(prose.pattern(pattern).fullmatch(word.lower()))


def _labelled(prose: Prose) -> list[PartySlot]:
    """The parties of a form: "Seller: Acme Ltd."."""
    slots = []
    for label in prose.find_all("en.label", 0, _LETTER_REACH):
        if name := _name_at(prose, label.end(), prose.line_at(label.end()).end):
            role = tidy(prose.text[slice(*label.span("role"))])
            slots.append(PartySlot(label.start(), name.end, name, (role,)))
    return slots if len(slots) >= 2 else []


def _introduced(prose: Prose, strictly: bool) -> list[PartySlot]:
    """The companies that a letter addresses, or introduces with a short name."""
    slots = []
    position = 0
    recitals = prose.search("en.recitals", 0, _LETTER_REACH)
    reach = recitals.start() if recitals else _LETTER_REACH
    for capital in prose.pattern("en.name_start").finditer(prose.text, 0, reach):
        start = capital.start()
        name = _name_at(prose, start, len(prose.text)) if start >= position else None
        if name is None:
            continue
        position = name.end
        if prose.before("en.outsider", name):
            continue
        is_addressee = prose.before("en.line_start", name) and prose.after("en.address", name)
        is_introduced = prose.after("en.description", name) or prose.after("en.alias_soon", name)
        is_incorporated = prose.after("en.incorporated", name) or prose.after("en.called", name)
        if is_incorporated or (
            _has_suffix(prose, name) and (is_addressee or (is_introduced and not strictly))
        ):
            end = prose.sentence_at(name.end).end if is_introduced else name.end
            slots.append(_slot(prose, name, end))
    return slots


def _merged(prose: Prose, first: list[PartySlot], second: list[PartySlot]) -> list[PartySlot]:
    by_name: dict[str, PartySlot] = {}
    for slot in (*first, *second):
        by_name.setdefault(name_key(prose, slot), slot)
    return sorted(by_name.values(), key=lambda slot: slot.start)
