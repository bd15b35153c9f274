"""Builds the text that is embedded for each chunk."""

from collections.abc import Sequence

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Chunk
from pincite.v1.vectors_pb2 import Texts
from pincite_knowledge.facets import facts_of


def texts_of(analysis: Analysis, chunks: Sequence[Chunk]) -> Texts:
    """Each chunk's text after the title and headings, as a clause seldom names its topic."""
    subject = facts_of(analysis).subject
    return Texts(
        texts=("\n".join(filter(None, (subject, *c.heading_path, c.text))) for c in chunks)
    )
