"""Reduces an analysis as reviewed to its date sheet: the facts that key dates rest on."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from pincite.messages.wording import Wording
from pincite.reports.formatter import SHORT_QUOTE, TITLE_WIDTH, ReportFormatter
from pincite.reports.terms import is_unsure
from pincite.text.sentences import overlap
from pincite.v1.analysis_pb2 import Analysis, Field, Record
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_REJECTED, RULING_SUPPLIED
from pincite.values import Period, Values

MOST_LIMITS = 400
"""Of one contract: the monthly payments of thirty years, and some more."""
LIMIT_KINDS = ("effect", "term", "extension", "payment", "warranty", "probation", "guarantee")
_FACTS = (
    "signing_date", "effective_date", "start_date", "expiry_date", "term", "renewal_term",
    "renewal_count", "warranty_start_date",
)  # fmt: skip
_TERMS = ("auto_renewal", "renewal_notice", "warranty_period")
_SAME_LENGTH = {"due_within": "payment", "payment_period": "payment", "warranty_period": "warranty"}
"""Other items that give the length of a kind of time limit, so that a ruling on one counts."""
_DOUBTFUL = 0.5  # the confidence of words that OCR is unsure of
_AROUND = 50  # letters on each side of a bare value
_MAINLAND = re.compile(
    r"(?!.*(?:香港|澳门|台湾|hong kong|maca[ou]|taiwan)).*(?:中国|中华人民共和国|china|prc|p\.r\.c)"
)


@lru_cache(maxsize=1024)
def period_of(value: str) -> Period | None:
    return next(iter(Values(value).periods), None)


@dataclass(frozen=True)
class Fact:
    """A value on a sheet, with the document that it is from."""

    sheet: "Sheet"
    field: Field

    @property
    def day(self) -> date | None:
        try:
            return date.fromisoformat(self.field.value)
        except ValueError:
            return None

    @property
    def period(self) -> Period | None:
        return period_of(self.field.value)

    @property
    def is_given(self) -> bool:
        """Whether the value is a reviewer's."""
        return self.field.decision.ruling in (RULING_CORRECTED, RULING_SUPPLIED)

    def attribute(self, name: str) -> str:
        return self.field.attributes.get(name, "")


@dataclass(frozen=True)
class Limit:
    id: str
    kind: str
    words: Fact | None
    subject: Fact | None = None
    length: Fact | None = None
    start: Fact | None = None
    date: Fact | None = None


@dataclass(eq=False)
class Sheet:
    job_id: str
    stored: Analysis
    facts: dict[str, Fact] = field(init=False)
    limits: list[Limit] = field(init=False)

    def __post_init__(self) -> None:
        self.facts = {each.name: Fact(self, each) for each in self.stored.fields}
        self.limits = []
        for record in self.stored.records:
            cells = {each.name.removeprefix("limit_"): Fact(self, each) for each in record.fields}
            self.limits.append(Limit(record.label, record.kind, cells.pop("kind"), **cells))

    def value(self, name: str) -> str:
        return self.facts[name].field.value if name in self.facts else ""


def sheet_of(analysis: Analysis, identity: bytes) -> Analysis:
    """Builds the sheet. `identity` is the same whenever the same document is read."""
    formatter = ReportFormatter(analysis)
    sheet = Analysis(file_name=formatter.clean(analysis.file_name), language=analysis.language)
    facts = (each for each in analysis.fields if each.name in _FACTS)
    sheet.fields.extend(_cited(each, formatter) for each in facts)
    terms = (each for each in analysis.deal_terms if each.name in _TERMS)
    sheet.fields.extend(_cited(each, formatter, is_unsure(each)) for each in terms)
    sheet.records.extend(list(_limits(formatter))[:MOST_LIMITS])
    values = {each.name: each.value for each in analysis.fields}
    law = values.get("governing_law", "").casefold()
    in_china = _MAINLAND.match(law) if law else analysis.document.language == "zh"
    parties = [each.value for each in analysis.fields if each.name == "parties"]
    described = {
        "identity": hashlib.sha256(identity).hexdigest(),
        "in_china": "yes" if in_china else "",
        "title": formatter.short(values.get("title", ""), TITLE_WIDTH),
        "parties": "\n".join(formatter.short(name, TITLE_WIDTH) for name in parties[:8]),
    }
    sheet.fields.extend(Field(name=name, value=value) for name, value in described.items())
    return sheet


