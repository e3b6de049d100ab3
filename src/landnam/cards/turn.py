"""CARD-9: a turn is trade, then build, then draw."""

from typing import Final

from landnam.cards import building
from landnam.cards.actions import DECK, MARKET
from landnam.cards.box import EXPANSION, ROAD
from landnam.cards.draws import Draw, Pull
from landnam.cards.payment import is_discounted, payments
from landnam.cards.picks import Discard, Give, Take
from landnam.cards.state import CardState
from landnam.kernel import errors, prompt
from landnam.kernel.action import Action
from landnam.kernel.errors import Reason
from landnam.kernel.event import Json
from landnam.kernel.event_types import HandSeen, TurnBegan
from landnam.kernel.standstill import ends_in_standstill
from landnam.kernel.step import Decision, Step

TRADE_OVER: Final = Reason("trade_over", "Trading ends when you build.")
NO_EXCHANGES: Final = Reason("no_exchanges", "You have too few exchanges left this turn.")
DECK_ONLY: Final = Reason("deck_only", "Without a road you may exchange only with the deck.")
TOO_FEW: Final = Reason("too_few_cards", "There are too few cards for that exchange.")
ONCE: Final = Reason("once_a_turn", "You have already done that this turn.")
NO_EXPANSION: Final = Reason("no_expansion", "You do not have that expansion.")
NOT_OPPONENT: Final = Reason("not_an_opponent", "Pick an opponent.")
NOT_AHEAD: Final = Reason("not_ahead", "It must be someone with a card, and no fewer points.")
CANNOT_PAY: Final = Reason("cannot_pay", "You do not have the cards to pay for it.")
NO_DISCOUNT: Final = Reason("no_discount", "That is a card short, and you have no discount.")


class NextTurn(Step[CardState]):
    def run(self, s: CardState) -> None:
        if s.turn % s.ruleset.players == 0 and ends_in_standstill(s, 0, s.box.target):
            return
        s.active = s.turn % s.ruleset.players
        s.turn += 1
        s.tell(TurnBegan(kind="turn_began", seat=s.active, turn=s.turn))
        s.push(Turn(s.allowance(s.active), (), ()), NextTurn())


