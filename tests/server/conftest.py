import pytest

from landnam.server import settings
from landnam.server.push import caller
from tests.server.local_server import LocalServer
from tests.server.postgres import Postgres, programs
from tests.server.push_service import PushService
from tests.server.wall_clock import Calendar


@pytest.fixture(scope="module", autouse=True)
def no_command_limit():
    """These people are much quicker than any real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(settings, "COMMAND_BURST", 10**6)
        yield


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip("PostgreSQL is not installed.")
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def calendar(monkeypatch):
    """Ask for it before a server, which reads the clock as it starts."""
    return Calendar(monkeypatch)


@pytest.fixture
def open_server(database):
    servers = []

    def open_server(url=database, **settings):
        servers.append(LocalServer(url, **settings))
        return servers[-1]

    yield open_server
    for server in servers:
        server.close()


@pytest.fixture
def server(open_server):
    return open_server()


@pytest.fixture
def either_server(open_server, either_database):
    return open_server(either_database)


@pytest.fixture
def push(monkeypatch):
    """A stand-in push service. Whoever leaves a table counts as away at once."""
    monkeypatch.setattr(caller, "AWAY_SECONDS", 0)
    service = PushService()
    yield service
    service.close()
