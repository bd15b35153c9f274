"""Finds slots, the places where a Chinese contract names a party: 甲方：… or …（下称甲方）."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite.text.spans import Found, Span
from pincite_structurer.document.prose import Prose, tidy

_LONGEST_NAME = 70  # characters; an English name in a Chinese contract runs this long
_LONGEST_UNMARKED_NAME = 24  # characters of a name with no ending such as 公司
_RUN_IN_REACH = 600  # characters within which a first sentence names the parties, with no labels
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

    @property
    def labels(self) -> tuple[str, ...]:
        return self.roles + self.short_names


def name_key(prose: Prose, slot: PartySlot) -> str:
    """The letters of a slot's name, for telling whether two are the same."""
    return re.sub(r"\W", "", slot.name.of(prose.folded)) if slot.name else ""


def chinese_slots(prose: Prose) -> list[PartySlot]:
    labelled = Found(_labelled(prose))
    # A name that touches a labelled one is that one again, or the brackets were a label's own.
    aliased = [
        slot
        for slot in _aliased(prose)
        if slot.name and not ((other := labelled.at(slot.name.end - 1)) and other.name)
    ]
    slots = _with_late_letters(prose, Found([*labelled, *aliased]))
    return slots or [
        PartySlot(*match.span(), Span(*match.span("name")), (match["role"],))
        for match in prose.find_all("party.run_in", 0, _RUN_IN_REACH)
    ]


def _with_late_letters(prose: Prose, slots: Sequence[PartySlot]) -> list[PartySlot]:
    """Gives a （甲方） that names nobody to the party above it, if that has no letter yet."""
    is_letter = prose.pattern("party.letter").match
    merged: list[PartySlot] = []
    for slot in slots:
        above = merged[-1] if merged else None
        is_late = not slot.name and len(slot.roles) == 1 and prose.has("party.late_letter", slot)
        is_near = above and slot.start - above.end < _DETAILS_REACH
        if above and is_late and is_near and not any(map(is_letter, above.roles)):
            merged[-1] = replace(above, roles=above.roles + slot.roles)
        else:
            merged.append(slot)
    return merged


def _labelled(prose: Prose) -> Iterator[PartySlot]:
    labels = list(prose.find_all("party.label"))
    blank_end = -2
    for index, label in enumerate(labels):
        limit = labels[index + 1].start() if index + 1 < len(labels) else len(prose.text)
        roles = _roles(prose, *label.span())
        if not roles:
            continue
        line = prose.line_at(label.start())
        neighbours = labels[max(index - 1, 0) : index + 2]
        if sum(line.start <= other.start() < line.end for other in neighbours) > 1:
            name = _name_at(prose, label.end(), limit) or _name_below(prose, label)
        else:
            name = _name_at(prose, label.end(), limit) or _name_on_next_line(
                prose, label, limit, is_blank_form=blank_end + 1 == line.start
            )
        if name is None:
            blank_end = line.end
            if prose.match("party.left_blank", label.end(), limit):
                yield PartySlot(*label.span(), None, roles)
            continue
        alias = prose.match("party.alias", name.end)
        more_roles, short_names = _aliases(prose, alias) if alias else ((), ())
        is_person = _is_person(prose, name)
        yield PartySlot(
            label.start(),
            alias.end() if alias else name.end,
            name,
            tuple(dict.fromkeys(roles + more_roles)),
            short_names,
            is_person,
            is_certain=is_person or _is_organisation(prose, name),
        )


def _roles(prose: Prose, start: int, end: int) -> tuple[str, ...]:
    words = re.sub(r"[ \t]", "", prose.folded[start:end])
    # 甲（供）方 is short for 甲方（供方）.
    words = re.sub(r"(\w)\((\w{1,3})\)方", r"\1方(\2方)", words)
    found = prose.pattern("party.numbered_role").finditer(words)
    return tuple(dict.fromkeys(role[0] for role in found))


