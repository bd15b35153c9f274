"""Keeps a copy of the operator's packs that are in force, for the process that follows a crash."""

import logging
from collections.abc import Sequence
from pathlib import Path

from pincite.v1.packs_pb2 import PackFile, PackSet
from pincite_structurer.packs.sources import PackSource

log = logging.getLogger(__name__)


def keep(file: Path, sources: Sequence[PackSource]) -> None:
    files = [PackFile(name=source.name, data=source.data) for source in sources]
    draft = file.with_name(f"{file.name}.draft")
    try:
        file.unlink(missing_ok=True)  # an older set must not pass for the last
        draft.write_bytes(PackSet(files=files).SerializeToString())
        draft.replace(file)
    except OSError as error:  # the packs are good, so they serve all the same
        log.error("PINCITE_PACKS_LAST_GOOD cannot be written: %s", error.strerror)


def read(file: Path) -> tuple[PackSource, ...]:
    return tuple(PackSource(f.name, f.data) for f in PackSet.FromString(file.read_bytes()).files)
