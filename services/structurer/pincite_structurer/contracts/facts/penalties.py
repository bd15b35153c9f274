"""Extracts agreed damages, late interest, and the interest on a loan."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.values import Rate
from pincite_structurer.contracts.facts.model import Party, Penalty, PenaltyKind
from pincite_structurer.contracts.facts.sums import Sum, sums_in
from pincite_structurer.document.prose import Prose

_CAP_REACH = 60  # characters between "not exceed" and the cap
_CAP_SENTENCE_GAP = 3  # characters between a penalty and a sentence that caps it


def read_penalties(source: Prose, parties: tuple[Party, ...]) -> tuple[Penalty, ...]:
    labels = _labels(source, parties)
    penalties: list[Penalty] = []
    for sentence in source.sentences_with("penalty.word"):
        is_damages = source.has("penalty.damages", sentence)
        kind = PenaltyKind.DAMAGES if is_damages else PenaltyKind.LATE_INTEREST
        span = source.trimmed(sentence.start, sentence.end)
        for found in sums_in(source, sentence) or _multiples(source, sentence):
            if _is_cap(source, found.start, found.values):
                if penalties and sentence.start - penalties[-1].end <= _CAP_SENTENCE_GAP:
                    penalties[-1] = replace(penalties[-1], cap=found.share or found.money)
            elif not source.search("penalty.other_sum", found.start, found.values.end):
                payer = _payer(source, Span(sentence.start, found.values.start), labels)
                penalties.append(
                    Penalty(span.start, span.end, kind, found.share, found.money, payer=payer)
                )
    return tuple(penalties)


def _labels(source: Prose, parties: tuple[Party, ...]) -> dict[str, str]:
    """What the parties are called, by its folded form."""
    letters = [word for side in "ab" for word in source.packs.words(f"facts.party.letter_{side}")]
    own = [label for party in parties for label in (*party.roles, *party.short_names)]
    return {fold(label): label for label in (*letters, *own)}


def _multiples(source: Prose, sentence: Span) -> Iterator[Sum]:
    """Reads sums stated as a multiple: 合同总额的一半, or 三倍 of it."""
    for match in source.find_all("penalty.multiple", sentence.start, sentence.end):
        if number := source.values.numbers.last(*match.span()):
            value = number.value / 2 if match["half"] else number.value
            share = Rate(number.start, match.end(), value)
            yield Sum(sentence.start, sentence.end, share, None, share, is_part=False)


def _is_cap(source: Prose, start: int, values: Span) -> bool:
    lead = Span(max(start, values.start - _CAP_REACH), values.start)
    return source.has("penalty.cap_before", lead) or bool(source.after("penalty.cap_after", values))


def _payer(source: Prose, lead: Span, labels: dict[str, str]) -> str:
    """The party named first, unless it is named as the one who is paid."""
    if source.has("penalty.either_party", lead):
        return ""
    for start, label in sorted(_named_in(source, lead, labels)):
        span = Span(start, start + len(label))
        if not source.before("penalty.payee_before", span) and not source.after(
            "penalty.payee_after", span
        ):
            return labels[label]
    return ""


def _named_in(source: Prose, span: Span, labels: dict[str, str]) -> Iterator[tuple[int, str]]:
    for label in labels:
        if (start := source.folded.find(label, span.start, span.end)) >= 0:
            yield start, label


def loan_interest(source: Prose) -> Rate | None:
    for rate in source.values.rates:
        if rate.per and source.before("interest.label", rate):
            sentence = source.sentence_at(rate.start)
            if not source.has(
                "interest.late", sentence if source.is_english else Span(sentence.start, rate.end)
            ):
                return rate
    return None
