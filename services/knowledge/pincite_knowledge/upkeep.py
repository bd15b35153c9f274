"""Keeps a table fast and small: merges its small files, indexes new rows, erases deleted ones."""

import time
from datetime import timedelta

from lancedb.table import CompactionOptions, Table

from pincite_knowledge.engine import WORD_INDEX

# A file is rewritten whole when one of its rows is deleted, so this bounds the cost of an erasure.
COMPACTION: CompactionOptions = {
    "target_rows_per_fragment": 4096,
    "materialize_deletions_threshold": 0.0,
    "num_threads": 1,
}
# The engine drops versions by their age, which replicas measure on different clocks.
KEPT_VERSIONS = timedelta(seconds=1)


def tidy(table: Table) -> None:
    """Each write leaves a file that every search must read in full until this has run."""
    table.optimize(cleanup_older_than=KEPT_VERSIONS, compaction_options=COMPACTION)


def erase(table: Table) -> None:
    """A deletion only masks rows. Their words stay in data files, the word index and versions."""
    tidy(table)
    table.create_index("terms", config=WORD_INDEX, replace=True)
    time.sleep(KEPT_VERSIONS.total_seconds())
    tidy(table)
