"""What stands for a chunk when it is embedded."""

from collections.abc import Sequence

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Chunk
from pincite.v1.vectors_pb2 import Texts
from pincite_knowledge.facets import facts_of


def texts_of(analysis: Analysis, chunks: Sequence[Chunk]) -> Texts:
    """A clause seldom names its subject or its contract, so the title and headings lead it."""
    title = facts_of(analysis).title
    return Texts(texts=("\n".join(filter(None, (title, *c.heading_path, c.text))) for c in chunks))
