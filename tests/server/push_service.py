"""A stand-in for every push service, on loopback. It checks and decrypts what it gets.

It does its own arithmetic from RFC 8291 and RFC 8292, so as not to share a fault with the server.
"""

import base64
import json
import os
import queue
import secrets
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HOST = "127.0.0.1"
PATIENCE = 60


class ToLoopback(httpx2.AsyncHTTPTransport):
    """Whatever a post's address is, it goes to this port of this machine."""

    def __init__(self, port):
        super().__init__(verify=False)
        self._port = port

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(scheme="http", host=HOST, port=self._port)
        return await super().handle_async_request(request)


def transport(port=None):
    """Without a stand-in's port, nothing is posted anywhere."""
    return ToLoopback(port) if port else httpx2.MockTransport(lambda _: httpx2.Response(503))


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(f"{text}==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Device:
    """A browser's subscription, and what has been posted to it."""

    def __init__(self, host):
        self.path = f"/send/{secrets.token_urlsafe(24)}"
        self.endpoint = f"https://{host}{self.path}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.answers = deque()
        """The service's next answers: each a status and headers, or a function that gives them."""
        self.posts, self.notices = [], []
        self._arrivals = queue.Queue()

    def next_notice(self):
        return self._arrivals.get(timeout=PATIENCE)

    def receive(self, headers, body):
        answer = self.answers.popleft() if self.answers else (201, {})
        self.posts.append(post := {"headers": headers, **signed_claims(headers)})
        assert post["aud"] + self.path == self.endpoint
        assert headers["Content-Encoding"] == "aes128gcm"
        status, extra = answer() if callable(answer) else answer
        if status == 201:
            self.notices.append(json.loads(self._decrypt(body)))
            self._arrivals.put(self.notices[-1])
        return status, extra

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded[-1] == 2
        return padded[:-1]


def signed_claims(headers):
    scheme, _, rest = headers["Authorization"].partition(" ")
    given = dict(part.strip().split("=", 1) for part in rest.split(","))
    signed, _, signature = given["t"].rpartition(".")
    r, s = (int.from_bytes(decoded(signature)[n : n + 32]) for n in (0, 32))
    point(decoded(given["k"])).verify(
        utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    head, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert (scheme, head["alg"]) == ("vapid", "ES256")
    assert 0 < claims["exp"] - time.time() < 24 * 60 * 60
    return {**claims, "key": given["k"]}


class PushService:
    def __init__(self):
        self._devices, self.faults = {}, []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                status, headers = service.answer(self)
                if status:
                    self.send_response(status)
                    for name, value in {"Content-Length": "0", **headers}.items():
                        self.send_header(name, value)
                    self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer((HOST, 0), Handler)
        self.port = self._http.server_address[1]
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def device(self, host="fcm.googleapis.com"):
        made = Device(host)
        self._devices[host + made.path] = made
        return made

    def answer(self, request):
        """A status of None stands for hanging up."""
        try:
            body = request.rfile.read(int(request.headers["Content-Length"]))
            device = self._devices[request.headers["Host"] + request.path]
            return device.receive(request.headers, body)
        except Exception as fault:
            self.faults.append(fault)
            return 400, {}

    def close(self):
        self._http.shutdown()
        self._http.server_close()
        assert self.faults == []
