"""Reads what an invoice says of its contract, and where it asks to be paid."""

from collections.abc import Iterator, Sequence

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.document.prose import Prose
from pincite_structurer.links.accounts import accounts_in, distinct, payees_in
from pincite_structurer.links.main_contract import numbered

KINDS = ("credit", "proforma", "receipt", "statement")
"""What is read as an invoice, and asks for no money."""
_HEADING = 300  # characters
_SIDE_REACH = 600  # characters from a party's name or label to its account


def invoice_fields(prose: Prose, write: FieldWriter, read: Sequence[Field]) -> Iterator[Field]:
    for kind in KINDS:
        if heading := prose.search(kind, 0, _HEADING):
            yield write.kind("invoice_kind", kind, Span(*heading.span()))
            break
    whole = Span(0, len(prose.text))
    yield from write.of("main_contract_number", numbered(prose, "any_number", whole))
    yield from write.of("order_number", numbered(prose, "order_number", whole))
    yield from write.of("credited_invoice", numbered(prose, "credited", whole))
    names = {field.name: fold(field.value) for field in read if field.name in ("buyer", "seller")}
    for name, found in (("bank_account", accounts_in(prose)), ("payee", payees_in(prose))):
        own = (each for each in found if _is_sellers(prose, each, names))
        yield from distinct(field for each in own for field in write.of(name, each))


def _is_sellers(prose: Prose, value: Span, names: dict[str, str]) -> bool:
    """A Chinese invoice prints both parties' accounts, each after its holder's name or label."""
    if prose.is_english:
        return not prose.before("pays", value)
    start = max(value.start - _SIDE_REACH, 0)

    def last(cue: str, party: str) -> int:
        label = prose.last(cue, start, value.start)
        name = prose.folded.rfind(names[party], start, value.start) if party in names else -1
        return max(label.start() if label else -1, name)

    return last("sells", "seller") > last("pays", "buyer")
