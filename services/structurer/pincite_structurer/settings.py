"""The structurer's settings."""

from pathlib import Path

from pydantic import PositiveFloat

from pincite.runtime.settings import Settings


class StructurerSettings(Settings):
    packs: Path | None = None
    """A folder of the operator's own rule packs."""
    packs_last_good: Path | None = None
    """A file for a copy of the packs in force, to start on if the folder's are refused."""
    packs_poll_seconds: PositiveFloat = 2.0
