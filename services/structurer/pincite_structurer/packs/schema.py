"""What a pack may say. The docstrings here become the published JSON schema's descriptions."""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from pincite_structurer.packs.base_schema import NO_TEXT, Name, PackModel, Text, Word
from pincite_structurer.packs.playbook_schema import Names, Placement, Playbook

Regex = Annotated[str, StringConstraints(min_length=1)]
Scalar = bool | int | float | date | str
PackRow = dict[str, Scalar | list[str] | None]
ValueKind = Literal["text", "number", "amount", "percent", "date", "period"]


class TypeScoped(PackModel):
    types: tuple[Name, ...] = ("contract",)
    """The document types that the entry applies to."""


class DocumentType(PackModel):
    """A kind of document, told by its title and by the words of its opening."""

    label: Text
    based_on: Name | None = None
    """A broader type, whose fields, provisions, rules and prompts apply to this one too."""
    titles: tuple[Word, ...] = ()
    """Words that a title of this type ends with."""
    cues: tuple[Word, ...] = ()
    """Words that such a document uses. Several different ones make up for a missing title."""
    required_fields: tuple[Name, ...] = ()
    """Fields whose absence the validation report names."""
    examples: tuple[str, ...] = ()
    """Texts that must get this type."""


class FieldExample(PackModel):
    text: str
    value: str | None
    """The normalised value that the text must give, or null for none."""


class FieldEntry(TypeScoped):
    """A fact. With `after`, it is read from behind its label. Without, code finds it."""

    label: Text
    sensitive: bool = False
    """The value identifies a person, so text reports mask it."""
    after: tuple[Word, ...] = ()
    """The labels that the document prints before the value."""
    value: ValueKind = "text"
    """How the value is read. A check's bounds count percent as 30, not 0.3, and periods in days."""
    pattern: Regex | None = None
    """What the value looks like. Its first group, if it has one, is the value."""
    repeated: bool = False
    """Report every different value, not only the first."""
    examples: tuple[FieldExample, ...] = ()


class DealTermEntry(TypeScoped):
    """A question that is asked of a contract. Code answers it, so only built-in names work."""

    label: Text
    question: Text
    value: Literal["side", "choice", "period", "percent"]
    """The kind of answer."""
    choices: dict[Name, Text] = Field(default_factory=dict)
    """For a side or a choice, each possible answer with its words."""
    enabled: bool = True


class RecordEntry(PackModel):
    """A kind of row, such as an invoice's line."""

    label: Text


class ProvisionExamples(PackModel):
    found: tuple[str, ...] = ()
    not_found: tuple[str, ...] = ()


class ProvisionEntry(TypeScoped):
    """A subject that a passage may deal with."""

    label: Text
    headings: tuple[Word, ...] = ()
    """A clause whose title has one of these words is such a provision."""
    broad_headings: tuple[Word, ...] = ()
    """Words of a title that count only if the clause has a cue too."""
    cues: tuple[Word, ...] = ()
    """A passage that has one of these words is such a provision, under any title."""
    near: tuple[Word, ...] = ()
    """If given, a cue counts only in a sentence that also has one of these words."""
    hints: tuple[Word, ...] = ()
    """Weaker cues, which need no `near`, count only if no title tells, and rank last."""
    unless: tuple[Word, ...] = ()
    """Words that cancel a heading, or a cue in the same sentence or Chinese phrase."""
    examples: ProvisionExamples = ProvisionExamples()


class DeclaredCheck(PackModel):
    """A check that needs no code. Give one of `requires`, `forbids` and `field`."""

    requires: Name | None = None
    """A kind of provision that the document must have."""
    forbids: Name | None = None
    """A kind of provision that it must not have."""
    field: Name | None = None
    """A field whose value must lie within `min` and `max`, or be `one_of` some."""
    min: float | date | None = None
    max: float | date | None = None
    one_of: tuple[Word, ...] = ()

    @model_validator(mode="after")
    def _is_one_form(self) -> Self:
        if sum(form is not None for form in (self.requires, self.forbids, self.field)) != 1:
            raise ValueError("give exactly one of requires, forbids and field")
        bounded = self.min is not None or self.max is not None or bool(self.one_of)
        if bounded != (self.field is not None):
            raise ValueError("field goes with min, max or one_of")
        return self


class RuleExample(PackModel):
    """A text to review, with the caller's options. A plain string is the text alone."""

    text: str
    context: dict[str, str] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _text_alone(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str) else given


class RuleExamples(PackModel):
    raised: tuple[RuleExample, ...] = ()
    not_raised: tuple[RuleExample, ...] = ()


class RuleEdit(PackModel):
    """How to cure what a rule found. `{name}` stands for a value of its message."""

    edit: Placement
    """How the wording goes in, as in a playbook."""
    wording: Text = NO_TEXT
    """`{us}` is the side that the finding is against, and `{them}` the other."""
    standard: str = ""
    """For `value`, the figure that is wanted."""
    heading: Text = NO_TEXT
    near: Names = ()
    role: Literal["customer", "supplier", "landlord", "tenant"] | None = None
    """`{holder}` is the side that has it. Where that is unknown, there is no edit."""
    protects: Literal["both", "payer", "payee"] | None = None
    """Who gains by it. By default, the side that the finding is against."""


