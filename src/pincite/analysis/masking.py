"""Masks personal identifiers, and replaces control characters."""

import re
from collections.abc import Callable

from pincite.analysis.remarks import fields_of
from pincite.v1.analysis_pb2 import Analysis

# Control characters, those that reorder text, and those that XML cannot hold.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
# A resident's number is masked even where no field names it, as in a guarantor's clause.
_RESIDENT_ID = r"(?<!\d)[1-9]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx](?!\d)"
_MOBILE = r"(?:(?<=\+86)|(?<!\d)(?<!\d\.))1[3-9]\d[- ]?\d{4}[- ]?\d{4}"
# UnionPay's cards, which is what a person's account in China is, start with 62.
_BANK_CARD = r"(?<!\d)62\d\d(?:[- ]?\d{4}){3}(?:[- ]?\d{1,3})?"
_PERSONAL = rf"(?<![A-Za-z¥￥$])(?:{_MOBILE}|{_BANK_CARD})(?![\dA-Za-z]|\.\d| ?[万亿]?元)"
_SHOWN_SHARE = 5
"""One character in this many stays visible at each end, so that a reader can tell values apart."""


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def secrets_of(analysis: Analysis) -> set[str]:
    """The values that identify a person."""
    secrets: set[str] = set()
    fields = (*fields_of(analysis), *analysis.deal_terms, *analysis.rejected.deal_terms)
    for field in (field for field in fields if field.sensitive):
        secrets.update((field.value, field.decision.original))
        # The document may spell it otherwise: a date of birth, or a number in full-width digits.
        secrets.update(e.quote for e in field.evidence if field.value not in e.quote)
    return set(filter(str.strip, secrets))


def masker(analysis: Analysis) -> Callable[[str], str]:
    """A function that makes any text from this analysis fit for a report."""
    longest_first = sorted(secrets_of(analysis), key=len, reverse=True)
    spelt = (r"\s*".join(map(re.escape, "".join(secret.split()))) for secret in longest_first)
    pattern = re.compile("|".join([_RESIDENT_ID, _PERSONAL, *spelt]))
    return lambda text: printable(pattern.sub(_masked, text))


def _masked(match: re.Match[str]) -> str:
    secret = match[0]
    shown = len(secret) // _SHOWN_SHARE
    return secret[:shown] + "*" * (len(secret) - 2 * shown) + secret[len(secret) - shown :]
