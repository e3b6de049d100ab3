"""Gifts that lie on sides, for the first ship that comes there (SCN-25 to SCN-29)."""

from typing import Literal

from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import Action
from landnam.scenarios.forgotten_tribe.events import GiftCollected
from landnam.scenarios.seafarers.ships import puts_ship


class Gifts(Rule):
    """All the gifts of one sort. A subclass says what taking one does."""

    def __init__(self, rules: IslandRules, sort: str, sides: list[str]) -> None:
        super().__init__(rules)
        self.piece = f"gift_{sort}"
        self.links = rules.row([rules.graph.link_index[side] for side in sides])
        """The links on which a gift still lies."""

    def give(self, s: Island, seat: int, index: int, at: str) -> None:
        """`index` is the place that the gift had in `links`."""
        raise NotImplementedError

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        links = s.rows[self.links]
        if piece.floats and at in links:
            index = links.index(at)
            del links[index]
            self.give(s, seat, index, piece.place_names[at])

    def rewards(self, s: Island, seat: int, action: Action) -> str | None:
        return self.piece if puts_ship(s, action) and action.a in s.rows[self.links] else None

    def show(self, s: Island, seat: int, view: View) -> None:
        names = self.rules.graph.link_names
        for link in s.rows[self.links]:
            view["pieces"].append({"kind": self.piece, "at": names[link], "seat": None})


def tell_collected(
    s: Island, seat: int, at: str, gift: Literal["point", "card", "harbour"], good: str | None
) -> None:
    s.tell(GiftCollected(kind="gift_collected", seat=seat, at=at, gift=gift, good=good))


class PointGifts(Gifts):
    def __init__(self, rules: IslandRules, sides: list[str]) -> None:
        super().__init__(rules, "point", sides)
        self.source = rules.source("gifts")

    def give(self, s: Island, seat: int, index: int, at: str) -> None:
        tell_collected(s, seat, at, "point", None)
        s.award(seat, self.source, 1)

    def census(self, s: Island) -> dict[str, int]:
        return {self.piece: len(s.rows[self.links]) + sum(s.rows[self.source])}
