"""Reads what people write about deal terms: a filter's conditions, and an answer in words."""

import re
from dataclasses import dataclass

from pincite.errors import PinciteError, Reason
from pincite.text.folding import fold
from pincite.v1.review_pb2 import AnswerChoice, DealTermChoice

MOST_CONDITIONS = 20
LONGEST_CONDITION = 200  # characters

_AS_ASCII = str.maketrans({"＞": ">", "＜": "<", "＝": "=", "≥": ">=", "≤": "<="})
_CONDITION = re.compile(r"([^<>=]+)(?:([<>]=?|=)([^<>=]+))?")


@dataclass(frozen=True)
class TermCondition:
    name: str
    sign: str = ""
    """One of =, >, >=, < and <=. Empty if any answer will do."""
    value: str = ""

    def __str__(self) -> str:
        return f"{self.name}{self.sign}{self.value}"


def conditions_of(texts: list[str]) -> list[TermCondition]:
    """Splits a filter's conditions, such as "payment_period>60 days"."""
    if len(texts) > MOST_CONDITIONS or any(len(text) > LONGEST_CONDITION for text in texts):
        limits = f"{MOST_CONDITIONS} conditions of {LONGEST_CONDITION} characters"
        raise PinciteError(Reason.INVALID_REQUEST, f"A filter takes {limits} on deal terms.")
    return list(map(_condition, texts))


def answer_named(text: str, term: DealTermChoice) -> AnswerChoice | None:
    """Finds the answer with this value or these words."""
    wanted = fold(text).strip()
    return next((each for each in term.answers if wanted in (each.value, fold(each.label))), None)


def _condition(text: str) -> TermCondition:
    if not (parts := _CONDITION.fullmatch(text.translate(_AS_ASCII).strip())):
        forms = "auto_renewal, dispute_method=court or payment_period>60 days"
        raise PinciteError(Reason.INVALID_REQUEST, f"Write a deal term as {forms}, not {text!r}.")
    return TermCondition(parts[1].strip(), parts[2] or "", (parts[3] or "").strip())
