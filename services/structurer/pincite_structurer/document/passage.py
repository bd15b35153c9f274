"""A provision, as checks get it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Passage:
    kind: str
    start: int
    end: int
    confidence: float
    binds: tuple[str, ...] = ()
    """The parties that it binds, as the document calls them."""

    def overlaps(self, other: "Passage") -> bool:
        return self.start < other.end and other.start < self.end
