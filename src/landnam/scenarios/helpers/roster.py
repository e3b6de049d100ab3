"""Who has which helper, when it may be used, and what follows a use (HELP-4 to HELP-19)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from landnam.island.base.preset import Base
from landnam.island.board import Board
from landnam.island.hooks import Rule
from landnam.island.state import Island
from landnam.island.step import Pick
from landnam.island.view import View
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import NOT_NOW, Reason
from landnam.kernel.event import Json
from landnam.kernel.step import Chance
from landnam.scenarios.helpers.events import (
    HelperDisplayed,
    HelperExchanged,
    HelperFlipped,
    HelperTaken,
    HelperUsed,
)
from landnam.scenarios.helpers.view import ViewWithHelpers

if TYPE_CHECKING:
    from landnam.scenarios.helpers.helper import Helper

ONE_HELPER = Reason("one_helper", "You have already used a helper this turn.")
ASLEEP = Reason("asleep", "A tile that you have just taken works from your next own turn.")
MUST_EXCHANGE = Reason("must_exchange", "After its second use, a helper must be exchanged.")
NOT_ON_DISPLAY = Reason("not_on_display", "That helper is not on display.")


class Roster(Rule):
    def __init__(self, base: Base, edition: str) -> None:
        rules = base.rules
        super().__init__(rules)
        self.base = base
        self.edition = edition
        self.helpers: list[Helper] = []
        self.held = rules.row([NOBODY] * rules.players)
        self.flipped = rules.row([False] * rules.players)
        self.last_used = rules.row([0] * rules.players)
        """The turn of each seat's last use."""
        self.use_per_part = True
        """HELP-19: whether a paired player's part has a use of its own."""
        self.asleep = rules.row([False] * rules.players)
        self.display = rules.row([])
        self.flip = rules.action("flip", "flip")

    def of(self, s: Island, seat: int) -> "Helper | None":
        held = s.rows[self.held][seat]
        return None if held == NOBODY else self.helpers[held]

    def resting(self, s: Island, seat: int) -> Reason | None:
        """Why a seat's helper cannot be used in this turn."""
        if s.rows[self.last_used][seat] == s.turn:
            return ONE_HELPER
        return ASLEEP if s.rows[self.asleep][seat] else None

    def set_up(self, s: Island, board: Board) -> None:
        spare = range(self.rules.players, len(self.helpers))
        if self.edition == "tiles" and len(spare) > self.rules.players:
            s.push(*[ShowTile(self)] * self.rules.players)
        else:
            s.rows[self.display][:] = spare

    def founded(self, s: Island, seat: int, position: int) -> None:
        number = self.rules.players - 1 - position if self.edition == "cards" else position
        s.rows[self.held][seat] = number
        s.tell(HelperTaken(kind="helper_taken", seat=seat, helper=self.helpers[number].kind))

    def part_began(self, s: Island, seat: int) -> None:
        s.rows[self.asleep][seat] = False
        if self.use_per_part:
            s.rows[self.last_used][seat] = 0

    def spend(self, s: Island, seat: int, helper: "Helper") -> None:
        """Call it before pushing the effect, which then comes before the flip or exchange."""
        s.rows[self.last_used][seat] = s.turn
        s.tell(HelperUsed(kind="helper_used", seat=seat, helper=helper.kind))
        s.push(FlipOrExchange(seat, self))

    def show(self, s: Island, seat: int, view: View) -> None:
        held = [self.of(s, player) for player in range(self.rules.players)]
        cast(ViewWithHelpers, view)["helpers"] = {
            "edition": "cards" if self.edition == "cards" else "tiles",
            "held": [
                None
                if helper is None
                else {
                    "name": helper.kind,
                    "used": bool(s.rows[self.flipped][player]),
                    "ready": not self.resting(s, player),
                }
                for player, helper in enumerate(held)
            ],
            "display": [self.helpers[number].kind for number in s.rows[self.display]],
        }

    def census(self, s: Island) -> dict[str, int]:
        shown = s.rows[self.display] + [n for n in s.rows[self.held] if n != NOBODY]
        return {"helpers shown twice": len(shown) - len(set(shown))}


class ShowTile(Chance[Island]):
    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        spare, shown = self.roster.helpers[s.rules.players :], s.rows[self.roster.display]
        draws = [Action(f"draw {helper.kind}", "draw", helper.number) for helper in spare]
        return draws, [int(draw.a not in shown) for draw in draws]

    def land(self, s: Island, outcome: Action) -> None:
        s.rows[self.roster.display].append(outcome.a)
        s.tell(HelperDisplayed(kind="helper_displayed", helper=self.roster.helpers[outcome.a].kind))


class FlipOrExchange(Pick):
    widget = "options"
    buttons: tuple[str, ...] = ("flip",)

    def __init__(self, seat: int, roster: Roster) -> None:
        super().__init__(seat)
        self.roster = roster

    def picks(self, s: Island) -> list[Action]:
        roster = self.roster
        exchanges = [roster.helpers[number].exchange for number in s.rows[roster.display]]
        return exchanges if s.rows[roster.flipped][self.seat] else [roster.flip, *exchanges]

    def play(self, s: Island, seat: int, action: Action) -> None:
        roster = self.roster
        held, display = s.rows[roster.held], s.rows[roster.display]
        old = roster.helpers[held[seat]].kind
        s.rows[roster.flipped][seat] = action == roster.flip
        if action == roster.flip:
            s.tell(HelperFlipped(kind="helper_flipped", seat=seat, helper=old))
            return
        display[display.index(action.a)], held[seat] = held[seat], action.a
        s.rows[roster.asleep][seat] = roster.edition != "cards"
        s.tell(
            HelperExchanged(
                kind="helper_exchanged",
                seat=seat,
                returned=old,
                helper=roster.helpers[action.a].kind,
            )
        )

    def ask(self, s: Island) -> tuple[str, Json]:
        flipped = s.rows[self.roster.flipped][self.seat]
        return "exchange_helper" if flipped else "flip_or_exchange", {}

    def choice_key(self) -> str:
        return "exchange_helper"

    def obstacle(self, s: Island, action: Action) -> Reason:
        reasons = {"flip": MUST_EXCHANGE, "exchange_helper": NOT_ON_DISPLAY}
        return reasons.get(action.kind, NOT_NOW)
