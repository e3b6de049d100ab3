"""Playing a record through the rules, checking each line against what really follows."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from landnam.kernel import luck, record
from landnam.kernel.errors import InvalidRecord, LandnamError, brief
from landnam.kernel.event import Json, whole
from landnam.kernel.game import Game
from landnam.kernel.history import Setup

T = TypeVar("T")
Opener = Callable[[Setup, bytes, bool], Game]
"""Lays a game out, given its set-up, its key and whether chance is manual."""


def replay(lines: Iterable[tuple[int, Json]], open_game: Opener, *, ends: bool = True) -> Game:
    """The game after the numbered lines. With `ends`, the last of them must be the result."""
    game: Game | None = None
    manual = ended = False
    for number, line in lines:
        try:
            if game is None:
                game, manual = _open(line, open_game)
            elif ended:
                raise InvalidRecord("Nothing may follow the result.")
            elif "result" in line:
                _check_result(game, line)
                ended = True
            else:
                _follow(game, line)
        except LandnamError as error:
            raise InvalidRecord(f"Line {number}: {error}") from error
    if game is None:
        raise InvalidRecord("The file is empty.")
    if ends and not ended:
        raise InvalidRecord(f"The record is cut off after line {number}: it has no result.")
    return game.copy(manual_chance=manual)


def _open(header: Json, open_game: Opener) -> tuple[Game, bool]:
    if header.get("format") != record.FORMAT:
        raise InvalidRecord("This is not the header of a Landnam record.")
    for name, newest in (("version", record.VERSION), ("rules", record.RULES_REVISION)):
        found = _field(header, name, int)
        if not 1 <= found <= newest:
            raise InvalidRecord(
                f"The record has {name} {brief(found)}, and this Landnam reads up to {newest}."
            )
    setup = Setup(
        _field(header, "game", str),
        _field(header, "seats", int),
        _field(header, "options", dict),
        _field(header, "board", dict),
    )
    if "chance" not in header:
        return open_game(setup, luck.new_key(None), True), False
    chance = _field(header, "chance", dict)
    try:
        key = bytes.fromhex(_field(chance, "key", str))
    except ValueError:
        key = b""
    if len(key) != luck.KEY_BYTES:
        raise InvalidRecord(f"The chance key is not {luck.KEY_BYTES} bytes in hexadecimal.")
    return open_game(setup, key, True), _field(chance, "manual", bool)


def _follow(game: Game, line: Json) -> None:
    if "chance" in line:
        text = _field(line, "chance", str)
        game.supply_chance(text)
    else:
        text = _field(line, "action", str)
        game._play(_field(line, "seat", int), text)
    history = game._history
    events = [whole(event) for event in history.events_of(len(history.moves) - 1)]
    if _field(line, "events", list) != events:
        raise InvalidRecord(f"The events written are not those that follow from {brief(text)}.")


def _check_result(game: Game, line: Json) -> None:
    if line != record.result(game._state, game._history):
        raise InvalidRecord(
            f"The result written is not that of the moves: winners {game.winners}, "
            f"scores {game.scores}, {len(game._history.moves)} moves."
        )


def _field(line: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in line:
        raise InvalidRecord(f"{name!r} is missing.")
    value = line[name]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise InvalidRecord(f"{name!r} cannot be {brief(value)}.")
    return value
