"""A name for the test's server, as on a home network, where a page is not a secure context."""

import contextlib
import select
import socket
import socketserver
import threading

from tests.browser.server import HOST

NAME = "landnam.test"
_NO_PASSWORD = b"\5\0"
_GRANTED, _REFUSED = (bytes([5, code, 0, 1, *[0] * 6]) for code in (0, 2))
_BY_NAME = 3


@contextlib.contextmanager
def gateway(server):
    """Yields the port of a SOCKS 5 proxy that leads `NAME` to the server, and nothing anywhere."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with contextlib.suppress(OSError, IndexError):
                if _asks_for_name(self.request):
                    with socket.create_connection((HOST, server.port)) as far:
                        self.request.sendall(_GRANTED)
                        _relay(self.request, far)
                else:
                    self.request.sendall(_REFUSED)

    with socketserver.ThreadingTCPServer((HOST, 0), Handler) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


def _asks_for_name(near):
    def read(count):
        return near.recv(count, socket.MSG_WAITALL)

    read(read(2)[1])
    near.sendall(_NO_PASSWORD)
    return read(4)[3] == _BY_NAME and read(read(1)[0] + 2)[:-2] == NAME.encode()


def _relay(near, far):
    while True:
        for source in select.select([near, far], [], [])[0]:
            if not (data := source.recv(1 << 16)):
                return
            (far if source is near else near).sendall(data)
