"""What the rest of Landnam needs of a game, kept off `Game` so that none of it is promised."""

from time import monotonic

from landnam.kernel import record
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.history import History
from landnam.kernel.luck import Luck
from landnam.kernel.observation import Observation
from landnam.kernel.state import State


def state(game: Game) -> State:
    """The true state, to be read only."""
    return game._state


def history(game: Game) -> History:
    return game._history


def luck(game: Game) -> Luck:
    return game._luck


def choices(game: Game, seat: int) -> list[Json]:
    return game._state.ruleset.choices(game._state, seat)


def opening(game: Game) -> list[Json]:
    """The record so far, without the result, so that more moves can follow."""
    return [record.header(game._history, game._luck, False), *record.moves(game._history)]


def whole_record(game: Game) -> list[Json]:
    return game._record()


def with_dice(game: Game, dice: Luck) -> Game:
    return Game(game._state.copy(), game._history.copy(), dice, game._manual_chance)


def hurry(observation: Observation, seconds: float) -> None:
    """Have a built-in bot take its best move so far once this time has passed."""
    observation._deadline = monotonic() + seconds
