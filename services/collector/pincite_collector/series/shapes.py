"""How a link's URL differs from its page's."""

import re

from pincite_collector.urls import Url

DIGITS = re.compile(r"\d+")
YEAR = re.compile(r"(?<!\d)(1[89]\d\d|2[01]\d\d)(?:[01]\d(?:[0-3]\d)?)?(?!\d)")
_MONTHS = r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
MONTH_NAME = re.compile(rf"\b(?:{_MONTHS})(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b", re.I)
NAMES_CONTENT = re.compile(
    r"(?:uu|gu|article|news|doc|item|post|info|file|content|event)?_?id"
    r"|lang(?:uage)?|locale|hl|slug|title|name|article|doc|no"
)
"""A parameter that picks another thing to read, and not a view of the same things."""
MAY_NAME_CONTENT = re.compile(rf"\w_?id|{NAMES_CONTENT.pattern}")
"""`cid` and `tid` are articles on some sites, and filters on others."""


def masked(text: str) -> str:
    return MONTH_NAME.sub("#", DIGITS.sub("#", text))


def gaps(one: str, other: str) -> list[int]:
    """How far apart the numbers that differ are. Empty if anything else differs."""
    if DIGITS.split(one) != DIGITS.split(other):
        return []
    pairs = zip(DIGITS.findall(one), DIGITS.findall(other), strict=True)
    return [abs(int(ours) - int(theirs)) for ours, theirs in pairs if ours != theirs]


def changed_names(url: Url, page: Url) -> set[str]:
    return {name.lower() for name, _ in set(url.parameters) ^ set(page.parameters)}


def is_below(url: Url, page: Url) -> bool:
    return url.path.startswith(f"{page.path}/")


def section_of(url: Url) -> str:
    return "/".join(url.path.split("/")[:2])
