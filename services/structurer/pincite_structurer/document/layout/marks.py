"""Patterns for the numbers, bullets, labels and stops that start or end a line."""

import re

from pincite.text.scripts import HAN

# Han characters and the full-width punctuation that goes with them.
WIDE = re.compile(r"[\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")

CURRENCY_SIGNS = frozenset("$€£¥￥")

_NUMERAL = "[一二三四五六七八九十百千零〇两]{1,7}"
_BULLET = r"[•·●○◦■□▪◆◇►▶➢✓√★☆※\ue000-\uf8ff]|[-–—*o](?=\s|$)"
BULLET = re.compile(_BULLET)
# The number or bullet that opens a clause or an item of a list.
MARKER = re.compile(
    rf"""
      第\s*(?:{_NUMERAL}|\d{{1,4}})\s*(?:部分|[章节条款编])
    | {_NUMERAL}\s?[、．.]
    | [（(]\s?(?:{_NUMERAL}|\d{{1,3}}|[A-Za-z]{{1,2}}|[ivxlIVXL]{{1,6}})\s?[）)]
    | [A-Z]?\d{{1,3}}(?:[.．]\d{{1,3}}){{1,5}}[.．、]?(?![\d%％,])
    | \d{{1,3}}\s?(?:[、）)]|[.．](?!\d))
    | (?:[A-Za-z]|[ivxIVX]{{1,5}})[.)](?=\s|$)
    | (?:Section|SECTION|Article|ARTICLE)\s(?:\d{{1,3}}(?:\.\d{{1,3}})*|[IVXL]{{1,6}})\b\.?
    | [①-⒛㈠-㈩]
    | {_BULLET}
    """,
    re.VERBOSE,
)
# A few words and a colon, as in "开户银行：" or "Attention:".
LABEL = re.compile(
    rf"""
      [{HAN}][{HAN}\s、/A-Z]{{0,15}}(?:[（(][^（()）]{{1,20}}[）)]\s?){{0,2}}[:：]
    | [A-Z][A-Za-z.'/-]{{0,20}}(?:\s[A-Za-z.'/#]{{1,20}}){{0,2}}\s?[:：](?!//)
    """,
    re.VERBOSE,
)
# A dotted line that leads the eye to a page number or a value: four dots, or two ellipses. It
# starts with a class of characters, which `re` can skip to.
LEADER = re.compile(r"[.·․．…](?:(?<=…)…+|(?<!…)\s?(?:[.·․．]\s?){3,})")

_SENTENCE_END = re.compile(r"""(?:[。！？；：.!?;:]["'”’）)\]]{0,2}|;\s(?:and|or|and/or))$""")
_SENTENCE_END_LENGTH = 8


def ends_sentence(text: str) -> bool:
    """Whether the text stops at a full stop, a colon or a semicolon."""
    if text[-1:].isalnum() and not text.endswith(("and", "or")):  # as most lines do
        return False
    return _SENTENCE_END.search(text[-_SENTENCE_END_LENGTH:]) is not None


def has_open_bracket(text: str) -> bool:
    return sum(map(text.count, "（(《“")) > sum(map(text.count, "）)》”"))
