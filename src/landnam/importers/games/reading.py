"""Telling a game's format from its content."""

import gzip
import io
import json
import zlib
from pathlib import Path
from typing import Final

from landnam.decoding import to_text
from landnam.importers.games import colonist, jsettlers, jsettlers_log
from landnam.kernel import record
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.game import Game

MAX_VALUES: Final = 1_000_000
"""A replay has about 12,000."""

_GZIP: Final = b"\x1f\x8b"
_MARKS: Final = (b'"eventHistory"', b"SOC")
"""Of colonist.io and of JSettlers."""
_UNKNOWN: Final = "It is neither a colonist.io replay nor a JSettlers log."


def read(path: Path) -> Game:
    return from_bytes(contents(path))


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(record.MAX_BYTES + 1)
    except OSError as error:
        raise InvalidRecord(f"The file cannot be read: {error.strerror}.") from None


def from_bytes(data: bytes) -> Game:
    return convert(to_text(_unpacked(data)))


def is_foreign(data: bytes) -> bool:
    """Whether a file is meant as another program's game. Any other is to be read as a record."""
    letters = data.replace(b"\0", b"")
    is_marked = data.startswith(_GZIP) or any(mark in letters for mark in _MARKS)
    return is_marked and not is_record(data)


def is_record(data: bytes) -> bool:
    """Whether a file is meant as one of ours, in UTF-8 or in UTF-16."""
    return f'"{record.FORMAT}"'.encode() in data.replace(b"\0", b"")


def convert(text: str) -> Game:
    opening = text.lstrip()[:100]
    if not opening:
        raise InvalidRecord("The file is empty.")
    if opening.startswith("{"):
        if f'"{record.FORMAT}"' in opening:
            raise InvalidRecord("It is a Landnam record already.")
        return _convert_json(text)
    if opening.startswith("SOC game event log:"):
        raise InvalidRecord(
            "It is a game event log of JSettlers 2, which cannot be imported. "
            "Only the server logs of JSettlers 1 can."
        )
    log = jsettlers_log.read(text)
    if not log.messages:
        raise InvalidRecord(_UNKNOWN)
    return jsettlers.convert(log)


def _convert_json(text: str) -> Game:
    # Each of these marks begins a value, which can take 25 times its length in memory.
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise InvalidRecord(f"It has more JSON values than a replay may ({MAX_VALUES:,}).")
    try:
        replay = colonist.replay_in(json.loads(text))
    except json.JSONDecodeError as error:
        raise InvalidRecord(
            f"The JSON is cut off or damaged at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        replay = None
    if replay is None:
        raise InvalidRecord(_UNKNOWN)
    return colonist.convert(replay)


def _unpacked(data: bytes) -> bytes:
    if data.startswith(_GZIP) and len(data) <= record.MAX_BYTES:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(record.MAX_BYTES + 1)
        except EOFError:
            raise InvalidRecord(f"The gzip file is cut off after byte {len(data)}.") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise InvalidRecord(f"The gzip file is damaged: {error}.") from None
    if len(data) > record.MAX_BYTES:
        raise InvalidRecord(f"It is larger than a game may be ({record.MAX_BYTES >> 20} MB).")
    return data
