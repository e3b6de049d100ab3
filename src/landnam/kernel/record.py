"""The record format: JSON Lines with a header, every move and outcome, and the result."""

import io
import itertools
import json
import os
import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.event import Json, whole
from landnam.kernel.fault import Fault
from landnam.kernel.history import History
from landnam.kernel.luck import Luck
from landnam.kernel.state import State

FORMAT: Final = "landnam-record"
VERSION: Final = 1
MAX_BYTES: Final = 32 * 1024 * 1024
MAX_LINE: Final = 2 * 1024 * 1024
MAX_BLANK_LINES: Final = 10_000
MAX_NESTING: Final = 16
NOT_TEXT: Final = re.compile("[\ud800-\udfff]")
"""Half of a UTF-16 pair, which is also what a byte that cannot be decoded is read as."""
_TOO_LARGE: Final = Fault(
    "record_too_large", "The file is larger than a record may be ({most} MB).", most=MAX_BYTES >> 20
)


def header(history: History, dice: Luck, manual_chance: bool) -> Json:
    setup = history.setup
    if setup is None:
        raise InvalidRecord("An imagined game has no record: its past is made up.")
    chance: Json = {"key": dice.key.hex(), "manual": manual_chance, "since": dice.since}
    if dice.proof is not None:
        chance["proof"] = dice.proof
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": setup.revision,
        "game": setup.game,
        "seats": setup.players,
        **({"names": list(setup.names)} if setup.names else {}),
        "options": setup.options,
        "board": setup.board,
        "chance": chance,
    }


def moves(history: History, start: int = 0, stop: int | None = None) -> list[Json]:
    lines: list[Json] = []
    for index in range(len(history.moves))[start:stop]:
        seat, action = history.movers[index], history.moves[index]
        line: Json = {"chance": action.text}
        if seat != NOBODY:
            line = {"seat": seat, "action": action.text}
        line["events"] = [whole(event) for event in history.events_of(index)]
        lines.append(line)
    return lines


def result(s: State, history: History) -> Json:
    """The last line, which an unfinished game has too, so that any lost line shows."""
    scores = [s.score(seat) for seat in range(s.ruleset.players)]
    return {"result": {"winners": list(s.winners), "scores": scores, "moves": len(history.moves)}}


def text(lines: list[Json]) -> str:
    return "".join([json.dumps(line, separators=(",", ":")) + "\n" for line in lines])


def write(path: str | os.PathLike[str], lines: list[Json]) -> None:
    """Replace the file in one step, so that a failed save leaves an earlier one whole."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        try:
            draft.write_text(text(lines), encoding="utf-8", newline="\n")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidRecord(f"Cannot write {path}: {error.strerror}.") from error


def read(path: str | os.PathLike[str]) -> Iterator[tuple[int, Json]]:
    try:
        with Path(path).open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise InvalidRecord(_TOO_LARGE)
            yield from lines_in(file)
    except OSError as error:
        raise InvalidRecord(f"The file cannot be read: {error.strerror}.") from error


def lines_in(file: "io.BufferedReader[Any]") -> Iterator[tuple[int, Json]]:
    """The objects with their line numbers. A line is read only once the last has been accepted."""
    encoding = json.detect_encoding(file.peek(4)[:4])
    size = last = 0
    with io.TextIOWrapper(file, encoding, "surrogateescape") as text:
        for number in itertools.count(1):
            if not (line := _next_line(text, number)):
                return
            size += len(line)
            if size > MAX_BYTES:  # A pipe does not tell its size beforehand.
                raise InvalidRecord(_TOO_LARGE)
            if not line.isspace():
                last = number
                yield number, _parse(number, line)
            elif number - last > MAX_BLANK_LINES:
                raise _unreadable(number, f" follows {MAX_BLANK_LINES} blank lines")


def _unreadable(number: int, why: str) -> InvalidRecord:
    return InvalidRecord(Fault("record_line", "Line {number}{why}.", number=number, why=why))


def _next_line(text: io.TextIOWrapper, number: int) -> str:
    try:
        line = text.readline(MAX_LINE + 1)
    except UnicodeDecodeError:
        raise _unreadable(number, ", or one soon after it, is not text") from None
    if len(line) > MAX_LINE:
        raise _unreadable(number, f" is longer than a line may be ({MAX_LINE >> 20} MB)")
    if not line.isascii() and NOT_TEXT.search(line):
        raise _unreadable(number, " is not text")
    return line


def _parse(number: int, line: str) -> Json:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise _unreadable(number, " is not a whole JSON object")
    if line.count("[") + line.count("{") > MAX_NESTING and _is_deeper(value, MAX_NESTING):
        raise _unreadable(number, f" nests more than {MAX_NESTING} deep")
    return value


def _is_deeper(value: object, levels: int) -> bool:
    parts = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    )
    return parts is not None and (levels == 0 or any(_is_deeper(x, levels - 1) for x in parts))
