"""Reads bank accounts and the names that they are held in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.document.prose import Phrase, Prose

MOST_ACCOUNTS = 20
_SHORTEST, _LONGEST = 7, 34  # characters of an account's number; the longer is an IBAN's limit
_BANK_REACH = 120  # characters within which something shows that an account is a bank's
_HOLDER_REACH = 400  # characters from a party's name to its account


def accounts_in(prose: Prose) -> Iterator[Phrase]:
    for _, match in zip(range(MOST_ACCOUNTS), prose.find_all("account"), strict=False):
        start, end = match.span(match.lastgroup or 0)
        number = "".join(filter(str.isalnum, prose.folded[start:end])).upper()
        near = prose.around(Span(*match.span()), _BANK_REACH, _BANK_REACH)
        if _SHORTEST <= len(number) <= _LONGEST and near.says("bank"):
            yield Phrase(start, end, number)


def payees_in(prose: Prose) -> Iterator[Phrase]:
    for _, match in zip(range(MOST_ACCOUNTS), prose.find_all("payee"), strict=False):
        if not prose.has("a_bank", name := prose.phrase(*match.span("name"))):
            yield name


def distinct(fields: Iterable[Field]) -> Iterable[Field]:
    first: dict[str, Field] = {}
    for field in fields:
        first.setdefault(field.value, field)
    return first.values()


def contract_accounts(prose: Prose, write: FieldWriter, parties: Sequence[Party]) -> list[Field]:
    """Gives each account its `holder`, if that is clear, and says if payments are to go there."""
    labels = {fold(label): party for party in parties for label in party.labels}
    accounts = []
    for account in accounts_in(prose):
        lead = _lead(prose, account)
        holder = _holder(prose, lead, labels)
        pays, receives = (_last(prose, name, lead) for name in ("pays", "receives"))
        use = "receiving" if receives > pays else "paying" if pays > receives else ""
        name = holder.name if holder else ""
        accounts.append(write.field("bank_account", account.value, [account], holder=name, use=use))
        accounts[-1].sensitive = bool(holder and holder.is_person)
    payees = (field for payee in payees_in(prose) for field in write.of("payee", payee))
    return [*distinct(accounts), *distinct(payees)]


def _lead(prose: Prose, account: Span) -> str:
    """The folded words before an account. Where two parties stand side by side, its own column."""
    line = prose.line_at(account.start)
    *above, own = prose.folded[max(account.start - _HOLDER_REACH, 0) : account.start].split("\n")
    width = line.of(prose.folded).count("\t") + 1
    # With one tab, the left cell may be only the label.
    is_labelled = width == 2 and own.count("\t") == 1 and ":" not in own.split("\t")[1]
    if width % 2 or is_labelled:
        return "\n".join([*above, own])
    is_right = own.count("\t") >= width // 2
    cells = own.split("\t")
    halves = ["\t".join(cells[width // 2 :] if is_right else cells)]
    for row in reversed(above):
        cells = row.split("\t")
        if len(cells) % 2:
            break
        halves.append("\t".join(cells[len(cells) // 2 :] if is_right else cells[: len(cells) // 2]))
    return "\n".join(reversed(halves))


def _holder(prose: Prose, lead: str, labels: Mapping[str, Party]) -> Party | None:
    """The party that was named last or, if that is the one to pay, the other."""
    places = ((lead.rfind(label) + len(label), label) for label in labels if label in lead)
    end, label = max(places, default=(0, ""))
    if not (label and prose.pattern("is_payer").match(lead, end)):
        return labels.get(label)
    others = {party.start: party for party in labels.values() if party is not labels[label]}
    return others.popitem()[1] if len(others) == 1 else None


def _last(prose: Prose, name: str, lead: str) -> int:
    return max((match.end() for match in prose.pattern(name).finditer(lead)), default=-1)