class Rule(TypeScoped):
    """A review check. With `check`, the pack defines it. Without, code does."""

    title: Text
    severity: Literal["info", "low", "medium", "high"]
    basis: Text = NO_TEXT
    """The statute or practice that the rule rests on."""
    cure: Text = NO_TEXT
    """What to do about a finding."""
    messages: dict[Name, Text] = Field(default_factory=dict)
    """What the rule says, by occasion. `{name}` stands for a value."""
    comment: Text = NO_TEXT
    """What a redline says to the other side. `{message}` stands for the finding's message."""
    edits: dict[Name, RuleEdit] = Field(default_factory=dict)
    """The cures, by the key of the message."""
    params: dict[Name, Scalar | list[str]] = Field(default_factory=dict)
    """Thresholds."""
    applies_from: date | None = None
    """The day from which the basis is in force."""
    enabled: bool = True
    check: DeclaredCheck | None = None
    examples: RuleExamples = RuleExamples()


class Topic(PackModel):
    """A subject that the language model gets a brief on."""

    question: Text
    provisions: tuple[Name, ...] = ()
    """The kinds of provision that belong in the brief."""
    fields: tuple[Name, ...] = ()
    """The fields that belong in the brief."""
    terms: tuple[Word, ...] = ()
    """Words to search the other clauses for, in any language."""


class PromptSet(PackModel):
    instructions: dict[Name, Text] = Field(default_factory=dict)
    """By task, such as `review` and `ask`."""
    topics: dict[Name, Topic] = Field(default_factory=dict)


class TermEntry(PackModel):
    """One meaning, and the ways to write it."""

    name: Word
    """The preferred name."""
    abbreviations: tuple[Word, ...] = ()
    synonyms: tuple[Word, ...] = ()
    """Other names, in any language."""
    category: str = ""
    """Any word. The clinical graph knows `drug` and `device`."""
    code: str = ""
    """Its code in your own system."""


class Dictionary(TypeScoped):
    """Terms that mentions are linked to, and that a search expands through."""

    types: tuple[Name, ...] = ("medical", "report", "other")
    """The document types whose mentions are linked. Give none to switch the dictionary off."""
    label: Text = NO_TEXT
    note: Text = NO_TEXT
    """Who wrote it, and how far it can be trusted."""
    file: Word | None = None
    """A CSV file of terms, by its path in the folder of packs."""
    terms: tuple[TermEntry, ...] = ()
    units: dict[Word, tuple[Word, ...]] = Field(default_factory=dict)
    """Each unit's symbol, with its other spellings."""


class Genre(PackModel):
    """A kind of clinical document that gets a graph and a checklist."""

    label: Text
    titles: tuple[Word, ...] = ()
    """Words of its title."""
    requires: tuple[Name, ...] = ()
    """The parts on its checklist. A genre with none gets no graph."""


class Part(PackModel):
    """A line of a checklist."""

    label: Text
    cues: tuple[Word, ...] = ()
    """Words that show it. For a part that code finds, they turn missing into cannot tell."""


class Pack(PackModel):
    """A Pincite rule pack. An entry with a built-in name changes only the keys that it gives."""

    types: dict[Name, DocumentType] = Field(default_factory=dict)
    fields: dict[Name, FieldEntry] = Field(default_factory=dict)
    deal_terms: dict[Name, DealTermEntry] = Field(default_factory=dict)
    records: dict[Name, RecordEntry] = Field(default_factory=dict)
    provisions: dict[Name, ProvisionEntry] = Field(default_factory=dict)
    rules: dict[Name, Rule] = Field(default_factory=dict)
    playbooks: dict[Name, Playbook] = Field(default_factory=dict)
    prompts: dict[Name, PromptSet] = Field(default_factory=dict)
    """By document type. What stands under `default` serves every type."""
    dictionaries: dict[Name, Dictionary] = Field(default_factory=dict)
    genres: dict[Name, Genre] = Field(default_factory=dict)
    parts: dict[Name, Part] = Field(default_factory=dict)
    lexicon: dict[Name, tuple[Word, ...]] = Field(default_factory=dict)
    """More words for a concept of the lexicon, such as `action.terminate`, or for a new one."""
    words: dict[Name, tuple[Word, ...]] = Field(default_factory=dict)
    """Lists of literal words. The item `{{name}}` stands for another list or a pattern."""
    patterns: dict[Name, Regex | tuple[Regex, ...]] = Field(default_factory=dict)
    """Regular expressions, or lists of alternatives. `{{name}}` stands for words or a pattern."""
    tables: dict[Name, tuple[PackRow, ...]] = Field(default_factory=dict)
    """Rows of values, such as rates with the dates from which they apply."""
    texts: dict[Name, Text] = Field(default_factory=dict)
    """Phrases that messages are put together from."""
