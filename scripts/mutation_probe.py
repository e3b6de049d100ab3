"""A pytest plugin for `mutate_rules.py`, which notes the test files that reach each probe."""

import functools
import gc
import json
import time
from collections.abc import Generator
from pathlib import Path

import pytest

REPORT = Path("probes.json")
EVERY_FILE = "*"
"""For a probe that is reached while the modules are imported."""

reached: set[int] = set()
_by_file: dict[str, list[int]] = {}
_seconds: dict[str, float] = {}
_caches: list["functools._lru_cache_wrapper[object]"] = []


def _close(file: str) -> None:
    """Empty caches make the next file reach all that it would reach alone."""
    _by_file[file] = sorted(reached)
    reached.clear()
    for cache in _caches:
        cache.cache_clear()


def pytest_collection_finish() -> None:
    kind = type(functools.cache(print))
    caches = [each for each in gc.get_objects() if type(each) is kind]
    _caches.extend(each for each in caches if each.__module__.startswith("landnam"))
    _close(EVERY_FILE)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(
    item: pytest.Item, nextitem: pytest.Item | None
) -> Generator[None, object, object]:
    file, began = item.nodeid.partition("::")[0], time.process_time()
    result = yield
    _seconds[file] = _seconds.get(file, 0) + time.process_time() - began
    if nextitem is None or nextitem.path != item.path:
        _close(file)
    return result


def pytest_sessionfinish() -> None:
    REPORT.write_text(json.dumps({"reached": _by_file, "seconds": _seconds}))