def _name_on_next_line(
    prose: Prose, label: re.Match[str], limit: int, is_blank_form: bool
) -> Span | None:
    following = prose.match("party.next_line", label.end(), limit)
    name = _name_at(prose, following.end(), limit) if following else None
    if following is None or name is None:
        return None
    if following["labelled"]:
        return name
    # Under a blank, the next line of a model form may name the office that issued it.
    is_issuer = prose.has("party.issuer", prose.line_at(name.start))
    if following["ruled"] or is_blank_form or is_issuer:
        return None
    return name if _is_organisation(prose, name) or _is_person(prose, name) else None


def _name_below(prose: Prose, label: re.Match[str]) -> Span | None:
    """The name under a label that shares its row with others: 甲方 ⇥ 乙方."""
    cell = prose.cell_below(label.start())
    if cell is None:
        return None
    start, end = cell.start, cell.end
    if named := prose.match("party.name_label_first", start, end):
        start = named.end()
    name = _name_at(prose, start, end)
    return name if name and (_is_organisation(prose, name) or _is_person(prose, name)) else None


def _name_at(prose: Prose, start: int, limit: int) -> Span | None:
    match = prose.match("party.value", start, min(limit, start + 2 * _LONGEST_NAME))
    if not match:
        return None
    name = prose.trimmed(*match.span("name"))
    if ending := prose.last("party.ending_in_line", name.start, name.end):
        name = Span(name.start, ending.end())
    elif person := prose.match("party.person_in_line", name.start, name.end):
        name = Span(name.start, person.end())
    elif not _may_be_name(prose, name):
        return None
    is_label = prose.after("party.is_label", name)
    return None if is_label or _reads_as(prose, "party.not_a_name", name) else name


def _reads_as(prose: Prose, pattern: str, name: Span) -> bool:
    return bool(prose.pattern(pattern).search(tidy(name.of(prose.folded))))


def _may_be_name(prose: Prose, name: Span) -> bool:
    words = tidy(name.of(prose.text))
    longest = _LONGEST_NAME if words.isascii() else _LONGEST_UNMARKED_NAME
    is_cut = prose.after("han", name)  # by the label that it is the start of, as in 家庭住址
    return 2 <= len(words) <= longest and not (is_cut or _reads_as(prose, "party.prose", name))


def _is_organisation(prose: Prose, name: Span) -> bool:
    return prose.has("party.ending_in_line", name)


def _is_person(prose: Prose, name: Span) -> bool:
    person = prose.match("party.person_in_line", name.start, name.end)
    return bool(person) and not _is_organisation(prose, name)


def _aliased(prose: Prose) -> Iterator[PartySlot]:
    earliest = 0
    for alias in prose.find_all("party.alias_in_prose"):
        roles, short_names = _aliases(prose, alias)
        end = alias.start()
        name = None
        if roles:
            name = _name_before(prose, earliest, end) or _described_name(prose, earliest, end)
        earliest = alias.end()
        if name:
            yield PartySlot(
                name.start, alias.end(), name, roles, short_names, _is_person(prose, name)
            )


def _name_before(prose: Prose, earliest: int, end: int) -> Span | None:
    start = max(earliest, end - _LONGEST_NAME)
    if lead := prose.last("party.lead_in", start, end):
        start = lead.end()
    elif start == earliest and (link := prose.match("party.link", start, end)):
        start = link.end()
    name = prose.trimmed(start, end)
    is_name = _is_organisation(prose, name) or _is_person(prose, name)
    return name if is_name and not _reads_as(prose, "party.not_a_name", name) else None


def _described_name(prose: Prose, earliest: int, end: int) -> Span | None:
    """The name that opens 某某公司，一家依法设立的公司，住所为……（下称甲方）."""
    start = prose.line_at(end).start
    described = prose.match("party.described", start, end) if start >= earliest else None
    return _name_before(prose, start, described.end()) if described else None


def _aliases(prose: Prose, alias: re.Match[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The roles and the short names in （下称甲方或“某某”）."""
    roles: list[str] = []
    short_names: list[str] = []
    for word in prose.find_all("party.alias_word", *alias.span("aliases")):
        if prose.pattern("party.numbered_role").fullmatch(word[0]):
            roles.append(word[0])
        else:
            short_names.append(prose.text[word.start() : word.end()])
    return tuple(roles), tuple(short_names)
