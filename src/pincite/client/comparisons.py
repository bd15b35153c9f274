"""Comparisons of documents."""

from pincite.client.connection import Connection


class ComparisonCalls(Connection):
    pass
