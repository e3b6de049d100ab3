"""Telling who has come through the tunnel of `--share`, and from where."""

from starlette.requests import HTTPConnection

from landnam.server.settings import Settings

_VISITOR_HEADER = "CF-Connecting-IP"
"""Cloudflare sets it, in place of any that the visitor sent."""


def is_guest(request: HTTPConnection, settings: Settings) -> bool:
    """The listener that took the request decides, so no header can change the answer."""
    tunnel = settings.tunnel
    return tunnel is not None and tuple(request.scope["server"]) == tunnel.entrance


def address_of(request: HTTPConnection, settings: Settings) -> str:
    """The address against whose share the request counts."""
    if is_guest(request, settings):
        return request.headers.get(_VISITOR_HEADER, "the tunnel")
    return request.client.host if request.client else ""
