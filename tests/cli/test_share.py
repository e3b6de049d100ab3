"""`landnam serve --share`, with a stand-in for cloudflared on loopback."""

import os
import signal
import sys
import threading
import time

import httpx2
import psutil
import pytest

from landnam import LandnamError
from landnam.server.tunnel import cloudflared
from tests.cloudflared import (
    ADDRESS,
    CONNECTED,
    FAILED,
    GREETING,
    RETRYING,
    Sharing,
    install,
    last_run,
)

WANTED = {"game": "base", "options": {}, "name": "Ada", "others": [None]}
ENTRANCE = ("127.0.0.1", 1)
"""Nothing is sent to it in the tests that use it."""
OFFLINE = 'failed to request a Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


@pytest.fixture
def sharing(tmp_path):
    server = Sharing(tmp_path)
    yield server
    server.stop()


def at_home(server):
    return httpx2.Client(base_url=server.url, trust_env=False, timeout=30)


def far_away(server):
    headers = {"Host": server.link.removeprefix("http://"), "Origin": server.link}
    url = f"http://127.0.0.1:{server.stand_in['port']}"
    return httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=30)


def ends(pid):
    """Nobody may be left to collect a process whose parent was killed."""
    deadline = time.monotonic() + 30
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        pass
    return True


def test_a_friend_joins_by_the_printed_link_and_the_host_hears_of_trouble(sharing):
    assert sharing.link.startswith("http://first.localhost:")
    assert sum("█" in line for line in sharing.said.splitlines()) > 12
    host, friend = at_home(sharing), far_away(sharing)
    assert host.get("/api/catalogue").json()["public_url"] == sharing.link
    table = host.post("/api/tables", json=WANTED).json()["table"]
    assert friend.post(f"/api/tables/{table}/seats", json={"name": "Bo"}).status_code == 201
    posing = {"Host": "localhost", "Origin": "http://localhost", "X-Forwarded-For": "127.0.0.1"}
    assert friend.post("/api/tables", json=WANTED, headers=posing).json()["key"] == "guest"
    assert friend.get("/metrics", headers=posing).status_code == 404
    assert host.get("/metrics").status_code == 200

    def tunnel():
        return host.get("/api/catalogue").json()["tunnel"]

    assert tunnel() == "open"
    sharing.log(FAILED, RETRYING, FAILED, RETRYING)
    assert "It said: Failed to dial" in sharing.read_until("lost its connection")
    assert tunnel() == "closed"
    sharing.log(CONNECTED)
    assert sharing.read_until("is back") == "The tunnel is back, at the same address.\n"
    assert tunnel() == "open"
    os.kill(sharing.stand_in["pid"], signal.SIGKILL)
    assert "start it again" in sharing.read_until("The tunnel has closed")
    assert tunnel() == "closed"
    assert host.get(f"/api/tables/{table}").json()["seats"][1]["name"] == "Bo"


@pytest.mark.parametrize("end", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_the_tunnel_ends_with_the_server_and_no_alarm_is_raised(sharing, end):
    # A terminal sends its signals to the whole group.
    os.killpg(sharing.process.pid, getattr(signal, end))
    assert sharing.process.communicate(timeout=30)[0] == ""
    assert ends(sharing.stand_in["pid"])


@pytest.mark.parametrize("end", ["SIGTERM", "SIGKILL"])
def test_the_tunnel_ends_with_the_script_that_keeps_it(tmp_path, monkeypatch, end):
    if end == "SIGKILL" and sys.platform != "linux":
        pytest.skip("Only Linux ends a process with its parent.")
    monkeypatch.setenv("PATH", install(tmp_path))
    with cloudflared.quick_tunnel(ENTRANCE):
        pid = last_run(tmp_path)["pid"]
        psutil.Process(pid).parent().send_signal(getattr(signal, end))
        assert ends(pid)


def test_the_users_own_settings_for_cloudflared_and_our_password_are_kept_from_it(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", install(tmp_path))
    for name in ("TUNNEL_NAME", "LANDNAM_PASSWORD", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "x")
    with cloudflared.quick_tunnel(ENTRANCE):
        run = last_run(tmp_path)
    assert (run["flags"]["config"], run["flags"]["no_autoupdate"]) == ("", True)
    assert {"TUNNEL_NAME", "LANDNAM_PASSWORD", "SSL_CERT_DIR"} & {*run["env"]} == {"SSL_CERT_DIR"}


@pytest.mark.parametrize(
    ("lines", "more"), [([*GREETING, OFFLINE], "It said: .*no such host"), ([], "Check that")]
)
def test_a_program_that_gives_up_is_quoted(tmp_path, monkeypatch, lines, more):
    monkeypatch.setenv("PATH", install(tmp_path, lines, stays=False))
    with (
        pytest.raises(LandnamError, match=f"ended before the tunnel was open. {more}"),
        cloudflared.quick_tunnel(ENTRANCE),
    ):
        pass


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ([*GREETING, CONNECTED], "gave no address within"),
        ([*ADDRESS, FAILED, RETRYING], "could not connect .* It said: Failed to dial"),
    ],
)
def test_a_program_that_keeps_trying_is_not_waited_for_forever(monkeypatch, lines, error):
    monkeypatch.setattr(cloudflared, "OPENING_SECONDS", 0)
    is_read, is_over = threading.Event(), threading.Event()

    def output():
        yield from (line.replace("ADDRESS", "https://some-words.example") for line in lines)
        is_read.set()
        is_over.wait()

    report = cloudflared.Report(output(), ENTRANCE)
    is_read.wait()
    with pytest.raises(LandnamError, match=error):
        report.wait_until_open()
    is_over.set()


def test_a_download_for_another_machine_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", install(tmp_path))
    (tmp_path / "bin" / "cloudflared").write_bytes(b"\0\0\0\0")
    with (
        pytest.raises(LandnamError, match="cloudflared cannot be run"),
        cloudflared.quick_tunnel(ENTRANCE),
    ):
        pass


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "winget install"), ("darwin", "brew install"), ("linux", "pkg.cloudflare.com")],
)
def test_without_cloudflared_each_system_is_told_how_to_get_it(monkeypatch, system, advice):
    monkeypatch.setattr(cloudflared.shutil, "which", lambda _: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(LandnamError, match=advice), cloudflared.quick_tunnel(ENTRANCE):
        pass


def test_a_server_that_cannot_start_leaves_no_tunnel(tmp_path, monkeypatch, command):
    monkeypatch.setenv("PATH", install(tmp_path))
    monkeypatch.setattr("landnam.server.process.prepare", lambda _: None)
    code, _, errors = command("--share", "--port", 0, "--database", "sqlite:///:memory:")
    assert (code, "must be a file" in errors) == (1, True)
    assert ends(last_run(tmp_path)["pid"])


def test_a_server_has_one_public_address(tmp_path, monkeypatch, command):
    monkeypatch.setenv("PATH", install(tmp_path))
    code, _, errors = command("--share", "--public-url", "https://club.example")
    assert (code, "--share and --public-url" in errors) == (1, True)
