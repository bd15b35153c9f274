"""Fetches what the packs call things."""

from pincite.v1.amendments_pb2 import GetChoicesRequest
from pincite.v1.review_pb2 import Labels
from pincite_gateway.jobs.validation import LANGUAGES, invalid
from pincite_gateway.storage.peers import Peers

CALL_SECONDS = 30.0


async def labels_in(peers: Peers, language: str) -> Labels:
    if language not in ("", *LANGUAGES):
        raise invalid("The language is zh or en.")
    request = GetChoicesRequest(language=language or "en", all_labels=True)
    return (await peers.call(peers.structurer.GetChoices, request, CALL_SECONDS)).labels
