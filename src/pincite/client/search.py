"""Calls on collections, and search across them."""

from collections.abc import Iterator

from pincite.client.connection import Connection
from pincite.v1 import library_pb2 as pb
from pincite.v1.review_pb2 import DealTermChoice, Labels
from pincite.v1.search_pb2 import Filter, Hits


class SearchCalls(Connection):
    def search(
        self,
        query: str = "",
        filter: Filter | None = None,
        *,
        collection: str = "",
        page_size: int = 0,
        page_token: str = "",
    ) -> Hits:
        request = pb.SearchRequest(
            query=query,
            filter=filter,
            collection=collection,
            page_size=page_size,
            page_token=page_token,
        )
        hits: Hits = self._repeatable("Search", request)
        return hits

    def interpret_query(self, query: str) -> pb.Interpretation:
        """Splits a query into words and a filter, to pass to `search`."""
        request = pb.InterpretQueryRequest(query=query)
        interpretation: pb.Interpretation = self._repeatable("InterpretQuery", request)
        return interpretation

    def labels(self, language: str = "") -> Labels:
        labels: Labels = self._repeatable("GetLabels", pb.GetLabelsRequest(language=language))
        return labels

    def ask_collection(
        self, question: str, collection: str = "", filter: Filter | None = None
    ) -> Iterator[pb.Answer]:
        """Asks the model about a collection. If every claim has a `rejection`, it has no answer."""
        request = pb.AskCollectionRequest(question=question, collection=collection, filter=filter)
        return self._stream("AskCollection", request, None)

    def list_collections(self) -> Iterator[pb.Collection]:
        for page in self._pages("ListCollections", pb.ListCollectionsRequest()):
            yield from page.collections

    def list_deal_terms(self, language: str = "") -> list[DealTermChoice]:
        """The deal terms that a filter can name, with their possible answers."""
        request = pb.ListDealTermsRequest(language=language)
        return list(self._repeatable("ListDealTerms", request).deal_terms)

    def export_chunks(self, collection: str = "") -> Iterator[bytes]:
        """Streams the indexed chunks as the pieces of a file of JSON lines."""
        request = pb.ExportChunksRequest(collection=collection)
        return (piece.data for piece in self._stream("ExportChunks", request, None))

    def rebuild_index(self) -> int:
        """Queues documents to be indexed again, and returns how many."""
        return int(self._call("RebuildIndex", pb.RebuildIndexRequest()).documents)
