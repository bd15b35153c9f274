"""Fills a position's texts in with a contract's own labels and values."""

import re
from functools import partial

from pincite.statements.model import opposite
from pincite.text.folding import fold
from pincite.text.scripts import HAN_CHARACTER
from pincite.values import Date, Money, Period, Rate, format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.playbooks.conditions import excess
from pincite_structurer.contracts.playbooks.model import Assessment, Match
from pincite_structurer.contracts.playbooks.sides import label_of
from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.quantities import Figure, figure_in
from pincite_structurer.packs.ruleset import fill

_OWN_NAME = re.compile("本合同|本协议|this agreement|this contract")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.\n] )|(?<=\n))(?:the|each|either|one) ")


def phrase(
    contract: CheckContext, end: Assessment, text: Text, language: str, standard: str | None = None
) -> str:
    """One of a position's texts in a language. `standard` replaces the position's own."""
    template = text.of(language)
    if "{" not in template:
        return template
    label = partial(label_in, contract, language)
    match = end.matches[0] if end.matches else Match()
    values = {
        "us": label(end.side),
        "them": label("other" if end.side == "both" else opposite(end.side)),
        "a": label("a"),
        "b": label("b"),
        "standard": shown(contract, end, standard or standard_of(contract, end), language),
        "value": _value(contract, end, match, language),
        "words": " ".join(match.span.of(contract.context.text).split()) if match.span else "",
    }
    return _SENTENCE_START.sub(lambda word: word[0].capitalize(), fill(template, values))


def has_wording(
    contract: CheckContext, end: Assessment, folded: str, wording: Text, standard: str | None
) -> bool:
    """Whether some words hold a position's wording, whatever the contract calls itself."""
    filled = fold(phrase(contract, end, wording, contract.context.body.language, standard))
    pieces = [piece.strip(" ，,.。;") for piece in _OWN_NAME.split(filled)]
    return any(pieces) and all(piece in folded for piece in pieces)


def standard_of(contract: CheckContext, end: Assessment) -> str:
    """The bound that the contract misses, or else the first answer that will do."""
    position = end.entry.position
    if position.min and position.max and end.matches:
        is_low = (excess(contract, end.matches[0], position.min) or 0) < 0
        return position.min if is_low else position.max
    return position.max or position.min or next(iter(position.one_of), "")


def shown(contract: CheckContext, end: Assessment, value: str, language: str) -> str:
    """A bound or an answer in words of a language."""
    position = end.entry.position
    sides = {"us": end.side, "them": opposite(end.side), "a": "a", "b": "b"}
    if value in sides:
        return label_in(contract, language, sides[value])
    term = contract.context.packs.pack.deal_terms.get(position.term or "")
    if term and value in term.choices:
        return term.choices[value].of(language)
    is_in_language = bool(HAN_CHARACTER.search(value)) == (language == "zh")
    figure = None if is_in_language else figure_in(value)
    return _in_words(contract, figure, language) if figure else value


def _value(contract: CheckContext, end: Assessment, match: Match, language: str) -> str:
    span, context = match.span, contract.context
    is_quoted = span and span.start < span.end and not context.is_corrected(span)
    if match.quantity and match.quantity.kind == "amount" and span and is_quoted:
        return " ".join(span.of(context.text).split())
    return shown(contract, end, match.answer, language)


def _in_words(contract: CheckContext, figure: Figure, language: str) -> str:
    say = contract.context.packs.say
    match figure:
        case Period():
            count, unit = f"{figure.count.normalize():f}", figure.unit.name.lower()
            return (
                say(f"playbooks.period.{unit}", language, count=count)
                if language == "zh"
                else str(figure)
            )
        case Rate() if figure.per and language == "zh":
            unit = figure.per.name.lower()
            return say(f"playbooks.per.{unit}", language, share=format_share(figure.value))
        case Money():
            amount = f"{figure.value.normalize():,f}"
            is_yuan = figure.currency == "CNY"
            return (
                say("playbooks.yuan", language, amount=amount)
                if is_yuan
                else f"{figure.currency} {amount}"
            )
        case Date() | Rate():
            return str(figure)
        case _:
            return f"{figure.value.normalize():f}"


@memoized
def label_in(contract: CheckContext, language: str, side: str) -> str:
    """A side's label, with the article that an English contract gives it."""
    label = label_of(contract, side, language)
    if language == "zh" or side not in ("a", "b"):
        return label
    # Roles take an article or do without one together, and a name never has one.
    text, roles = contract.statements.folded, contract.context.packs.lexicon.concepts
    usual = {*roles["party.a"], *roles["party.b"], *roles["party.role"]}
    labels = [label_of(contract, each, language).lower() for each in "ab"]
    alike = (
        [each for each in labels if each in usual] if label.lower() in usual else [label.lower()]
    )
    has_article = 2 * sum(text.count(f"the {e}") for e in alike) > sum(map(text.count, alike))
    return f"the {label}" if has_article else label
