"""A document's clause tree, with lookups by offset."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from pincite.v1 import document_pb2 as pb


class ClauseRole(Enum):
    CLAUSE = pb.CLAUSE_ROLE_CLAUSE
    PART = pb.CLAUSE_ROLE_PART
    PREFACE = pb.CLAUSE_ROLE_PREFACE
    CONTENTS = pb.CLAUSE_ROLE_CONTENTS
    ANNEX = pb.CLAUSE_ROLE_ANNEX
    SIGNATURES = pb.CLAUSE_ROLE_SIGNATURES


@dataclass(frozen=True, slots=True)
class Clause:
    number: str
    title: str
    role: ClauseRole
    start: int
    end: int
    """Past the clause and all its children."""
    text_start: int
    """Past its number and title."""
    children: tuple["Clause", ...] = ()
    series: str = ""
    """The kind of number, as in `markers`."""
    ordinals: tuple[int, ...] = ()
    """The number's value: (3,) for 第三条 and (c), and (3, 1) for 3.1."""

    @property
    def own_end(self) -> int:
        """Where its first child starts."""
        return self.children[0].start if self.children else self.end

    def walk(self) -> Iterator["Clause"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def to_proto(self) -> pb.Clause:
        return pb.Clause(
            number=self.number,
            title=self.title,
            role=self.role.value,
            start=self.start,
            end=self.end,
            children=[child.to_proto() for child in self.children],
        )


@dataclass(frozen=True, slots=True)
class Reference:
    """A mention of a clause or annex of this document. Citations of statutes are not such."""

    start: int
    end: int
    to_annex: bool
    target: Clause | None
    """None if the document has no such clause or annex."""


@dataclass(frozen=True, slots=True)
class NumberingBreak:
    """Two neighbouring clauses whose numbers do not follow on."""

    before: Clause
    after: Clause
    skipped: int
    """How many numbers are missing between them. It is 0 for a repeat."""


@dataclass(frozen=True)
class Outline:
    clauses: tuple[Clause, ...] = ()
    references: tuple[Reference, ...] = ()
    breaks: tuple[NumberingBreak, ...] = ()

    def walk(self) -> Iterator[Clause]:
        """Every clause, in reading order."""
        for clause in self.clauses:
            yield from clause.walk()

    def path_at(self, offset: int) -> tuple[Clause, ...]:
        """The clauses that hold an offset, outermost first."""
        path, level = [], self.clauses
        while index := bisect_right(level, offset, key=lambda clause: clause.start):
            if offset >= level[index - 1].end:
                break
            path.append(level[index - 1])
            level = path[-1].children
        return tuple(path)

    def clause_at(self, offset: int) -> Clause | None:
        """The innermost clause that holds an offset."""
        path = self.path_at(offset)
        return path[-1] if path else None

    def role_at(self, offset: int) -> ClauseRole:
        """CLAUSE in the operative text, and otherwise what part of the document an offset is in."""
        roles = [clause.role for clause in self.path_at(offset)]
        return next(
            (r for r in reversed(roles) if r not in (ClauseRole.CLAUSE, ClauseRole.PART)),
            ClauseRole.CLAUSE,
        )
