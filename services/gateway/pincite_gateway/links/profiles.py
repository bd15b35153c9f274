"""Reduces an analysis as reviewed to the facts by which documents are matched."""

import hashlib
import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import islice

from pincite.analysis.digests import is_doubtful
from pincite.analysis.evidence import Quoter
from pincite.analysis.masking import masker
from pincite.analysis.places import place_of
from pincite.messages.wording import Wording
from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD
from pincite.v1.links_pb2 import RELATION_INVOICE, RELATION_UNSPECIFIED, Relation
from pincite.values import Values, format_amount

MOST_VALUES = 24
"""Of one fact, such as parties or instalments."""
LARGEST_SUM = 10**15  # cents; thousands of them still fit a column
_DOUBTFUL = 0.5  # the confidence of words that OCR is unsure of
_FACTS = frozenset({
    "title", "contract_number", "order_number", "parties", "signing_date", "effective_date",
    "relation", "main_contract_number", "main_contract_title", "main_contract_date",
    "total_amount", "revised_total", "net_amount", "tax_amount", "tax_rate", "bank_account",
    "payee", "invoice_number", "invoice_code", "invoice_kind", "credited_invoice", "issue_date",
    "buyer", "seller",
})  # fmt: skip
_ATTRIBUTES = ("kind", "currency", "tax_basis", "holder", "use")
MOST_CODES = 6
_CODE_REACH = 4000  # characters
_CODE = re.compile(
    r"(?<![A-Za-z0-9/-])(?=[A-Z/-]{0,20}[0-9])[A-Z]{2}[A-Z0-9/-]{4,38}[0-9](?![A-Za-z0-9])"
)
_TAX = re.compile(r"税率|(?i:\bvat\b|\btax rate)")
_AMOUNT = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SHORT_FORMS = {"limited": "ltd", "company": "co", "corporation": "corp", "incorporated": "inc"}
_LEGAL_FORMS = frozenset({"ltd", "co", "corp", "inc", "llc", "llp", "plc", "gmbh", "pty", "pte"})


class Profile:
    """A contract's or an invoice's facts. A doubtful fact is not among them."""

    def __init__(self, stored: bytes) -> None:
        analysis = Analysis.FromString(stored)
        self.file_name, self.language = analysis.file_name, analysis.language
        self.is_invoice = analysis.type == "invoice"
        self._facts: dict[str, list[Field]] = {}
        for field in analysis.fields:
            self._facts.setdefault(field.name, []).append(field)

    def all(self, *names: str) -> list[Field]:
        return [field for name in names for field in self._facts.get(name, ())]

    def value(self, *names: str) -> str:
        """The value of the first of these facts that the document has, or ""."""
        return next((field.value for field in self.all(*names)), "")

    def has_value(self, value: str) -> bool:
        return any(tight(fact.value) == tight(value) for fact in self.all(*self._facts))

    def attribute(self, name: str, attribute: str) -> str:
        return next((field.attributes.get(attribute, "") for field in self.all(name)), "")

    def cents(self, name: str) -> int | None:
        return cents_of(self.value(name))

    @cached_property
    def relation(self) -> Relation.ValueType:
        """What the document says that it is to a main contract."""
        if self.is_invoice:
            return RELATION_INVOICE
        kind = self.attribute("relation", "kind")
        return Relation.Value(f"RELATION_{kind.upper()}") if kind else RELATION_UNSPECIFIED

    @cached_property
    def parties(self) -> list[str]:
        """The stems of their names, in order of the alphabet."""
        return sorted({stem_of(each.value) for each in self.all("parties", "buyer", "seller")})

    @property
    def number(self) -> str:
        return self.value(
            "invoice_number" if self.is_invoice else "order_number", "contract_number"
        )

    @property
    def date(self) -> str:
        return self.value("issue_date", "signing_date", "effective_date")

    @property
    def currency(self) -> str:
        return self.attribute("total_amount", "currency")

    @property
    def kind(self) -> str:
        """ "credit", "proforma", "receipt" or "statement", or "" for a plain invoice."""
        is_negative = (self.cents("total_amount") or 0) < 0
        return "credit" if is_negative else self.attribute("invoice_kind", "kind")


def cents_of(amount: str) -> int | None:
    cents = int(Decimal(amount) * 100) if _AMOUNT.fullmatch(amount) else None
    return cents if cents is not None and abs(cents) < LARGEST_SUM else None


def amount_of(cents: int) -> str:
    return format_amount(Decimal(cents) / 100)


def tight(text: str) -> str:
    """A number or title without its case, width, spaces and punctuation."""
    return "".join(filter(str.isalnum, fold(text)))


