"""The pirate fleet, which sails with every roll and raids the coast (SCN-51 to SCN-54)."""

from collections.abc import Sequence
from typing import cast

from landnam.island.base.building import City
from landnam.island.cards import TakeFromBank
from landnam.island.hooks import Rule
from landnam.island.piece import Piece
from landnam.island.state import Island
from landnam.island.view import View
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.counts import total
from landnam.kernel.errors import Reason
from landnam.kernel.step import Chance, Step
from landnam.scenarios.pirate_islands.events import FleetAttacked, FleetLeft, FleetSailed
from landnam.scenarios.pirate_islands.fortresses import Fortresses
from landnam.scenarios.pirate_islands.view import ViewWithFleet

FLEET_NEAR = Reason("fleet_near", "No ship comes or goes beside the pirate fleet.")


class PirateFleet(Rule):
    def __init__(
        self, fortresses: Fortresses, city: City, course: list[str], truce: list[str]
    ) -> None:
        rules = fortresses.rules
        super().__init__(rules)
        self.fortresses = fortresses
        self.lines = fortresses.lines
        self.city = city
        self.course = [rules.graph.hex_index[name] for name in course]
        self.truce = [rules.graph.hex_index[name] for name in truce]
        self.stage = rules.row([0])
        """How far along its course it is, or NOBODY once it has left."""
        self.losses = tuple([Action(f"lose {x}", "lose", n) for n, x in enumerate(rules.goods)])

    def at(self, s: Island) -> int:
        stage = s.rows[self.stage][0]
        return NOBODY if stage == NOBODY else self.course[stage]

    def dice_thrown(self, s: Island) -> None:
        if self.at(s) == NOBODY:
            return
        graph, stage, strength = self.rules.graph, s.rows[self.stage], min(s.dice)
        stage[0] = (stage[0] + strength) % len(self.course)
        water = self.at(s)
        s.tell(FleetSailed(kind="fleet_sailed", at=graph.hex_names[water], steps=strength))
        if water not in self.truce:  # SIX-40
            near = [s.site_owner[site] for site in graph.hex_sites[water]]
            seats = [s.active, *self.rules.seats_after(s.active)]
            s.push(*[Raid(self, seat, strength) for seat in seats if seat in near])

    def placed(self, s: Island, seat: int, piece: Piece, at: int, moved: bool) -> None:
        """SCN-58: it leaves as the last fortress becomes a settlement."""
        if self.at(s) != NOBODY and not any(s.rows[self.fortresses.strengths]):
            s.rows[self.stage][0] = NOBODY
            s.tell(FleetLeft(kind="fleet_left"))

    def pins_ship(self, s: Island, seat: int, link: int) -> Reason | None:
        return FLEET_NEAR if self.at(s) in self.rules.graph.link_hexes[link] else None

    def forbids(self, s: Island, seat: int, piece: Piece, at: int) -> Reason | None:
        return self.pins_ship(s, seat, at) if piece is self.lines.ship else None

    def show(self, s: Island, seat: int, view: View) -> None:
        names, at = self.rules.graph.hex_names, self.at(s)
        if at != NOBODY:
            view["pieces"].append({"kind": "fleet", "at": names[at], "seat": None})
        cast(ViewWithFleet, view)["fleet"] = None if at == NOBODY else names[at]


class Raid(Step[Island]):
    def __init__(self, fleet: PirateFleet, seat: int, strength: int) -> None:
        self.fleet = fleet
        self.seat = seat
        self.strength = strength

    def run(self, s: Island) -> None:
        fleet, seat, strength = self.fleet, self.seat, self.strength
        warships = s.rows[fleet.lines.warships][seat]
        due = 1 + len(fleet.city.standing(s, seat)) if strength > warships else 0
        s.tell(
            FleetAttacked(
                kind="fleet_attacked", seat=seat, strength=strength, warships=warships, due=due
            )
        )
        s.push(*[Plunder(seat, fleet.losses)] * due)
        if strength < warships:
            s.push(TakeFromBank(seat, 1, "fleet"))


class Plunder(Chance[Island]):
    """One card at random. The bank's stock is public, so everyone sees which."""

    def __init__(self, seat: int, losses: tuple[Action, ...]) -> None:
        self.seat = seat
        self.losses = losses

    def waits(self, s: Island) -> bool:
        return total(s.hands[self.seat]) > 0

    def outcomes(self, s: Island) -> tuple[Sequence[Action], list[int]]:
        return self.losses, s.hands[self.seat]

    def land(self, s: Island, outcome: Action) -> None:
        s.hand_over("plundered", self.seat, NOBODY, ((outcome.a, 1),))
