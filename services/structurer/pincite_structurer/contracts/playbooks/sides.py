"""Works out which side the caller is on, which side has a role, and what to call each."""

import re
from collections import Counter
from collections.abc import Iterator

from pincite.statements.fragments import TaggedText
from pincite.statements.model import opposite
from pincite.text.folding import fold
from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.playbooks.kinds import kinds_of, title_of
from pincite_structurer.rules.results import Result, cannot_tell, passed

_SURE_AGAINST_HABIT = 0.9  # the confidence needed to believe that `b` pays for work
# Who pays in Chinese contracts of these kinds, whose forms all but always name 甲方 alike.
_USUAL_PAYERS = {"employment": "a", "personal_service": "a", "lease": "b"}
_MOST_LOPSIDED = 10  # mentions of one side for each of the other
_FEWEST_DUTIES = 5  # that make an unknown name one of the main parties
_UNDERTAKING = re.compile(
    r"\b(?P<actor>[A-Z][A-Za-z&]+) +(?:shall|will|must|agrees)\b(?! +(?:not +)?(?:be|mean|have)\b)"
)
_NO_NAMES = ("Agreement", "Contract", "Term", "Section", "Party", "Parties", "It")
_PAYER_DOES, _PAYEE_DOES = ("action.pay", "action.accept"), ("action.invoice", "action.deliver")
_LETTERS = {"a": "a", "甲": "a", "甲方": "a", "party a": "a"}
_LETTERS |= {"b": "b", "乙": "b", "乙方": "b", "party b": "b"}
# Each role that a contract may declare, with its counterpart and whether it is the one that pays.
_PAIRS = (
    ("customer", "supplier", True),
    ("landlord", "tenant", False),
    ("lender", "borrower", False),
    ("employer", "worker", True),
    ("creditor", "guarantor", False),
    ("discloser", "recipient", False),
)


def parties_by_side(contract: CheckContext) -> dict[str, Party]:
    return {party.side: party for party in contract.facts.parties if party.side}


def side_named(contract: CheckContext, label: str) -> str:
    """The side, "a" or "b", that a letter, role or name stands for, or ""."""
    words = " ".join(fold(label).split()).removeprefix("the ")
    if not words or words in _LETTERS:
        return _LETTERS.get(words, "")
    if party := contract.party(label.strip()) or contract.party(words):
        return party.side
    concepts = contract.context.packs.lexicon.concepts
    roles = (role for pair in _PAIRS for role in pair[:2] if words in concepts[f"holder.{role}"])
    return next(filter(None, (side_in_role(contract, str(role)) for role in roles)), "")


@memoized
def callers_side(contract: CheckContext) -> str:
    """The side that the request names, or else that of the caller's one company in the contract."""
    options = contract.context.options
    if options.side.strip():
        return side_named(contract, options.side)
    ours = set(map(_bare, options.own_names)) - {""}
    sides = [side for side, party in parties_by_side(contract).items() if _bare(party.name) in ours]
    return sides[0] if len(sides) == 1 else ""


def side_unknown(contract: CheckContext) -> Iterator[Result]:
    """Says so when the side that the caller names is none of the parties."""
    named = contract.context.options.side.strip()
    if side := callers_side(contract):
        yield passed(parties_by_side(contract).get(side))
    elif named:
        names = [" ".join((*party.roles, party.name)) for party in contract.facts.parties]
        yield cannot_tell("unknown", side=named, parties=names)


def side_hurt_by(contract: CheckContext, result: Result) -> str:
    """The side that a check's result is against. It is "both" unless the check names a party."""
    side = side_named(contract, result.burdens or result.favours)
    return (side if result.burdens else opposite(side)) or "both"


@memoized
def side_in_role(contract: CheckContext, role: str) -> str:
    """The side that has a role, or "" if the contract does not show it."""
    if role in ("payer", "payee"):
        payer = _payer(contract)
        return payer if role == "payer" else opposite(payer)
    first, second, does_pay = next(pair for pair in _PAIRS if role in pair)
    side = _by_label(contract, first, second)
    if not side and first == "discloser":
        bound = contract.deal_terms.get("confidentiality")
        side = opposite(str(bound.value)) if bound and bound.value != "both" else ""
    elif not side and first == "customer" and _buys_by_definition(contract):
        side = "a"
    elif not side:
        side = _payer(contract) if does_pay else opposite(_payer(contract))
    return side if role == first else opposite(side)


@memoized
def lost_side(contract: CheckContext) -> str:
    """The side of an English contract that goes by a label which was not recognised, or ""."""
    if contract.context.body.language == "zh":
        return ""
    words = contract.statements.fragment(0, len(contract.context.text)).parties
    named = Counter(word.side for word in words)
    rarer, commoner = sorted("ab", key=named.__getitem__)
    if named[commoner] > _MOST_LOPSIDED * (named[rarer] + 1):
        return rarer
    sides = {word.end: word.side for word in words}
    actors = Counter(
        sides.get(found.end("actor")) or found["actor"]
        for found in _UNDERTAKING.finditer(contract.context.text)
    )
    strangers = (n for actor, n in actors.items() if actor[0].isupper() and actor not in _NO_NAMES)
    rarer = min("ab", key=actors.__getitem__)
    is_outdone = max(strangers, default=0) >= max(_FEWEST_DUTIES, 2 * actors[rarer])
    return rarer if is_outdone else ""


