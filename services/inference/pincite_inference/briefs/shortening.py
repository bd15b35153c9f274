"""Shortens a clause that is too long for one call."""

import re
from collections.abc import Sequence

from pincite.text.folding import fold
from pincite.text.sentences import sentences
from pincite.text.spans import Span
from pincite_inference.verify.parties import PartyNames
from pincite_inference.verify.terms import TermKind, read_terms

_CONDITION = re.compile(
    r"[如若倘除但须]|前提|条件|情形|的，|时，"
    r"|\b(?:if|unless|except|provided|subject to|in the event|when|where|upon|until|only)"
)
_WEIGHTY = {TermKind.VALUE, TermKind.PARTY, TermKind.NEGATION, TermKind.QUALIFIER}


def essential_sentences(
    text: str, span: Span, parties: PartyNames, terms: Sequence[str]
) -> list[Span]:
    """The sentences with a number, party, condition or negation, or one of the topic's terms."""

    def is_essential(words: str) -> bool:
        folded = fold(words)
        return (
            bool(_CONDITION.search(folded))
            or any(fold(term) in folded for term in terms)
            or any(term.kind in _WEIGHTY for term in read_terms(words, parties))
        )

    return [sentence for sentence in sentences(text, span) if is_essential(sentence.of(text))]
