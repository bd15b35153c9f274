"""Serves what ties documents to one another, and takes reviewers' choices."""

import asyncio

from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import linking_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.linking_pb2 import GetLinksRequest, SetLinkRequest
from pincite.v1.links_pb2 import Links
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.links.choices import choose
from pincite_gateway.links.views import links_of
from pincite_gateway.storage.audit_log import Action

ROUTES = [
    RestRoute("GET", "/v1/jobs/{id}/links", "GetLinks"),
    RestRoute("POST", "/v1/jobs/{id}/links", "SetLink"),
]


class LinkServicer(linking_pb2_grpc.LinkServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api

    async def GetLinks(self, request: GetLinksRequest, context: Context) -> Links:
        caller, job = await self._api.job(request.id, context)
        links = await asyncio.to_thread(links_of, self._api.database, caller, job)
        await self._api.note(caller, job, Action.VIEWED, {"what": "links"})
        return links

    async def SetLink(self, request: SetLinkRequest, context: Context) -> Links:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        await asyncio.to_thread(choose, self._api.database, caller, job, request)
        return await asyncio.to_thread(links_of, self._api.database, caller, job)
