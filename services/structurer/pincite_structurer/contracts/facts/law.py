"""Extracts which law governs a contract, and who hears its disputes."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.model import Forum, ForumKind
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Phrase, Prose

_VERB_REACH = 260  # characters between "governed" and the law that it chooses
_INCORPORATION_REACH = 70  # characters in "organised and existing under the laws of the State of"
_OPENING = 2500  # characters within which the parties are described
_SURE, _LIKELY = 0.95, 0.7


def governing_law(prose: Prose) -> Phrase | None:
    if not prose.is_english:
        match = prose.search("law.chinese", 0, len(prose.text))
        return prose.phrase(*match.span("place"), _SURE) if match else None
    weaker = None
    for place, is_plain in _chosen_laws(prose):
        if is_plain:
            return _named(prose, place, _SURE)
        if weaker is None or prose.has("law.federal", weaker):
            weaker = place
    return _named(prose, weaker, _LIKELY) if weaker else None


def is_american(context: ReviewContext, law: Phrase | None) -> bool:
    """Whether a state's law governs or, where none is chosen, the opening names only US places."""
    states = (*context.packs.words("facts.law.us_states"), "united states")
    if law:
        return law.value.lower() in states
    places = context.packs.pattern("facts.law.places").finditer(context.values.folded, 0, _OPENING)
    return {place[0] in states for place in places} == {True}


def _chosen_laws(prose: Prose) -> Iterator[tuple[Span, bool]]:
    """Each place whose law is applied, and whether it is plainly applied to this contract."""
    for word in prose.find_all("law.word"):
        place = _place_of(prose, Span(*word.span()))
        if place is None or prose.before("law.of_incorporation", place, _INCORPORATION_REACH):
            continue
        sentence = prose.sentence_at(word.start())
        around = Span(max(place.start - _VERB_REACH, 0), min(place.end + _VERB_REACH, sentence.end))
        lead = prose.search("law.governs", around.start, word.end())
        if lead or prose.search("law.governs_after", word.end(), around.end):
            is_plain = prose.search("law.plain", around.start, around.end)
            yield place, bool(is_plain) and not prose.has("law.federal", place)


def _place_of(prose: Prose, word: Span) -> Span | None:
    """The place in "the laws of the State of Ohio" or in "Ohio law"."""
    match = (
        prose.after("law.place_after", word)
        or prose.before("law.place_before", word)
        or prose.pattern("law.unlisted_place").match(prose.text, word.end)
    )
    if match is None and prose.after("law.of_that_place", word):
        match = prose.before("law.places", word, _VERB_REACH)
    return Span(*match.span(match.lastgroup or 0)) if match else None


def _named(prose: Prose, place: Span, confidence: float) -> Phrase:
    words = " ".join(place.of(prose.folded).split())
    for row in prose.packs.tables["facts.law.names"]:
        spellings = row["written"]
        if isinstance(spellings, list) and words in spellings:
            return Phrase(place.start, place.end, str(row["place"]), confidence)
    name = " ".join(word if word in ("of", "and") else word.capitalize() for word in words.split())
    return Phrase(place.start, place.end, name, confidence)


def read_forums(prose: Prose) -> tuple[Forum, ...]:
    forums: dict[str, Forum] = {}
    for forum in _english_forums(prose) if prose.is_english else _chinese_forums(prose):
        forums.setdefault(forum.name.lower(), forum)
    return tuple(forums.values())


def _chinese_forums(prose: Prose) -> Iterator[Forum]:
    for sentence in prose.sentences_with("forum.word_zh"):
        if prose.has("forum.not_chosen", sentence):
            continue
        for match in prose.find_all("forum.chinese", sentence.start, sentence.end):
            kind = ForumKind.COURT if match["name"].endswith("法院") else ForumKind.ARBITRATION
            name = prose.phrase(*match.span("name"))
            is_unnamed = prose.match("forum.unnamed", name.start, name.end)
            if not is_unnamed:
                yield Forum(name.start, name.end, kind, name.value.replace("_", ""))


def _english_forums(prose: Prose) -> Iterator[Forum]:
    for kind, name in ((ForumKind.ARBITRATION, "arbitration"), (ForumKind.COURT, "court")):
        for sentence in prose.sentences_with(f"forum.{name}_word_en"):
            match = prose.search(f"forum.{name}_en", sentence.start, sentence.end)
            if match and prose.has("forum.chosen_en", sentence):
                phrase = prose.phrase(*match.span())
                yield Forum(phrase.start, phrase.end, kind, phrase.value)
                break
