"""Signing and encrypting a notice, as RFC 8292 and RFC 8291 lay down."""

import base64
import time

import http_ece
from cachetools import TTLCache
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from landnam.kernel.errors import Reason
from landnam.server.protocol.refusals import Refusal

_SIGNED_SECONDS = 12 * 60 * 60


class ServerKey:
    def __init__(self, pem: str) -> None:
        self._vapid = Vapid.from_pem(pem.encode())
        # Only a page at a full domain name would pass the library's own check of the contact.
        self._vapid.conf["no-strict"] = True
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public = base64.urlsafe_b64encode(point).decode().rstrip("=")
        # Apple asks that a signature be used for an hour or more.
        self._signed: TTLCache[tuple[str, str], str] = TTLCache(256, ttl=_SIGNED_SECONDS / 2)

    def authorization(self, service: str, contact: str) -> str:
        if (signed := self._signed.get((service, contact))) is None:
            claims = {"aud": service, "sub": contact, "exp": int(time.time()) + _SIGNED_SECONDS}
            signed = self._signed[service, contact] = self._vapid.sign(claims)["Authorization"]
        return signed


def new_pem() -> str:
    pem: bytes = Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem()
    return pem.decode()


def browser_key(p256dh: str) -> ec.EllipticCurvePublicKey:
    try:
        return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
    except ValueError:
        raise Refusal(Reason("malformed", "Malformed p256dh: It is no P-256 key.")) from None


def encrypted(text: str, p256dh: str, auth: str) -> bytes:
    body: bytes = http_ece.encrypt(
        text.encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=browser_key(p256dh),
        auth_secret=_decoded(auth),
    )
    return body


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(f"{text}==")
