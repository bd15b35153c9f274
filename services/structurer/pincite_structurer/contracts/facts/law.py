"""Extracts which law governs a contract, and who hears its disputes."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.choices import is_passed_over
from pincite_structurer.contracts.facts.model import Forum, ForumKind
from pincite_structurer.document.prose import Phrase, Prose

_VERB_REACH = 260  # characters between "governed" and the law that it chooses
_INCORPORATION_REACH = 70  # characters in "organised and existing under the laws of the State of"
_SURE, _LIKELY = 0.95, 0.7


def governing_law(source: Prose) -> Phrase | None:
    if not source.is_english:
        match = source.search("law.chinese", 0, len(source.text))
        return source.phrase(*match.span("place"), _SURE) if match else None
    weaker = None
    for place, is_plain in _chosen_laws(source):
        if is_plain:
            return _named(source, place, _SURE)
        if weaker is None or source.has("law.federal", weaker):
            weaker = place
    return _named(source, weaker, _LIKELY) if weaker else None


def _chosen_laws(source: Prose) -> Iterator[tuple[Span, bool]]:
    """Each place whose law is applied, and whether it is plainly applied to this contract."""
    for word in source.find_all("law.word"):
        place = _place_of(source, Span(*word.span()))
        if place is None or source.before("law.of_incorporation", place, _INCORPORATION_REACH):
            continue
        sentence = source.sentence_at(word.start())
        around = Span(max(place.start - _VERB_REACH, 0), min(place.end + _VERB_REACH, sentence.end))
        lead = source.search("law.governs", around.start, word.start())
        if lead or source.search("law.governs_after", word.end(), around.end):
            is_plain = source.search("law.plain", around.start, around.end)
            yield place, bool(is_plain) and not source.has("law.federal", place)


def _place_of(source: Prose, word: Span) -> Span | None:
    """The place in "the laws of the State of Ohio" or in "Ohio law"."""
    match = (
        source.after("law.place_after", word)
        or source.before("law.place_before", word)
        or source.pattern("law.unlisted_place").match(source.text, word.end)
    )
    if match is None and source.after("law.of_that_place", word):
        match = source.before("law.places", word, _VERB_REACH)
    return Span(*match.span(match.lastgroup or 0)) if match else None


def _named(source: Prose, place: Span, confidence: float) -> Phrase:
    words = " ".join(place.of(source.folded).split())
    for row in source.packs.tables["facts.law.names"]:
        spellings = row["written"]
        if isinstance(spellings, list) and words in spellings:
            return Phrase(place.start, place.end, str(row["place"]), confidence)
    name = " ".join(word if word in ("of", "and") else word.capitalize() for word in words.split())
    return Phrase(place.start, place.end, name, confidence)


def read_forums(source: Prose) -> tuple[Forum, ...]:
    forums: dict[str, Forum] = {}
    for forum in _english_forums(source) if source.is_english else _chinese_forums(source):
        forums.setdefault(forum.name.lower(), forum)
    return tuple(forums.values())


def _chinese_forums(source: Prose) -> Iterator[Forum]:
    for sentence in source.sentences_with("forum.word_zh"):
        if source.has("forum.not_chosen", sentence):
            continue
        for match in source.find_all("forum.chinese", sentence.start, sentence.end):
            kind = ForumKind.COURT if match["name"].endswith("法院") else ForumKind.ARBITRATION
            name = source.phrase(*match.span("name"))
            is_unnamed = source.match("forum.unnamed", name.start, name.end)
            if not (is_unnamed or is_passed_over(source, name.start)):
                yield Forum(name.start, name.end, kind, name.value.replace("_", ""))


def _english_forums(source: Prose) -> Iterator[Forum]:
    for kind, name in ((ForumKind.ARBITRATION, "arbitration"), (ForumKind.COURT, "court")):
        for sentence in source.sentences_with(f"forum.{name}_word_en"):
            match = source.search(f"forum.{name}_en", sentence.start, sentence.end)
            if match and source.has("forum.chosen_en", sentence):
                phrase = source.phrase(*match.span())
                yield Forum(phrase.start, phrase.end, kind, phrase.value)
                break
