"""How long a lease runs, and what it comes to."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.lengths import Length, lengths_in, term_length
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def lease_over_20_years(contract: CheckContext) -> Iterator[Result]:
    limit = float(contract.limit("lease_over_20_years", "years")) * 12
    term = _term(contract)
    if term is None and not contract.is_kind("lease"):
        return
    if term is None:
        sentences = contract.prose.sentences("leases.cues")
        perpetual = next((s for s in sentences if s.affirms("leases.perpetual")), None)
        yield failed("perpetual", perpetual) if perpetual else cannot_tell("no_term")
    elif term.months > limit:
        yield failed("term", contract.prose.sentence_of(term), term, term=term)
    else:
        yield passed(term)
    for sentence, length in _renewals(contract):
        is_too_long_together = term and term.months <= limit < term.months + length.months
        if length.months > limit:
            yield failed("renewal", sentence, length, term=length)
        elif is_too_long_together and sentence.affirms("leases.automatic"):
            yield failed("automatic", term, sentence, length, term=term, renewal=length).milder()


def _term(contract: CheckContext) -> Length | None:
    """The longest that something is let for, in a lease or in a clause of another contract."""
    is_lease = contract.is_kind("lease")
    renewed = {length for _, length in _renewals(contract)}
    lengths = [
        length
        for sentence in contract.prose.sentences("leases.cues")
        if (lets := sentence.find("leases.term")) and (is_lease or lets.says("leases.lets"))
        for length in lengths_in(sentence)
        if sentence.phrase_at(length).end > lets.start
        and not sentence.phrase_at(length).says("leases.other_period")
    ]
    whole = term_length(contract) if is_lease else None
    own = (length for length in (*lengths, whole) if length and length not in renewed)
    return max(own, key=lambda length: length.months, default=None)


def _renewals(contract: CheckContext) -> Iterator[tuple[Stretch, Length]]:
    for sentence in contract.prose.sentences("leases.cues"):
        if renews := sentence.find("leases.renewal"):
            for length in lengths_in(sentence.after(renews)):
                if not sentence.phrase_at(length).says("leases.notice"):
                    yield sentence, length


@memoized
def rent_in_all(contract: CheckContext) -> tuple[Decimal, list[Span]]:
    """The rent for the whole term and the values that give it, or else zero."""
    term = _term(contract) if contract.is_kind("lease") else None
    for sentence in contract.prose.sentences("leases.rent_cues") if term else ():
        for money in sentence.money:
            if term and (label := sentence.before(money).find("leases.rent")):
                monthly = money.value / (12 if label.says("leases.yearly") else 1)
                return monthly * Decimal(term.months), [money, term]
    return Decimal(0), []
