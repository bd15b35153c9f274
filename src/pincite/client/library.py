"""Collections, and search across them."""

from pincite.client.connection import Connection


class LibraryCalls(Connection):
    pass
