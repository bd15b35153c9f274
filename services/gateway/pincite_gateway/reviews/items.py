"""Wraps the items that reviewers decide on, and gives each a stable id."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from pincite.v1.acts_pb2 import Target
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Items, Provision
from pincite.v1.terms_pb2 import TermLink

Message: TypeAlias = Field | Provision | Finding | TermLink

_ID_LENGTH = 16  # hexadecimal digits
_SORTS = {Field: "field", Provision: "provision", Finding: "finding", TermLink: "term"}


@dataclass(slots=True)
class ReviewItem:
    message: Message
    record: str = ""
    """The kind of the record that a fact stands in."""
    is_deal_term: bool = False

    @property
    def sort(self) -> str:
        """The name of the item's field in `Target`."""
        return "deal_term" if self.is_deal_term else _SORTS[type(self.message)]

    @property
    def name(self) -> str:
        match self.message:
            case Field():
                return self.message.name
            case Provision():
                return self.message.kind
            case Finding():
                return self.message.rule
        return self.message.text

    @property
    def value(self) -> str:
        """The text that a correction replaces."""
        match self.message:
            case Field():
                return self.message.value
            case Provision():
                return self.message.kind
            case Finding():
                return self.message.message
        return self.message.entry

    @property
    def quotes(self) -> list[str]:
        return ["".join(each.quote.split()) for each in self.message.evidence]

    @classmethod
    def of(cls, target: Target) -> "ReviewItem":
        sort = target.WhichOneof("item") or "field"
        return cls(getattr(target, sort), target.record, sort == "deal_term")

    def to_target(self, *, sole: bool = False) -> Target:
        target = Target(record=self.record, sole=sole)
        getattr(target, self.sort).CopyFrom(self.message)
        return target

    def add_to(self, items: Items) -> "ReviewItem":
        """Appends a copy of the item to `items`, and returns the copy."""
        listed = getattr(items, f"{self.sort}s")
        listed.append(self.message)
        return replace(self, message=listed[-1])


def identified(analysis: Analysis) -> list[ReviewItem]:
    """Gives ids to the items that depend on no decision, and returns them."""

    def described() -> Iterator[tuple[ReviewItem, list[str]]]:
        yield from (_described(ReviewItem(field), field.value_kind) for field in analysis.fields)
        for record in analysis.records:  # by the thousand, so each part is read once
            kind, fields = record.kind, list(record.fields)
            row = [field.value for field in fields]
            for field, value in zip(fields, row, strict=True):
                yield ReviewItem(field, kind), ["field", field.name, value, kind, *row]
        yield from (_described(item, *item.quotes) for item in map(ReviewItem, analysis.provisions))
        links = analysis.terminology.links
        yield from (_described(ReviewItem(term)) for term in links if term.candidates)

    return _with_ids(described())


def identified_findings(findings: Iterable[Finding]) -> list[ReviewItem]:
    """Gives ids to findings. Those that differ only in side must not be told apart by order."""
    items = ((ReviewItem(finding), finding.against) for finding in findings)
    return _with_ids(_described(item, *item.quotes, *[side] * bool(side)) for item, side in items)


def identified_deal_terms(terms: Iterable[Field]) -> list[ReviewItem]:
    return _with_ids(_described(ReviewItem(term, is_deal_term=True)) for term in terms)


def fingerprint(*parts: object) -> str:
    return _hashed("\0".join(map(str, parts)))


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_ID_LENGTH]


def _described(item: ReviewItem, *context: str) -> tuple[ReviewItem, list[str]]:
    return item, [item.sort, item.name, item.value, *context]


def _with_ids(described: Iterable[tuple[ReviewItem, list[str]]]) -> list[ReviewItem]:
    """Sets each id to a hash of the item's content. Offsets are left out, since they move."""
    items: list[ReviewItem] = []
    seen: dict[str, tuple[str, int]] = {}
    for item, parts in described:
        content = "\0".join(parts)
        gist, count = seen.get(content) or (_hashed(content), 0)
        item.message.id = _hashed(f"{gist}\0{count}") if count else gist
        seen[content] = gist, count + 1
        items.append(item)
    return items
