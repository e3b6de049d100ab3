"""Starting the server, and telling people where it is."""

import errno
import gc
import ipaddress
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from dataclasses import replace

import segno
import uvicorn

from landnam.kernel.errors import LandnamError
from landnam.server import network
from landnam.server.http.app import create_app
from landnam.server.protocol.fields import MAX_MESSAGE_BYTES
from landnam.server.settings import Settings
from landnam.server.tunnel.cloudflared import quick_tunnel

log = logging.getLogger("landnam")

DEFAULT_PORT = 8765
_SPARE_PORTS = 20


def launch(
    host: str, port: int | None, settings: Settings, open_browser: bool, share: bool = False
) -> None:
    with _listen(host, port) as listener, ExitStack() as sharing:
        listeners = [listener]
        if share:
            entrance = sharing.enter_context(_listen("127.0.0.1", 0))
            listeners.append(entrance)
            tunnel = sharing.enter_context(quick_tunnel(entrance.getsockname()))
            settings = replace(settings, public_url=tunnel.url, tunnel=tunnel)
        bound, port = listener.getsockname()[:2]
        everywhere = ipaddress.ip_address(bound).is_unspecified
        own = _url("::1" if bound == "::" else "127.0.0.1" if everywhere else host, port)
        # A listener on :: takes only IPv6, so its links must be of that family.
        hosts = network.addresses(listener.family) if everywhere else [bound]
        shared = [_url(x, port) for x in hosts if not ipaddress.ip_address(x).is_loopback]
        app = create_app(settings, address=shared[0] if shared else None)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            ws_max_size=4 * MAX_MESSAGE_BYTES,
            # Compressing would cost each connection more memory than its table takes.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        server = uvicorn.Server(config)
        # A Ctrl-C that raised an exception would be lost if it came during a garbage collection.
        with server.capture_signals():
            announce(
                own, [settings.public_url] if settings.public_url else shared, everywhere, share
            )
            if open_browser:
                # The port is listening already, so the browser's request waits for the server.
                threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
            # The first full collection walks all that was imported, so it precedes any request.
            gc.collect()
            log.info("The server has started", extra={"port": port})
            try:
                server.run(listeners)
            finally:
                log.info("The server has stopped")


def announce(own: str, shared: list[str], everywhere: bool, is_temporary: bool = False) -> None:
    print(f"Landnam is at {own}")
    if shared:
        print(f"Others can open {' or '.join(shared)}")
        segno.make(shared[0], micro=False).terminal(compact=_can_print("▀▄█"))
    elif everywhere:
        print("This machine has no network address to share.")
    if is_temporary:
        print("Make a table here, and send its link. Guests can join, but not make tables.")
        print("The link may take a minute to work, and is new at each start.")
    print("Ctrl-C stops it. Games are kept.", flush=True)


def _can_print(text: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "replace").decode(encoding) == text


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            # Windows denies access to a port that it has set aside, as it does for Hyper-V.
            taken = (errno.EADDRINUSE, errno.EACCES) if port is None else (errno.EADDRINUSE,)
            if getattr(error, "errno", None) not in taken:
                cause = getattr(error, "strerror", error)
                raise LandnamError(f"Cannot listen on {host}: {cause}.") from error
        else:
            # Otherwise a reply that follows an update would wait for a delayed acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise LandnamError(f"Port {ports[0]} is in use. Choose another with --port.")


def _url(host: str, port: int | None) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
