"""Applies a job's decisions to its analysis. Facts come first, since the rest follows from them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any

from pincite.analysis.evidence import Quoter
from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite.v1.acts_pb2 import Act, Target
from pincite.v1.amendments_pb2 import Amendment, RecheckRequest
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Items
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_REJECTED, RULING_SUPPLIED
from pincite.v1.document_pb2 import Document, Evidence
from pincite_gateway.links.checks import SEVERITIES
from pincite_gateway.reviews import deal_terms
from pincite_gateway.reviews.edits import apply_to_edits, remove_dropped_edits
from pincite_gateway.reviews.findings import is_about_the_reading, take_findings
from pincite_gateway.reviews.histories import ItemHistory, histories_of, last_ruling, matched
from pincite_gateway.reviews.items import (
    ReviewItem,
    identified,
    identified_deal_terms,
    identified_findings,
)
from pincite_gateway.reviews.marks import mark, mark_if_moved
from pincite_gateway.reviews.misreadings import is_misread
from pincite_gateway.reviews.summaries import bring_up_to_date, not_rechecked

_START, _END = attrgetter("start"), attrgetter("end")


class ReviewedAnalysis:
    """Mutates `analysis` by the decisions. `finish` needs the results of `rechecks`."""

    def __init__(self, analysis: Analysis, revision: int, decisions: Sequence[Act]) -> None:
        self.analysis = analysis
        self.revision = revision
        self.decision_count = len(decisions)
        self.unmatched = Items()
        self.amendments: list[Amendment] = []
        self.items: dict[str, ReviewItem] = {}
        """By id, with their decisions applied. The unmatched are among them."""
        self.decisions: dict[str, list[Act]] = {}
        """What stands on each item that has any, by its id."""
        self.as_read: dict[str, Target] = {}
        """Each of those as it was before its decisions."""
        self.unmatched_ids: set[str] = set()
        self._overruled: set[str] = set()
        """The ids of the facts that reviewers changed, other than as misread."""
        self._on_findings: list[ItemHistory] = []
        self._on_deal_terms: list[ItemHistory] = []
        others: list[ItemHistory] = []
        later = {"finding": self._on_findings, "deal_term": self._on_deal_terms}
        for history in histories_of(decisions):
            later.get(ReviewItem.of(history.target).sort, others).append(history)
        self._apply(others, identified(analysis))
        self.amendments += deal_terms.amendments_of(self._on_deal_terms, self._found_again)

    @cached_property
    def quoter(self) -> Quoter:
        return Quoter(self.analysis.document)

    @cached_property
    def _text(self) -> str:
        """The document's text, which protobuf would decode anew at each reading."""
        return self.analysis.document.text

    @property
    def standing_fields(self) -> list[Field]:
        return [f for f in self.analysis.fields if f.decision.ruling != RULING_REJECTED]

    def rechecks(self) -> list[RecheckRequest]:
        """What to check: the facts as reviewed, and then the words, if reviewers reread any."""
        if not self.amendments:
            return []
        requests = [RecheckRequest(amendments=self.amendments, fields=self.standing_fields)]
        readings = list(filter(is_about_the_reading, self.amendments))
        if 0 < len(readings) < len(self.amendments):
            fields = (
                self.as_read[field.id].field if field.id in self._overruled else field
                for field in self.analysis.fields
                if field.id not in self._overruled or field.decision.ruling != RULING_SUPPLIED
            )
            requests.append(RecheckRequest(amendments=readings, fields=fields))
        return requests

    def finish(
        self,
        reviewed: Analysis | None = None,
        worded: Analysis | None = None,
        *,
        between: Analysis | None = None,
    ) -> None:
        """Applies the decisions on what follows from the facts, given the rechecks that ran.

        `between` has the findings and checks against other documents.
        """
        analysis = self.analysis
        made = {item.message.id for item in identified_findings(analysis.findings)}
        if reviewed is not None:
            is_all_reread = all(map(is_about_the_reading, self.amendments))
            worded = worded or (reviewed if is_all_reread else analysis)
            take_findings(analysis, worded, reviewed, self.amendments)
            self._take(reviewed)
        elif self.amendments:
            analysis.validation.checks.append(not_rechecked(analysis.language))
        self._apply_to_deal_terms()
        self._apply(
            [each for each in self._on_findings if each.target.finding.rule not in SEVERITIES],
            [*map(ReviewItem, analysis.findings), *map(ReviewItem, analysis.withdrawn)],
            later={finding.id for finding in analysis.findings} - made,
        )
        between = between or Analysis()
        self._add_between(between)
        other_side = {"a": "b", "b": "a"}.get(analysis.side)
        analysis.findings.sort(key=lambda each: (each.against == other_side, -each.severity))
        if self.decisions or between.ByteSize():
            facts = [each for each in self.amendments if not each.deal_term]
            bring_up_to_date(analysis, facts)
            read = filter(is_about_the_reading, facts)
            _settle_doubts(
                analysis.document, (e.passage if e.passage.quote else e.place for e in read)
            )

    def _add_between(self, between: Analysis) -> None:
        """Adds findings against other documents. A ruling on one that has gone waits for it."""
        decided = {each.target.finding.id: each.decisions for each in self._on_findings}
        for check in between.validation.checks:
            self.analysis.validation.checks.append(check)
        for finding in between.findings:
            self.analysis.findings.append(finding)
            self._mark(ReviewItem(self.analysis.findings[-1]), decided.get(finding.id, []))

    def _apply_to_deal_terms(self) -> None:
        terms = self.analysis.deal_terms
        items = identified_deal_terms(terms)
        read = {term.name: term for term in terms}
        holding = defaultdict(list)
        for history in self._on_deal_terms:
            was = ReviewItem.of(history.target)
            if deal_terms.holds(history, read.get(was.name)):
                holding[was.name].append(history)
            else:
                self._set_apart(was.add_to(self.unmatched), history.decisions)
        for item in items:
            self._mark(item, deal_terms.in_order(holding.pop(item.name, [])))
        for histories in holding.values():
            terms.append(deal_terms.unread_term(histories[0]))
            item = ReviewItem(terms[-1], is_deal_term=True)
            self._mark(item, deal_terms.in_order(histories), is_read=False)

    def _apply(
        self,
        histories: Sequence[ItemHistory],
        items: Sequence[ReviewItem],
        later: Collection[str] = (),
    ) -> None:
        decisions, others = matched(histories, items, self.revision, later)
        for item in items:
            id = item.message.id
            if id in decisions or isinstance(item.message, Finding):
                self._mark(item, decisions.get(id, []))
            else:  # nearly all of a long document's
                self.items[id], item.message.etag = item, id
        for history in others:
            item = ReviewItem.of(history.target)
            if history.is_supplied:
                self.analysis.fields.append(history.target.field)
                self._mark(ReviewItem(self.analysis.fields[-1]), history.decisions, is_read=False)
            else:
                self._set_apart(item.add_to(self.unmatched), history.decisions)

    def _mark(self, item: ReviewItem, decisions: list[Act], *, is_read: bool = True) -> None:
        id = item.message.id
        self.items[id] = item
        if decisions:
            self.decisions[id], self.as_read[id] = decisions, item.to_target()
        ruled = last_ruling(decisions)
        passage = self._found_again(ruled.passage) if ruled else None
        misread = ruled is not None and is_misread(ruled, item, passage, self.analysis.document)
        if ruled and isinstance(item.message, Finding):
            mark_if_moved(item.message, ruled, self.revision)
        mark(item, decisions, passage, is_read=is_read, misread=misread)
        if isinstance(item.message, Finding):
            apply_to_edits(item.message, decisions, self._text)
        if not (ruled and item.sort == "field"):
            return
        was, ruling = self.as_read[id].field, item.message.decision.ruling
        # To confirm what nobody doubted changes no check.
        if ruling != RULING_ACCEPTED or self._is_doubted(was, item.record):
            amendment = Amendment(
                name=was.name,
                record=item.record,
                original=was.value if is_read else "",
                place=next(iter(was.evidence), None),
                value="" if ruling == RULING_REJECTED else item.value,
                currency=ruled.currency,
                passage=passage,
                misread=misread,
            )
            self.amendments.append(amendment)
            if not is_about_the_reading(amendment):
                self._overruled.add(id)

    def _found_again(self, passage: Evidence) -> Evidence | None:
        """Locates the words that a reviewer pointed to in this revision's text."""
        if not passage.quote:
            return None
        text, quote, was_at = self._text, passage.quote, passage.start
        places = (text.rfind(quote, 0, was_at + len(quote)), text.find(quote, was_at))
        start = min((at for at in places if at >= 0), key=lambda at: abs(at - was_at), default=None)
        return None if start is None else self.quoter.evidence(Span(start, start + len(quote)))

    def _set_apart(self, item: ReviewItem, decisions: list[Act]) -> None:
        self.unmatched_ids.add(item.message.id)
        self.items[item.message.id], self.decisions[item.message.id] = item, decisions
        mark(item, decisions)
        for evidence in item.message.evidence:
            if self._text[evidence.start : evidence.end] != evidence.quote:
                evidence.ClearField("start")
                evidence.ClearField("end")

    def _is_doubted(self, field: Field, record: str) -> bool:
        if not record:
            return field.name in self.analysis.validation.doubtful_fields
        doubts = self.analysis.document.doubtful
        return any(
            bisect_right(doubts, quote.start, key=_END) < bisect_left(doubts, quote.end, key=_START)
            for quote in field.evidence
        )

    def _take(self, rechecked: Analysis) -> None:
        analysis = self.analysis
        analysis.side = rechecked.side
        for name in ("deal_terms", "contract_kinds", "sides", "playbooks", "positions"):
            del getattr(analysis, name)[:]
            getattr(analysis, name).extend(getattr(rechecked, name))
        # What follows from a corrected value, as a result's flag does, follows it here too.
        values = {_place(f): f.value for record in rechecked.records for f in record.fields}
        for field in (field for record in analysis.records if values for field in record.fields):
            if not field.decision.ruling:
                field.value = values.get(_place(field), field.value)


