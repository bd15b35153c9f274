"""Tenants' playbooks, and their settings."""

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class PlaybookRow(TypedRow):
    tenant: str = column(primary_key=True)
    name: str = column(primary_key=True)
    version: int  # the newest
    deleted_at: float | None


playbooks = table_of("playbooks", PlaybookRow)


class PlaybookVersionRow(TypedRow):
    """A version, which never changes."""

    tenant: str = column(primary_key=True)
    name: str = column(primary_key=True)
    version: int = column(primary_key=True)
    summary: bytes  # Playbook, without its content
    text: str


versions = table_of("playbook_versions", PlaybookVersionRow)


class PlaybookSettingsRow(TypedRow):
    tenant: str = column(primary_key=True)
    version: int
    settings: bytes  # PlaybookSettings


settings = table_of("playbook_settings", PlaybookSettingsRow)
