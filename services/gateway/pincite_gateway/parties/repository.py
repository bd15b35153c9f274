"""Stores the parties of each contract, and says which of them are one.

Two are one if they have the same code. A party with no code joins the only code that its exact name
has elsewhere. Likeness of names counts for nothing.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, func, select

from pincite.analysis.masking import masker
from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.links_pb2 import RELATION_AMENDMENT, RELATION_COPY, RELATION_SUPPLEMENT
from pincite.v1.parties_pb2 import Party
from pincite.values import Values
from pincite_gateway.links.scope import is_tied
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.dates import party_rows

MOST_PARTIES = 50
"""Of one contract."""
LONGEST_NAME = 200  # characters
NOT_CONTRACTS = (RELATION_COPY, RELATION_AMENDMENT, RELATION_SUPPLEMENT)
_CODES = ("party_credit_code", "party_id_number")


@dataclass
class Identity:
    party: Party
    code_id: str
    bare_names: list[str] = field(default_factory=list)
    """The ids of the names under which it stands with no code."""


def spelling(name: str) -> str:
    """A name without its case, the width of its characters and its spaces."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def id_of(tenant: str, name_or_code: str) -> str:
    return hashlib.sha256(f"{tenant}\0{spelling(name_or_code)}".encode()).hexdigest()[:32]


def after_storing(connection: Connection, job: JobRow, analysis: Analysis) -> None:
    connection.execute(party_rows.delete().where(party_rows.c.job_id == job.id))
    if rows := {row["name_id"]: row for row in _rows(job, analysis)}:
        connection.execute(party_rows.insert(), list(rows.values()))


def _rows(job: JobRow, analysis: Analysis) -> Iterator[dict[str, Any]]:
    names = [each.value for each in analysis.fields if each.name == "parties"][:MOST_PARTIES]
    if not names:
        return
    sides = {each.name: each.side for each in analysis.sides}
    payer = next((each.value for each in analysis.deal_terms if each.name == "payer"), "")
    codes, clean = _codes(analysis), masker(analysis)
    for name in names:
        kind, code = codes.get(name, ("", ""))
        side = sides.get(name, "")
        direction = (
            "" if not side or payer not in ("a", "b") else "pays" if side == payer else "is_paid"
        )
        yield {
            "job_id": job.id,
            "name_id": id_of(job.tenant, name),
            "code_id": code and id_of(job.tenant, code),
            "name": clean(name)[:LONGEST_NAME],
            "credit_code": code if kind == "party_credit_code" else "",
            "own": bool(side) and side == analysis.side,
            "direction": direction,
        }


def _codes(analysis: Analysis) -> dict[str, tuple[str, str]]:
    """Each party's code, if it has one that is valid and that no other party here has."""
    found: dict[str, tuple[str, str]] = {}
    for record in (record for record in analysis.records if record.kind == "party"):
        name = next((each.value for each in record.fields if each.name == "party_name"), "")
        cells = (each for each in record.fields if each.name in _CODES)
        valid = {(e.name, i.value) for e in cells for i in Values(e.value).identifiers if i.valid}
        if len(valid := {each for each in valid if each[0] == _CODES[0]} or valid) == 1:
            found[name] = valid.pop()
    codes = list(found.values())
    return {name: code for name, code in found.items() if codes.count(code) == 1}


def identities(
    connection: Connection, caller: Caller, *among: ColumnElement[bool]
) -> list[Identity]:
    """Returns the parties of the caller's contracts."""
    rows = party_rows.c
    is_contract = case((is_tied(caller, NOT_CONTRACTS), 0), else_=1)
    spelt = (rows.name_id, rows.code_id, rows.name, rows.credit_code)
    query = select(*spelt, func.sum(is_contract), func.max(case((rows.own, 1), else_=0)))
    query = query.where(rows.job_id == jobs.c.id, visible_to(caller), *among).group_by(*spelt)
    return _merged(connection.execute(query.order_by(func.max(jobs.c.created_at).desc())).all())


def _merged(groups: Iterable[Any]) -> list[Identity]:
    codes: dict[str, set[str]] = {}
    for name_id, code_id, *_ in (groups := list(groups)):
        codes.setdefault(name_id, set()).update(filter(None, [code_id]))
    found: dict[str, Identity] = {}
    seen: set[tuple[str, str]] = set()
    for name_id, code_id, name, credit_code, count, own in groups:
        code = code_id or (next(iter(codes[name_id])) if len(codes[name_id]) == 1 else "")
        if (id := code or name_id) not in found:
            found[id] = Identity(Party(id=id, name=name), code)
        elif (id, name_id) not in seen:
            found[id].party.other_names.append(name)
        seen.add((id, name_id))
        party = found[id].party
        party.credit_code, party.own = party.credit_code or credit_code, party.own or bool(own)
        party.contract_count += count
        found[id].bare_names += [name_id] * (not code_id)
    return list(found.values())


def identified(connection: Connection, caller: Caller, asked: str) -> Identity:
    """Finds a party by its id, its code or its exact name."""
    ids, rows = {asked.replace("\0", ""), id_of(caller.tenant, asked)}, party_rows.c
    names, other = set(ids), party_rows.alias()
    for _ in range(2):  # a name leads to its code, and that to its other names
        codes = select(other.c.code_id).where(other.c.name_id.in_(names), other.c.code_id != "")
        same = rows.code_id.in_(ids) | rows.code_id.in_(codes)
        names |= set(connection.scalars(select(rows.name_id).where(same).distinct()))
    near = identities(connection, caller, rows.name_id.in_(names))
    found = [each for each in near if each.party.id == asked] or [
        each
        for each in near
        if each.party.id in ids
        or any(
            id_of(caller.tenant, name) in ids for name in (each.party.name, *each.party.other_names)
        )
    ]
    if len(found) > 1:
        raise PinciteError(
            Reason.INVALID_REQUEST, "Several parties have that name. Give a code or an id."
        )
    if not found:
        raise PinciteError(Reason.NOT_FOUND, "No contract names that party.")
    return found[0]


def rows_of(identity: Identity) -> ColumnElement[bool]:
    """Selects a party's own of `party_rows`."""
    bare = party_rows.c.name_id.in_(identity.bare_names) & (party_rows.c.code_id == "")
    return bare | (party_rows.c.code_id == identity.code_id) if identity.code_id else bare


def naming(identity: Identity) -> ColumnElement[bool]:
    """Selects the jobs that name a party."""
    return jobs.c.id.in_(select(party_rows.c.job_id).where(rows_of(identity)))
