"""How long a lease runs, and what it comes to."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import Money
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.lengths import A_DAY, Length, lengths_in, term_length
from pincite_structurer.contracts.nearby import affirmed, word_after, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_LABEL_REACH = 6  # Chinese characters from 租金 to its amount


def lease_over_20_years(contract: CheckContext) -> Iterator[Result]:
    if _term(contract) or contract.is_kind("lease"):
        # It is the tenant that pays for years which it cannot keep.
        reader = contract.statements
        tenants = (word.of(reader.folded) for word in reader.tags.of("letting.tenant"))
        tenant = next(filter(None, map(reader.side_of, tenants)), "b")
        yield from (result.against(tenant) for result in _results(contract))


def _results(contract: CheckContext) -> Iterator[Result]:
    years, term = contract.limit("lease_over_20_years", "years"), _term(contract)
    limit = float(years) * 12 + A_DAY
    if term is None:
        sentences = contract.statements.sentences_with("letting.perpetual")
        endless = [(s, word) for s in sentences if (word := affirmed(s, "letting.perpetual"))]
        yield from (failed("perpetual", sentence, value=word) for sentence, word in endless)
        yield from () if endless else [cannot_tell("no_term")]
    elif term.months > limit:
        around = contract.prose.sentence_of(term)
        yield failed("term", around, term, term=term, value=term, limit=str(years))
    else:
        yield passed(term)
    for sentence, length in _renewals(contract):
        is_too_long_together = term and term.months <= limit < term.months + length.months
        if length.months > limit:
            yield failed("renewal", sentence, length, term=length, value=length, limit=str(years))
        elif is_too_long_together and affirmed(sentence, "letting.automatic"):
            shown = {"term": term, "renewal": length, "value": length}
            yield failed("automatic", term, sentence, length, **shown).milder()


@memoized
def _term(contract: CheckContext) -> Length | None:
    """The longest that something is let for, in a lease or in a clause of another contract."""
    is_lease = contract.is_kind("lease")
    cues = ("letting.lets", "letting.years_of_use") if is_lease else ("letting.lets",)
    lengths = [
        length
        for sentence in contract.statements.sentences_with(*cues)
        for length in lengths_in(sentence)
        if _is_term(sentence, length, cues)
    ]
    whole = term_length(contract) if is_lease else None
    renewed = {length for _, length in _renewals(contract)} if lengths or whole else set()
    own = (length for length in (*lengths, whole) if length and length not in renewed)
    return max(own, key=lambda length: length.months, default=None)


def _is_term(sentence: Sentence, length: Length, cues: tuple[str, ...]) -> bool:
    phrase, lets = sentence.phrase_at(length), sentence.word(*cues)
    is_other = phrase.has("letting.other_period", "time.ahead", "amount.ceiling")
    is_deadline = word_after(phrase, length, "time.within", reach=0)
    return lets is not None and phrase.end > lets.start and not (is_other or is_deadline)


@memoized
def _renewals(contract: CheckContext) -> list[tuple[Sentence, Length]]:
    return [
        (sentence, length)
        for sentence in contract.statements.sentences_with("action.renew")
        for length in lengths_in(sentence.after(sentence.words("action.renew")[0]))
        if not sentence.phrase_at(length).has("time.ahead", "amount.ceiling", "action.notify")
    ]


@memoized
def monthly_rent(contract: CheckContext) -> tuple[Decimal, Money] | None:
    """A month's rent, and the amount that gives it."""
    for sentence in contract.statements.sentences_with("letting.rent"):
        for money in sentence.money:
            cycle = sentence.phrase_at(money).word("cycle.month", "cycle.year")
            is_rent = cycle and word_before(sentence, money, "letting.rent", reach=_LABEL_REACH)
            if cycle and is_rent and not sentence.has("penalty.damages"):
                return money.value / (12 if cycle.concept == "cycle.year" else 1), money
    return None


def rent_in_all(contract: CheckContext) -> tuple[Decimal, list[Span]]:
    """The rent for the whole term and the values that give it, or else zero."""
    term, rent = _term(contract), monthly_rent(contract)
    if not (term and rent and contract.is_kind("lease")):
        return Decimal(0), []
    return rent[0] * Decimal(term.months), [rent[1], term]
