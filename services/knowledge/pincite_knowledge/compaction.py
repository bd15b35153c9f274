"""Keeps a table fast and small: merges its small files, indexes new rows, erases deleted ones."""

import time
import uuid
from datetime import timedelta

from lancedb.index import FTS, Bitmap, BTree, IvfRq
from lancedb.table import CompactionOptions, Table

from pincite.runtime.objects import ObjectStore
from pincite_knowledge.engine import WORD_INDEX
from pincite_knowledge.entries import VECTOR_PREFIX
from pincite_knowledge.folders import folder_of

# A file is rewritten whole when one of its rows is deleted, so this bounds the cost of an erasure.
COMPACTION: CompactionOptions = {
    "target_rows_per_fragment": 4096,
    "materialize_deletions_threshold": 0.0,
    "num_threads": 1,
}
# The engine drops versions by their age, which replicas measure on different clocks.
KEPT_VERSIONS = timedelta(seconds=1)

LARGE = 20_000  # rows; fewer are scanned in a few milliseconds, so only their words are indexed
MOST_PARTS = 16  # tidying may add a part to an index, and a search reads each
INDEXES: dict[str, FTS | BTree | Bitmap] = {
    "terms": WORD_INDEX,
    "id": BTree(),
    "job_id": BTree(),
    "collection": Bitmap(),
}
# A bit for each number, and one partition, so that a search still compares every vector.
VECTOR_INDEX = IvfRq(distance_type="dot", num_partitions=1)


def tidy(table: Table) -> None:
    """Merges and indexes the file of each write, which every search until then reads in full."""
    table.optimize(cleanup_older_than=KEPT_VERSIONS, compaction_options=COMPACTION)
    parts = {index.columns[0]: index.num_segments or 1 for index in table.list_indices()}
    for column in table.schema.names:
        if parts.get(column, 0) > MOST_PARTS or (
            column not in parts and _needs_index(table, column)
        ):
            _build(table, column)


def erase(table: Table) -> None:
    """Purges deleted rows, whose words otherwise stay in data files, indexes and old versions."""
    tidy(table)
    for index in table.list_indices():
        if index.columns[0] == "terms" or _needs_index(table, index.columns[0]):
            _build(table, index.columns[0])
        else:
            table.drop_index(index.name)
    time.sleep(KEPT_VERSIONS.total_seconds())
    tidy(table)


def _needs_index(table: Table, column: str) -> bool:
    if column not in INDEXES and not column.startswith(VECTOR_PREFIX):
        return False
    return table.count_rows() >= LARGE and table.count_rows(f"{column} IS NOT NULL") >= LARGE


def _build(table: Table, column: str) -> None:
    table.create_index(column, config=INDEXES.get(column, VECTOR_INDEX), replace=True)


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
