"""Finds slots, the places where a Chinese contract names a party: 甲方：… or …（下称甲方）."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.text.spans import Found, Span
from pincite_structurer.document.prose import Prose, tidy

_LONGEST_NAME = 70  # characters; an English name in a Chinese contract runs this long
_LONGEST_UNMARKED_NAME = 24  # characters of a name with no ending such as 公司
_DETAILS_REACH = 160  # characters of an address and the like, between a name and its （甲方）


@dataclass(frozen=True, slots=True)
class PartySlot(Span):
    """One naming of a party. The span runs over its label and its name."""

    name: Span | None  # None if it was left blank
    roles: tuple[str, ...]
    short_names: tuple[str, ...] = ()
    is_person: bool = False
    # A name by its form, and not merely whatever followed the label.
    is_certain: bool = True
    is_signer: bool = False  # found over a signature line, for want of a preamble


def name_key(source: Prose, slot: PartySlot) -> str:
    """The letters of a slot's name, for telling whether two are the same."""
    return re.sub(r"\W", "", slot.name.of(source.folded)) if slot.name else ""


def chinese_slots(source: Prose) -> list[PartySlot]:
    labelled = Found(_labelled(source))
    # A name that touches a labelled one is that one again, or the brackets were a label's own.
    aliased = [
        slot
        for slot in _aliased(source)
        if slot.name and not ((other := labelled.at(slot.name.end - 1)) and other.name)
    ]
    return _with_late_letters(source, Found([*labelled, *aliased]))


def _with_late_letters(source: Prose, slots: Sequence[PartySlot]) -> list[PartySlot]:
    """Gives a （甲方） that names nobody to the party above it, if that has no letter yet."""
    is_letter = source.pattern("party.letter").match
    merged: list[PartySlot] = []
    for slot in slots:
        above = merged[-1] if merged else None
        is_late = not slot.name and len(slot.roles) == 1 and source.has("party.late_letter", slot)
        is_near = above and slot.start - above.end < _DETAILS_REACH
        if above and is_late and is_near and not any(map(is_letter, above.roles)):
            merged[-1] = replace(above, roles=above.roles + slot.roles)
        else:
            merged.append(slot)
    return merged


def _labelled(source: Prose) -> Iterator[PartySlot]:
    labels = list(source.find_all("party.label"))
    blank_end = -2
    for index, label in enumerate(labels):
        limit = labels[index + 1].start() if index + 1 < len(labels) else len(source.text)
        roles = _roles(source, *label.span())
        if not roles:
            continue
        line = source.line_at(label.start())
        neighbours = labels[max(index - 1, 0) : index + 2]
        if sum(line.start <= other.start() < line.end for other in neighbours) > 1:
            name = _name_at(source, label.end(), limit) or _name_below(source, label)
        else:
            name = _name_at(source, label.end(), limit) or _name_on_next_line(
                source, label, limit, is_blank_form=blank_end + 1 == line.start
            )
        if name is None:
            blank_end = line.end
            if source.match("party.left_blank", label.end(), limit):
                yield PartySlot(*label.span(), None, roles)
            continue
        alias = source.match("party.alias", name.end)
        more_roles, short_names = _aliases(source, alias) if alias else ((), ())
        is_person = _is_person(source, name)
        yield PartySlot(
            label.start(),
            alias.end() if alias else name.end,
            name,
            tuple(dict.fromkeys(roles + more_roles)),
            short_names,
            is_person,
            is_certain=is_person or _is_organisation(source, name),
        )


def _roles(source: Prose, start: int, end: int) -> tuple[str, ...]:
    words = re.sub(r"[ \t]", "", source.folded[start:end])
    # 甲（供）方 is short for 甲方（供方）.
    words = re.sub(r"(\w)\((\w{1,3})\)方", r"\1方(\2方)", words)
    found = source.pattern("party.numbered_role").finditer(words)
    return tuple(dict.fromkeys(role[0] for role in found))


