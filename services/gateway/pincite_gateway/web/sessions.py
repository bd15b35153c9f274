"""Signing in to the console with a key, for a cookie that scripts cannot read."""

import asyncio
from contextlib import suppress

from google.protobuf.empty_pb2 import Empty
from starlette.requests import Request
from starlette.responses import Response

from pincite.errors import PinciteError
from pincite.v1.inference_pb2 import GetModelRequest
from pincite.v1.session_pb2 import Session, SignInRequest
from pincite_gateway.api.context import ApiContext
from pincite_gateway.reviews.recorder import name_of
from pincite_gateway.storage import sign_ins
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import KeyRow, keys
from pincite_gateway.web import answers, calls, fields

MODEL_SECONDS = 2.0
"""An inference service that is down must not keep people out."""


class Sessions:
    def __init__(self, api: ApiContext) -> None:
        self._api = api

    async def sign_in(self, request: Request) -> Response:
        """Trades a key for an HttpOnly cookie, which lasts 12 hours or until the key is revoked."""
        body = await calls.limited(self._api, request, calls.check_body).body()
        key = fields.from_body(SignInRequest(), body).key.strip()
        caller = await calls.admit(self._api, request, calls.context_for(request, f"Bearer {key}"))
        cookie = await asyncio.to_thread(sign_ins.add, self._api.database, key)
        response = await answers.whole(await self._session(caller, cookie))
        # Behind a proxy that ends TLS, only the browser's Origin tells that there is any.
        secure = request.headers.get("origin", str(request.url)).startswith("https:")
        response.set_cookie(calls.COOKIE, cookie, secure=secure, httponly=True, samesite="strict")
        return response

    async def show(self, request: Request) -> Response:
        """Says who is signed in."""
        caller = await calls.admit(self._api, request, calls.context_of(request))
        cookie = request.cookies.get(calls.COOKIE, "")
        return await answers.whole(await self._session(caller, cookie))

    async def sign_out(self, request: Request) -> Response:
        """Ends the sign-in, so that a copy of its cookie is of no use."""
        await self._api.admit(calls.context_of(request))
        cookie = request.cookies.get(calls.COOKIE, "")
        await asyncio.to_thread(sign_ins.end, self._api.database, cookie)
        self._api.access.forget()
        response = await answers.whole(Empty())
        response.delete_cookie(calls.COOKIE, httponly=True, samesite="strict")
        return response

    async def _session(self, caller: Caller, cookie: str) -> Session:
        own = keys.select().filter_by(id=caller.key_id)
        (key,) = await asyncio.to_thread(lambda: self._api.database.rows(own, KeyRow))
        session = Session(
            key_id=key.id,
            tenant=key.tenant,
            role=key.role,
            name=key.name,
            reviewer=name_of(caller),
            operator=caller.is_operator,
            csrf_token=calls.csrf_token(cookie) if cookie else "",
        )
        with suppress(PinciteError, TimeoutError):
            asking = self._api.peers.call(
                self._api.peers.inference.GetModel, GetModelRequest(), MODEL_SECONDS
            )
            session.model = (await asyncio.wait_for(asking, MODEL_SECONDS)).configured
        return session
