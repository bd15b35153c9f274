"""Links a document's mentions to entries, or leaves the choice to a reviewer."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite.v1 import terms_pb2 as pb
from pincite_structurer.clinical.terminology.lexicon import TermMention, lexicon_of
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs import Packs
from pincite_structurer.packs.glossaries import DRUG, GlossaryTerm, dictionaries_of


class TermLink(NamedTuple):
    spelling: str
    mentions: Sequence[TermMention]
    candidates: Sequence[GlossaryTerm]
    meant: GlossaryTerm | None
    """None if it is ambiguous."""
    definition: Span | None = None


def link_terms(context: ReviewContext) -> list[TermLink]:
    """Makes one link for each spelling, since that has one meaning throughout a document."""
    mentions = _mentions(context)
    if not mentions:
        return []
    by_spelling: dict[str, list[TermMention]] = {}
    for mention in mentions:
        by_spelling.setdefault(mention.spelling, []).append(mention)
    builtin = {glossary.name for glossary in context.packs.glossaries if glossary.is_builtin}
    definitions = _definitions(mentions, context)
    links = []
    for spelling, same in by_spelling.items():
        candidates = _candidates(same[0].terms, builtin)
        defined = definitions.get(spelling, {})
        meant = [term for term in candidates if term.name in defined]
        if len(candidates) == 1:
            links.append(TermLink(spelling, same, candidates, candidates[0]))
        elif len(meant) == 1:
            links.append(TermLink(spelling, same, candidates, meant[0], defined[meant[0].name]))
        else:
            links.append(TermLink(spelling, same, candidates, None))
    return links


def _mentions(context: ReviewContext) -> Found[TermMention]:
    packs = context.packs
    dictionaries = dictionaries_of(packs.pack, packs.sources)
    names = {name for name, entry in dictionaries.items() if packs.applies(entry, context.type)}
    if not names:
        return Found()
    found = lexicon_of(packs).find(context.body.text, names)
    return Found(mention for mention in found if not _is_fragment(mention, found, context))


def _is_fragment(mention: TermMention, found: Found[TermMention], context: ReviewContext) -> bool:
    """Whether a mention is only part of a longer Chinese drug name, which no space shows."""
    if mention.terms[0].category != DRUG or mention.spelling.isascii():
        return False
    pattern, text, start = context.packs.pattern, context.simplified, mention.start
    begins_earlier = pattern("terms.name_before").search(text, max(start - 1, 0), start)
    ends_later = pattern("terms.name_after").match(text, mention.end)
    return bool(
        (begins_earlier and not found.at(start - 1)) or (ends_later and not found.at(mention.end))
    )


def _candidates(terms: Sequence[GlossaryTerm], builtin: set[str]) -> list[GlossaryTerm]:
    """The entries to choose from. The operator's win, and then the first dictionary with a name."""
    own = [term for term in terms if term.dictionary not in builtin] or terms
    holder = {term.name: term.dictionary for term in reversed(own)}
    return [term for term in own if holder[term.name] == term.dictionary]


def _definitions(
    mentions: Sequence[TermMention], context: ReviewContext
) -> dict[str, dict[str, Span]]:
    """For each ambiguous spelling, the names that the document sets it beside, and where."""
    found: dict[str, dict[str, Span]] = {}
    for first, second in pairwise(mentions):
        for short, long in ((first, second), (second, first)):
            if len(short.terms) > 1 and short.spelling != long.spelling:
                names = {term.name for term in long.terms} & {term.name for term in short.terms}
                defines = context.packs.pattern("terms.defines")
                if len(names) == 1 and defines.fullmatch(
                    context.values.folded, first.end, second.start
                ):
                    end = second.end + context.values.folded.startswith((")", "]"), second.end)
                    places = found.setdefault(short.spelling, {})
                    places.setdefault(names.pop(), Span(first.start, end))
    return found


def terminology_message(links: Sequence[TermLink], context: ReviewContext) -> pb.Terminology:
    terms = {term.id: term for link in links for term in link.candidates}
    return pb.Terminology(
        links=(_link_message(link, context) for link in links),
        entries=(_entry_message(term, context) for term in terms.values()),
        dictionaries=_dictionaries(terms.values(), context.packs, context.language),
    )


def _link_message(link: TermLink, context: ReviewContext) -> pb.TermLink:
    quote, place = context.body.evidence, link.definition
    return pb.TermLink(
        text=link.spelling,
        entry=link.meant.id if link.meant else "",
        candidates=[term.id for term in link.candidates] if len(link.candidates) > 1 else [],
        evidence=(quote(mention.start, mention.end) for mention in link.mentions),
        definition=quote(place.start, place.end) if place else None,
    )


def _entry_message(term: GlossaryTerm, context: ReviewContext) -> pb.TermEntry:
    label = context.packs.texts.get(f"terms.category.{term.category}")
    category_label = label.of(context.language) if label else term.category
    return pb.TermEntry(id=term.id, category_label=category_label, **term._asdict())


def _dictionaries(
    terms: Iterable[GlossaryTerm], packs: Packs, language: str
) -> list[pb.DictionaryInfo]:
    used = {term.dictionary for term in terms}
    return [
        pb.DictionaryInfo(
            name=name, label=entry.label.of(language) or name, note=entry.note.of(language)
        )
        for name, entry in dictionaries_of(packs.pack, packs.sources).items()
        if name in used
    ]
