"""A stand-in for `cloudflared`, which takes its flags, words its log alike and stays on loopback.

As a program, it passes each request on as Cloudflare does. `Sharing` runs a server beside it.
"""

import argparse
import contextlib
import json
import os
import select
import signal
import socket
import socketserver
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

VISITOR = "203.0.113.1"
TIME = "2026-01-01T20:00:00Z"
GREETING = [
    f"{TIME} INF Thank you for trying it. The terms are at https://www.example.com/terms/",
    f"{TIME} INF Requesting new quick Tunnel on trycloudflare.com...",
]
ADDRESS = [
    f"{TIME} INF +----------------------------------------------------+",
    f"{TIME} INF |  Your quick Tunnel has been created! Visit it at:  |",
    f"{TIME} INF |  ADDRESS                                           |",
    f"{TIME} INF +----------------------------------------------------+",
]
CONNECTED = f"{TIME} INF Registered tunnel connection connIndex=0 protocol=quic"
FAILED = f'{TIME} ERR Failed to dial a quic connection error="timeout" connIndex=0'
RETRYING = f"{TIME} INF Retrying connection in up to 2s connIndex=0"
OPENING = [*GREETING, *ADDRESS, CONNECTED]


def install(folder, lines=OPENING, stays=True, name="first"):
    """Returns a PATH that has only the stand-in, so that a real `cloudflared` is never run."""
    plan = {"folder": str(folder), "lines": lines, "stays": stays, "name": name}
    program = folder / "bin" / "cloudflared"
    program.parent.mkdir(exist_ok=True)
    (folder / "plan.json").write_text(json.dumps(plan))
    program.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{folder}/plan.json" "$@"\n'
    )
    program.chmod(0o755)
    return str(program.parent)


def last_run(folder):
    """The stand-in's process id, flags and environment, and the port that it listens on."""
    return json.loads((folder / "run.json").read_text())


def _heed_the_terminal():
    """Tests that run in the background or under nohup would pass on their ignored signals."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Sharing:
    """`landnam serve --share` as a process. `url` is the host's address, and `link` the guests'."""

    def __init__(self, folder, *options):
        self.folder, self.port = folder, 0
        self.database = f"sqlite:///{folder / 'tables.db'}"
        self.options = ["--database", self.database, *options]
        self.start("first")

    def start(self, name):
        """The host's address stays as it was, and the tunnel's has this name."""
        folder = self.folder
        options = ["--share", "--no-browser", "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "landnam", "serve", *options],
            env=os.environ | {"PATH": install(folder, name=name), "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            preexec_fn=_heed_the_terminal,
        )
        self.said = self.read_until("Ctrl-C stops it")
        self.url, self.link = [word for word in self.said.split() if word.startswith("http")]
        self.port, self.stand_in = urlsplit(self.url).port, last_run(folder)

    def read_until(self, words):
        said = ""
        while words not in said:
            line = self.process.stdout.readline()
            assert line, f"The server ended after saying: {said}"
            said += line
        return said

    def log(self, *lines):
        """Has the stand-in add these lines to its log."""
        with socket.create_connection(("127.0.0.1", self.stand_in["port"])) as line:
            line.sendall("\r\n".join(["LOG", *lines, "", ""]).encode())

    def stop(self):
        """Returns what the server had still to say."""
        self.process.terminate()
        return "" if self.process.stdout.closed else self.process.communicate()[0]


def _say(*lines):
    print(*lines, sep="\n", file=sys.stderr, flush=True)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError):
            received = b""
            while b"\r\n\r\n" not in received:
                if not (more := self.request.recv(1 << 16)):
                    return None
                received += more
            head, _, body = received.partition(b"\r\n\r\n")
            first, *lines = head.decode().split("\r\n")
            if first == "LOG":
                return _say(*lines)
            with socket.create_connection(self.server.target) as far:
                far.sendall("\r\n".join([first, *_forwarded(lines), "", ""]).encode() + body)
                while True:
                    for source in select.select([self.request, far], [], [])[0]:
                        if not (data := source.recv(1 << 16)):
                            return None
                        (far if source is self.request else self.request).sendall(data)


def _forwarded(lines):
    """Cloudflare replaces its own header, but only adds to a visitor's X-Forwarded-For."""
    headers = {name.lower(): value for name, value in (x.split(": ", 1) for x in lines)}
    headers["cf-connecting-ip"] = VISITOR
    headers["x-forwarded-for"] = ",".join(filter(None, [headers.get("x-forwarded-for"), VISITOR]))
    if "upgrade" not in headers:
        headers["connection"] = "close"
    return [f"{name}: {value}" for name, value in headers.items()]


def _run(plan, arguments):
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--no-autoupdate", action="store_true")
    flags = parser.parse_args(arguments)
    target = urlsplit(flags.url)
    assert target.hostname == "127.0.0.1"
    socketserver.ThreadingTCPServer.request_queue_size = 64
    relay = socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay)
    relay.target, port = (target.hostname, target.port), relay.server_address[1]
    run = {"pid": os.getpid(), "flags": vars(flags), "env": list(os.environ), "port": port}
    Path(plan["folder"], "run.json").write_text(json.dumps(run))
    _say(*(x.replace("ADDRESS", f"http://{plan['name']}.localhost:{port}") for x in plan["lines"]))
    if plan["stays"]:
        relay.serve_forever()
    sys.exit(1)


if __name__ == "__main__":
    _run(json.loads(Path(sys.argv[1]).read_text()), sys.argv[2:])