def label_of(contract: CheckContext, side: str, language: str) -> str:
    """What the contract calls a side, or the usual words in `language` if it has no label."""
    if party := parties_by_side(contract).get(side):
        labels = (*party.roles, *party.short_names)
        if labels:
            return max(labels, key=lambda label: _use_of(contract, label))
        if party.name:
            return party.name
    return _undeclared_label(contract, side) or contract.context.packs.say(
        f"playbooks.side.{side}", language
    )


def side_messages(contract: CheckContext) -> list[pb.Side]:
    """The two sides, where the contract has them."""
    language = contract.context.language
    return [
        pb.Side(side=side, label=label_of(contract, side, language), name=party.name)
        for side, party in sorted(parties_by_side(contract).items())
    ]


def _payer(contract: CheckContext) -> str:
    for first, second, does_pay in _PAIRS[:4]:
        if side := _by_label(contract, first, second):
            return side if does_pay else opposite(side)
    term = contract.deal_terms.get("payer")
    # In English the side that orders is `a` by definition, and in Chinese 甲方 mostly orders work.
    is_work = not {"service", "construction"}.isdisjoint(kinds_of(contract))
    if term and term.value != "both":
        is_doubtful = is_work and term.value == "b" and term.confidence < _SURE_AGAINST_HABIT
        return _by_conduct(contract) if is_doubtful else str(term.value)
    sided = parties_by_side(contract).values()
    if not all(party.is_side_sure for party in sided):
        return ""
    is_english = contract.context.body.language != "zh" and bool(sided)
    if contract.context.body.language == "zh":
        usual = (_USUAL_PAYERS[kind] for kind in kinds_of(contract) if kind in _USUAL_PAYERS)
        return _by_conduct(contract) or ("a" if is_work else next(usual, ""))
    return "a" if is_work or (is_english and "lease" not in kinds_of(contract)) else ""


@memoized
def _by_conduct(contract: CheckContext) -> str:
    """The side that pays, by who clearly pays and inspects, and who delivers and invoices."""
    votes: Counter[str] = Counter()
    for sentence in contract.statements.sentences_with(*_PAYER_DOES, *_PAYEE_DOES):
        if sentence.has("commerce.agreed_sum", "commerce.deposit", "action.compensate"):
            continue
        for statement in sentence.main(*_PAYER_DOES, *_PAYEE_DOES):
            is_payer = statement.action.concept in _PAYER_DOES
            votes[statement.side if is_payer else opposite(statement.side)] += 1
    leader = max("ab", key=votes.__getitem__)
    return leader if votes[leader] >= 2 * max(votes[opposite(leader)], 1) else ""


@memoized
def _buys_by_definition(contract: CheckContext) -> bool:
    """Whether `a` is the English party that buys, though the other may pay it something too."""
    text = contract.statements
    if contract.context.body.language == "zh" or _is_lettered(text):
        return False
    payer = contract.deal_terms.get("payer")
    is_trade = not {"sale", "distribution", "licence"}.isdisjoint(kinds_of(contract))
    if payer and payer.value == "b" and not is_trade and _by_conduct(contract) != "a":
        return False  # work is done for the one that pays, whichever a model took for `a`
    if sided := parties_by_side(contract).values():
        return all(party.is_side_sure for party in sided)
    return bool(text.tags.of("party.a") and text.tags.of("party.b")) and "sale" in kinds_of(
        contract
    )


def _is_lettered(text: TaggedText) -> bool:
    return any(word.of(text.folded) in _LETTERS for word in text.tags.of("party.a"))


def _by_label(contract: CheckContext, first: str, second: str) -> str:
    """The side with the first of two roles, by the label of either party."""
    if first == "customer" and title_of(contract).has("action.subcontract"):
        return "a"  # it is called the contractor, and yet it orders
    return _declared(contract, first) or opposite(_declared(contract, second))


def _declared(contract: CheckContext, role: str) -> str:
    words = contract.context.packs.lexicon.concepts[f"holder.{role}"]
    sides = [
        side
        for side, party in parties_by_side(contract).items()
        if any(fold(label) in words for label in (*party.roles, *party.short_names))
    ]
    return sides[0] if len(sides) == 1 else ""


@memoized
def _use_of(contract: CheckContext, label: str) -> tuple[int, bool]:
    """How often the contract uses a label. In a tie, 甲方 and 乙方 win."""
    return contract.statements.folded.count(fold(label)), fold(label) in _LETTERS


@memoized
def _undeclared_label(contract: CheckContext, side: str) -> str:
    """The commonest word for a side that the contract uses without introducing it."""
    words = contract.statements.fragment(0, len(contract.context.text)).parties
    is_one = side in ("a", "b")
    used = Counter(word.of(contract.context.text) for word in words if is_one and word.side == side)
    return used.most_common(1)[0][0] if used else ""


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
