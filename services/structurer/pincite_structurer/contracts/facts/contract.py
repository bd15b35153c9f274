"""Reads each kind of fact in turn."""

from dataclasses import replace

from pincite_structurer.contracts.facts.deposits import read_deposits
from pincite_structurer.contracts.facts.effective import effective_date
from pincite_structurer.contracts.facts.law import governing_law, read_forums
from pincite_structurer.contracts.facts.model import ContractFacts
from pincite_structurer.contracts.facts.number import contract_number
from pincite_structurer.contracts.facts.parties import read_parties
from pincite_structurer.contracts.facts.penalties import loan_interest, read_penalties
from pincite_structurer.contracts.facts.price import read_price
from pincite_structurer.contracts.facts.schedules import read_schedules
from pincite_structurer.contracts.facts.sides import with_sides
from pincite_structurer.contracts.facts.signing import read_signing
from pincite_structurer.contracts.facts.term import read_term
from pincite_structurer.contracts.facts.title import contract_title, plain_title
from pincite_structurer.contracts.statements import statements_of
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Prose


def contract_facts(context: ReviewContext) -> ContractFacts:
    """The facts of a contract. A report has only a title, and other types have nothing."""
    prose = Prose(context, "facts")
    if not context.is_a("contract"):
        has_title = context.packs.applies(context.packs.fields["title"], context.type)
        return ContractFacts(title=plain_title(prose) if has_title else None)
    title = contract_title(prose)
    parties = read_parties(prose)
    parties = replace(parties, parties=with_sides(context, parties.parties))
    reader = statements_of(context, parties.parties)
    price = read_price(prose, parties.parties, title)
    schedules = read_schedules(prose, price)
    signing = read_signing(prose, parties, title)
    return ContractFacts(
        title=title,
        number=contract_number(prose, title, parties.signatures),
        parties=parties.parties,
        price=price,
        schedules=schedules,
        deposits=read_deposits(prose, reader, schedules),
        penalties=read_penalties(prose, reader, parties.parties),
        interest=loan_interest(prose),
        signing_date=signing.date,
        signing_dates=signing.dates,
        signing_place=signing.place,
        effective_date=effective_date(prose, parties, signing),
        term=read_term(prose, title, context.inoperative.menus),
        governing_law=governing_law(prose),
        forums=read_forums(prose),
    )