def _name_on_next_line(
    source: Prose, label: re.Match[str], limit: int, is_blank_form: bool
) -> Span | None:
    following = source.match("party.next_line", label.end(), limit)
    name = _name_at(source, following.end(), limit) if following else None
    if following is None or name is None:
        return None
    if following["labelled"]:
        return name
    # Under a blank, the next line of a model form may name the office that issued it.
    is_issuer = source.has("party.issuer", source.line_at(name.start))
    if following["ruled"] or is_blank_form or is_issuer:
        return None
    return name if _is_organisation(source, name) or _is_person(source, name) else None


def _name_below(source: Prose, label: re.Match[str]) -> Span | None:
    """The name under a label that shares its row with others: 甲方 ⇥ 乙方."""
    cell = source.cell_below(label.start())
    if cell is None:
        return None
    start, end = cell.start, cell.end
    if named := source.match("party.name_label_first", start, end):
        start = named.end()
    name = _name_at(source, start, end)
    return name if name and (_is_organisation(source, name) or _is_person(source, name)) else None


def _name_at(source: Prose, start: int, limit: int) -> Span | None:
    match = source.match("party.value", start, min(limit, start + 2 * _LONGEST_NAME))
    if not match:
        return None
    name = source.trimmed(*match.span("name"))
    if ending := source.last("party.ending_in_line", name.start, name.end):
        name = Span(name.start, ending.end())
    elif person := source.match("party.person_in_line", name.start, name.end):
        name = Span(name.start, person.end())
    elif not _may_be_name(source, name):
        return None
    is_label = source.after("party.is_label", name)
    return None if is_label or _reads_as(source, "party.not_a_name", name) else name


def _reads_as(source: Prose, pattern: str, name: Span) -> bool:
    return bool(source.pattern(pattern).search(tidy(name.of(source.folded))))


def _may_be_name(source: Prose, name: Span) -> bool:
    words = tidy(name.of(source.text))
    longest = _LONGEST_NAME if words.isascii() else _LONGEST_UNMARKED_NAME
    is_cut = source.after("han", name)  # by the label that it is the start of, as in 家庭住址
    return 2 <= len(words) <= longest and not (is_cut or _reads_as(source, "party.prose", name))


def _is_organisation(source: Prose, name: Span) -> bool:
    return source.has("party.ending_in_line", name)


def _is_person(source: Prose, name: Span) -> bool:
    person = source.match("party.person_in_line", name.start, name.end)
    return bool(person) and not _is_organisation(source, name)


def _aliased(source: Prose) -> Iterator[PartySlot]:
    earliest = 0
    for alias in source.find_all("party.alias_in_prose"):
        roles, short_names = _aliases(source, alias)
        end = alias.start()
        name = None
        if roles:
            name = _name_before(source, earliest, end) or _described_name(source, earliest, end)
        earliest = alias.end()
        if name:
            yield PartySlot(
                name.start, alias.end(), name, roles, short_names, _is_person(source, name)
            )


def _name_before(source: Prose, earliest: int, end: int) -> Span | None:
    start = max(earliest, end - _LONGEST_NAME)
    if lead := source.last("party.lead_in", start, end):
        start = lead.end()
    elif start == earliest and (link := source.match("party.link", start, end)):
        start = link.end()
    name = source.trimmed(start, end)
    is_name = _is_organisation(source, name) or _is_person(source, name)
    return name if is_name and not _reads_as(source, "party.not_a_name", name) else None


def _described_name(source: Prose, earliest: int, end: int) -> Span | None:
    """The name that opens 某某公司，一家依法设立的公司，住所为……（下称甲方）."""
    start = source.line_at(end).start
    described = source.match("party.described", start, end) if start >= earliest else None
    return _name_before(source, start, described.end()) if described else None


def _aliases(source: Prose, alias: re.Match[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The roles and the short names in （下称甲方或“某某”）."""
    roles: list[str] = []
    short_names: list[str] = []
    for word in source.find_all("party.alias_word", *alias.span("aliases")):
        if source.pattern("party.numbered_role").fullmatch(word[0]):
            roles.append(word[0])
        else:
            short_names.append(source.text[word.start() : word.end()])
    return tuple(roles), tuple(short_names)
