"""The audit log."""

from pincite.client.connection import Connection


class AuditCalls(Connection):
    pass
