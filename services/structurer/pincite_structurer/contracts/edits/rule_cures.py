"""Turns a rule's `edits` and `comment` into proposals, filled in with what its check found."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pincite.statements.model import opposite
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.edits.model import NoEditError
from pincite_structurer.contracts.playbooks.phrasing import label_in
from pincite_structurer.contracts.playbooks.sides import callers_side, side_in_role
from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.ruleset import fill
from pincite_structurer.packs.schema import RuleEdit
from pincite_structurer.rules.findings import Circumstances, Raised, findings_of
from pincite_structurer.rules.results import Proposal, Result, Wording

_SENTENCE_START = re.compile(r"(?:^|(?<=\. ))the ")


def rule_proposals(contract: CheckContext, raised: Raised) -> Iterator[tuple[Proposal, Result]]:
    """A proposal for each place at fault.

    A result's `value` is the words at fault. It may name the rule's edits in `cures`, and give one
    of them its own words under that edit's name.
    """
    rule, against = contract.context.packs.rules[raised.finding.rule], raised.finding.against
    for result in raised.results:
        names = result.values.get("cures", (result.message,))
        for name in names if isinstance(names, tuple) else ():
            cure = rule.edits.get(name)
            if cure is None or _may_hurt(contract, cure, result, against):
                raise NoEditError
            proposal = _proposal(contract, cure, result, against)
            own = result.values.get(name)
            yield replace(proposal, value=own) if isinstance(own, Span) else proposal, result


def rule_comment(contract: CheckContext, raised: Raised) -> str:
    """What to say to the other side, in the contract's language."""
    context, finding = contract.context, raised.finding
    language, message = context.body.language, finding.message
    comment = context.packs.rules[finding.rule].comment.of(language)
    if "{message}" in comment and language != context.language:
        deal = Circumstances(None, True, "", lambda _: finding.against)
        again = findings_of(replace(context, language=language), finding.rule, raised.results, deal)
        message = next(again).finding.message
    return fill(comment, {"message": message})


def _may_hurt(contract: CheckContext, cure: RuleEdit, result: Result, against: str) -> bool:
    """Whether the caller may be the one who loses by it."""
    side = callers_side(contract)
    if not side or cure.protects == "both":
        return False
    if cure.protects:
        return side_in_role(contract, cure.protects) != side
    # The check could not tell whom it hurts, though the words do not treat the sides alike.
    sentence = _sentence(result)
    named = contract.statements.fragment(sentence.start, sentence.end).parties if sentence else []
    sides = {word.side for word in named}
    return against == "both" and len(sides & {"a", "b"}) > 0 and "both" not in sides


def _proposal(contract: CheckContext, cure: RuleEdit, result: Result, against: str) -> Proposal:
    context, language = contract.context, contract.context.body.language
    values: dict[str, object] = {
        key: " ".join(value.of(context.text).split()) if isinstance(value, Span) else value
        for key, value in result.values.items()
    }
    if against != "both":
        values["us"] = label_in(contract, language, against)
        values["them"] = label_in(contract, language, opposite(against))
    if cure.role and (holder := side_in_role(contract, cure.role)):
        values["holder"] = label_in(contract, language, holder)
    if contract.facts.price.total or context.packs.pattern("checks.edits.has_price").search(
        context.values.folded
    ):
        values["price"] = context.packs.say("edits.price", language)

    def say(text: Text) -> str:
        return _SENTENCE_START.sub("The ", fill(text.of(language), values))

    found = result.values.get("value")
    return Proposal(
        edit=cure.edit,
        wording=say(cure.wording),
        standard=fill(cure.standard, values),
        value=found if isinstance(found, Span) else None,
        sentence=_sentence(result),
        heading=say(cure.heading),
        near=cure.near,
    )


def _sentence(result: Result) -> Span | None:
    """The quoted sentence that holds the words at fault, or else the first."""
    found = result.values.get("value")
    quoted = [each for each in result.used if isinstance(each, Wording)]
    holding = (each for each in quoted if isinstance(found, Span) and each.covers(found))
    return next(holding, None) or next(iter(quoted), None)