def _limits(formatter: ReportFormatter) -> Iterator[Record]:
    """Yields each time limit under its own kind, and labelled by words that outlast corrections."""
    analysis, seen = formatter.analysis, Counter[str]()
    rows = [record for record in analysis.records if record.kind == "time_limit"]
    others = (
        f for record in analysis.records if record.kind == "instalment" for f in record.fields
    )
    ruled = [
        each
        for each in (
            *others,
            *analysis.deal_terms,
            *analysis.rejected.fields,
            *analysis.rejected.deal_terms,
        )
        if each.name in _SAME_LENGTH and each.decision.ruling in (RULING_CORRECTED, RULING_REJECTED)
    ]
    for row in rows:
        cells = {each.name: each for each in row.fields}
        if not (words := cells.get("limit_kind")) or not words.evidence:
            continue
        kind, sentence = _kind(words), "".join(words.evidence[0].quote.split())
        seen[sentence] += 1
        if (length := cells.get("limit_length")) and not length.decision.ruling:
            same = (each for each in ruled if _SAME_LENGTH[each.name] == kind)
            if other := next((each for each in same if _is_same(each, length)), None):
                if other.decision.ruling == RULING_REJECTED:
                    continue
                cells["limit_length"] = other
        record = Record(kind=kind, label=f"{sentence}{seen[sentence]}")
        record.label = hashlib.sha256(record.label.encode()).hexdigest()[:16]
        for name, cell in {**_rejected_start(analysis, words), **cells}.items():
            record.fields.append(_cited(cell, formatter))
            record.fields[-1].name = name
        yield record


def _kind(words: Field) -> str:
    """The kind that a reviewer named in either language, or else the one that was read."""
    named = (
        kind
        for kind in LIMIT_KINDS
        for language in ("zh", "en")
        if words.value.casefold() == Wording(language)(f"dates.limit.{kind}").casefold()
    )
    return next(named, words.attributes.get("kind", ""))


def _is_same(other: Field, length: Field) -> bool:
    was, read = period_of(other.decision.original or other.value), period_of(length.value)
    is_there = any(overlap(quote, length.evidence[0]) for quote in other.evidence)
    return bool(was and read and was.months == read.months) and (
        is_there or other.name == "warranty_period"
    )


def _rejected_start(analysis: Analysis, words: Field) -> dict[str, Field]:
    """A start that a reviewer rejected is unknown, and can still be given a day."""
    for each in analysis.rejected.fields:
        if each.name == "limit_start" and overlap(each.evidence[0], words.evidence[0]):
            attributes = {**each.attributes, "event": "unstated", "implied": "yes"}
            return {each.name: Field(id=each.id, attributes=attributes, confidence=1)}
    return {}


def _cited(fact: Field, formatter: ReportFormatter, is_unsure: bool = False) -> Field:
    cited = Field(name=fact.name, id=fact.id, value=fact.value, label=fact.label)
    cited.attributes.update(fact.attributes)
    cited.decision.ruling, cited.decision.reviewer = fact.decision.ruling, fact.decision.reviewer
    if fact.name in ("limit_start", "limit_subject"):
        cited.value = formatter.short(fact.value, TITLE_WIDTH)
    if not fact.decision.ruling and (is_unsure or fact.confidence <= _DOUBTFUL):
        cited.attributes["doubtful"] = "yes"
    for quote in fact.evidence[:1]:
        cited.evidence.append(quote)
        is_bare = quote.end and len(quote.quote) < _AROUND and fact.name != "limit_kind"
        before, after = formatter.context(quote.start, quote.end, _AROUND) if is_bare else ("", "")
        words = formatter.masked_text[quote.start : quote.end] if quote.end else quote.quote
        cited.attributes["text"] = formatter.short(before + words + after, 2 * SHORT_QUOTE)
        cited.attributes["place"] = formatter.place([quote])
    return cited
