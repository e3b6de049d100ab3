"""Whom a table's game waits on. It depends only on what is stored, and on no secret of the game."""

from landnam.island.base.player_trade import open_offers
from landnam.island.state import Island
from landnam.kernel.game import Game
from landnam.server.protocol.fields import LONGEST_LIVE_TIMER
from landnam.server.storage.store import Seat, TableConfig
from landnam.server.tables import seating, standing_orders


def is_slow(config: TableConfig) -> bool:
    return config.timer is not None and config.timer > LONGEST_LIVE_TIMER


def is_gathering(config: TableConfig) -> bool:
    return bool(config.dice_secret) or seating.OPEN in config.seats


def is_paused(config: TableConfig) -> bool:
    # With no person left, nobody could end a pause.
    return config.paused and seating.host(config.seats) is not None


def is_in_play(config: TableConfig, game: Game) -> bool:
    return not (is_gathering(config) or config.uploaded or game.is_over or is_paused(config))


def has_offers(game: Game) -> bool:
    s = game.engine.state
    return isinstance(s, Island) and bool(open_offers(s))


def holding_up(config: TableConfig, game: Game) -> list[int]:
    """The seats without whose move the game does not go on.

    The rules let the player on turn play on under any offer, and a slow table expects them to.
    """
    return [game.engine.state.active] if is_slow(config) and has_offers(game) else game.waiting_for


def is_ordered(seat: Seat, game: Game, number: int) -> bool:
    """Whether a standing order has a move to make for the seat."""
    answer = standing_orders.answer(seat, game, number)
    return bool(answer or standing_orders.left_to_bot(seat, game, number))


def waits_on(config: TableConfig, game: Game) -> list[int]:
    """The people who must move, because no stand-in or standing order will do it for them."""
    if not is_in_play(config, game):
        return []

    def must_move(number: int, seat: Seat) -> bool:
        # An order that declines an offer leaves the turn itself to its player.
        is_own_turn = number == game.engine.state.active and has_offers(game)
        is_answered = not is_own_turn and is_ordered(seat, game, number)
        return not (seat.bot or seat.stand_in or is_answered)

    return [n for n in holding_up(config, game) if must_move(n, config.seats[n])]
