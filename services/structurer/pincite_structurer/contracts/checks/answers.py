"""Remembers what was worked out about a contract, and which of its facts that rested on.

After a correction, only the answers that read a changed fact are worked out again.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeVar

from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.rules.results import BoundCheck, Result

T = TypeVar("T")

DEAL_TERMS, FIELDS = "deal_terms", "fields"
"""The inputs besides the attributes of `ContractFacts`."""


class Answers:
    def __init__(self) -> None:
        self._known: dict[object, tuple[Any, set[str]]] = {}
        self._inputs: set[str] = set()
        """Those that the answer in hand has read so far."""

    def note(self, name: str) -> None:
        """Says that the answer in hand rests on an input."""
        self._inputs.add(name)

    def recall(self, key: object, work: Callable[[], T], *, as_input: str = "") -> T:
        """Returns what `work` gave before, or calls it.

        With `as_input`, the caller rests on that input, and not on what `work` read.
        """
        if key not in self._known:
            outer, self._inputs = self._inputs, {as_input} if as_input else set()
            try:
                self._known[key] = work(), self._inputs
            finally:
                self._inputs = outer
        answer: T
        answer, inputs = self._known[key]
        self._inputs.update((as_input,) if as_input else inputs)
        return answer

    def results(self, key: object, check: BoundCheck) -> Iterator[Result]:
        """Recalls a check's results. One that breaks gives those that it had, and is not kept."""
        found: list[Result] = []

        def run() -> list[Result]:
            found.extend(check())
            return found

        try:
            found = self.recall(key, run)
        except Exception:
            yield from found
            raise
        yield from found

    def take_over(self, earlier: "Answers", changed: Collection[str]) -> None:
        """Adds the earlier answers that read none of the changed inputs."""
        valid = {key: each for key, each in earlier._known.items() if each[1].isdisjoint(changed)}
        self._known = valid | self._known


class NotedFacts:
    """Stands in for a contract's facts, and notes each one that is read."""

    def __init__(self, facts: ContractFacts, answers: Answers) -> None:
        self._facts, self._answers = facts, answers

    def __getattr__(self, name: str) -> Any:
        self._answers.note(name)
        return getattr(self._facts, name)
