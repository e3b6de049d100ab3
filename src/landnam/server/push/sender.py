"""One post of one notice to one browser's push service."""

import asyncio
import hashlib
import logging
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import httpx2

from landnam.server import metrics
from landnam.server.protocol.refusals import Refusal
from landnam.server.push import keys, services, words
from landnam.server.storage.calls import Call
from landnam.server.storage.subscriptions import Subscription

log = logging.getLogger("landnam")

POST_SECONDS = 10.0
LIVE_SECONDS = 15 * 60
"""How long a service keeps a live table's notice for a device that is off."""
SLOW_SECONDS = 7 * 24 * 60 * 60

Transport = httpx2.AsyncBaseTransport


class Outcome(NamedTuple):
    state: Literal["sent", "gone", "refused", "failed"]
    """Only what has `failed` is worth another try."""
    retry_after: int = 0


class Sender:
    def __init__(self, public_url: str | None, transport: Transport | None) -> None:
        self._public_url = public_url
        self._transport = transport
        self._opening = asyncio.Lock()

    async def post(self, key: keys.ServerKey, call: Call, to: Subscription) -> Outcome:
        try:
            request = self._request(key, call, to)
        except Refusal:
            outcome = Outcome("gone")
        else:
            outcome = await self._send(request)
        metrics.PUSHES.labels(outcome.state).inc()
        return outcome

    async def close(self) -> None:
        if self._transport is not None:
            await self._transport.aclose()

    def _request(self, key: keys.ServerKey, call: Call, to: Subscription) -> httpx2.Request:
        service = f"https://{services.host_of(to.endpoint)}"
        # A tunnel's address changes at each start, and the notice must lead to the present one.
        origin = (to.origin.startswith("https:") and self._public_url) or to.origin
        contact = f"https://{urlsplit(self._public_url or origin).hostname}"
        notice = words.notice(call.occasion, to.language, f"{origin}/t/{call.table_id}")
        headers = {
            "Authorization": key.authorization(service, contact),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(LIVE_SECONDS if call.kind == "live" else SLOW_SECONDS),
            "Urgency": "high" if call.kind == "live" else "normal",
            # A service keeps only the newest notice of a topic. It must not learn the table's id.
            "Topic": hashlib.sha256(f"{to.auth} {call.table_id}".encode()).hexdigest()[:32],
        }
        body = keys.encrypted(notice.model_dump_json(), to.p256dh, to.auth)
        return httpx2.Request("POST", to.endpoint, headers=headers, content=body)

    async def _send(self, request: httpx2.Request) -> Outcome:
        """A bare transport follows no redirect and keeps no cookie. The body is never read."""
        # The rest of an endpoint lets anyone find the device, so the log has only its host.
        facts: dict[str, object] = {"service": request.url.host}
        try:
            transport = await self._open()
            async with asyncio.timeout(POST_SECONDS):
                response = await transport.handle_async_request(request)
                await response.aclose()
        except (httpx2.HTTPError, OSError) as error:
            log.warning("A notice was not sent", extra={**facts, "cause": type(error).__name__})
            return Outcome("failed")
        status = response.status_code
        if response.is_success:
            return Outcome("sent")
        if status in (404, 410):
            return Outcome("gone")
        log.warning("A notice was not sent", extra={**facts, "cause": status})
        if status < 500 and status not in (408, 429):
            return Outcome("refused")
        wait = response.headers.get("Retry-After", "")
        return Outcome("failed", int(wait) if wait.isdecimal() and len(wait) < 6 else 0)

    async def _open(self) -> Transport:
        async with self._opening:
            # It reads the system's certificates, which is too slow for the event loop.
            self._transport = self._transport or await asyncio.to_thread(httpx2.AsyncHTTPTransport)
            return self._transport
