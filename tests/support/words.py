"""Finds words that were meant for a program or an operator in what a person reads."""

import re

ENGLISH = re.compile(r"[A-Za-z][a-z]+ [a-z]{2,}\b")
_SLIPS = re.compile(
    r"""(?ax)
    \b[A-Za-z]+(?:_[A-Za-z0-9]+)+\b     # an id, an enum or a setting
    | [a-z]\(e?s\)
    | `[^`]+` | (?<![\w-])--[a-z]+
    | \{\w*\} | \bundefined\b | \bNaN\b | \[object
    """
)


def slips_in(text, names=()):
    """`names` are the user's own, such as those of files."""
    for name in names:
        text = text.replace(name, "")
    return _SLIPS.findall(text)
