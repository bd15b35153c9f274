"""Converts facts to the fields and records of an analysis."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field, Record
from pincite.values import Date, IdentifierKind, Money, format_amount
from pincite_structurer.contracts.facts.law import is_american
from pincite_structurer.contracts.facts.model import (
    ContractFacts,
    ContractTerm,
    MentionPlace,
    Party,
    Price,
)
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Phrase

_USUAL_CONFIDENCE = 0.9
_DOUBTFUL_CONFIDENCE = 0.5  # at most, where OCR is unsure of a character
_MOST_QUOTES = 3  # of a party's name: the opening, and where it signs


class FieldWriter:
    """Makes fields with the packs' labels. A value of None makes none."""

    def __init__(self, facts: ContractFacts, context: ReviewContext) -> None:
        self.context = context
        self._is_american = is_american(context, facts.governing_law)

    def field(
        self,
        name: str,
        value: str,
        spans: Sequence[Span],
        confidence: float = _USUAL_CONFIDENCE,
        **attributes: str | None,
    ) -> Field:
        body, entry = self.context.body, self.context.packs.fields[name]
        first = spans[0]
        if isinstance(first, Phrase) and first.noise_index is not None:
            evidence = [body.noise_evidence(body.noise[first.noise_index], first.start, first.end)]
        else:
            evidence = [body.evidence(span.start, span.end) for span in spans]
            confidence *= body.confidence(first.start, first.end)
            if body.is_doubtful(first.start, first.end):
                confidence = min(confidence, _DOUBTFUL_CONFIDENCE)
        return Field(
            name=name,
            value=value,
            evidence=evidence,
            confidence=confidence,
            label=entry.label.of(self.context.language),
            sensitive=entry.sensitive,
            value_kind=entry.value,
            attributes={key: text for key, text in attributes.items() if text},
        )

    def of(self, name: str, value: Span | None) -> Iterator[Field]:
        """The field for a value that carries its own normal form."""
        if isinstance(value, Phrase):
            yield self.field(name, value.value, [value], value.confidence)
        elif isinstance(value, Money):
            yield self.money(name, value, _USUAL_CONFIDENCE)
        elif isinstance(value, Date):
            yield from self._date(name, value)
        elif value is not None:
            yield self.field(name, str(value), [value])

    def _date(self, name: str, date: Date) -> Iterator[Field]:
        if date.value:
            yield self.field(name, str(date), [date])
        elif date.ambiguous and self._is_american:
            likelier = str(replace(date, ambiguous=False))
            yield self.field(name, likelier, [date], _DOUBTFUL_CONFIDENCE, readings=str(date))

    def money(self, name: str, money: Money, confidence: float, **attributes: str | None) -> Field:
        in_words = None if money.agrees or not money.words else format_amount(money.words.value)
        value = format_amount(money.value)
        return self.field(
            name,
            value,
            [money],
            confidence,
            currency=money.currency,
            in_words=in_words,
            **attributes,
        )

    def kind(self, name: str, kind: str, span: Span) -> Field:
        said = self.context.packs.say(f"facts.{name}.{kind}", self.context.language)
        return self.field(name, said, [span], kind=kind)

    def record(self, kind: str, *fields: Field) -> Record:
        label = self.context.packs.records[kind].label.of(self.context.language)
        return Record(kind=kind, label=label, fields=fields)


def contract_fields(facts: ContractFacts, context: ReviewContext) -> list[Field]:
    write = FieldWriter(facts, context)
    named = [party for party in facts.parties if party.name]
    sided = sorted((p for p in named if p.side and p.is_side_sure), key=lambda party: party.side)
    return [
        *write.of("title", facts.title),
        *write.of("contract_number", facts.number),
        *(_party_field(write, "parties", party) for party in named),
        *(_party_field(write, f"party_{party.side}", party) for party in sided),
        *_price_fields(write, facts.price),
        *write.of("interest_rate", facts.interest),
        *write.of("signing_date", facts.signing_date),
        *write.of("signing_place", facts.signing_place),
        *write.of("effective_date", facts.effective_date),
        *(_term_fields(write, facts.term) if facts.term else ()),
        *write.of("governing_law", facts.governing_law),
        *(write.field("forum", forum.name, [forum], kind=forum.kind) for forum in facts.forums),
    ]


def _party_field(write: FieldWriter, name: str, party: Party) -> Field:
    again = [
        mention
        for mention in party.mentions
        if mention.place in (MentionPlace.OPENING, MentionPlace.SIGNATURES)
        and mention.name == party.name
        and mention.start != party.start
    ]
    return write.field(
        name,
        party.name,
        [party, *again][:_MOST_QUOTES],
        party.confidence,
        role=", ".join(party.roles),
        short_name=", ".join(party.short_names),
    )


def _price_fields(write: FieldWriter, price: Price) -> Iterator[Field]:
    if price.total:
        yield write.money("total_amount", price.total, price.confidence, tax_basis=price.tax_basis)
    yield from write.of("net_amount", price.net)
    yield from write.of("tax_amount", price.tax)
    yield from write.of("tax_rate", price.tax_rate)


def _term_fields(write: FieldWriter, term: ContractTerm) -> Iterator[Field]:
    if term.period or term.open_ended:
        yield write.field("term", str(term.period or "indefinite"), [term])
    yield from write.of("start_date", term.first)
    yield from write.of("expiry_date", term.last)


def contract_records(facts: ContractFacts, context: ReviewContext) -> list[Record]:
    write = FieldWriter(facts, context)
    return [
        *(
            _party_record(write, party)
            for party in facts.parties
            if party.name and (party.address or party.identifiers)
        ),
        *_instalment_records(write, facts),
        *(
            write.record(
                "deposit",
                write.kind("deposit_kind", deposit.kind, deposit.term),
                *write.of("share", deposit.share),
                *write.of("sum", deposit.money),
            )
            for deposit in facts.deposits
        ),
        *(
            write.record(
                "penalty",
                write.kind("penalty_kind", penalty.kind, penalty),
                *([write.field("payer", penalty.payer, [penalty])] if penalty.payer else []),
                *write.of("penalty_rate", penalty.rate),
                *write.of("sum", penalty.money),
                *write.of("cap", penalty.cap),
            )
            for penalty in facts.penalties
        ),
    ]


def _party_record(write: FieldWriter, party: Party) -> Record:
    identifiers = (
        write.field(
            "party_credit_code" if found.kind is IdentifierKind.CREDIT_CODE else "party_id_number",
            found.value,
            [found],
        )
        for found in party.identifiers
    )
    address = write.of("party_home" if party.is_person else "party_address", party.address)
    return write.record("party", _party_field(write, "party_name", party), *identifiers, *address)


def _instalment_records(write: FieldWriter, facts: ContractFacts) -> Iterator[Record]:
    for schedule in facts.schedules:
        for instalment in schedule.instalments:
            is_running_sum = instalment.cumulative and not instalment.is_own_money
            yield write.record(
                "instalment",
                write.kind("payment_kind", instalment.kind, instalment),
                *write.of(
                    "cumulative_share" if instalment.cumulative else "share", instalment.share
                ),
                *write.of("cumulative_sum" if is_running_sum else "sum", instalment.money),
                *write.of("due_within", instalment.due),
            )