def name_of(name: str) -> str:
    """A legal name, with one spelling of its legal form."""
    return "".join(_words(name))


def stem_of(name: str) -> str:
    """A name less its English legal form, which invoices often leave out."""
    words = _words(name)
    while words[1:] and words[-1] in _LEGAL_FORMS:
        words.pop()
    return "".join(words)


def _words(name: str) -> list[str]:
    plain = fold(name).replace("有限责任公司", "有限公司").replace("&", " and ").replace(".", "")
    return [_SHORT_FORMS.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def is_an_invoice(analysis: Analysis) -> bool:
    """Whether it is an invoice, or of a pack's own type that is based on one."""
    fields = (*analysis.fields, *analysis.rejected.fields)
    return analysis.type == "invoice" or any(field.name == "invoice_number" for field in fields)


def profile_of(analysis: Analysis, file_name: str) -> bytes | None:
    """Returns what `Profile` reads, or None if this is neither a contract nor an invoice."""
    names = {field.name for field in analysis.fields}
    is_invoice = is_an_invoice(analysis)
    if not (names and (is_invoice or analysis.type == "contract" or "parties" in names)):
        return None
    type = "invoice" if is_invoice else "contract"
    profile = Analysis(type=type, file_name=file_name, language=analysis.language)
    say, counts = Wording(analysis.language), dict.fromkeys(_FACTS, 0)
    for field in analysis.fields:
        is_unsure = is_doubtful(field, analysis) or field.confidence <= _DOUBTFUL
        if field.name not in _FACTS or is_unsure or counts[field.name] >= MOST_VALUES:
            continue
        counts[field.name] += 1
        kept = profile.fields.add(name=field.name, value=field.value, label=field.label)
        kept.attributes.update(
            {a: field.attributes[a] for a in _ATTRIBUTES if a in field.attributes}
        )
        kept.evidence.extend(field.evidence[:1])
        for evidence in kept.evidence:
            kept.attributes["place"] = place_of(evidence, analysis.document, say)
        if field.sensitive:  # another document's report does not know to mask it
            mask = masker(analysis)
            kept.attributes["shown"] = mask(field.value)
            for evidence in kept.evidence:
                evidence.quote = mask(evidence.quote)
    if is_invoice or "relation" in names:
        profile.fields.extend(_codes(analysis, say))
    if not is_invoice:
        profile.fields.extend(Field(name=name, value=value) for name, value in _derived(analysis))
    return profile.SerializeToString(deterministic=True)


def _codes(analysis: Analysis, say: Wording) -> Iterator[Field]:
    """Yields what may be a contract's number with no label, as in an invoice's remarks."""
    document, known = analysis.document, {tight(field.value) for field in analysis.fields}
    matches = (m for m in _CODE.finditer(document.text, 0, _CODE_REACH) if tight(m[0]) not in known)
    if found := list(islice(matches, MOST_CODES)):
        quoter = Quoter(document)
        for match in found:
            evidence = quoter.evidence(Span(*match.span()))
            place = {"place": place_of(evidence, document, say)}
            label = say("links.number")
            yield Field(
                name="code", value=match[0], label=label, evidence=[evidence], attributes=place
            )


def _derived(analysis: Analysis) -> Iterator[tuple[str, str]]:
    document, facts = analysis.document, {field.name: field.value for field in analysis.fields}
    if not any(page.source == PAGE_SOURCE_UNREAD for page in document.pages):
        # The number may stand in a header, which is no part of the text.
        words = "".join(fold(facts.get("contract_number", "") + document.text).split())
        yield "text", hashlib.sha256(words.encode()).hexdigest()
    if "relation" in facts:
        values = Values(document.text)
        yield from [("names_money", "yes")] * bool(values.money)
        rates = values.rates if _TAX.search(document.text) and "tax_rate" not in facts else ()
        yield from (("rate", str(rate)) for rate in islice(rates, MOST_VALUES))
    elif "total_amount" in facts:  # a reviewer may tie it as an amendment
        yield "names_money", "yes"
    if any(term.name == "auto_renewal" and term.value != "no" for term in analysis.deal_terms):
        yield "renews", "yes"
    total = cents_of(facts.get("total_amount", ""))
    instalments = [record for record in analysis.records if record.kind == "instalment"]
    for record in instalments[:MOST_VALUES]:
        parts = {field.name: field.value for field in record.fields}
        if "sum" in parts:
            yield "instalment", parts["sum"]
        elif total and (shares := Values(parts.get("share", "")).rates):
            yield "instalment", amount_of(round(total * shares[0].value))
