import signal
import socket
import subprocess
import sys
import urllib.request

import pytest

from landnam import LandnamError
from landnam.server import launch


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


def test_open_to_the_network_it_prints_the_address_and_a_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(launch, "network_addresses", lambda: ["192.168.1.20", "127.0.0.1"])
    monkeypatch.setattr(launch.uvicorn.Server, "run", lambda *_: None)
    launch.launch("0.0.0.0", 0, f"sqlite:///{tmp_path}/games.db", False)
    own, shared, *code = capsys.readouterr().out.splitlines()
    assert "http://127.0.0.1:" in own
    assert shared.startswith("Others on your network can open http://192.168.1.20:")
    assert sum("█" in line for line in code) > 12
