"""Harbours as gifts. Their taker holds them until they fit at a building (SCN-28, SCN-29)."""

from typing import Final, cast

from landnam.island.base.harbour_placing import (
    PlaceHarbour,
    harbour_actions,
    harbour_name,
    own_coast,
)
from landnam.island.board import ANY_GOOD, HARBOUR_NAMES, Board
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import Forced
from landnam.island.view import View
from landnam.kernel.action import Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.scenarios.forgotten_tribe.gifts import Gifts, tell_collected
from landnam.scenarios.forgotten_tribe.view import GiftHarbourPiece, StandingWithHarbours

NOT_HELD: Final = Reason("harbour_not_held", "You hold no such harbour.")


class HarbourGifts(Gifts):
    """They are the board's harbours that lie off the home islands."""

    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules, "harbour", [])
        self.goods = rules.row([])
        """In the order of `links`."""
        self.held = rules.row_per_seat([0] * len(HARBOUR_NAMES))
        self.choices = rules.actions_on("unload", HARBOUR_NAMES, "unload")
        self.puts = harbour_actions(rules)

    def set_up(self, s: Island, board: Board) -> None:
        for link, good in s.placed_harbours():
            if set(board.home).isdisjoint(board.graph.link_hexes[link]):
                s.remove_harbour(link)
                s.rows[self.links].append(link)
                s.rows[self.goods].append(good)

    def give(self, s: Island, seat: int, index: int, at: str) -> None:
        good = s.rows[self.goods].pop(index)
        s.rows[self.held[seat]][good - ANY_GOOD] += 1
        tell_collected(s, seat, at, "harbour", harbour_name(good))
        s.push(PickHarbour(seat, self))

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        super().placed(s, seat, piece, at, moved)
        if piece.harvest:
            self._offer(s, seat)

    def part_began(self, s: Island, seat: int) -> None:
        # On a map with fog, a coast can appear at a building that already stands.
        self._offer(s, seat)

    def _offer(self, s: Island, seat: int) -> None:
        if any(s.rows[self.held[seat]]):
            s.push(PickHarbour(seat, self))

    def show(self, s: Island, seat: int, view: View) -> None:
        names = self.rules.graph.link_names
        for link, good in zip(s.rows[self.links], s.rows[self.goods], strict=True):
            at, name = names[link], harbour_name(good)
            view["pieces"].append(GiftHarbourPiece(kind=self.piece, at=at, seat=None, good=name))
        for standing, row in zip(view["players"], self.held, strict=True):
            held = dict(zip(HARBOUR_NAMES, s.rows[row], strict=True))
            cast(StandingWithHarbours, standing)["held_harbours"] = held


class PickHarbour(Forced):
    """Which of the held harbours goes down next, if there is a place for one."""

    asks = "pick_harbour"
    widget = "options"

    def __init__(self, seat: int, gifts: HarbourGifts) -> None:
        super().__init__(seat)
        self.gifts = gifts

    def picks(self, s: Island) -> list[Action]:
        held = s.rows[self.gifts.held[self.seat]]
        return [x for x in self.gifts.choices if held[x.a]] if own_coast(s, self.seat) else []

    def play(self, s: Island, seat: int, action: Action) -> None:
        s.push(PlaceHeldHarbour(seat, self.gifts, action.a), self)

    def obstacle(self, s: Island, action: Action) -> Reason:
        return NOT_HELD if action.kind == "unload" else NOT_NOW


class PlaceHeldHarbour(PlaceHarbour):
    def __init__(self, seat: int, gifts: HarbourGifts, kind: int) -> None:
        super().__init__(seat, gifts.puts)
        self.held = gifts.held[seat]
        self.kind = kind

    def good(self, s: Island) -> int:
        return self.kind + ANY_GOOD

    def let_go(self, s: Island) -> None:
        s.rows[self.held][self.kind] -= 1
