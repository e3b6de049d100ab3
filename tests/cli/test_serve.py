import errno
import gc
import io
import json
import logging
import os
import resource
import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from landnam import LandnamError
from landnam.server import launch, process
from landnam.server.settings import Settings, public_origin


def test_the_bare_command_serves_on_loopback_and_stops_on_ctrl_c(tmp_path):
    options = ["--port", "0", "--no-browser", "--database", f"sqlite:///{tmp_path}/games.db"]
    command = [sys.executable, "-m", "landnam", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().decode().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(f"{address}/healthz", timeout=30).status == 200
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=30)[1] == b""


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(LandnamError, match=f"Port {port} is in use"):
            launch.launch("127.0.0.1", port, None, False)


def test_a_port_that_windows_has_set_aside_is_passed_over(monkeypatch, tmp_path):
    real, asked = socket.create_server, []

    def create_server(address, **options):
        asked.append(address[1])
        if address[1] == launch.DEFAULT_PORT:
            raise OSError(errno.EACCES, "Access is forbidden")
        return real((address[0], 0), **options)

    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(launch.uvicorn.Server, "run", lambda *_: None)
    launch.launch("127.0.0.1", None, Settings(f"sqlite:///{tmp_path}/games.db"), False)
    assert asked == [8765, 8766]
    with pytest.raises(LandnamError, match="Access is forbidden"):
        launch.launch("127.0.0.1", 8765, None, False)


def test_a_line_that_a_browser_reset_is_no_error_on_windows():
    def is_logged(message, error):
        record = logging.makeLogRecord({"msg": message, "exc_info": (type(error), error, None)})
        return process.is_news(record)

    closing = "Exception in callback _ProactorBasePipeTransport._call_connection_lost(None)"
    assert not is_logged(closing, ConnectionResetError())
    assert is_logged(closing, ValueError())
    assert is_logged("Task exception was never retrieved", ConnectionResetError())


def test_macos_gets_as_many_open_files_as_it_grants(monkeypatch):
    limits = [256, resource.RLIM_INFINITY]

    def setrlimit(_, wanted):
        if wanted[0] == resource.RLIM_INFINITY:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    process.allow_many_connections()
    assert limits[0] == 10_240


def test_open_to_the_network_it_prints_the_address_and_a_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(launch.network, "addresses", lambda _: ["192.168.1.20"])
    monkeypatch.setattr(launch.uvicorn.Server, "run", lambda *_: None)
    launch.launch("0.0.0.0", 0, Settings(f"sqlite:///{tmp_path}/games.db"), False)
    own, shared, *code = capsys.readouterr().out.splitlines()
    assert "http://127.0.0.1:" in own
    assert shared.startswith("Others can open http://192.168.1.20:")
    assert sum("█" in line for line in code) > 12


def test_settings_come_from_the_environment_and_sigterm_is_a_clean_stop(tmp_path):
    settings = {"PORT": "0", "BROWSER": "false", "LOG_LEVEL": "info", "PASSWORD": "open sesame"}
    settings |= {
        "DATABASE": f"sqlite:///{tmp_path}/games.db",
        "PUBLIC_URL": "https://Club.example/",
    }
    env = os.environ | {f"LANDNAM_{name}": value for name, value in settings.items()}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "landnam"], env=env, **pipes) as server:
        try:
            address = server.stdout.readline().split()[-1]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            catalogue = json.load(direct.open(f"{address}/api/catalogue", timeout=30))
            wanted = {"game": "base", "options": {}, "name": "Ada", "others": ["easy"]}
            headers = {"Landnam-Password": "open%20sesame"}
            request = urllib.request.Request(
                f"{address}/api/tables", json.dumps(wanted).encode(), headers
            )
            ticket = json.load(direct.open(request, timeout=30))
        finally:
            server.terminate()
        log = server.communicate(timeout=30)[1]
    assert (catalogue["public_url"], catalogue["needs_password"]) == ("https://club.example", True)
    assert server.returncode == 0
    started, made, stopped = map(json.loads, log.splitlines())
    assert (started["level"], made["table"]) == ("INFO", ticket["table"])
    assert stopped["message"] == "The server has stopped"
    assert ticket["token"] not in log
    assert "sesame" not in log
    assert not (tmp_path / "games.db-wal").exists()


@pytest.mark.parametrize(
    "url", ["club.example", "ftp://x", "https://x/catan", "http://x:y", "http://"]
)
def test_a_public_url_is_a_bare_origin(url):
    with pytest.raises(LandnamError, match="public URL must be like"):
        public_origin(url)


def test_what_the_collector_leaves_out_is_freed_within_the_hour(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: calls.append("freeze"))
    monkeypatch.setattr(gc, "unfreeze", lambda: calls.append("unfreeze"))
    calls, pauses = [], process.ShortPauses()
    for generation, hour_is_up in ((0, False), (2, False), (2, True), (2, False)):
        if hour_is_up:
            pauses.thaw_at -= process.THAW_SECONDS
        pauses("stop", {"generation": generation})
    assert calls == ["freeze", "unfreeze", "freeze"]


def test_the_qr_code_is_drawn_without_blocks_where_the_output_has_none(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", "backslashreplace")
    monkeypatch.setattr(sys, "stdout", output)
    launch.announce("http://127.0.0.1:8765", ["http://192.168.1.20:8765"], True)
    assert b"\x1b[7m" in output.buffer.getvalue()
    assert b"\\u" not in output.buffer.getvalue()
