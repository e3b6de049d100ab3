import pytest

from tests.server.club import Club


@pytest.fixture
def club(tmp_path):
    club = Club(f"sqlite:///{tmp_path / 'games.db'}")
    yield club
    club.close()
