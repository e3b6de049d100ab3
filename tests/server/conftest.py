import pytest

from landnam.server import settings
from tests.server.club import Club
from tests.server.postgres import Postgres, programs


@pytest.fixture(scope="module", autouse=True)
def tireless():
    """These people are much quicker than any real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(settings, "COMMAND_BURST", 10**6)
        yield


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip("PostgreSQL is not installed.")
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def open_club(database):
    clubs = []

    def open_club(url=database, **settings):
        clubs.append(Club(url, **settings))
        return clubs[-1]

    yield open_club
    for club in clubs:
        club.close()


@pytest.fixture
def club(open_club):
    return open_club()
