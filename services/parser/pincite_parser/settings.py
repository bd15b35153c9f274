"""The parser's settings. Each is the environment variable `PINCITE_<NAME>`."""

from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt

from pincite.runtime.cores import usable_cores
from pincite.runtime.settings import Settings

MAX_DEFAULT_CHILDREN = 4


class ParserSettings(Settings):
    # Never one, or a slow conversion would hold up every other file.
    parser_children: PositiveInt = Field(
        default_factory=lambda: min(max(usable_cores(), 2), MAX_DEFAULT_CHILDREN)
    )
    parser_memory_bytes: PositiveInt = 1_000_000_000
    """What one child may hold."""
    parser_step_seconds: PositiveFloat = 120.0
    """The longest that opening a file, or reading one page of it, may take."""


class SignatureSettings(Settings):
    trust_roots: Path | None = None
    """A PEM or DER file of the certificates that signatures must lead to, or a folder of them."""
    trust_crls: Path | None = None
    """A PEM or DER file of revocation lists, or a folder of them."""
