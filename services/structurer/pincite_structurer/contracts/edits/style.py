"""Puts proposed words into the contract's own script, with its own name for itself."""

import re
from collections import Counter

from pincite.text.folding import traditional
from pincite_structurer.contracts.checks.context import CheckContext, memoized

_OWN_NAME = {
    "zh": re.compile("本(?:合同|协议|合约)"),
    "en": re.compile(r"(?<=\b[Tt]his )(?:Agreement|Contract|Lease|Deed|agreement|contract)\b"),
}
_TRADITIONAL_SHARE = 0.05  # of its characters; about a third differ in a Traditional text


def in_own_style(contract: CheckContext, words: str) -> str:
    language = contract.context.body.language
    if name := _own_name(contract):
        words = _OWN_NAME[language].sub(name, words)
    return traditional(words) if _is_traditional(contract) else words


@memoized
def _own_name(contract: CheckContext) -> str:
    pattern = _OWN_NAME.get(contract.context.body.language)
    names = Counter(pattern.findall(contract.context.simplified) if pattern else ())
    return str(names.most_common(1)[0][0]) if names else ""


@memoized
def _is_traditional(contract: CheckContext) -> bool:
    text, simple = contract.context.text, contract.context.simplified
    changed = 0 if text == simple else sum(map(str.__ne__, text, simple))
    return changed > _TRADITIONAL_SHARE * len(text)
