"""Says which jobs a caller may see. Every query over several jobs starts from `visible_to`."""

from sqlalchemy import ColumnElement, FromClause

from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import jobs


def visible_to(caller: Caller, table: FromClause = jobs) -> ColumnElement[bool]:
    """Selects the caller's jobs in `table`, which is `jobs` or an alias of it."""
    own = table.c.tenant == caller.tenant
    return own if caller.role >= ROLE_REVIEW else own & (table.c.key_id == caller.key_id)
