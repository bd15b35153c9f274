"""Finds the terms that a text defines, and what each means."""

import re
from collections.abc import Iterable

from pincite.statements.fragments import Fragment

_TERM = re.compile(
    r'["「【]([^"「」【】]{2,40})["」】][^"「」]{0,3}$'
    r"|(?:^|[\s、).])([\u4e00-\u9fff]{2,12})[:，]?$"
)


def definitions_in(sentences: Iterable[Fragment]) -> dict[str, Fragment]:
    """Reads `"Cause" means ...` and 重大违约是指…. The first definition of a term counts."""
    found: dict[str, Fragment] = {}
    for sentence in sentences:
        verb = sentence.word("definition.means")
        term = verb and _TERM.search(sentence.before(verb).text)
        if verb and term and (meaning := sentence.after(verb)):
            found.setdefault((term[1] or term[2]).strip(), meaning)
    return found
