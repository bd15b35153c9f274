"""Whether a claim denies what its quote denies, and nothing else."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pincite_inference.verify.alignment import TermAlignment, TermList
from pincite_inference.verify.terms import TextTerm

_SCOPE_ENDS = ("pause", "modal")


@dataclass(frozen=True)
class Denial:
    term: TextTerm
    scope: tuple[int, ...]
    """The words that it denies, as indexes of its row. The first is its target."""
    words: str


def wrong_negations(pair: TermAlignment) -> Iterator[str]:
    quoted = list(_denials(pair.quote))
    echoes: defaultdict[Denial, set[int]] = defaultdict(set)
    for denial in _denials(pair.claim):
        if quoted and not denial.scope and denial.term.span.start == 0:
            continue  # an answer that opens with "No,"
        # A negation of the quote vouches for only one in a phrase, or 不得不 would pass for 不得.
        free = [each for each in quoted if denial.term.phrase not in echoes[each]]
        if source := _source(pair, denial, free):
            echoes[source].add(denial.term.phrase)
        elif not _is_judgement(pair, denial):
            yield denial.words
    for denial in quoted:
        if not echoes[denial] and _is_affirmed(pair, denial):
            yield denial.words


def _denials(row: TermList) -> Iterator[Denial]:
    for start, negation in row.negations:
        scope: list[int] = []
        for index in range(start, len(row.terms)):
            term = row.terms[index]
            if term.family in _SCOPE_ENDS and (scope or term.family == "pause"):
                break
            if term.sense:
                scope.append(index)
                if negation.family != "negation":
                    break
        end = row.terms[scope[0]].span.end + 1 if scope else negation.span.end
        # With no word after it, as in "Buyer may not.", it goes with the one before.
        scope = scope or [index for index in range(start) if row.terms[index].sense][-1:]
        yield Denial(negation, tuple(scope), row.text[negation.span.start : end].strip())


def _source(pair: TermAlignment, denial: Denial, quoted: list[Denial]) -> Denial | None:
    """The negation of the quote that a negation of the claim restates."""
    if not denial.scope:
        return None
    target = denial.scope[0]
    places = pair.sources(target)
    # The one nearest the word, so that each of two negations in a row finds its own.
    covering = (each for each in reversed(quoted) if any(place in each.scope for place in places))
    return next(covering, None)


def _is_judgement(pair: TermAlignment, denial: Denial) -> bool:
    """Detects judgements like 不公平 or 逾期, which are fine unless the quote affirms the word."""
    if not denial.scope:
        return False
    target = pair.claim.terms[denial.scope[0]]
    is_mild = denial.term.family == "judgement" or target.key == "punctual"
    return is_mild and not pair.quote.meaning(target.sense)


def _is_affirmed(pair: TermAlignment, denial: Denial) -> bool:
    """Whether the claim has the word that the quote denies, or a part mostly from its scope."""
    parts: list[list[bool]] = [[]]
    for index, term in enumerate(pair.claim.terms):
        if term.family in _SCOPE_ENDS:
            parts.append([])
        if term.sense and (places := pair.sources(index)):
            if denial.scope and places == [denial.scope[0]]:
                return True
            parts[-1].append(all(place in denial.scope for place in places))
    return any(2 * sum(flags) > len(flags) for flags in parts)
