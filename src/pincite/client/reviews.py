"""Reviewers' decisions on an analysis."""

from pincite.client.connection import Connection


class ReviewCalls(Connection):
    pass
