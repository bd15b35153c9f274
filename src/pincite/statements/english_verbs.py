"""Tells how an English action word is used, from the words just before it."""

import re
from enum import Enum, auto

from pincite.statements.fragments import Fragment, PartyWord
from pincite.text.lexicon import Word

_TOKEN = re.compile(r"[a-z']+|[,;:)\]]")
_LOOK_BACK = 48  # characters that hold the words between an auxiliary and its verb
_ADVERBS = frozenset(
    [
        "not",
        "never",
        "hereby",
        "also",
        "further",
        "then",
        "first",
        "either",
        "forthwith",
        "forever",
        "only",
        "so",
        "at",
        "all",
    ]
)
_BE = frozenset(
    [
        "be",
        "been",
        "being",
        "become",
        "remain",
        "deemed",
        "is",
        "are",
        "was",
        "were",
        "remains",
        "becomes",
    ]
)
_FINITE = frozenset(
    [
        "is",
        "are",
        "was",
        "were",
        "remains",
        "becomes",
        "has",
        "have",
        "had",
        "does",
        "do",
        "it",
        "they",
        "you",
        "we",
    ]
)
_LINKS = frozenset(("", ",", ";", ":", ")", "]", "and", "or", "nor", "otherwise"))
_PREPOSITIONS = ("at", "in", "on", "upon", "by", "with", "without", "for", "within", "from")
_ASIDE_ENDS = (
    *("time", "times", "discretion", "option", "election", "notice", "cause", "reason", "writing"),
    *("request", "demand", "days", "months", "cost", "expense", "convenience", "delay", "thereof"),
)
_RELATIVES = frozenset(("which", "that", "who", "as"))
_PARTICIPLE_ENDS = ("ed", "paid", "borne", "withheld")
_ADJECTIVE_ENDS = ("nable", "yable", "rable", "wable", "dable", "cable", "llable")


class Use(Enum):
    GOVERNED = auto()
    """By the modal before it, if there is one."""
    FINITE = auto()
    """It has a subject of its own: "Buyer waives", "is liable"."""
    PAST = auto()
    """Finite and active, though it looks passive: "Buyer has paid"."""
    DEMANDED = auto()
    """ "may require Seller to refund"."""
    MENTION = auto()


def is_passive_form(verb: str) -> bool:
    return verb.endswith((*_PARTICIPLE_ENDS, *_ADJECTIVE_ENDS)) or verb.startswith(
        ("subject to", "brought ", "determined ")
    )


def use_of(clause: Fragment, action: Word, modal: Word | None) -> Use:
    folded = clause.source.folded
    verb = action.of(folded)
    found = _TOKEN.finditer(folded, max(clause.start, action.start - _LOOK_BACK), action.start)
    tokens = [t for t in found if t[0] not in _ADVERBS and not _is_adverb(t[0])]
    last, second = ([t[0] for t in reversed(tokens[-2:])] + ["", ""])[:2]
    mark = clause.source.grammar.at(tokens[-1].start()) if tokens else None
    is_participle = verb.endswith(_PARTICIPLE_ENDS)
    if second in _RELATIVES and (last in _FINITE or last in _BE):
        return Use.MENTION
    if mark and mark.concept.startswith("modal."):
        return Use.GOVERNED
    if last in _FINITE:
        is_governed = modal and tokens[-1].start() - modal.end <= len(" not ")
        return Use.GOVERNED if is_governed else Use.PAST if last[0] == "h" else Use.FINITE
    if last == "to":
        asked = clause.source.grammar.at(tokens[-2].start()) if second else None
        is_demand = isinstance(asked, PartyWord) and (
            clause.before(action).has("mark.demand")
            or " open to " in clause.before(asked).text + " "
        )
        return Use.DEMANDED if is_demand else Use.GOVERNED
    if isinstance(mark, PartyWord) and not last.endswith("'s"):
        is_inverted = modal and 0 <= mark.start - modal.end <= len(" the ")
        return Use.GOVERNED if is_inverted else Use.PAST if is_participle else Use.FINITE
    if (
        last in _BE
        or " " in verb
        or verb.endswith(("liable", "responsible", "accountable", *_ADJECTIVE_ENDS))
    ):
        return Use.GOVERNED
    if verb.endswith("ing"):
        return Use.GOVERNED if last in ("for", "from") else Use.MENTION
    if folded.startswith(" of ", action.end):
        return Use.MENTION
    if last not in _LINKS:
        is_after_aside = (
            modal and not is_participle and _is_aside(clause.after(modal).before(action))
        )
        return Use.GOVERNED if is_after_aside else Use.MENTION
    if is_participle:  # one of a list: "may be amended or modified"
        is_listed = not _BE.isdisjoint(clause.before(action).text.split())
        return Use.GOVERNED if is_listed or not last else Use.MENTION
    return Use.FINITE if verb.endswith("s") and not verb.endswith("ss") else Use.GOVERNED


def _is_aside(between: Fragment) -> bool:
    """Whether words between a modal and a verb only say how or when: "may at any time cancel"."""
    words = between.text.split()
    return bool(words) and words[0] in _PREPOSITIONS and words[-1] in _ASIDE_ENDS


def _is_adverb(token: str) -> bool:
    return token.endswith("ly") and not token.endswith(("pply", "mply"))