def without_rejected(analysis: Analysis) -> Analysis:
    """Returns a copy with the rejected items moved to `rejected`, and without dropped edits."""
    kept = Analysis()
    kept.CopyFrom(analysis)
    rows = (record.fields for record in kept.records)
    lists: list[Any] = [kept.fields, *rows, kept.provisions, kept.findings, kept.terminology.links]
    for finding in kept.findings:
        remove_dropped_edits(finding)
    terms = kept.deal_terms
    for listed in (*lists, terms):
        rejected = [i for i, each in enumerate(listed) if each.decision.ruling == RULING_REJECTED]
        for index in rejected:
            ReviewItem(listed[index], is_deal_term=listed is terms).add_to(kept.rejected)
        for index in reversed(rejected):
            del listed[index]
    for index in reversed(range(len(kept.records))):
        if not kept.records[index].fields:
            del kept.records[index]
    return kept


def _place(field: Field) -> tuple[str, bytes]:
    return field.name, b"".join(each.SerializeToString() for each in field.evidence[:1])


def _settle_doubts(document: Document, settled: Iterable[Evidence]) -> None:
    quotes = list(settled)
    for index in reversed(range(len(document.doubtful))):
        if any(overlap(quote, document.doubtful[index]) for quote in quotes):
            del document.doubtful[index]
