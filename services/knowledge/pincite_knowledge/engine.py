"""LanceDB, on a folder or on S3. Several replicas may write to one table."""

import logging
import os
import random
import re
import time
from collections.abc import Callable
from typing import TypeVar

import lancedb
from lancedb.index import FTS
from lancedb.table import Table

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import disk_full
from pincite_knowledge.durability import Durability
from pincite_knowledge.entries import SCHEMA
from pincite_knowledge.settings import KnowledgeSettings
from pincite_knowledge.usage import USAGE

# LanceDB's own limits are 6 GB and 1 GB.
INDEX_CACHE_BYTES = 192 << 20
METADATA_CACHE_BYTES = 32 << 20
WORD_INDEX = FTS(  # the terms come ready, from words.py
    base_tokenizer="whitespace",
    stem=False,
    remove_stop_words=False,
    ascii_folding=False,
    memory_limit=256,
    num_workers=1,
)
TRIES = 4
LONGEST_PAUSE_SECONDS = 0.1  # between tries, so that two replicas fall out of step
SETTLED_VERSION = 2  # a table is made, then given its word index, and only then written to

_MISSING_FILE = re.compile(r"[Nn]ot found: \S*?\.lance/((?:data|_indices|_deletions)/[\w./-]+)")

log = logging.getLogger(__name__)
T = TypeVar("T")


class IndexEngine:
    def __init__(self, settings: KnowledgeSettings, durability: Durability) -> None:
        self._durability = durability
        is_shared = not settings.index_folder
        if is_shared and settings.s3_ca:
            os.environ["SSL_CERT_FILE"] = str(settings.s3_ca)  # the engine has no option for it
        self._database = lancedb.connect(
            settings.index_folder or settings.index,
            storage_options=_s3_options(settings) if is_shared else None,
            session=lancedb.Session(INDEX_CACHE_BYTES, METADATA_CACHE_BYTES),
        )

    def use(self, name: str, work: Callable[[Table], T]) -> T:
        """Runs the work on the latest version of a table, which is made if it is not there.

        Housekeeping, here or in another replica, may delete the files of a version that is being
        read, or win a race to commit. So the work is tried again, and must be safe to repeat.
        """
        self._durability.inspect_once(name)
        errors: list[Exception] = []
        for _ in range(TRIES):
            if errors:
                time.sleep(random.uniform(0, LONGEST_PAUSE_SECONDS))
            try:
                with USAGE.shared(name):
                    return work(self._open(name))
            except (RuntimeError, OSError, ValueError) as error:
                errors.append(error)
        if _miss_one_file(errors) or self._durability.is_torn(name):
            self._durability.discard(name)
            message = "The search index was damaged, and is being filled again. Try again soon."
            raise PinciteError(Reason.STORE_UNAVAILABLE, message) from errors[-1]
        raise _explained(errors[-1]) from errors[-1]

    def change(self, name: str, work: Callable[[Table], None]) -> None:
        """As `use`, and returns once the change is durable."""

        def durably(table: Table) -> None:
            work(table)
            self._durability.sync(name)

        self.use(name, durably)

    def _open(self, name: str) -> Table:
        try:
            table = self._database.open_table(name)
        except ValueError:  # there is no such table
            table = self._database.create_table(name, schema=SCHEMA, exist_ok=True)
        # With no word index, a search would cut and stem the terms in the engine's default way.
        if table.version < SETTLED_VERSION and not table.list_indices():
            table.create_index("terms", config=WORD_INDEX)
        return table


def _s3_options(settings: KnowledgeSettings) -> dict[str, str]:
    # Opening the index's store has required both keys, so the metadata address is never asked.
    assert settings.s3_access_key and settings.s3_secret_key
    options = {
        "aws_access_key_id": settings.s3_access_key,
        "aws_secret_access_key": settings.s3_secret_key.get_secret_value(),
        "aws_region": settings.s3_region,
        "allow_http": "true",
        "connect_timeout": "3s",
        "client_max_retries": "2",
        "client_retry_timeout": "5",
        **settings.s3_proxy_options,
    }
    if settings.s3_endpoint:
        options["aws_endpoint"] = str(settings.s3_endpoint).rstrip("/")
    return options


def _miss_one_file(errors: list[Exception]) -> bool:
    """Whether all tries miss one file. Each opens the latest version, so the file is lost."""
    missing = [set(_MISSING_FILE.findall(str(error))) for error in errors]
    return bool(set.intersection(*missing))


def _explained(error: Exception) -> PinciteError:
    if "No space left on device" in str(error):
        return disk_full()
    if "commit conflict" in str(error):
        return PinciteError(Reason.UNAVAILABLE, "The search index is busy. Try again.")
    log.error("the index failed: %s", error)
    return PinciteError(
        Reason.STORE_UNAVAILABLE,
        "The search index cannot be used. Check PINCITE_INDEX, or rebuild it if it is damaged.",
    )
