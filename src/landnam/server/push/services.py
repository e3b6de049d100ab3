"""The browsers' push services, which are the only places that the server posts to."""

import re

from landnam.server.protocol import refusals
from landnam.server.protocol.refusals import Refusal

HOSTS = (
    "fcm.googleapis.com",  # Chrome, and most browsers that are built on Chromium
    "jmt17.google.com",  # Chromium outside its stable channel
    "updates.push.services.mozilla.com",  # Firefox
)
DOMAINS = (
    "push.apple.com",  # Safari
    "notify.windows.com",  # Edge on Windows
)
"""Their owners ask that any subdomain be allowed."""

# Parsers of addresses disagree about odd ones, so only this plain form passes.
_ENDPOINT = re.compile(r"https://((?:[a-z0-9-]{1,63}\.)+[a-z]+)/[\w.~%:/?=&+-]*", re.ASCII)


def host_of(endpoint: str) -> str:
    """Refuses an address that is not at a known service."""
    host = found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else ""
    if host in HOSTS or any(host.endswith(f".{domain}") for domain in DOMAINS):
        return host
    raise Refusal(refusals.UNKNOWN_PUSH_SERVICE)
