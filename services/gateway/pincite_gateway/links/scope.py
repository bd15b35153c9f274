"""Conditions on jobs by their ties, as one caller sees them."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, exists

from pincite.v1.links_pb2 import Relation
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.links import links


def is_tied(caller: Caller, relations: Sequence[Relation.ValueType]) -> ColumnElement[bool]:
    """Selects the jobs that are one of these to a contract that the caller may see."""
    main = jobs.alias()
    return exists().where(
        links.c.job_id == jobs.c.id,
        links.c.relation.in_(relations),
        main.c.id == links.c.main_id,
        visible_to(caller, main),
    )


def has_tied(relations: Sequence[Relation.ValueType]) -> ColumnElement[bool]:
    """Selects the jobs that some document is one of these to, whoever may see it."""
    return exists().where(links.c.main_id == jobs.c.id, links.c.relation.in_(relations))
