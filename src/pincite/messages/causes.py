"""Translates why a file, a page or a part was not read.

Readers say so in English, before the report's language is known, and their words are stored. So
`causes.zh.json` is keyed by the English sentence, in which `{}` stands for a figure or a name.
"""

import json
import re
from functools import cache
from importlib.resources import files

_SENTENCE_BREAK = re.compile(r"(?<=[.?]) (?=[A-Z])")


def cause_in(language: str, cause: str) -> str:
    """A sentence that has no translation stays in English."""
    if language != "zh":
        return cause
    return "".join(map(_translated, _SENTENCE_BREAK.split(cause))).rstrip()


@cache
def translations() -> dict[str, str]:
    loaded: dict[str, str] = json.loads((files(__package__) / "causes.zh.json").read_bytes())
    return loaded


def _translated(sentence: str) -> str:
    for english, chinese in translations().items():
        if found := re.fullmatch("(.+?)".join(map(re.escape, english.split("{}"))), sentence):
            return chinese.format(*found.groups())
    return f"{sentence} "
