"""The record format: JSON Lines with a header, every move and outcome, and the result."""

import json
import os
import re
import secrets
from pathlib import Path
from typing import Final

from landnam.kernel.action import NOBODY
from landnam.kernel.errors import InvalidRecord
from landnam.kernel.event import Json, whole
from landnam.kernel.history import History
from landnam.kernel.luck import Luck
from landnam.kernel.state import State

FORMAT: Final = "landnam-record"
VERSION: Final = 1
RULES_REVISION: Final = 1
MAX_BYTES: Final = 32 * 1024 * 1024
MAX_NESTING: Final = 16
# Not `splitlines`, which also breaks at characters that a player's name may hold.
_LINE_END: Final = re.compile(r"\r\n?|\n")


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
        "rules": RULES_REVISION,
        "game": setup.game,
        "seats": setup.players,
        **({"names": list(setup.names)} if setup.names else {}),
        "options": setup.options,
        "board": setup.board,
        "chance": chance,
    }


def moves(history: History, start: int = 0) -> list[Json]:
    lines: list[Json] = []
    for index in range(start, len(history.moves)):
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


def read(path: str | os.PathLike[str]) -> list[tuple[int, Json]]:
    """The file's objects with their line numbers."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidRecord(f"The file cannot be read: {error.strerror}.") from error
    return lines_in(data)


def lines_in(data: bytes) -> list[tuple[int, Json]]:
    if len(data) > MAX_BYTES:
        raise InvalidRecord(f"The file is larger than a record may be ({MAX_BYTES >> 20} MB).")
    try:
        content = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InvalidRecord(f"Line {line} is not text.") from None
    return [
        (number, _parse(number, line))
        for number, line in enumerate(_LINE_END.split(content), 1)
        if line.strip()
    ]


def _parse(number: int, line: str) -> Json:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise InvalidRecord(f"Line {number} is not a whole JSON object.")
    if line.count("[") + line.count("{") > MAX_NESTING and _is_deeper(value, MAX_NESTING):
        raise InvalidRecord(f"Line {number} nests more than {MAX_NESTING} deep.")
    return value


def _is_deeper(value: object, levels: int) -> bool:
    parts = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    )
    return parts is not None and (levels == 0 or any(_is_deeper(x, levels - 1) for x in parts))
