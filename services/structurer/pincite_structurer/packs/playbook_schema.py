"""What a playbook may say. The docstrings here become the published JSON schema's descriptions."""

from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from pincite_structurer.packs.base_schema import NO_TEXT, Name, PackModel, Text, Word


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


T = TypeVar("T")
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, which may be given as its one item."""
Lines = Several[Word]
Names = Several[Name]
Bound = Annotated[Word, BeforeValidator(lambda v: str(v) if isinstance(v, date) else v)]
"""A value as people write it: 30%, 60 days, 100万元, USD 5,000 or 2027-06-30."""

Kind = Literal[
    "sale",
    "service",
    "software",
    "lease",
    "loan",
    "guarantee",
    "employment",
    "personal_service",
    "construction",
    "nda",
    "licence",
    "distribution",
    "cooperation",
    "ancillary",
    "other",
]
Kinds = Several[Kind]
Role = Literal[
    "us",
    "each",
    "both",
    "a",
    "b",
    "payer",
    "payee",
    "customer",
    "supplier",
    "landlord",
    "tenant",
    "lender",
    "borrower",
    "creditor",
    "guarantor",
    "employer",
    "worker",
    "discloser",
    "recipient",
]
Who = Literal["us", "them", "both", "unknown"]
Mood = Literal["must", "may", "must_not", "need_not"]
Law = Literal["any", "chinese", "other"]
Placement = Literal["comment", "value", "words", "phrase", "sentence", "after", "clause"]
Outcome = Literal["standard", "fallback", "off", "missing", "not_understood", "not_applicable"]


class Search(PackModel):
    """What to look for in a contract: a `term`, `field` or `provision`, an `action`, or words."""

    term: Name | None = None
    """A deal term, such as `advance_share`."""
    field: Name | None = None
    """A fact, such as `total_amount`, or one of a record, such as `deposit.share`."""
    provision: Name | None = None
    """A kind of provision."""
    action: Names = ()
    """What somebody does in a sentence's main clause, such as `terminate`. Any one will do."""
    modality: Several[Mood] = ()
    """Whether the action, or what the words say, must, may, must not or need not be done."""
    by: Several[Who] = ()
    """Who does the action, or whom the sentence is about."""
    says: Lines = ()
    """Each line must be there. A line is words and concepts with | between, and one will do."""
    within: Literal["phrase", "sentence", "paragraph", "clause", "title"] = "sentence"
    """How near to the first line of `says` the others must stand."""
    without: Lines = ()
    """Words that put a sentence aside."""
    without_nearby: Lines = ()
    """Words that put a sentence aside from anywhere in its clause."""
    on_condition: Lines = ()
    """With `action`: words that its conditions must have."""
    negated: Literal["yes", "no", "any"] | None = None
    """Whether a "not" stands before the first line. What is forbidden takes `no` by default."""
    min: Bound | None = None
    """The least value. With words, it bounds the sentence's figure of the same kind."""
    max: Bound | None = None
    """The greatest value."""
    one_of: Lines = ()
    """The answers that will do. For a side, write `us`, `them` or `both`."""
    none_of: Lines = ()
    """The answers that will not."""


class Condition(Search):
    """Something that is or is not so of a contract, for `when` and `unless` to name."""

    kinds: Kinds = ()
    """The kinds of contract that it is for. By default, all."""
    except_kinds: Kinds = ()
    price_over: Bound | None = None
    """It is only for a contract whose price is higher, such as `1,000,000 yuan`."""
    when: Lines = ()
    """Each line must hold. A line is conditions, terms, fields, concepts or words, with |."""
    unless: Lines = ()
    """None of these may hold."""


class Fallback(PackModel):
    """What will do if the standard cannot be had. A plain string is the value alone."""

    value: Bound | None = None
    """A looser bound, or another answer."""
    says: Lines = ()
    """Words that show that the contract already gives this fallback."""
    wording: Text = NO_TEXT
    """By default, the position's wording with this value."""
    note: Text = NO_TEXT
    """For the client, such as who must approve it."""

    @model_validator(mode="before")
    @classmethod
    def _value_alone(cls, given: Any) -> Any:
        return given if isinstance(given, dict | cls) else {"value": given}


class PositionExample(PackModel):
    """A text to review. A plain string is the text alone."""

    text: str
    side: str = ""
    """The side that the caller acts for."""
    against: Literal["", "a", "b", "both"] = ""
    """The side that the outcome must be for."""

    @model_validator(mode="before")
    @classmethod
    def _text_alone(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str) else given


class Position(Condition):
    """What a side wants of a contract. An id such as `x.y` is a further case of `x`."""

    title: Text = NO_TEXT
    severity: Literal["info", "low", "medium", "high"] = "medium"
    priority: int = Field(default=5, ge=1, le=9)
    """Among findings of one severity, 1 is raised first."""
    protects: Role | None = None
    """The side that `us` stands for. By default, the playbook's."""
    law: Law = "any"
    """The governing law that it is for."""
    required: bool = False
    """Silence is a fault."""
    forbidden: bool = False
    """Whatever is found is a fault."""
    topic: Lines = ()
    """A sentence with these lines that gives no answer makes it not understood, not missing."""
    quotes: Lines = ()
    """If it is missing, the first sentence with these lines shows where the gap is."""
    fallbacks: tuple[Fallback, ...] = ()
    """Best first."""
    limit: Bound | None = None
    """The value past which, or the answer with which, the side does not sign."""
    yields_to: Names = ()
    """Rules and positions that report the same fault, and come first."""
    problem: Text = NO_TEXT
    """What is wrong, for the finding. It takes the placeholders of `wording`."""
    reason: Text = NO_TEXT
    """Why it matters."""
    statute: Text = NO_TEXT
    """The basis under Chinese law. It is never shown for a contract under another."""
    basis: Text = NO_TEXT
    """The basis under any law, such as the firm's own policy."""
    cure: Text = NO_TEXT
    """What to do about it, in a few words."""
    wording: Text = NO_TEXT
    """The proposed words, with {us}, {them}, {a}, {b}, {standard} and {value}."""
    edit: Placement = "comment"
    """What the wording replaces, or that it follows the sentence or is a new clause."""
    heading: Text = NO_TEXT
    """The title of a new clause."""
    near: Names = ()
    """The kinds of provision that a new clause belongs after, best first."""
    comment: Text = NO_TEXT
    """For the other side, beside the edit."""
    note: Text = NO_TEXT
    """For the client alone."""
    enabled: bool = True
    examples: dict[Outcome, tuple[PositionExample, ...]] = Field(default_factory=dict)
    """Texts, by the outcome that each must have."""


class Playbook(PackModel):
    """Positions for a kind of contract and a side."""

    title: Text = NO_TEXT
    kinds: Kinds = ()
    """The kinds of contract that it is for. By default, all."""
    except_kinds: Kinds = ()
    law: Law = "any"
    """The governing law that it is for."""
    protects: Role = "us"
    """The side that its positions are for, unless they say."""
    automatic: bool = True
    """In a pack: it is used without being named in the request."""
    standalone: bool = False
    """Where it is used, the built-in positions that it does not name are not."""
    conditions: dict[Name, Condition] = Field(default_factory=dict)
    positions: dict[Name, Position] = Field(default_factory=dict)
    """By id. One with the id of an earlier playbook's changes only the keys that it gives."""
