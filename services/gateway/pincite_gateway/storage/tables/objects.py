"""Work that is still to be done in the object store."""

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class DigestsDueRow(TypedRow):
    """A job whose objects were stored by a version that kept no digests."""

    job_id: str = column(primary_key=True)


digests_due = table_of("digests_due", DigestsDueRow)


class UploadRow(TypedRow):
    """An id that a gateway may store a file under. If no job has it in time, the file goes."""

    job_id: str = column(primary_key=True)
    clear_at: float


uploads = table_of("uploads", UploadRow)
