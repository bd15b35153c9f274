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


def read_penalties(prose: Prose, parties: tuple[Party, ...]) -> tuple[Penalty, ...]:
    labels = _labels(prose, parties)
    penalties: list[Penalty] = []
    for sentence in prose.sentences_with("penalty.word"):
        is_damages = prose.has("penalty.damages", sentence)
        kind = PenaltyKind.DAMAGES if is_damages else PenaltyKind.LATE_INTEREST
        span = prose.trimmed(sentence.start, sentence.end)
        for found in sums_in(prose, sentence) or _multiples(prose, sentence):
            if _is_cap(prose, found.start, found.values):
                if penalties and sentence.start - penalties[-1].end <= _CAP_SENTENCE_GAP:
                    penalties[-1] = replace(penalties[-1], cap=found.share or found.money)
            elif not prose.search("penalty.other_sum", found.start, found.values.end):
                payer = _payer(prose, Span(sentence.start, found.values.start), labels)
                penalties.append(
                    Penalty(span.start, span.end, kind, found.share, found.money, payer=payer)
                )
    return tuple(penalties)


def _labels(prose: Prose, parties: tuple[Party, ...]) -> dict[str, str]:
    """What the parties are called, by its folded form."""
    letters = [word for side in "ab" for word in prose.packs.words(f"facts.party.letter_{side}")]
    own = [label for party in parties for label in (*party.roles, *party.short_names)]
    return {fold(label): label for label in (*letters, *own)}


def _multiples(prose: Prose, sentence: Span) -> Iterator[Sum]:
    """Reads sums stated as a multiple: 合同总额的一半, or 三倍 of it."""
    for match in prose.find_all("penalty.multiple", sentence.start, sentence.end):
        if number := prose.values.numbers.last(*match.span()):
            value = number.value / 2 if match["half"] else number.value
            share = Rate(number.start, match.end(), value)
            yield Sum(sentence.start, sentence.end, share, None, share, is_part=False)


def _is_cap(prose: Prose, start: int, values: Span) -> bool:
    lead = Span(max(start, values.start - _CAP_REACH), values.start)
    return prose.has("penalty.cap_before", lead) or bool(prose.after("penalty.cap_after", values))


def _payer(prose: Prose, lead: Span, labels: dict[str, str]) -> str:
    """The party named first, unless it is named as the one who is paid."""
    if prose.has("penalty.either_party", lead):
        return ""
    for start, label in sorted(_named_in(prose, lead, labels)):
        span = Span(start, start + len(label))
        if not prose.before("penalty.payee_before", span) and not prose.after(
            "penalty.payee_after", span
        ):
            return labels[label]
    return ""


def _named_in(prose: Prose, span: Span, labels: dict[str, str]) -> Iterator[tuple[int, str]]:
    for label in labels:
        if (start := prose.folded.find(label, span.start, span.end)) >= 0:
            yield start, label


def loan_interest(prose: Prose) -> Rate | None:
    for rate in prose.values.rates:
        if rate.per and prose.before("interest.label", rate):
            sentence = prose.sentence_at(rate.start)
            if not prose.has(
                "interest.late", sentence if prose.is_english else Span(sentence.start, rate.end)
            ):
                return rate
    return None
