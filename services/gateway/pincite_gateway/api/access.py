"""Authenticates callers and checks their roles."""

import asyncio
import re
import time
from contextlib import nullcontext

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1.gateway_pb2 import ROLE_UNSPECIFIED, Key, Role
from pincite_gateway.api.wrong_keys import WrongKeys
from pincite_gateway.storage import keys, sign_ins
from pincite_gateway.storage.callers import OPERATOR_TENANT, Caller
from pincite_gateway.storage.database import Database

REMEMBER_SECONDS = 2.0
"""How long a key that another gateway revoked may still work here."""
FAMILIAR_SECONDS = 24 * 3600
"""How long after its last use a key is still looked up ahead of unknown ones."""
UNKNOWN_LOOKUPS = 2
"""At once, so that a flood of wrong keys leaves the threads and the database to right ones."""
_FINDERS = {"bearer": keys.find, "session": sign_ins.find}
_TENANT = re.compile(r"[A-Za-z0-9._-]{1,64}")


class Authenticator:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[tuple[str, str], tuple[Caller, float]] = {}
        self._unknown_lookups = asyncio.Semaphore(UNKNOWN_LOOKUPS)
        self._wrong_keys = WrongKeys()

    async def admit(self, context: Context, role: "Role.ValueType") -> Caller:
        headers = dict(context.invocation_metadata() or ())
        scheme, _, secret = str(headers.get("authorization", "")).partition(" ")
        scheme = scheme.lower()
        caller = await self._find(scheme, keys.digest(secret)) if scheme in _FINDERS else None
        if caller is None:
            if scheme == "bearer" and secret:  # a cookie that has run out is no guess
                await self._wrong_keys.slow(context.peer())
            message = (
                "The API key is missing, wrong or revoked. Set PINCITE_API_KEY to a valid one."
            )
            raise PinciteError(Reason.KEY_INVALID, message)
        if caller.role < role:
            name = Role.Name(role).removeprefix("ROLE_").lower()
            raise PinciteError(Reason.ROLE_INSUFFICIENT, f"This needs a key with the {name} role.")
        return caller

    def forget(self) -> None:
        """Has every key looked up again at its next use."""
        now = time.monotonic()
        self._known = {which: (caller, now) for which, (caller, _) in self._known.items()}

    async def _find(self, scheme: str, digest: str) -> Caller | None:
        now = time.monotonic()
        if (known := self._known.get((scheme, digest))) and now < known[1]:
            return known[0]
        async with nullcontext() if known else self._unknown_lookups:
            caller = await asyncio.to_thread(_FINDERS[scheme], self._database, digest)
        if caller is None:
            self._known.pop((scheme, digest), None)
            return None
        if not known:
            since = now - FAMILIAR_SECONDS
            self._known = {which: was for which, was in self._known.items() if was[1] > since}
        self._known[scheme, digest] = (caller, now + REMEMBER_SECONDS)
        return caller


def require_operator(caller: Caller, to: str) -> None:
    if not caller.is_operator:
        message = f"Only an admin of the tenant {OPERATOR_TENANT!r} may {to}."
        raise PinciteError(Reason.ROLE_INSUFFICIENT, message)


def tenant_for(caller: Caller, wanted: Key) -> str:
    """Validates a request for a new key, and returns the key's tenant."""
    tenant = wanted.tenant or caller.tenant
    if tenant != caller.tenant:
        require_operator(caller, "make keys for another")
    if not _TENANT.fullmatch(tenant):
        message = "A tenant's name is up to 64 letters, digits, '.', '_' and '-'."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    if wanted.role == ROLE_UNSPECIFIED or wanted.role not in Role.values():
        raise PinciteError(Reason.INVALID_REQUEST, "A key needs a role: submit, review or admin.")
    return tenant
