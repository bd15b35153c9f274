"""Words an error, or why a file, a page or a part was not read, for a screen or a report.

Services say so in English, before the reader's language is known, and their words are stored. So
two tables are keyed by the English sentence, in which `{}` stands for a figure or a name.
`causes.plain.json` takes out commands and settings, and `causes.zh.json` then translates. The
console's `ui/causes.js` reads the same tables.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

_SENTENCE_BREAK = re.compile(r"(?<=[.?]) (?=[A-Z`])")


def cause_in(language: str, cause: str) -> str:
    """Leaves out what only an operator can use. A sentence with no translation stays in English."""
    plain = (_replaced(each, table("plain")) for each in _SENTENCE_BREAK.split(cause))
    return _in(language, _SENTENCE_BREAK.split(" ".join(filter(None, dict.fromkeys(plain)))))


def commands_in(language: str, causes: Iterable[str]) -> str:
    """Returns the sentences that `cause_in` would not show as they are, for a terminal."""
    sentences = dict.fromkeys(each for cause in causes for each in _SENTENCE_BREAK.split(cause))
    return _in(language, [each for each in sentences if _replaced(each, table("plain")) != each])


@cache
def table(name: str) -> Mapping[str, str]:
    loaded: dict[str, str] = json.loads((files(__package__) / f"causes.{name}.json").read_bytes())
    return loaded


def _in(language: str, sentences: list[str]) -> str:
    if language != "zh":
        return " ".join(sentences)
    said = (_replaced(each, table("zh")) for each in sentences)
    return "".join(each + " " * each[-1:].isascii() for each in said).rstrip()


def _replaced(sentence: str, replacements: Mapping[str, str]) -> str:
    """A part that stands for `{}` is replaced too, if the table has it whole."""
    if sentence in replacements:
        return replacements[sentence]
    for english, replacement in replacements.items():
        if "{}" in english and (found := _pattern(english).fullmatch(sentence)):
            return replacement.format(*(replacements.get(part, part) for part in found.groups()))
    return sentence


@cache
def _pattern(english: str) -> re.Pattern[str]:
    return re.compile("(.*?)".join(map(re.escape, english.split("{}"))))