class Turn(Decision[CardState]):
    def __init__(self, exchanges: int, built: tuple[int, ...], used: tuple[str, ...]) -> None:
        self.exchanges = exchanges
        self.built = built
        """The kinds of item. The first of them ends the trading."""
        self.used = used
        """The expansions that have served."""

    def waiting_for(self, s: CardState) -> tuple[int, ...]:
        return (s.active,)

    def ask(self, s: CardState) -> tuple[str, Json]:
        return "build" if self.built or not self.exchanges else "trade", {}

    def may_use(self, s: CardState, expansion: str) -> bool:
        return s.has(s.active, expansion) and expansion not in self.used

    def options(self, s: CardState, seat: int) -> list[Action]:
        if seat != s.active:
            return []
        moves, hand = s.moves, tuple(s.hands[seat])
        found = []
        for item, card in enumerate(s.box.items):
            if self.unbuildable(s, item) is None:
                ways = payments(card.cost, hand, self.may_use(s, "university"))
                found += [moves.builds[item][paid] for paid in ways]
        others = s.ruleset.seats_after(seat)
        trades = [a for n in (DECK, MARKET, *others) for a in moves.swaps[n][: self.exchanges]]
        trades += [verbs[other] for verbs in (moves.browses, moves.levies) for other in others]
        return [*found, *[a for a in trades if self._untradable(s, a) is None], moves.end]

    def unbuildable(self, s: CardState, item: int) -> Reason | None:
        return ONCE if min(item, EXPANSION) in self.built else building.obstacle(s, s.active, item)

    def _untradable(self, s: CardState, action: Action) -> Reason | None:
        seat, other, count = s.active, action.a, max(1, action.b)
        if other == seat:
            return NOT_OPPONENT
        expansion = {"browse": "library", "levy": "merchant_guild"}.get(action.kind)
        if expansion is not None and not self.may_use(s, expansion):
            return ONCE if expansion in self.used else NO_EXPANSION
        if action.kind == "levy":  # CARD-35
            return None if any(s.hands[other]) and s.score(other) >= s.score(seat) else NOT_AHEAD
        if self.built:
            return TRADE_OVER
        if other != DECK and not s.owned[seat][ROAD]:
            return DECK_ONLY
        if count > self.exchanges:
            return NO_EXCHANGES
        theirs = count if other == DECK else sum(s.market if other == MARKET else s.hands[other])
        own = count if other >= 0 and s.box.gives_back_drawn else sum(s.hands[seat])
        return TOO_FEW if count > min(own, theirs) else None  # CARD-16

    def play(self, s: CardState, seat: int, action: Action) -> None:
        kind, other, count = action.kind, action.a, action.b
        if kind == "end":
            s.push(Draw(seat, s.income(seat)))
        elif kind == "levy":
            rest = Turn(self.exchanges, self.built, (*self.used, "merchant_guild"))
            s.push(Pull(other, "levied"), rest)
        elif kind == "browse":  # CARD-34
            s.peek[:] = [seat, s.ruleset.hand_rows[other]]
            told = HandSeen(
                kind="hand_seen", seat=seat, other=other, hand=s.ruleset.named(s.hands[other])
            )
            s.confide(told, "hand", (seat,))
            rest = Turn(self.exchanges - 1, (), (*self.used, "library"))
            s.push(Take(seat, 1, other), Give(seat, 1, other), rest)
        elif kind == "swap":
            s.push(*_exchange(seat, other, count), Turn(self.exchanges - count, (), self.used))
        else:
            item, paid = action.a, s.moves.paid[action.b]
            discount = ("university",) if is_discounted(s.box.items[item].cost, paid) else ()
            s.push(Turn(0, (*self.built, min(item, EXPANSION)), self.used + discount))
            building.build(s, seat, item, paid)

    def refusal(self, s: CardState, seat: int, action: Action) -> Reason:
        if seat == s.active and action.kind in ("swap", "browse", "levy"):
            return self._untradable(s, action) or errors.NOT_NOW
        if seat == s.active and action.kind in s.box.number:
            short = is_discounted(s.box.items[action.a].cost, s.moves.paid[action.b])
            unpaid = NO_DISCOUNT if short and not self.may_use(s, "university") else CANNOT_PAY
            return self.unbuildable(s, action.a) or unpaid
        return super().refusal(s, seat, action)

    def prompts(self, s: CardState, seat: int) -> list[Json]:
        moves, options = s.moves, self.options(s, seat)
        other = s.ruleset.seats_after(seat)[0]

        def listing(key: str, widget: str, sample: Action, picks: list[Json]) -> Json:
            cost = s.ruleset.named(s.box.items[sample.a].cost) if key in s.box.number else None
            return prompt.listing(key, widget, picks, self.refusal(s, seat, sample), cost)

        swaps = [_swap_pick(s, action) for action in options if action.kind == "swap"]
        found = [
            listing(f"swap_{name}", "options", moves.swaps[n][0], _aimed(swaps, name))
            for name, n in (("deck", DECK), ("market", MARKET), ("player", other))
        ]
        for verbs, expansion in ((moves.browses, "library"), (moves.levies, "merchant_guild")):
            if s.has(seat, expansion):
                picks = [prompt.pick(action) for action in options if action in verbs]
                found.append(listing(verbs[0].kind, "player", verbs[other], picks))
        for item, card in s.box.in_play.items():
            picks = [
                {"action": action.text, "give": s.ruleset.named(moves.paid[action.b])}
                for action in options
                if action.kind == card.name
            ]
            found.append(listing(card.name, "options", moves.builds[item][card.cost], picks))
        ending = [prompt.pick(moves.end)] if options else []
        return [*found, listing("end", "button", moves.end, ending)]


def current_turn(s: CardState) -> Turn:
    """One with nothing left to do, while none is in progress."""
    for step in s.stack:
        if isinstance(step, Turn):
            return step
    return Turn(0, (), ())


def _exchange(seat: int, other: int, count: int) -> list[Step[CardState]]:
    """CARD-13 to CARD-15."""
    if other == DECK:
        return [Discard(seat, count, other), Draw(seat, count)]
    if other == MARKET:
        return [Take(seat, count, other), Give(seat, count, other)]
    pulls: list[Step[CardState]] = [Pull(other, "pulled")] * count
    return [*pulls, Give(seat, count, other)]


def _swap_pick(s: CardState, action: Action) -> Json:
    """With the picks that follow, where the seat can already see them."""
    pick = {**prompt.pick(action), "limit": action.b}
    steps = _exchange(s.active, action.a, action.b)
    ahead = [step for step in steps if isinstance(step, Decision) and action.a < 0]
    for step in reversed(ahead):
        picks = step.prompts(s, s.active)[0]["picks"]
        pick["then"] = [{**each, "then": pick.get("then")} for each in picks]
    return pick


def _aimed(swaps: list[Json], name: str) -> list[Json]:
    return [p for p in swaps if name == ("player" if p["target"].isdigit() else p["target"])]
