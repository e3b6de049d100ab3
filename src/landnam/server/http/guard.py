"""What every request passes first: its host, its origin, its rate, and its answer's headers."""

import asyncio
import ipaddress
import secrets
import socket
from functools import cache
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from landnam.server import metrics
from landnam.server.http import guests
from landnam.server.limits import clients
from landnam.server.limits.clients import Client, Clients
from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal
from landnam.server.settings import COSTLY, Settings

PASSWORD_HEADER = "Landnam-Password"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FILE_COST = 0.1
"""A first visit asks for a dozen of the page's files."""
_HOME_DOMAINS = ("local", "lan", "home.arpa", "internal")
"""Nobody can register a name under these."""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._clients = Clients(settings.requests_per_minute)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
                # An answer depends on who asks, and a cache does not know the header that says so.
                if scope["path"].startswith("/api/"):
                    MutableHeaders(scope=message)["Cache-Control"] = "no-store"
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        client = self._clients.at(guests.address_of(request, self._settings))
        try:
            await self._check(request, client)
        except Refusal as refusal:
            if scope["type"] == "http":
                return await answer(refusal)(scope, receive, send_guarded)
            metrics.REFUSALS.labels(refusal.reason.key).inc()
            return await send({"type": "websocket.close"})
        clients.CURRENT.set(client)
        clients.TOPIC.set("/".join(scope["path"].split("/")[:4]))  # Such as /api/tables/ID.
        client.connections += 1
        try:
            await self._app(scope, receive, send_guarded)
        finally:
            client.connections -= 1

    async def _check(self, request: HTTPConnection, client: Client) -> None:
        # A program may send neither header, and has no user's browser to misuse.
        origin, host = request.headers.get("origin"), request.headers.get("host")
        if host is not None and not await self._is_our_name(host):
            raise Refusal(refusals.FOREIGN_HOST)
        if origin not in (None, self._settings.public_url, f"http://{host}", f"https://{host}"):
            raise Refusal(refusals.FOREIGN_ORIGIN)
        path = request.scope["path"]
        cost = 1 if path.startswith("/api/") else _FILE_COST
        has_room = client.connections < client.most_connections
        if path != "/healthz" and not (has_room and client.requests.spend(cost)):
            raise Refusal(refusals.TOO_FAST)

    async def _is_our_name(self, host: str) -> bool:
        """Another site could point its own name at this machine, and so pass for our page."""
        name = _name_in(f"//{host}")
        given = _name_in(self._settings.public_url or ""), self._settings.host.lower()
        if name and (_is_address(name) or name in given or name.split(".")[-1] == "localhost"):
            return True
        return name in await asyncio.to_thread(machine_names)


@cache
def machine_names() -> frozenset[str]:
    whole = socket.gethostname().lower()
    short = whole.partition(".")[0]
    return frozenset(
        {whole, short, socket.getfqdn().lower(), *(f"{short}.{x}" for x in _HOME_DOMAINS)}
    )


def charge_as_costly() -> None:
    """Counts the request as `COSTLY` requests. The guard has already counted it as one."""
    if not clients.current().requests.spend(COSTLY - 1):
        raise Refusal(refusals.TOO_FAST)


def check_can_pay() -> None:
    """Refuses a client whom `charge_as_costly` would refuse, and charges nothing."""
    if not clients.current().requests.covers(COSTLY - 1):
        raise Refusal(refusals.TOO_FAST)


def check_trusted(request: HTTPConnection, settings: Settings) -> None:
    """Refuses anyone whom the server's operator has not let make tables."""
    password = settings.password
    given = unquote(request.headers.get(PASSWORD_HEADER, ""))
    if password and not secrets.compare_digest(given.encode(), password.encode()):
        raise Refusal(refusals.PASSWORD, refusals.WRONG_PASSWORD if given else None)
    if not password and guests.is_guest(request, settings):
        raise Refusal(refusals.GUEST)


def answer(refusal: Refusal) -> JSONResponse:
    metrics.REFUSALS.labels(refusal.reason.key).inc()
    return JSONResponse(refusal.to_json(), refusal.status)


def _name_in(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
