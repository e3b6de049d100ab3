"""Treasures that their finder may keep face down instead, and what keeping gives (IU-6 to IU-9)."""

from typing import Final, cast

from landnam.island.base.harbour_placing import PlaceHarbour, harbour_actions
from landnam.island.goods import RESOURCES
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.island.step import DONE, Pick
from landnam.island.view import View
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.ruleset import Hidden
from landnam.scenarios.treasures.events import (
    HarbourDeclined,
    HarbourTaken,
    TreasureFound,
    TreasureKept,
)
from landnam.scenarios.treasures.treasures import FACES, CardDraw, Treasures
from landnam.scenarios.treasures.view import SecretsWithTreasures

MOST_KEPT: Final = 4
SPARED_CARDS: Final = 2

HARBOUR_TAKEN = Reason("harbour_taken", "That harbour has been taken.")


class Hoard(Treasures):
    verb = "draw"

    def __init__(self, rules: IslandRules, mix: dict[str, int], draw_card: CardDraw) -> None:
        super().__init__(rules, mix, draw_card)
        none, seats = [0] * len(FACES), tuple(range(rules.players))
        self.kept = rules.row_per_seat(none)
        self.in_hand = rules.row_per_seat(none)
        """The one that its finder is looking at."""
        self.rows += [*self.kept, *self.in_hand]
        rules.hidden.append(
            Hidden((self.pile, *self.kept, *self.in_hand), (NOBODY, *seats, *seats))
        )
        self.source = rules.source("treasures")
        self.answers = [rules.action(f"{x} treasure", f"{x}_treasure") for x in ("use", "keep")]
        self.harbours = SpareHarbours(rules)

    def count(self, s: Island, seat: int) -> int:
        return sum(s.rows[self.kept[seat]])

    def found(self, s: Island, seat: int, at: str | None, face: int) -> None:
        told = TreasureFound(kind="treasure_found", seat=seat, at=at, treasure=FACES[face])
        s.confide(told, "treasure", (seat,))
        s.rows[self.in_hand[seat]][face] += 1
        s.push(UseOrKeep(seat, self))

    def keep(self, s: Island, seat: int, face: int) -> None:
        s.rows[self.kept[seat]][face] += 1
        count = self.count(s, seat)
        s.tell(TreasureKept(kind="treasure_kept", seat=seat, count=count))
        if count == 2:
            s.push(TakeHarbour(seat, self.harbours))
        elif count > 2:
            s.award(seat, self.source, 1)

    def hand_limit_bonus(self, s: Island, seat: int) -> int:
        return SPARED_CARDS if any(s.rows[self.kept[seat]]) else 0

    def show(self, s: Island, seat: int, view: View) -> None:
        super().show(s, seat, view)
        for player, standing in enumerate(view["players"]):
            standing["counters"]["treasures"] = self.count(s, player)
        if seat != NOBODY:
            kept, found = (
                [face for face, n in zip(FACES, s.rows[row], strict=True) for _ in range(n)]
                for row in (self.kept[seat], self.in_hand[seat])
            )
            me = cast(SecretsWithTreasures, view["me"])
            me["treasures"] = {"kept": kept, "found": found[0] if found else None}


class UseOrKeep(Pick):
    """It is asked even when only using is left, so that the finder sees the tile first."""

    asks = "use_or_keep"
    widget = "button"

    def __init__(self, seat: int, hoard: Hoard) -> None:
        super().__init__(seat)
        self.hoard = hoard

    def picks(self, s: Island) -> list[Action]:
        return self.hoard.answers[: 1 if self.hoard.count(s, self.seat) == MOST_KEPT else 2]

    def play(self, s: Island, seat: int, action: Action) -> None:
        in_hand = s.rows[self.hoard.in_hand[seat]]
        face = in_hand.index(1)
        in_hand[face] = 0
        (self.hoard.use if action.kind == "use_treasure" else self.hoard.keep)(s, seat, face)

    def obstacle(self, s: Island, action: Action) -> Reason:
        full = Reason("hoard_full", f"Nobody keeps more than {MOST_KEPT} treasures.")
        return full if action in self.hoard.answers else NOT_NOW


class SpareHarbours(Rule):
    def __init__(self, rules: IslandRules) -> None:
        super().__init__(rules)
        self.reserve = rules.row([1] * len(RESOURCES))
        self.unplaced = rules.row([NOBODY] * rules.players)
        """The good of the harbour that each seat has taken and not yet found a place for."""
        self.takes = rules.actions_on("take harbour", RESOURCES, "take_harbour")
        self.declines = [DONE]
        self.puts = harbour_actions(rules)

    def offer(self, s: Island, seat: int) -> None:
        if s.rows[self.unplaced][seat] != NOBODY:
            s.push(PlaceSpareHarbour(seat, self))

    def part_began(self, s: Island, seat: int) -> None:
        self.offer(s, seat)

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        if piece.harvest:
            self.offer(s, seat)

    def show(self, s: Island, seat: int, view: View) -> None:
        view["piles"]["harbours"] = sum(s.rows[self.reserve])
        for standing, good in zip(view["players"], s.rows[self.unplaced], strict=True):
            standing["counters"]["unplaced_harbours"] = int(good != NOBODY)


class TakeHarbour(Pick):
    asks = "take_harbour"
    widget = "options"

    def __init__(self, seat: int, rule: SpareHarbours) -> None:
        super().__init__(seat)
        self.rule = rule

    def picks(self, s: Island) -> list[Action]:
        takes = [action for action in self.rule.takes if s.rows[self.rule.reserve][action.a]]
        return takes + self.rule.declines if takes else []

    def play(self, s: Island, seat: int, action: Action) -> None:
        if action == DONE:
            s.tell(HarbourDeclined(kind="harbour_declined", seat=seat))
            return
        s.rows[self.rule.reserve][action.a] -= 1
        s.rows[self.rule.unplaced][seat] = action.a
        s.tell(HarbourTaken(kind="harbour_taken", seat=seat, good=RESOURCES[action.a]))
        self.rule.offer(s, seat)

    def obstacle(self, s: Island, action: Action) -> Reason:
        return HARBOUR_TAKEN if action in self.rule.takes else NOT_NOW


class PlaceSpareHarbour(PlaceHarbour):
    def __init__(self, seat: int, rule: SpareHarbours) -> None:
        super().__init__(seat, rule.puts)
        self.rule = rule

    def good(self, s: Island) -> int:
        return s.rows[self.rule.unplaced][self.seat]

    def let_go(self, s: Island) -> None:
        s.rows[self.rule.unplaced][self.seat] = NOBODY
