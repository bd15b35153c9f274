"""Saved views of the grid."""

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class GridViewRow(TypedRow):
    tenant: str = column(primary_key=True)
    name: str = column(primary_key=True)
    saved: bytes  # SavedGridView


grid_views = table_of("grid_views", GridViewRow)
