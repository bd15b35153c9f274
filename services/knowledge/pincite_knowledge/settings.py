"""The knowledge service's settings."""

from pathlib import Path

from pydantic import PositiveFloat

from pincite.runtime.settings import StoreSettings


class KnowledgeSettings(StoreSettings):
    index: str = "pincite-data/index"
    """A folder, or `s3://bucket/prefix` under the object store's S3 settings."""
    index_erase_seconds: PositiveFloat = 60
    """How often the words of deleted jobs are erased from the index's files."""

    @property
    def index_folder(self) -> Path | None:
        return None if self.index.startswith("s3://") else Path(self.index).absolute()

    @property
    def index_store(self) -> StoreSettings:
        return self.model_copy(update={"objects": self.index})
