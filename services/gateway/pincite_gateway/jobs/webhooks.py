"""Delivers webhooks: a signed POST, at least once, to a host that the operator allows."""

import asyncio
import base64
import hmac
import json
import logging
import ssl
import time
from functools import cache
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.runtime.tls import is_loopback
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage.tables import JobRow

TIMEOUT_SECONDS = 5.0
RETRY_DELAYS_SECONDS = (10.0, 30.0, 120.0, 600.0, 3600.0, 4 * 3600.0)

log = logging.getLogger(__name__)


def check_url(url: str, settings: GatewaySettings) -> None:
    import httpx  # the parser that will make the call, so that the two cannot disagree

    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        raise PinciteError(Reason.INVALID_REQUEST, "webhook_url is not a URL.") from None
    # An entry without a port allows only the scheme's own, not every service on that host.
    if parsed.netloc.decode() not in settings.webhook_hosts:
        message = "The webhook's host and port are not in the server's PINCITE_WEBHOOK_HOSTS."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    plain_allowed = settings.allow_plaintext or is_loopback(parsed.host)
    if parsed.scheme != "https" and not (parsed.scheme == "http" and plain_allowed):
        raise PinciteError(Reason.INVALID_REQUEST, "webhook_url must start with https://.")


def signed(job: JobRow, secret: str, now: int) -> tuple[dict[str, str], bytes]:
    """Returns the headers and body, signed as the Standard Webhooks specification says."""
    assert job.ended_at is not None  # only an ended job's webhook is due
    event = {"id": job.id, "state": job.state, "revision": job.revision}
    event |= {"request_id": job.request_id or "", "error_reason": job.error_reason or ""}
    event |= {"parent_id": job.parent_id} if job.parent_id else {}
    body = json.dumps(event).encode()
    event_id = f"{job.id}-{job.revision}-{round(job.ended_at * 1000)}"
    mac = hmac.digest(secret.encode(), f"{event_id}.{now}.".encode() + body, "sha256")
    headers = {
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": str(now),
        "webhook-signature": f"v1,{base64.b64encode(mac).decode()}",
    }
    return headers, body


@cache
def _trusting(authority: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context()  # slow enough to hold up the API, so made once
    if authority:
        context.load_verify_locations(authority)
    return context


async def deliver(job: JobRow, settings: GatewaySettings) -> bool:
    import httpx

    assert job.webhook_url
    try:
        check_url(job.webhook_url, settings)  # the operator may have struck the host off since
        assert settings.webhook_secret
        headers, body = signed(job, settings.webhook_secret.get_secret_value(), int(time.time()))
        # No proxy from the environment and, as is httpx's default, no redirect.
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            httpx.AsyncClient(verify=_trusting(settings.tls_ca), trust_env=False) as client,
            client.stream("POST", job.webhook_url, headers=headers, content=body) as response,
        ):
            response.raise_for_status()
    except (httpx.HTTPError, PinciteError, TimeoutError) as error:
        log.warning("the webhook of job %s failed: %s", job.id, type(error).__name__)
        return False
    return True
