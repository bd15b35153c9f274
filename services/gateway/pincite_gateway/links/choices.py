"""Validates and stores a reviewer's choice of a document's main contract."""

import time
from typing import Any

from sqlalchemy import select

from pincite.errors import PinciteError, Reason
from pincite.v1 import links_pb2 as pb
from pincite.v1.linking_pb2 import SetLinkRequest
from pincite_gateway.links.repository import Linked, LinkStore
from pincite_gateway.links.updates import NO_CHOICE, LinkUpdate
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs


def choose(database: Database, caller: Caller, job: JobRow, request: SetLinkRequest) -> None:
    if request.relation not in pb.Relation.values():
        raise _invalid("There is no such relation.")
    if request.automatic and (request.main_id or request.relation):
        raise _invalid("Either choose a contract, or leave it to Pincite.")
    if request.relation and not request.main_id:
        raise _invalid("A relation needs the main contract's job.")
    with database.transaction() as connection:
        connection.execute(
            select(jobs.c.id).filter_by(id=job.id).with_for_update(read=True, key_share=True)
        )
        update = LinkUpdate(connection, job.tenant)
        seen = LinkStore(connection, caller)
        if not (document := seen.get(job.id)):
            message = "Only a contract or an invoice that has been reviewed can be tied."
            raise PinciteError(Reason.WRONG_STATE, message)
        choice: dict[str, Any]
        choice = NO_CHOICE if request.automatic else _choice(seen, document, caller, request)
        update.store.update(job.id, **choice)
        update.touch(job.id)
        update.finish()
        chosen = pb.Relation.ValueType(choice["chosen_relation"] or 0)
        relation = pb.Relation.Name(chosen).removeprefix("RELATION_")
        how = "automatic" if request.automatic else relation.lower() if request.main_id else "none"
        facts = {"main": choice["chosen_id"], "relation": how, "was": document.row.main_id}
        audit_log.append(connection, audit_log.event(caller, job, audit_log.Action.LINKED, facts))


def _choice(
    seen: LinkStore, document: Linked, caller: Caller, request: SetLinkRequest
) -> dict[str, Any]:
    choice = {**NO_CHOICE, "reviewer": caller.name or caller.key_id, "decided_at": time.time()}
    if not request.main_id:
        return choice
    main = seen.get(request.main_id) if request.main_id.isalnum() else None
    if not main or main.profile.is_invoice:
        raise PinciteError(Reason.NOT_FOUND, "No contract that has been reviewed has that job id.")
    row, is_invoice = document.row, document.profile.is_invoice
    as_now = row.relation if row.main_id == main.id else document.profile.relation
    if not (relation := request.relation or as_now):
        raise _invalid(
            "Say what it is to that contract: an amendment, supplement, renewal, order or copy."
        )
    if is_invoice != (relation == pb.RELATION_INVOICE):
        raise _invalid("An invoice is tied as an invoice, and nothing else is.")
    if main.row.relation == pb.RELATION_COPY and main.row.main_id != document.id:
        main = seen.get(main.row.main_id) or main
    # What amends or bills under an amendment does so under its contract.
    is_part = main.row.relation in (pb.RELATION_AMENDMENT, pb.RELATION_SUPPLEMENT)
    if is_part and relation != pb.RELATION_COPY:
        main = seen.get(main.row.main_id) or main
    above: Linked | None = main
    passed = {document.id}
    while above:
        if above.id in passed:
            raise _invalid("That is this document, or belongs to it. Untie the other first.")
        passed.add(above.id)
        above = seen.get(above.row.main_id)
    return choice | {"chosen_id": main.id, "chosen_relation": relation}


def _invalid(message: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, message)
