"""A client's channel, and the retries of its calls during an outage."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, Self, TypeVar

import grpc
from pydantic import SecretStr

from pincite.errors import OUTAGES, PinciteError, Reason
from pincite.runtime.rpc.public import PUBLIC_STUBS
from pincite.runtime.rpc.transport import default_address, open_channel
from pincite.runtime.settings import TlsSettings
from pincite.v1.piece_pb2 import Piece

Result = TypeVar("Result")

CALL_SECONDS = 60.0
TRANSFER_SECONDS = 3600.0
PAUSE_SECONDS = 0.25
_PASSING = OUTAGES | {Reason.UNAVAILABLE}


class ClientSettings(TlsSettings):
    server: str | None = None
    api_key: SecretStr | None = None


class Connection:
    def __init__(
        self, server: str | None = None, api_key: str | None = None, *, patience: float = 30.0
    ) -> None:
        settings = ClientSettings()
        self.server = server or settings.server or default_address("gateway")
        key = api_key or (settings.api_key.get_secret_value() if settings.api_key else "")
        if not (key.isascii() and key.isprintable()):
            raise PinciteError(Reason.KEY_INVALID, "An API key is printable ASCII. Copy it again.")
        self._channel = open_channel(self.server, settings)
        stubs = [stub(self._channel) for stub in PUBLIC_STUBS]
        self._methods = {name: call for stub in stubs for name, call in vars(stub).items()}
        self._headers = (("authorization", f"Bearer {key}"),)
        self._patience = patience
        self._answered = False
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        self._channel.close()

    def _call(self, method: str, request: Any, seconds: float = CALL_SECONDS) -> Any:
        try:
            response = self._methods[method](request, seconds, self._headers)
        except grpc.RpcError as error:
            raise self._explained(error) from error
        self._answered = True
        return response

    def _stream(self, method: str, request: Any, seconds: float | None) -> Iterator[Any]:
        call = self._methods[method](request, seconds, self._headers)
        try:
            for response in call:
                self._answered = True
                yield response
        except grpc.RpcError as error:
            raise self._explained(error) from error
        finally:
            call.cancel()

    def _joined(self, method: str, request: Any) -> Piece:
        """Makes a streaming call that is safe to repeat, and joins its pieces into one."""
        return self._patiently(lambda: self._joined_once(method, request))

    def _joined_once(self, method: str, request: Any) -> Piece:
        pieces: list[Piece] = list(self._stream(method, request, TRANSFER_SECONDS))
        pieces[0].data = b"".join(piece.data for piece in pieces)
        return pieces[0]

    def _repeatable(self, method: str, request: Any) -> Any:
        return self._patiently(lambda: self._call(method, request))

    def _pages(self, method: str, request: Any) -> Iterator[Any]:
        while True:
            yield (page := self._repeatable(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def _patiently(self, call: Callable[[], Result]) -> Result:
        ends = None
        while True:
            try:
                return call()
            except PinciteError as error:
                ends = ends or time.monotonic() + self._patience
                hopeful = self._answered and error.reason in _PASSING and time.monotonic() < ends
                if not hopeful or self._closed.wait(PAUSE_SECONDS):
                    raise

    def _explained(self, error: grpc.RpcError) -> PinciteError:
        return PinciteError.from_rpc(error, f"The server at {self.server}")
