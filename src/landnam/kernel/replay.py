"""Playing a record through the rules, checking each line against what really follows."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from landnam.kernel import luck, proof, record
from landnam.kernel.action import NOBODY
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
    since: int | None = None
    for number, line in lines:
        try:
            if game is None:
                game, manual, since = _open(line, open_game)
            elif ended:
                raise InvalidRecord("Nothing may follow the result.")
            elif "result" in line:
                _check_result(game, line)
                ended = True
            else:
                _follow(game, line, since)
        except LandnamError as error:
            raise InvalidRecord(f"Line {number}: {error}") from error
    if game is None:
        raise InvalidRecord("The file is empty.")
    if ends and not ended:
        raise InvalidRecord(f"The record is cut off after line {number}: it has no result.")
    return game.copy(manual_chance=manual)


def rewound(game: Game, moves: int, open_game: Opener) -> Game:
    """The game as it stood after so many actions and outcomes, with the same dice."""
    history, own = game._history, game._luck
    assert history.setup is not None
    earlier = open_game(history.setup, own.key, True)
    for seat, action in zip(history.movers[:moves], history.moves, strict=False):
        if seat == NOBODY:
            earlier._luck.next()
            earlier._land(action)
        else:
            earlier._advance(seat, action, None)
    earlier._luck.since, earlier._luck.proof = own.since, own.proof
    return earlier.copy(manual_chance=game._manual_chance)


def _open(header: Json, open_game: Opener) -> tuple[Game, bool, int | None]:
    """The game, whether its chance is manual, and the first outcome that must fit its key."""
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
        _names(header),
    )
    if "chance" not in header:
        return open_game(setup, luck.new_key(None), True), False, None
    chance = _field(header, "chance", dict)
    try:
        key = bytes.fromhex(_field(chance, "key", str))
    except ValueError:
        key = b""
    if len(key) != luck.KEY_BYTES:
        raise InvalidRecord(f"The chance key is not {luck.KEY_BYTES} bytes in hexadecimal.")
    game = open_game(setup, key, True)
    since = _field(chance, "since", int) if "since" in chance else None
    if "proof" in chance:
        game._luck.proof = proof.checked(_field(chance, "proof", dict), key, since)
    return game, _field(chance, "manual", bool), since


def _names(header: Json) -> tuple[str, ...]:
    if "names" not in header:
        return ()
    names = _field(header, "names", list)
    if len(names) != header["seats"] or not all(isinstance(name, str) for name in names):
        raise InvalidRecord("'names' must hold one text for each seat.")
    return tuple(names)


def _check_dice(game: Game, text: str) -> None:
    if step := game._state.chance():
        drawn = step.draw(game._state, game._luck.copy().next()).text
        if text != drawn:
            raise InvalidRecord(
                f"In turn {game.turn} the record has {brief(text)}, "
                f"but its own dice give {brief(drawn)}."
            )


def _follow(game: Game, line: Json, since: int | None) -> None:
    if "chance" in line:
        text = _field(line, "chance", str)
        if since is not None and game._luck.drawn >= since:
            _check_dice(game, text)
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
