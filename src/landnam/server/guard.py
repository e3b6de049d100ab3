"""What every request passes first: its origin, its rate, and the headers of its answer."""

import ipaddress
import re
import secrets
from urllib.parse import unquote

from cachetools import TTLCache
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from landnam.server import metrics, refusals
from landnam.server.allowance import Allowance
from landnam.server.refusals import Refusal
from landnam.server.settings import COSTLY, Settings

PASSWORD_HEADER = "Landnam-Password"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_MAKES_A_TABLE = re.compile(r"/api/(tables|records|maps|tables/[^/]+/branches)/?")
_ADDRESSES = 50_000


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._allowances: TTLCache[str, Allowance] = TTLCache(_ADDRESSES, ttl=60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        try:
            if scope["type"] != "lifespan" and scope["path"].startswith("/api/"):
                self._check(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "http":
                await answer(refusal)(scope, receive, send_guarded)
            else:
                metrics.REFUSALS.labels(refusal.reason.key).inc()
                await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send_guarded if scope["type"] == "http" else send)

    def _check(self, request: HTTPConnection) -> None:
        settings, method = self._settings, request.scope.get("method")
        # A program sends no origin, and has no user's browser to misuse.
        origin, host = request.headers.get("origin"), request.headers.get("host")
        if origin not in (None, settings.public_url, f"http://{host}", f"https://{host}"):
            raise Refusal(refusals.FOREIGN_ORIGIN)
        making = method == "POST" and _MAKES_A_TABLE.fullmatch(request.scope["path"])
        if not self._allowance(request).spend(COSTLY if making else 1):
            raise Refusal(refusals.TOO_FAST)
        if making and settings.password:
            given = unquote(request.headers.get(PASSWORD_HEADER, ""))
            if not secrets.compare_digest(given.encode(), settings.password.encode()):
                raise Refusal(refusals.PASSWORD)

    def _allowance(self, request: HTTPConnection) -> Allowance:
        address = _household(request.client.host if request.client else "")
        most = self._settings.requests_per_minute
        allowance = self._allowances.get(address) or Allowance(most / 60, most)
        self._allowances[address] = allowance
        return allowance


def answer(refusal: Refusal) -> JSONResponse:
    metrics.REFUSALS.labels(refusal.reason.key).inc()
    return JSONResponse(refusal.reason.to_json(), refusal.status)


def _household(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)
