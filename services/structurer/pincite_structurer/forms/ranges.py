"""Compares a laboratory result with its reference range."""

import re
from decimal import Decimal
from enum import StrEnum

from pincite.text.folding import fold


class Flag(StrEnum):
    NORMAL = "normal"
    HIGH = "high"
    LOW = "low"
    ABNORMAL = "abnormal"
    """Positive, where the reference is negative."""


_NUMBER = r"-?[0-9]+(?:\.[0-9]+)?"
_BOUND = r"(?P<sign>[<>]=?|[≤≥≦≧]|up ?to)"
_BETWEEN = re.compile(rf"(?P<low>{_NUMBER})(?:--?|[~—～至]{{1,2}}|to)(?P<high>{_NUMBER})")
_BEYOND = re.compile(rf"{_BOUND}(?P<limit>{_NUMBER})")
_RESULT = re.compile(rf"{_BOUND}?(?P<limit>{_NUMBER})")
_NEGATIVE = re.compile(r"阴性|neg|non-?reactive|notdetected|未检出|未见|\(?-\)?$")
_POSITIVE = re.compile(r"弱?阳性|pos|reactive|detected|[1-4]?\+|\(\+")
_BY_SEX = re.compile(r"(男|女|female|male|\b[mf](?=:))性?:?")
_STRICTLY, _ENDLESS = Decimal("1e-9"), Decimal("Infinity")
_MALE = ("男", "male", "m")
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")


def judged(result: str, reference: str, sex: str = "") -> Flag | None:
    """Flags a result by its reference range, or returns None if they cannot be compared."""
    result, reference = _plain(result), _plain(_for_sex(fold(reference), sex))
    if _NEGATIVE.match(reference):
        if _POSITIVE.match(result):
            return Flag.ABNORMAL
        return Flag.NORMAL if _NEGATIVE.match(result) else None
    found = _RESULT.fullmatch(result)
    if not found:
        return None
    bounds = [
        *map(_between, _BETWEEN.finditer(reference)),
        *map(_beyond, _BEYOND.finditer(reference)),
    ]
    if len(bounds) != 1:
        return None
    (low, high), value = bounds[0], Decimal(found["limit"])
    least, most = _beyond(found) if found["sign"] else (value, value)
    # Nothing that is reported as "<0.5" is negative.
    least = max(least, Decimal(0)) if found["sign"] else least
    if low <= least and most <= high:
        return Flag.NORMAL
    return Flag.HIGH if least > high else Flag.LOW if most < low else None


def _between(found: re.Match[str]) -> tuple[Decimal, Decimal]:
    return Decimal(found["low"]), Decimal(found["high"])


def _beyond(found: re.Match[str]) -> tuple[Decimal, Decimal]:
    limit, margin = Decimal(found["limit"]), _STRICTLY if found["sign"] in ("<", ">") else 0
    return (limit + margin, _ENDLESS) if found["sign"][0] in ">≥≧" else (-_ENDLESS, limit - margin)


def _plain(text: str) -> str:
    return _THOUSANDS.sub("", "".join(fold(text).split())).replace(",", ".")


def _for_sex(reference: str, sex: str) -> str:
    """Picks the range for the patient's sex, or keeps them all if that is unknown."""
    _, *parts = _BY_SEX.split(reference)
    ranges = zip(parts[::2], parts[1::2], strict=True)
    own = (text for label, text in ranges if sex and (label in _MALE) == (sex == "male"))
    return next(own, reference)
