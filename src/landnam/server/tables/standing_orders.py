"""Answers that a seat gives ahead of time, which are stored with the seat.

Whether an order applies never depends on a hand, so its timing shows nothing.
"""

from landnam.island.base.extra_turns import SPECIAL_BUILD, OfferSpecialBuild
from landnam.island.base.offer import WAITING
from landnam.island.base.player_trade import open_offers
from landnam.island.base.turns import BeginTurn, EndTurn
from landnam.island.choice import Act
from landnam.island.state import Island
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.server.protocol.fields import NoticeKind
from landnam.server.protocol.from_client import SetOrders
from landnam.server.storage.store import LASTING_ORDERS, Seat

REFUSING_ROUNDS = 3
_DISCARDS = ("discard", "brigands")


def given(seat: Seat, game: Game, number: int, orders: SetOrders) -> Seat:
    """The seat with those of its orders changed that the command has."""
    if orders.refuse_from is not None:
        seat = seat._replace(refuse_from=sorted(set(orders.refuse_from)) or None)
    if orders.refuse_offers is not None:
        until = game.turn + REFUSING_ROUNDS * game.players
        seat = seat._replace(refuses_until=until if orders.refuse_offers else 0)
    if orders.pass_building is not None:
        after = _next_building(game, number) if orders.pass_building else None
        seat = seat._replace(passes_after=after)
    return seat._replace(**orders.model_dump(include=set(LASTING_ORDERS), exclude_none=True))


def to_json(seat: Seat, game: Game, number: int) -> Json:
    return {
        "refuse_offers": game.turn < seat.refuses_until,
        "pass_building": _passes_once(seat, game, number),
        "refuse_from": seat.refuse_from or [],
        **{name: getattr(seat, name) for name in LASTING_ORDERS},
    }


def answer(seat: Seat, game: Game, number: int) -> str | None:
    """The pass or the refusal that an order gives now."""
    s = game.engine.state
    passes = seat.skip_building or _passes_once(seat, game, number)
    if passes and number == s.active and asked(game) == SPECIAL_BUILD.name:
        return "end"
    refuses_all = game.turn < seat.refuses_until and number != s.active
    for offer in open_offers(s) if isinstance(s, Island) else ():
        # A counter-offer answers an offer of this seat's own.
        is_unasked = offer.answers[number] == WAITING and not offer.terms.counters
        if is_unasked and (refuses_all or offer.maker in (seat.refuse_from or ())):
            return f"decline {offer.id}"
    return None


def left_to_bot(seat: Seat, game: Game, number: int) -> NoticeKind | None:
    """The notice for a decision in another's turn that the seat has left to a bot, if it has."""
    if not (seat.leave_discards or seat.leave_choices):
        return None
    s = game.engine.state
    is_offer = isinstance(s, Island) and bool(open_offers(s))
    if number == s.active or is_offer or number not in game.waiting_for:
        return None
    if asked(game) in _DISCARDS:
        return "left_discards" if seat.leave_discards else None
    return "left_choice" if seat.leave_choices else None


def asked(game: Game) -> str | None:
    s = game.engine.state
    step = s.decision()
    return None if step is None else step.ask(s)[0]


def _passes_once(seat: Seat, game: Game, number: int) -> bool:
    return seat.passes_after is not None and seat.passes_after == _next_building(game, number)


def _next_building(game: Game, seat: int) -> int | None:
    """The turn after which a seat next has its place in the special building phase."""
    for step in reversed(game.engine.state.stack):
        is_building = isinstance(step, Act) and step.part == SPECIAL_BUILD and step.seat == seat
        is_queued = isinstance(step, OfferSpecialBuild) and step.seat == seat
        if is_building or is_queued or (isinstance(step, EndTurn) and step.seat != seat):
            return game.turn
        if isinstance(step, BeginTurn):
            # Nobody has a place after their own turn.
            return game.turn + (2 if step.seat == seat else 1)
    return None
