"""Formats a comparison for its reports, with personal data masked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.analysis.masking import masker, printable
from pincite.analysis.remarks import fields_of
from pincite.messages.wording import Wording
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis

_MARKS = {mark: name.removeprefix("REDLINE_MARK_").lower() for name, mark in pb.RedlineMark.items()}
_CELL_SEPARATOR = " │ "
_TERM_LABELS = {
    "currency": "currency",
    "validity": "comparison.validity",
    "delivery_terms": "comparison.delivery_terms",
    "payment_terms": "comparison.payment_terms",
}


class RedlineRun(NamedTuple):
    text: str
    mark: str
    """A `RedlineMark` in lower case, such as "removed"."""
    change: int | None = None


class QuoteCell(NamedTuple):
    text: str
    notes: Sequence[str] = ()
    is_lowest: bool = False


class ComparisonFormatter:
    def __init__(self, comparison: pb.Comparison, analyses: Sequence[Analysis]) -> None:
        self.say = Wording(comparison.language)
        self.comparison = comparison
        self.clean = masker(Analysis(fields=[f for each in analyses for f in fields_of(each)]))
        self.to_check = [each for each in comparison.set_aside if each.unchecked]
        self.set_aside = [each for each in comparison.set_aside if not each.unchecked]
        self.names = [self.clean(document.file_name) for document in comparison.documents]

    @property
    def title(self) -> str:
        return (" → " if self.comparison.has_versions else " · ").join(self.names)

    @property
    def tally(self) -> str:
        """The verdict: the changes, and what could not be compared."""
        changes, say = self.comparison.changes, self.say
        if self.comparison.verdict == "same":
            return say("comparison.change_count_0")
        key = "comparison.change_count_1" if len(changes) == 1 else "comparison.change_count"
        found = say("labelled", label=say(key, count=len(changes)), text=self._counted(changes))
        return found if changes else say("comparison.none_in_part")

    @property
    def unchecked_tally(self) -> str:
        kinds, say = self.comparison.unchecked, self.say
        named = (f"{_in_sentence(say(f'comparison.kind_{x.kind}'))} {x.count}" for x in kinds)
        count = sum(each.count for each in kinds)
        return (
            say("comparison.unchecked_count", count=count, kinds=say.listed(named)) if count else ""
        )

    @property
    def round_tallies(self) -> Iterator[str]:
        """What became of the proposed edits, and how many changes were not tracked."""
        edits, say = self.comparison.proposed_edits, self.say
        if edits:
            counts = Counter(self.outcome(edit).lower() for edit in edits)
            outcomes = say.listed(f"{outcome} {count}" for outcome, count in counts.items())
            yield say("comparison.proposed_count", count=len(edits), outcomes=outcomes)
        if count := sum(change.untracked for change in self.comparison.changes):
            yield say("comparison.untracked_count", count=count)

    def outcome(self, edit: pb.ProposedEdit) -> str:
        return self.say(f"comparison.outcome_{edit.outcome}")

    def answers(self, edit: pb.ProposedEdit) -> list[str]:
        """The second version's words where it changes an edit."""
        changes = (self.comparison.changes[n] for n in edit.changes if edit.outcome == "changed")
        label = self.say("comparison.their_words")
        quotes = (self.clean(change.after.quote) for change in changes if change.after.quote)
        return [self.say("labelled", label=label, text=quote) for quote in quotes]

    @property
    def aside_tally(self) -> str:
        asides, say = self.set_aside, self.say
        return say("comparison.set_aside_count", count=len(asides), reasons=self._counted(asides))

    def unread(self, page: pb.NotCompared) -> str:
        name, reason = self.names[page.document], printable(page.reason)
        message = "comparison.unread" if page.page else "comparison.unread_part"
        return self.say(message, name=name, page=page.page, reason=reason)

    def place(self, change: pb.Change) -> str:
        if change.kind == "moved":
            return self.clean(f"{change.before_place} → {change.after_place}")
        is_there = change.after.quote or not change.before.quote
        return self.clean((is_there and change.after_place) or change.before_place)

    def warnings(self, change: pb.Change) -> list[str]:
        keys = {
            "comparison.check_page": change.doubtful,
            "comparison.corrected": change.corrected,
            f"comparison.part_{change.part}": change.part and change.before.HasField("start"),
            "comparison.untracked": change.untracked,
        }
        return [self.say(key) for key, applies in keys.items() if applies]

    def values(self, change: pb.Change) -> str:
        nothing = self.say("comparison.nothing")
        pairs = (f"{v.before or nothing} → {v.after or nothing}" for v in change.values)
        return self.clean("; ".join(pairs)) if change.before.quote and change.after.quote else ""

    def runs(self, redline: Sequence[pb.Redline]) -> list[RedlineRun]:
        """Masks a redline. Each version is masked whole, since an edit may split a number."""
        texts = [run.text for run in redline]
        for left_out in (pb.REDLINE_MARK_ADDED, pb.REDLINE_MARK_REMOVED):
            shown = [index for index, run in enumerate(redline) if run.mark != left_out]
            masked, at = self.clean("".join(redline[index].text for index in shown)), 0
            for index in shown:
                text = redline[index].text
                own, at = masked[at : at + len(text)], at + len(text)
                texts[index] = texts[index] if own == text else _overlaid(texts[index], own, text)
        return [
            RedlineRun(
                text.replace("\t", _CELL_SEPARATOR),
                _MARKS[run.mark],
                run.change if run.HasField("change") else None,
            )
            for text, run in zip(texts, redline, strict=True)
        ]

    def quote_rows(self) -> Iterator[list[QuoteCell]]:
        """The header, a row for each item, the totals, and the suppliers' terms."""
        table = self.comparison.quotes
        quoting = {offer.supplier for item in table.items for offer in item.offers}
        header, no_items = [QuoteCell(self.say("item"))], [self.say("comparison.no_items")]
        for n, (each, name) in enumerate(zip(table.suppliers, self.names, strict=True)):
            header.append(QuoteCell(self.clean(each.name) or name, no_items * (n not in quoting)))
        yield header
        yield from (
            self._quote_row(item, f"{item.name} {item.spec}".strip()) for item in table.items
        )
        if table.HasField("total"):
            yield self._quote_row(table.total, self.say("comparison.total"))
        bases = (self.say(f"comparison.tax_{s.tax_basis or 'unstated'}") for s in table.suppliers)
        taxes = (f"{b} {s.tax_rate}".strip() for b, s in zip(bases, table.suppliers, strict=True))
        notes = ([self.say("comparison.settled")] * bool(s.settled) for s in table.suppliers)
        yield [QuoteCell(self.say("comparison.tax")), *map(QuoteCell, taxes, notes)]
        for term, label in _TERM_LABELS.items():
            stated = [self.clean(getattr(each, term)) for each in table.suppliers]
            if any(stated):
                yield [QuoteCell(text) for text in (self.say(label), *stated)]

    def _quote_row(self, item: pb.QuotedItem, label: str) -> list[QuoteCell]:
        offers = {offer.supplier: self._offer(offer, item) for offer in item.offers}
        is_partial = item.obstacle and any(offer.lowest for offer in item.offers)
        notes = [self.say("comparison.ranked_in_part")] if is_partial else []
        cells = (offers.get(place, QuoteCell("—")) for place in range(len(self.names)))
        return [QuoteCell(self.clean(label), notes), *cells]

    def _offer(self, offer: pb.Offer, item: pb.QuotedItem) -> QuoteCell:
        notes = []
        if offer.obstacles:
            reasons = self.say.listed(self.say(f"comparison.{each}") for each in offer.obstacles)
            line = self.say("comparison.line", quote=offer.supplier + 1, line=offer.line)
            label = self.say("comparison.unranked") + line * bool(offer.line)
            notes.append(self.say("labelled", label=label, text=reasons))
        elif offer.comparable not in ("", offer.price):
            notes.append(self.say("comparison.comes_to", price=_per(offer.comparable, item.unit)))
        if (offer.name, offer.spec) != (item.name, item.spec):
            notes.append(f"{offer.name} {offer.spec}".strip())
        if offer.settled:
            notes.append(self.say("comparison.settled"))
        if offer.corrected:
            notes.append(self.say("comparison.corrected"))
        if offer.doubtful:
            notes.append(self.say("doubtful"))
        price = _per(offer.price, offer.unit) + f" × {offer.quantity}" * bool(offer.quantity)
        return QuoteCell(self.clean(price), list(map(self.clean, notes)), offer.lowest)

    def _counted(self, changes: Sequence[pb.Change]) -> str:
        kinds = Counter(f"comparison.kind_{change.kind}" for change in changes)
        return self.say.listed(f"{_in_sentence(self.say(key))} {n}" for key, n in kinds.items())


def _in_sentence(label: str) -> str:
    return label if label[:2].isupper() else label.lower()


def _per(price: str, unit: str) -> str:
    whole, point, fraction = price.partition(".")
    return f"{int(whole):,}{point}{fraction}" + f"/{unit}" * bool(unit)


def _overlaid(under: str, over: str, original: str) -> str:
    """Merges two maskings of one text. Masks keep its length."""
    return "".join(b if b != c else a for a, b, c in zip(under, over, original, strict=True))
