import sys

import pytest
from hypothesis import settings

from landnam.cli.main import main

pytest.register_assert_rewrite(
    "tests.audit",
    "tests.table",
    "tests.conformance.play",
    "tests.conformance.families",
    "tests.rules.boxed",
)

settings.register_profile("landnam", derandomize=True, deadline=None, database=None)
settings.load_profile("landnam")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory, worker_id):
    """The solver's table is computed anew in each run, and the workers share it."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "XDG_CACHE_HOME", str((base if worker_id == "master" else base.parent) / "cache")
        )
        yield


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `landnam` in an empty folder. Returns its exit code, its output and its errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["landnam", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, *capsys.readouterr()

    return run
