"""Playing a record through the rules, checking each line against what really follows."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from landnam.kernel import luck, proof, record
from landnam.kernel.action import NOBODY
from landnam.kernel.errors import NO_SUCH_SEAT, IllegalAction, InvalidRecord, LandnamError, brief
from landnam.kernel.event import Json, whole
from landnam.kernel.fault import Fault, fault_in
from landnam.kernel.game import Game
from landnam.kernel.history import Setup

T = TypeVar("T")
Opener = Callable[[Setup, bytes, bool], Game]
"""Lays a game out, given its set-up, its key and whether chance is manual."""


class Replay:
    """Takes a record's lines one at a time, so that its caller can pause between them."""

    def __init__(self, open_game: Opener, always_written: frozenset[str]) -> None:
        """`always_written` are the kinds of event that every version has put in its records."""
        self._open_game = open_game
        self._always_written = always_written
        self._game: Game | None = None
        self._manual = self._ended = False
        self._since: int | None = None
        self._number = 0

    def follow(self, number: int, line: Json) -> Game:
        """Returns the game so far, which the next line will change."""
        self._number = number
        try:
            if self._game is None:
                self._game, self._manual, self._since = _open(line, self._open_game)
            elif self._ended:
                raise InvalidRecord(Fault("after_result", "Nothing may follow the result."))
            elif "result" in line:
                _check_result(self._game, line)
                self._ended = True
            else:
                _follow(self._game, line, self._since, self._always_written)
        except LandnamError as error:
            raise InvalidRecord(self._fault(error).on_line(number)) from error
        return self._game

    def _fault(self, error: LandnamError) -> Fault:
        """No player could mend a header or a move, so their many faults share two keys."""
        if self._game is None:
            return fault_in(error) or Fault("record_header", "{detail}", detail=str(error))
        return fault_in(error) or Fault("record_move", "{detail}", detail=str(error))

    def finish(self, *, needs_result: bool = True) -> Game:
        if self._game is None:
            raise InvalidRecord(Fault("record_empty", "The file is empty."))
        if needs_result and not self._ended:
            template = "The record is cut off after line {number}: it has no result."
            raise InvalidRecord(Fault("cut_off", template, number=self._number))
        return self._game.copy(manual_chance=self._manual)


def rewound(game: Game, moves: int, open_game: Opener) -> Game:
    """The game as it stood after so many actions and outcomes, with the same dice."""
    [earlier] = deque(retraced(game, moves, open_game), maxlen=1)
    return earlier.copy(manual_chance=game.engine.manual_chance)


def retraced(game: Game, moves: int, open_game: Opener) -> Iterator[Game]:
    """One new game with manual chance: at its start, and after each of so many of these moves."""
    history, own = game.engine.history, game.engine.luck
    assert history.setup is not None
    earlier = open_game(history.setup, own.key, True)
    earlier.engine.luck.since, earlier.engine.luck.proof = own.since, own.proof
    yield earlier
    for seat, action in zip(history.movers[:moves], history.moves, strict=False):
        if seat == NOBODY:
            earlier.engine.luck.next()
            earlier.engine.land(action)
        else:
            earlier.engine.advance(seat, action, None)
        yield earlier


def _open(header: Json, open_game: Opener) -> tuple[Game, bool, int | None]:
    """The game, whether its chance is manual, and the first outcome that must fit its key."""
    if header.get("format") != record.FORMAT:
        raise InvalidRecord(Fault("not_a_record", "This is not the header of a Landnam record."))
    check_number("version", _field(header, "version", int), record.VERSION)
    setup = Setup(
        _field(header, "game", str),
        _field(header, "seats", int),
        _field(header, "options", dict),
        _field(header, "board", dict),
        _names(header),
        _field(header, "rules", int),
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
        game.engine.luck.proof = proof.checked(_field(chance, "proof", dict), key, since)
    return game, _field(chance, "manual", bool), since


def check_number(name: str, found: int, newest: int) -> None:
    if not 1 <= found <= newest:
        template = "The record has {name} {given}, and this Landnam reads up to {most}."
        fault = Fault("record_version", template, name=name, given=brief(found), most=newest)
        raise InvalidRecord(fault)


def _names(header: Json) -> tuple[str, ...]:
    if "names" not in header:
        return ()
    names = _field(header, "names", list)
    if len(names) != header["seats"] or not all(isinstance(name, str) for name in names):
        raise InvalidRecord("'names' must hold one text for each seat.")
    return tuple(names)


def _check_dice(game: Game, text: str) -> None:
    if step := game.engine.state.chance():
        drawn = step.draw(game.engine.state, game.engine.luck.copy().next()).text
        if text != drawn:
            template = "In turn {turn} the record has {given}, but its own dice give {drawn}."
            raise InvalidRecord(
                Fault("other_dice", template, turn=game.turn, given=brief(text), drawn=brief(drawn))
            )


def _follow(game: Game, line: Json, since: int | None, always_written: frozenset[str]) -> None:
    if "chance" in line:
        text = _field(line, "chance", str)
        if since is not None and game.engine.luck.drawn >= since:
            _check_dice(game, text)
        game.engine.supply(text)
    else:
        text = _field(line, "action", str)
        seat = _field(line, "seat", int)
        if not 0 <= seat < game.players:
            raise IllegalAction(text, NO_SUCH_SEAT)
        game.engine.play(seat, text)
    history = game.engine.history
    events = [whole(event) for event in history.events_of(len(history.moves) - 1)]
    written = _field(line, "events", list)
    if written != events and not _are_among(written, events, always_written):
        raise InvalidRecord(f"The events written are not those that follow from {brief(text)}.")


def _are_among(written: list[Any], events: list[Json], always_written: frozenset[str]) -> bool:
    """An older version may have written fewer facts, and no event of a kind that came later."""
    left = written[::-1]
    for event in events:
        if left and isinstance(left[-1], dict) and left[-1].get("kind") == event["kind"]:
            if not left.pop().items() <= event.items():
                return False
        elif event["kind"] in always_written:
            return False
    return not left


def _check_result(game: Game, line: Json) -> None:
    if line != record.result(game.engine.state, game.engine.history):
        moves = len(game.engine.history.moves)
        real = f"winners {game.winners}, scores {game.scores}, {moves} moves"
        template = "The result written is not that of the moves: {real}."
        raise InvalidRecord(Fault("other_result", template, real=real))


def _field(line: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in line:
        raise InvalidRecord(f"{name!r} is missing.")
    value = line[name]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise InvalidRecord(f"{name!r} cannot be {brief(value)}.")
    return value
