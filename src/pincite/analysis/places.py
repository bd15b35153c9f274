"""Cites the page and the clause of a quote."""

from bisect import bisect_right
from collections.abc import Sequence

from pincite.messages.wording import Wording
from pincite.v1 import document_pb2
from pincite.v1.document_pb2 import Clause, ClauseRole, Document, Evidence

_NAMED_BY_ROLE = (
    document_pb2.CLAUSE_ROLE_PREFACE,
    document_pb2.CLAUSE_ROLE_CONTENTS,
    document_pb2.CLAUSE_ROLE_ANNEX,
    document_pb2.CLAUSE_ROLE_SIGNATURES,
)


def place_of(evidence: Evidence, document: Document, say: Wording) -> str:
    pages = sorted({box.page for box in evidence.boxes})
    parts = []
    if len(pages) > 1:
        parts.append(say("pages", first=pages[0], last=pages[-1]))
    elif pages:
        parts.append(say("page", page=pages[0]))
    if not evidence.end:
        parts.append(say("outside_body"))
    elif path := clause_path(document.clauses, evidence.start, evidence.end):
        parts.append(_cite(path, say))
    return " · ".join(filter(None, parts))


def clause_number_of(evidence: Evidence, document: Document) -> str:
    path = clause_path(document.clauses, evidence.start, evidence.end) if evidence.end else []
    return " ".join(_numbers(path))


def clause_path(clauses: Sequence[Clause], start: int, end: int) -> list[Clause]:
    """The top clause that a stretch starts in, then each subclause that holds all of it."""
    path: list[Clause] = []
    while (index := bisect_right(clauses, start, key=lambda clause: clause.start)) > 0:
        clause = clauses[index - 1]
        if clause.end < (end if path else start + 1):
            break
        path.append(clause)
        clauses = clause.children
    return path


def _cite(path: list[Clause], say: Wording) -> str:
    top = path[0]
    if top.role in _NAMED_BY_ROLE and not top.number:
        name = say(ClauseRole.Name(top.role))
    else:
        name = f"{top.number} {top.title}".strip()
    return " › ".join(filter(None, [name, *_numbers(path[1:])]))


def _numbers(path: list[Clause]) -> list[str]:
    numbers = [clause.number for clause in path if clause.number]
    # "3.1.2" says "3.1" already.
    pairs = zip(numbers, [*numbers[1:], ""], strict=False)
    return [number for number, after in pairs if not after.startswith(number)]
