"""Reads where a dispute ends, and whose place the court or tribunal is said to be in."""

from collections.abc import Mapping

from pincite.statements import Fragment
from pincite.text.lexicon import Word
from pincite.text.spans import Span

_OWNER_REACH = {True: 5, False: 25}  # characters between a party and its place: Chinese, English


def dispute_method(sentence: Fragment, choices: Mapping[str, float]) -> tuple[str, float]:
    """The likeliest of the choices that its words allow, and its probability among them."""
    named = [method for method in ("court", "arbitration") if sentence.has(f"hint.{method}")]
    if not named:
        return "negotiation_only", choices["negotiation_only"]
    if len(named) == 1:
        return named[0], 1.0
    if sentence.has("hint.labour"):
        return "court", 1.0
    if sentence.has("forum.no_agreement"):
        return "arbitration", 1.0
    if _arbitrates_if_agreed(sentence):
        return "court", 1.0
    first, *_, last = sentence.words("hint.court", "hint.arbitration")
    if sentence.is_chinese and sentence.after(first).before(last).has("hint.either_way"):
        return "either", 1.0
    allowed = [*named, "either"]
    best = max(allowed, key=lambda method: choices[method])
    return best, choices[best] / (sum(choices[method] for method in allowed) or 1.0)


def _arbitrates_if_agreed(sentence: Fragment) -> bool:
    """True for 起诉，或按另行达成的协议仲裁, which leaves only the court open."""
    return sentence.is_chinese and any(
        phrase.has("forum.agreed_apart")
        or (phrase.has("forum.later") and phrase.has("forum.agreement") and "另" in phrase.text)
        for phrase in sentence.phrases()
        if phrase.has("hint.arbitration")
    )


def forum_home(sentence: Fragment) -> str:
    """One of "a", "b", "claimant" and "defendant", or "other" for a place that is nobody's."""
    owners: list[tuple[Word, str]] = [
        (word, word.concept.removeprefix("forum_place."))
        for word in sentence.words("forum_place.claimant", "forum_place.defendant")
    ]
    owners += [(party, party.side) for party in sentence.parties if party.side in ("a", "b")]
    for home in sentence.words("forum_place.home"):
        near = [(_gap(word, home, sentence), owner) for word, owner in owners]
        gap, owner = min(near, default=(0, ""))
        if owner and gap <= _OWNER_REACH[sentence.is_chinese]:
            return owner
    return "other"


def _gap(owner: Span, home: Span, sentence: Fragment) -> int:
    """An owner stands before its place, or after it and an "of"."""
    if owner.end <= home.start:
        between = sentence.after(owner).before(home)
        if not between.has("mark.toward"):
            return home.start - owner.end
    elif sentence.after(home).before(owner).text.startswith(("of", "jurisdiction of", "state of")):
        return owner.start - home.end
    return sentence.end - sentence.start + max(_OWNER_REACH.values())
