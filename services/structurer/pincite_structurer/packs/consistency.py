"""Finds faults that no schema can see: undefined names, cycles and broken patterns."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from pydantic import ValidationError

from pincite.text.lexicon import default_lexicon
from pincite_structurer.packs.internal_names import gone_reference, idle_overrides, is_internal
from pincite_structurer.packs.patterns import REFERENCE, grouped
from pincite_structurer.packs.ruleset import Packs, concept_named
from pincite_structurer.packs.schema import Pack, Rule, TypeScoped
from pincite_structurer.packs.sources import KeyPath

Problem = tuple[KeyPath, str]

_PLAINER = {"extra_forbidden": "no such key is known", "missing": "this key is required"}
_GROUP = re.compile(r"\(\?P<(\w+)>")
_KINDS = {
    int: "a number",
    float: "a number",
    bool: "true or false",
    date: "a date",
    str: "a text",
    list: "a list",
}


def schema_problems(error: ValidationError) -> Iterator[Problem]:
    for each in error.errors():
        yield each["loc"], _PLAINER.get(each["type"], each["msg"].removeprefix("Value error, "))


def inconsistencies(packs: Packs, to_compile: Collection[str]) -> Iterator[Problem]:
    pack = packs.pack
    problems = [*_unknown_names(pack), *_unknown_references(pack)] or list(_circles(pack))
    yield from problems or _broken_patterns(pack, packs, to_compile)


def idle_entries(pack: Pack, builtin: Pack, extended: Collection[str]) -> Iterator[Problem]:
    """Finds entries that would do nothing or break a built-in check: mostly misspelt overrides.

    `extended` names the patterns and word lists that a file adds to, which so are not its own.
    """
    for name, field in pack.fields.items():
        if not field.after and name not in builtin.fields:
            yield ("fields", name), "it has no `after`, and no built-in field has this name."
    for name, term in pack.deal_terms.items():
        if not (known := builtin.deal_terms.get(name)):
            yield ("deal_terms", name), "no built-in deal term has this name."
        elif (term.value, term.choices.keys()) != (known.value, known.choices.keys()):
            yield ("deal_terms", name), "its kind of value and the names of its choices are fixed."
    for name, each in pack.provisions.items():
        if not (each.headings or each.cues) and name not in builtin.provisions:
            yield ("provisions", name), "give it headings or cues."
    yield from _idle_concepts(pack)
    used = {name for _, template in _templates(pack) for name in REFERENCE.findall(template)}
    yield from idle_overrides(pack, builtin, used.difference(extended))
    for name, given in builtin.patterns.items():
        groups = _GROUP.findall(_joined(pack.patterns[name]))
        for lost in sorted(set(_GROUP.findall(_joined(given))).difference(groups)):
            yield ("patterns", name), f"it needs the group (?P<{lost}>...), which the code reads."
    for name, rule in pack.rules.items():
        if name in builtin.rules:
            yield from _unfit_params(name, rule, builtin.rules[name])
        elif not rule.check:
            yield ("rules", name), "it has no check, and no built-in rule has this name."


def _idle_concepts(pack: Pack) -> Iterator[Problem]:
    concepts = default_lexicon().concepts
    named = (name for _, template in _templates(pack) for name in REFERENCE.findall(template))
    used = {concept_named(name)[0] for name in named}
    for name in pack.lexicon:
        if name not in concepts and name not in used:
            hint = "".join(f" Is it {close}?" for close in get_close_matches(name, concepts, 1))
            yield ("lexicon", name), f"no concept has this name, and nothing uses it.{hint}"


def _unfit_params(name: str, rule: Rule, builtin: Rule) -> Iterator[Problem]:
    for key, value in rule.params.items():
        place = ("rules", name, "params", key)
        yield from missing_names(place, [key], builtin.params)
        wanted = _KINDS[type(builtin.params.get(key, value))]
        if _KINDS[type(value)] != wanted:
            yield place, f"give {wanted}, as the built-in rule does."


def missing_names(
    place: KeyPath, names: Iterable[str | None], known: Collection[str]
) -> Iterator[Problem]:
    for name in names:
        if name is not None and name not in known:
            hint = "".join(f" Is it {close}?" for close in get_close_matches(name, known, 1))
            yield place, f"no pack defines {name}.{hint}"


def _unknown_names(pack: Pack) -> Iterator[Problem]:
    typed: dict[str, Mapping[str, TypeScoped]] = {
        "fields": pack.fields,
        "deal_terms": pack.deal_terms,
        "provisions": pack.provisions,
        "rules": pack.rules,
        "dictionaries": pack.dictionaries,
    }
    for section, entries in typed.items():
        for name, entry in entries.items():
            yield from missing_names((section, name, "types"), entry.types, pack.types)
    for name, kind in pack.types.items():
        yield from missing_names(("types", name, "based_on"), [kind.based_on], pack.types)
        yield from missing_names(
            ("types", name, "required_fields"), kind.required_fields, pack.fields
        )
    for name, rule in pack.rules.items():
        if check := rule.check:
            place = ("rules", name, "check")
            yield from missing_names(place, [check.requires, check.forbids], pack.provisions)
            yield from missing_names(place, [check.field], pack.fields)
    for name, genre in pack.genres.items():
        yield from missing_names(("genres", name, "requires"), genre.requires, pack.parts)
    for name, prompts in pack.prompts.items():
        yield from missing_names(("prompts", name), [name], {"default", *pack.types})
        for topic_name, topic in prompts.topics.items():
            where = ("prompts", name, "topics", topic_name)
            yield from missing_names((*where, "provisions"), topic.provisions, pack.provisions)
            yield from missing_names((*where, "fields"), topic.fields, pack.fields)


def _joined(alternatives: str | tuple[str, ...]) -> str:
    return alternatives if isinstance(alternatives, str) else " ".join(alternatives)


def _templates(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    """Every place where `{{name}}` may stand, with its text."""
    for name, words in pack.words.items():
        yield ("words", name), " ".join(words)
    for name, given in pack.patterns.items():
        yield ("patterns", name), _joined(given)
    for name, kind in pack.types.items():
        yield ("types", name), " ".join(kind.titles + kind.cues)
    for name, field in pack.fields.items():
        yield ("fields", name), " ".join((*field.after, field.pattern or ""))
    for name, each in pack.provisions.items():
        words = each.headings + each.broad_headings + each.cues + each.near
        words += each.hints + each.unless
        yield ("provisions", name), " ".join(words)
    for name, genre in pack.genres.items():
        yield ("genres", name), " ".join(genre.titles)
    for name, part in pack.parts.items():
        yield ("parts", name), " ".join(part.cues)


def _unknown_references(pack: Pack) -> Iterator[Problem]:
    for name in pack.words.keys() & pack.patterns.keys():
        yield ("patterns", name), "a list of words has the same name."
    known = {*pack.words, *pack.patterns, *pack.lexicon, *default_lexicon().concepts}
    concepts = default_lexicon().concepts.keys() | pack.lexicon.keys()
    for place, template in _templates(pack):
        names = (n for n in REFERENCE.findall(template) if concept_named(n)[0] not in concepts)
        for name in (name for name in names if name not in known):
            if is_internal(name):
                yield place, gone_reference(name)
            else:
                yield from missing_names(place, [name], known | concepts)


def _circles(pack: Pack) -> Iterator[Problem]:
    references = {
        str(place[1]): REFERENCE.findall(template)
        for place, template in _templates(pack)
        if place[0] in ("words", "patterns")
    }
    bases = {name: [kind.based_on] for name, kind in pack.types.items() if kind.based_on}
    for graph in (references, bases):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = error.args[1]
            section = "words" if circle[0] in pack.words else "patterns"
            place = ("types" if graph is bases else section, circle[0])
            yield place, f"it leads back to itself: {', '.join(circle)}."


def _broken_patterns(pack: Pack, packs: Packs, to_compile: Collection[str]) -> Iterator[Problem]:
    written: list[tuple[KeyPath, str, str]] = [
        (("patterns", name), name, f"{{{{{name}}}}}") for name in pack.patterns
    ]
    written += [
        (("fields", name, "pattern"), f"fields.{name}", grouped(field.pattern))
        for name, field in pack.fields.items()
        if field.pattern
    ]
    for place, name, template in written:
        try:
            if name in to_compile:
                packs.compile(name, template)
        except re.error as error:
            yield place, f"this is not a regular expression: {error.msg}."
