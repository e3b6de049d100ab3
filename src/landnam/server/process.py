"""Fitting this process to serving for weeks: its logs, its files, its pauses and its end."""

import contextlib
import gc
import logging
import signal
import sys
import time

from pythonjsonlogger.json import JsonFormatter

THAW_SECONDS = 3600
_MOST_FILES_ON_MACOS = 10_240


def prepare(log_level: str) -> None:
    _log_as_json(log_level)
    allow_many_connections()
    # The writer needs the interpreter for an instant at a time, and every move waits for it.
    sys.setswitchinterval(0.0005)
    gc.callbacks.append(ShortPauses())
    # While it runs, uvicorn takes the signal, stops cleanly and only then hands it on.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))


class ShortPauses:
    """A full garbage collection stops every table, for half a second if there are 500.

    So what survives one is left out of the next, except once in an hour.
    """

    def __init__(self) -> None:
        self.thaw_at = time.monotonic() + THAW_SECONDS

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2:
            if time.monotonic() < self.thaw_at:
                gc.freeze()
            else:
                gc.unfreeze()
                self.thaw_at = time.monotonic() + THAW_SECONDS


def _log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    names = {"levelname": "level", "name": "logger"}
    fields = "%(levelname)s %(name)s %(message)s"
    handler.setFormatter(JsonFormatter(fields, rename_fields=names, timestamp=True))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("landnam").setLevel(level.upper())
    logging.getLogger("asyncio").addFilter(is_news)


def is_news(record: logging.LogRecord) -> bool:
    """On Windows, asyncio reports an error whenever it closes a line that a browser has reset."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, ConnectionError) and "_call_connection_lost" in str(record.msg))


def allow_many_connections() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        except (ValueError, OSError):
            # macOS names no limit, but may refuse to grant that, and starts with only 256.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, _MOST_FILES_ON_MACOS), most))
