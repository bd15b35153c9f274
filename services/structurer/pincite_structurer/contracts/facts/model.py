"""The data classes of a contract's facts. Every span counts code points of the body's text."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from pincite.text.spans import Span
from pincite.values import Amount, Date, Identifier, Money, Period, Rate, Unit
from pincite_structurer.document.prose import Phrase


class MentionPlace(StrEnum):
    OPENING = "opening"
    BODY = "body"
    SIGNATURES = "signatures"
    SEAL = "seal"


@dataclass(frozen=True, slots=True)
class PartyMention(Span):
    """A party's name as one place spells it, which may differ from `Party.name`."""

    name: str
    place: MentionPlace
    # Set for a seal, whose words are not in the body: an index of `Body.seals`.
    seal_index: int | None = None


@dataclass(frozen=True, slots=True)
class Party(Span):
    """A party, at the place that first names it."""

    name: str  # "" where the slot was left blank
    side: str = ""  # "a" for party_a, "b" for party_b, or ""
    roles: tuple[str, ...] = ()  # as the document declares them: ("甲方", "买方")
    short_names: tuple[str, ...] = ()
    address: Phrase | None = None
    identifiers: tuple[Identifier, ...] = ()
    mentions: tuple[PartyMention, ...] = ()
    is_person: bool = False
    confidence: float = 0.9
    is_side_sure: bool = True  # if not, its side only tells it from the other party

    @property
    def labels(self) -> tuple[str, ...]:
        """What the document calls it: its roles, short names and name."""
        return tuple(filter(None, (*self.roles, *self.short_names, self.name)))


class TaxBasis(StrEnum):
    INCLUDED = "included"
    EXCLUDED = "excluded"


@dataclass(frozen=True, slots=True)
class TaxWording(Span):
    """Words that say whether the total includes tax."""

    basis: TaxBasis


@dataclass(frozen=True, slots=True)
class Price:
    total: Money | None = None
    confidence: float = 0.0
    # Every place that gives the whole price, `total` among them. They may disagree.
    statements: tuple[Money, ...] = ()
    tax_wordings: tuple[TaxWording, ...] = ()
    net: Money | None = None
    tax: Money | None = None
    tax_rate: Rate | None = None
    is_settled: bool = False  # a reviewer gave `total`, so no other writing of it counts

    @property
    def tax_basis(self) -> TaxBasis | None:
        """Whether the total includes tax. None if the contract is silent, or says both."""
        bases = {wording.basis for wording in self.tax_wordings}
        return bases.pop() if len(bases) == 1 else None

    def writings(self, *sums: Money | None) -> list[Amount]:
        """The words and the figures of some statements of the price, any of which may be right."""
        forms = [form for money in sums if money for form in (money.figures, money.words) if form]
        if not (self.is_settled and self.total):
            return forms
        settled = {money.value for money in (self.total, self.net) if money}
        return [form for form in forms if form.value in settled]


class PaymentKind(StrEnum):
    ADVANCE = "advance"
    EARNEST = "earnest"  # 定金 that counts toward the price
    PROGRESS = "progress"
    BALANCE = "balance"
    RETENTION = "retention"


@dataclass(frozen=True, slots=True)
class Instalment(Span):
    """One payment of the price. With no size, it is "the rest" or a recurring payment."""

    kind: PaymentKind
    share: Rate | None = None
    money: Money | None = None
    cumulative: bool = False  # 支付至: the share and money include the earlier payments
    due: Period | None = None
    is_own_money: bool = False  # 支付至70%，本期支付…元: only the share is cumulative


@dataclass(frozen=True, slots=True)
class Schedule(Span):
    """Instalments that together should make up one price."""

    instalments: tuple[Instalment, ...]

    @property
    def total_share(self) -> Decimal | None:
        return total_share(self.instalments)


def total_share(instalments: Iterable[Instalment]) -> Decimal | None:
    """What the shares come to, or None if an instalment has none."""
    total = Decimal(0)
    for instalment in instalments:
        if instalment.share is None:
            return None
        total = instalment.share.value + (0 if instalment.cumulative else total)
    return total


class DepositKind(StrEnum):
    EARNEST = "earnest"  # 定金
    BOOKING = "booking"  # 订金, 意向金
    SECURITY = "security"  # 押金, 保证金
    PERFORMANCE = "performance"  # 履约保证金
    RETENTION = "retention"  # 质量保证金, 质保金


@dataclass(frozen=True, slots=True)
class Deposit(Span):
    """A sum given or held back as security. It is an instalment too if it is part of the price."""

    kind: DepositKind
    term: Phrase
    share: Rate | None = None
    money: Money | None = None


class PenaltyKind(StrEnum):
    DAMAGES = "damages"  # 违约金, 滞纳金, liquidated damages
    LATE_INTEREST = "late_interest"


class Breach(StrEnum):
    LATE_PAYMENT = "late_payment"
    LATE_DELIVERY = "late_delivery"  # of goods, work or premises
    EARLY_EXIT = "early_exit"
    ANY = "any"
    OTHER = "other"


class PenaltyBase(StrEnum):
    """What a penalty's rate is a share of."""

    DAY = "day"  # a day's rent or pay
    MONTH = "month"  # a month's or a quarter's
    OTHER = "other"  # a deposit, a loss or an interest rate
    PRICE = "price"  # the price, or the part of it that is late


@dataclass(frozen=True, slots=True)
class Penalty(Span):
    """An agreed sum for a breach. The span is its sentence."""

    kind: PenaltyKind
    rate: Rate | None = None
    money: Money | None = None
    cap: Rate | Money | None = None
    payer: str = ""  # a role or short name, or "" for whoever is in breach
    side: str = ""  # the payer's: "a", "b", "both", or "" if it is unknown
    breach: Breach = Breach.OTHER
    per: Unit | None = None  # how often it accrues, whether it is a rate or an amount
    base: PenaltyBase = PenaltyBase.PRICE
    months: Period | None = None  # its size in months of rent or pay, with no rate or amount


@dataclass(frozen=True, slots=True)
class ContractTerm(Span):
    """How long the contract runs: a length, dates, both, or without end."""

    period: Period | None = None
    first: Date | None = None
    last: Date | None = None
    open_ended: bool = False


class ForumKind(StrEnum):
    COURT = "court"
    ARBITRATION = "arbitration"


@dataclass(frozen=True, slots=True)
class Forum(Span):
    kind: ForumKind
    name: str  # as written: "杭州仲裁委员会", "甲方所在地人民法院"


@dataclass(frozen=True, slots=True)
class ContractFacts:
    title: Phrase | None = None
    number: Phrase | None = None
    parties: tuple[Party, ...] = ()  # blank slots too, for their roles
    price: Price = Price()
    schedules: tuple[Schedule, ...] = ()
    deposits: tuple[Deposit, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    interest: Rate | None = None  # the agreed rate of a loan
    signing_date: Date | None = None
    signing_dates: tuple[Date, ...] = ()  # every date given as that of signing
    signing_place: Phrase | None = None
    effective_date: Date | None = None
    term: ContractTerm | None = None
    governing_law: Phrase | None = None
    forums: tuple[Forum, ...] = ()

    def party(self, label: str) -> Party | None:
        """The party with this side ("a", "b"), role, short name or name."""
        wanted = label.casefold()
        for party in self.parties:
            labels = (party.side, party.name, *party.roles, *party.short_names)
            if wanted and wanted in (known.casefold() for known in labels):
                return party
        return None
