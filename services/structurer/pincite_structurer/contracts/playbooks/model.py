"""What a playbook's search finds in a contract, and how a position ends."""

from dataclasses import dataclass

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.packs.playbook_schema import Outcome
from pincite_structurer.packs.playbooks import Entry
from pincite_structurer.packs.quantities import Quantity


@dataclass(frozen=True, slots=True)
class Match:
    """One place where a contract has what a search looks for."""

    sentences: tuple[Fragment | Evidence, ...] = ()
    """The words to quote, the deciding ones first."""
    span: Span | None = None
    """The figure or the word that decides it."""
    answer: str = ""
    """Its value in normal form: a side, a choice, or a figure such as "30 days"."""
    quantity: Quantity | None = None
    is_unclear: bool = False
    """The words are on the topic, but give no answer."""

    @property
    def sentence(self) -> Fragment | None:
        return next((each for each in self.sentences if isinstance(each, Fragment)), None)


@dataclass(frozen=True, slots=True)
class Assessment:
    """How one position ended for one side."""

    entry: Entry
    side: str
    """The side that it protects: "a", "b" or "both"."""
    outcome: Outcome
    matches: tuple[Match, ...] = ()
    fallback: int = 0
    """Which fallback the contract meets, from 1."""
    is_past_limit: bool = False
    doubt: str = "unclear"
    """If it was not understood, the key of the message that says why."""
