"""Files made from a job."""

from pincite.client.connection import Connection


class DownloadCalls(Connection):
    pass
