"""Knight cards, which turn ships into warships (SCN-50)."""

from typing import cast

from landnam.island.base.development import Development, PlayCard
from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.errors import Reason
from landnam.scenarios.pirate_islands.events import KnightsReturned, ShipArmed
from landnam.scenarios.pirate_islands.lines import Lines
from landnam.scenarios.pirate_islands.view import ArmedPiece

ALL_ARMED = Reason("all_armed", "Every ship of your line is a warship. Build another first.")


class Arm(PlayCard):
    def __init__(self, cards: Development, lines: Lines) -> None:
        super().__init__(cards, "knight")
        self.lines = lines

    def useless(self, s: Island, seat: int) -> Reason | None:
        return None if s.rows[self.lines.warships][seat] < self.lines.length(s, seat) else ALL_ARMED

    def effect(self, s: Island, seat: int) -> None:
        counts = s.rows[self.lines.warships]
        at = self.rules.graph.link_names[self.lines.follow(s, seat)[0][counts[seat]]]
        counts[seat] += 1
        s.tell(ShipArmed(kind="ship_armed", seat=seat, at=at, warships=counts[seat]))


class Warships(Rule):
    def __init__(self, cards: Development, lines: Lines) -> None:
        super().__init__(cards.rules)
        self.cards = cards
        self.lines = lines
        self.knight = Arm(cards, lines).card

    def part_began(self, s: Island, seat: int) -> None:
        """A ruling: an empty deck would leave a player who has under two warships no way to win."""
        cards, played = self.cards, s.rows[self.cards.played]
        if played[self.knight] and not cards.left(s):
            s.tell(KnightsReturned(kind="knights_returned", knights=played[self.knight]))
            s.rows[cards.deck][self.knight] = played[self.knight]
            played[self.knight] = 0

    def show(self, s: Island, seat: int, view: View) -> None:
        names, armed = self.rules.graph.link_names, set()
        for player, count in enumerate(s.rows[self.lines.warships]):
            view["players"][player]["counters"]["warships"] = count
            armed.update([names[link] for link in self.lines.follow(s, player)[0][:count]])
        for piece in view["pieces"]:
            if piece["at"] in armed:
                cast(ArmedPiece, piece)["warship"] = True
