"""Resolves mentions of parties: 甲方, 买方 and a legal name may all be one party."""

import re
from collections.abc import Iterable, Iterator

from pincite.text.folding import fold
from pincite.text.lexicon import Lexicon
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite_inference.verify.lexicon import named, party_patterns

_NAMING_FIELDS = ("parties", "party_a", "party_b")
_ALIAS_ATTRIBUTES = ("role", "short_name")


class PartyNames:
    def __init__(self, fields: Iterable[Field], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._names: dict[str, str] = {}
        for field in fields:
            if field.name in _NAMING_FIELDS and (name := fold(field.value)):
                declared = ", ".join(field.attributes.get(key, "") for key in _ALIAS_ATTRIBUTES)
                for alias in filter(None, [name, *fold(declared).split(", ")]):
                    # Two parties may share a role, and then it names neither.
                    self._names[alias] = name if self._names.get(alias, name) == name else alias
        aliases = sorted(self._names, key=len, reverse=True)
        known = f"(?<![a-z])(?:{'|'.join(map(re.escape, aliases))})(?![a-z])" if aliases else "(?!)"
        self._pattern = named({"known": known} | party_patterns(lexicon))

    def mentions(self, folded: str) -> Iterator[tuple[Span, str]]:
        """Each mention, with a key that all mentions of its party share."""
        for found in self._pattern.finditer(folded):
            is_name = found.lastgroup in ("known", "role")
            key = self._names.get(found[0], found[0]) if is_name else str(found.lastgroup)
            yield Span(*found.span()), key
