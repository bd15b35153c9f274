"""A contract's deal terms, as checks get them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import Period, Rate

Value = str | Period | Rate
"""A side ("a", "b" or "both") or another choice, a period, or a rate."""


@dataclass(frozen=True, slots=True)
class DealTerm:
    name: str
    value: Value
    """`str(value)` is its normal form."""
    span: Span
    """The figure that decides it, or else its first sentence."""
    sentences: tuple[Sentence, ...]
    """The sentences that give the answer, the deciding one first."""
    confidence: float

    @property
    def period(self) -> Period | None:
        return self.value if isinstance(self.value, Period) else None

    @property
    def rate(self) -> Rate | None:
        return self.value if isinstance(self.value, Rate) else None

    def includes(self, side: str) -> bool:
        """Whether the answer is this side, alone or with the other."""
        return self.value in (side, "both")


class DealTerms(Mapping[str, DealTerm]):
    """The answers by name. A name with no answer and nothing `unclear` is one of silence."""

    def __init__(
        self,
        terms: Iterable[DealTerm] = (),
        unclear: Mapping[str, tuple[Sentence, ...]] | None = None,
        on_topic: Mapping[str, frozenset[int]] | None = None,
        asked: Iterable[str] = (),
    ) -> None:
        self._terms = {term.name: term for term in terms}
        self.unclear = unclear or {}
        """For a term with no answer, the sentences that are plainly on its topic, if any."""
        self.on_topic = on_topic or {}
        """For each term, the indexes of all the sentences that were read for it."""
        self.asked = tuple(asked)
        """The names of the terms that were looked for."""

    def __getitem__(self, name: str) -> DealTerm:
        return self._terms[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._terms)

    def __len__(self) -> int:
        return len(self._terms)
