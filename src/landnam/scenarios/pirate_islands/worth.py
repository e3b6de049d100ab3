"""What a bot gives for its line, its warships and each attack that it wins."""

from typing import Final

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.weights import Weights
from landnam.bots.island.value.worth import Goal, Merit, Standing, Worth, find_rules
from landnam.island.goods import Price
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.pirate_islands.fortresses import Fortresses
from landnam.scenarios.pirate_islands.warships import Warships

SHIP: Final = 0.42
KNIGHTS: Final[Weights] = (0.0, 0.6, 1.2, 1.8, 2.4, 2.9, 3.25, 3.4)
"""By the number of warships and knight cards together. Seven win every attack."""
ARMED: Final = 0.45
"""What playing a knight adds. The card's own worth goes with it."""
WON_ATTACK: Final = 1.1
"""Against SHIP, this makes an attack worth its risk from four warships on."""
BEACHHEAD: Final = 1.3
LATE_URGE: Final = 1.0
"""How much more all of this counts once somebody nears the target."""
SPARE_POINT: Final = 0.9
"""What is taken off each point beyond the target."""
GOODS: Final = {"wool": 1.1, "brick": 0.75}


class CampaignWorth(Worth):
    tried_last: tuple[str, ...] = ("attack",)
    ending_the_turn: tuple[str, ...] = ("attack",)
    opening_noise = 0.15

    def __init__(self, fortresses: Fortresses, warships: Warships) -> None:
        self._fortresses = fortresses
        self._lines = fortresses.lines
        self._warships = warships

    def goods(self) -> dict[str, float]:
        return GOODS

    def building_sites(self, sites: frozenset[int], home: frozenset[int]) -> frozenset[int]:
        """A beachhead is open to one seat only, so `standings` looks after it."""
        return home

    def is_about_to_win(self, s: Island, seat: int) -> bool:
        is_last = s.rows[self._fortresses.strengths][seat] == 1
        return is_last and s.points[seat] + 1 >= s.rules.target

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        return -SPARE_POINT * max(0, s.score(seat) - s.rules.target)

    def standing_facts(self, s: Island, own_seat: int) -> tuple[object, ...]:
        seats = range(s.rules.players)
        return (self._warships.cards.left(s) > 0, *[self._facts(s, seat) for seat in seats])

    def _facts(self, s: Island, seat: int) -> tuple[int, int, int, int, bool]:
        lines, site = self._lines, self._lines.outposts[seat].beachhead
        is_open = s.site_piece[site] == NOBODY and site in s.reach[seat]
        return (
            lines.missing(s, seat),
            s.rows[lines.warships][seat],
            self._warships.cards.held(s, seat, self._warships.knight),
            s.rows[self._fortresses.strengths][seat],
            is_open and s.rows[lines.settlement.stock][seat] > 0,
        )

    def standings(self, s: Island, own_seat: int, pip: float) -> list[Standing]:
        urge = 1 + LATE_URGE * (w.PIP_EARLY - pip) / (w.PIP_EARLY - w.PIP_LATE)
        return [self._standing(s, seat, urge) for seat in range(s.rules.players)]

    def _standing(self, s: Island, seat: int, urge: float) -> Standing:
        """All that is still to do counts against a seat, so that a fallen fortress leaves 0."""
        missing, warships, held, strength, can_settle = self._facts(s, seat)
        lines, cards = self._lines, self._warships.cards
        goals = [Goal(BEACHHEAD, lines.settlement.cost)] if can_settle else []
        to_do = 0.0
        if strength:
            knights = _knights(warships + held)
            to_do = SHIP * missing + WON_ATTACK * strength + KNIGHTS[-1] - knights
            if missing:
                goals.append(Goal(urge * SHIP, lines.ship.cost))
            if cards.left(s):
                goals.append(Goal(urge * (_knights(warships + held + 1) - knights), cards.buy.cost))
        return Standing(ARMED * warships - urge * to_do, tuple(goals))

    def features(self) -> dict[str, float]:
        """The line's last ship pays only once there are warships to attack with."""
        found = {"line missing": -SHIP, "line whole": -0.3, "ready to attack": 0.2}
        return found | {"warships": ARMED, "arms": 0.55, "fortress": -1.8, "beachhead open": 0.3}

    def merits(self) -> list[Merit]:
        text = "It brings you nearer to taking your fortress."
        return [Merit("fortress", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        for seat, own in enumerate(found):
            missing, warships, held, strength, can_settle = self._facts(s, seat)
            missing, arms = missing if strength else 0, warships + held if strength else 7
            own += [min(missing, 30), int(not missing), 0 if missing else min(warships, 7)]
            own += [min(warships, 7), min(arms, 7), min(strength, 30), int(can_settle)]

    def purchases(self) -> dict[str, float]:
        return {"line": SHIP, "beachhead": BEACHHEAD}

    def prices(self, s: Island, seat: int) -> list[Price]:
        missing, _, _, strength, can_settle = self._facts(s, seat)
        ship, settlement = self._lines.ship.cost, self._lines.settlement.cost
        return [ship if missing and strength else (), settlement if can_settle else ()]


def _knights(count: int) -> float:
    return KNIGHTS[min(count, len(KNIGHTS) - 1)]


def worths(rules: IslandRules) -> list[Worth]:
    armed = find_rules(rules, Warships)
    return [CampaignWorth(rule, each) for rule in find_rules(rules, Fortresses) for each in armed]
