"""Reads whose place a court or tribunal is said to be in."""

from pincite.statements import Fragment
from pincite.text.lexicon import Word
from pincite.text.spans import Span

_OWNER_REACH = {True: 5, False: 25}  # characters between a party and its place: Chinese, English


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
