"""Checks the role of each party in a sentence, such as payer or payee."""

from enum import Enum, auto

from pincite_inference.verify.alignment import TermAlignment, TermList
from pincite_inference.verify.terms import TermKind

_TAKE_A_RECEIVER = frozenset({"pay", "bear", "refund", "notify"})


class PartyRole(Enum):
    DOER = auto()
    RECEIVER = auto()
    APPROVER = auto()
    BYSTANDER = auto()  # an owner, or the object of a judgement such as 对乙方不利


def plays_another_part(pair: TermAlignment, said: int) -> bool:
    """Whether the quote gives what the claim's party does, receives or approves to another."""
    claim, quote = pair.claim, pair.quote
    party, role = claim.terms[said].key, _role(claim, said)
    if role is PartyRole.DOER:
        votes = [
            party in doers
            for deed, term in enumerate(claim.terms)
            if term.kind is TermKind.WORD and term.sense
            if term.phrase == claim.terms[said].phrase and _doer(claim, deed) == said
            if (doers := _doers(quote, term.sense))
        ]
        return 2 * sum(votes) < len(votes)
    holders = {term.key for index, term in enumerate(quote.terms) if _role(quote, index) is role}
    return role is not PartyRole.BYSTANDER and bool(holders) and not holders & {party, "other"}


def _marker(row: TermList, party: int) -> str | None:
    """The word before a party, past an article."""
    return row.key_at(party - 2 if row.key_at(party - 1) == "the" else party - 1)


def _role(row: TermList, index: int) -> PartyRole | None:
    if row.terms[index].kind is not TermKind.PARTY:
        return None
    before, after = _marker(row, index), row.key_at(index + 1)
    if before == "approved":
        return PartyRole.APPROVER
    is_judged = any(at == index + 1 and term.family == "judgement" for at, term in row.negations)
    if after in ("的", "s") or (before == "toward" and is_judged):
        return PartyRole.BYSTANDER
    if before == "toward" or (before in _TAKE_A_RECEIVER and after != "modal"):
        return PartyRole.RECEIVER
    return PartyRole.DOER


def _doers(row: TermList, sense: str) -> set[str]:
    doers = (_doer(row, deed) for deed in row.meaning(sense))
    return {row.terms[doer].key for doer in doers if doer is not None}


def _doer(row: TermList, deed: int) -> int | None:
    """The party that follows a word with "by", or else the nearest doer before it."""
    if row.key_at(deed + 1) == "by" and row.text[row.terms[deed + 1].span.start].isascii():
        for index in range(deed + 2, min(deed + 4, len(row.terms))):
            if row.terms[index].kind is TermKind.PARTY:
                return index
    return next((i for i in reversed(range(deed)) if _role(row, i) is PartyRole.DOER), None)
