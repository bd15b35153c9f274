"""Keeps a table fast and small: merges its small files, indexes new rows, erases deleted ones."""

import time
import uuid
from datetime import timedelta

from lancedb.table import CompactionOptions, Table

from pincite.objects import ObjectStore
from pincite_knowledge.engine import WORD_INDEX
from pincite_knowledge.folders import folder_of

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


def sweep(table: Table, store: ObjectStore, before: float) -> None:
    """Deletes the files written before a time that no version names.

    A write that crashed or lost a race leaves them, and they may hold words deleted since. The
    engine keeps them for a week, unless it is told to delete those of unfinished writes too.
    """
    folder = folder_of(table.name)
    versions = [key for key in store.keys(f"{folder}/_versions") if key.endswith(".manifest")]
    manifests = b"".join(map(store.get, versions))

    def is_named(key: str) -> bool:
        kind, name, *_ = key.removeprefix(f"{folder}/").split("/")
        return (name.encode() if kind == "data" else uuid.UUID(name).bytes) in manifests

    data, indexes = f"{folder}/data", f"{folder}/_indices"
    fragments = table.stats()["fragment_stats"]["num_fragments"]  # type: ignore[index]
    named_data, named_indexes = (sum(map(is_named, store.keys(each))) for each in (data, indexes))
    if named_data < fragments or not named_indexes:
        raise RuntimeError("the manifests do not name the table's files as expected")
    for key in [*store.keys(data, before), *store.keys(indexes, before)]:
        if not is_named(key):
            store.delete(key)
