"""What a seat remembers of the last rounds' offers, so that it neither nags nor is worn down."""

from collections.abc import Sequence
from typing import Final

from landnam.island.base.wares import named
from landnam.island.goods import Price
from landnam.island.state import Island
from landnam.kernel.event import Json

ROUNDS: Final = 2
PER_REFUSAL: Final = 0.02
"""What each offer that it has refused in this turn adds to the price of that player's next."""
PER_GREEDY_REFUSAL: Final = 0.25
"""What each refused offer of fewer cards for more adds to the price of the next such offer."""


class Haggling:
    def __init__(self, s: Island, seat: int, events: Sequence[Json]) -> None:
        self._s = s
        self._seat = seat
        self.recent: list[tuple[int, Json]] = []
        """The last rounds' events, newest first, each with its turn."""
        turn = s.turn
        for event in reversed(events):
            self.recent.append((turn, event))
            turn -= event["kind"] == "turn_began"
            if turn < s.turn - ROUNDS * s.rules.players:
                break
        self.unmet: list[tuple[int, Json]] = []
        """Its own offers that no trade has followed."""
        self.made = 0
        """How many it has made in this turn."""
        self.deals = 0
        """How many of those were taken."""
        self._refused: list[tuple[int, Json]] = []
        self._refused_with_this_hand: list[Json] = []
        self._read()

    def _read(self) -> None:
        seat, now = self._seat, self._s.turn
        refusals, own_deals, has_traded = set(), set(), False
        for turn, event in self.recent:
            kind = event["kind"]
            if kind == "traded":
                has_traded = has_traded or seat in (event["giver"], event["taker"])
                if event["giver"] == seat:
                    own_deals.add(turn)
                    self.deals += turn == now
            elif kind == "declined" and event["seat"] == seat:
                refusals.add(event["offer"])
            elif kind == "offered" and event["seat"] == seat:
                refusals.add(event["counters"])
                self.made += turn == now
                if turn not in own_deals:
                    self.unmet.append((turn, event))
            elif kind == "offered" and event["offer"] in refusals:
                self._refused.append((turn, event))
                if turn == now and not has_traded:
                    self._refused_with_this_hand.append(event)

    def has_refused(self, maker: int, give: Price, get: Price) -> bool:
        """Whether in this turn it has refused that player a deal that was at least as good."""
        mine, theirs = named(self._s, give), named(self._s, get)
        return any(
            event["seat"] == maker
            and _covers(mine, event["want"], event.get("want_any", 0))
            and _covers(event["give"], theirs, 0)
            for event in self._refused_with_this_hand
        )

    def surcharge(self, maker: int, is_greedy: bool) -> float:
        found = 0.0
        for turn, event in self._refused:
            if event["seat"] == maker:
                found += PER_REFUSAL * (turn == self._s.turn)
                found += PER_GREEDY_REFUSAL * (is_greedy and asks_for_more(event))
        return found

    def was_refused(self, give: Price, want: Price) -> bool:
        """Whether in the last round nobody took an offer of its own that was at least as good."""
        s, mine, theirs = self._s, named(self._s, give), named(self._s, want)
        return any(
            s.turn - turn <= s.rules.players
            and _covers(theirs, event["want"], 0)
            and _covers(event["give"], mine, 0)
            for turn, event in self.unmet
        )


def asks_for_more(offered: Json) -> bool:
    wanted: int = sum(offered["want"].values()) + offered.get("want_any", 0)
    given: int = sum(offered["give"].values()) + offered.get("give_any", 0)
    return wanted > given


def _covers(cards: dict[str, int], others: dict[str, int], and_any: int) -> bool:
    has_named = all(cards.get(name, 0) >= count for name, count in others.items())
    return has_named and sum(cards.values()) >= sum(others.values()) + and_any
