"""What ties amendments, copies and invoices to their contracts."""

from typing import Literal

from pincite.client.connection import Connection
from pincite.v1.linking_pb2 import GetLinksRequest, SetLinkRequest
from pincite.v1.links_pb2 import Links, Relation

RelationName = Literal["", "amendment", "supplement", "renewal", "order", "copy", "invoice"]


class LinkCalls(Connection):
    def links(self, job_id: str) -> Links:
        """A document's main contract or the candidates for it, and what belongs to it."""
        found: Links = self._repeatable("GetLinks", GetLinksRequest(id=job_id))
        return found

    def link(self, job_id: str, main_id: str, relation: RelationName = "") -> Links:
        """Confirms or changes a document's main contract. With "" for `main_id`, it has none."""
        wanted = Relation.Value(f"RELATION_{relation.upper() or 'UNSPECIFIED'}")
        request = SetLinkRequest(id=job_id, main_id=main_id, relation=wanted)
        found: Links = self._repeatable("SetLink", request)
        return found

    def reset_link(self, job_id: str) -> Links:
        """Takes back a reviewer's choice, so that Pincite ties the document again."""
        found: Links = self._repeatable("SetLink", SetLinkRequest(id=job_id, automatic=True))
        return found
