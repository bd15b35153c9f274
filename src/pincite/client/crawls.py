"""Crawls of web sites."""

from pincite.client.connection import Connection


class CrawlCalls(Connection):
    pass
