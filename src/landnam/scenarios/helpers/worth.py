"""What a player's helper is worth to a bot."""

from typing import Final

from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import NOBODY
from landnam.scenarios.helpers import builders, dealers, readers, watchers
from landnam.scenarios.helpers.helper import Helper
from landnam.scenarios.helpers.roster import Roster

HELPER: Final = 0.15


class HelperWorth(Worth):
    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        helper = self._roster.of(s, seat)
        return 0.0 if helper is None else HELPER * _usefulness(helper, s, seat)

    def features(self) -> dict[str, float]:
        found = {f"helper {type(helper).__name__}": 0.0 for helper in self._roster.helpers}
        return found | {"helper's use": HELPER / 10, "helper flipped": 0.0}

    def merits(self) -> list[Merit]:
        text = "It leaves you more use of a helper."
        return [Merit("helper", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        roster = self._roster
        for seat, own in enumerate(found):
            helper, kinds = roster.of(s, seat), [0] * len(roster.helpers)
            if helper is not None:
                kinds[helper.number] = 1
            own += kinds
            own.append(0 if helper is None else int(10 * _usefulness(helper, s, seat)))
            own.append(int(s.rows[roster.flipped][seat]))


def _usefulness(helper: Helper, s: Island, seat: int) -> float:
    """From 0 to 1: how soon, and for how much, this player could use it."""
    base = helper.base
    match helper:
        case builders.KnightToBuilding():
            spare = s.rows[helper.army.counts][seat] and not s.rows[helper.army.source][seat]
            return 1.0 if spare else 0.0
        case builders.RoadSubstitute():
            return 0.7 if s.rows[base.road.stock][seat] > 8 else 0.2
        case builders.MoveRoad():
            return 0.3
        case dealers.TakeFromLeader():
            return 1.0 if max(s.points) > s.points[seat] + 1 else 0.2
        case dealers.TradeRun():
            return 0.9 if max(s.hands[seat]) > 2 else 0.5
        case readers.CardSwap():
            playable = sum(s.rows[base.cards.ready[seat]]) + sum(s.rows[base.cards.fresh[seat]])
            return 0.9 if playable > base.cards.hidden_points(s, seat) else 0.0
        case watchers.RobberToDesert():
            land = helper.robber.at(s)
            return 1.0 if land != NOBODY and seat in helper.robber.neighbours(s, land) else 0.6
        case watchers.SafeFromSeven():
            return 0.9 if sum(s.hands[seat]) > s.hand_limit(seat) else 0.45
        case readers.CardChoice():
            return 0.7 if base.cards.left(s) else 0.0
    return 0.8


def worths(rules: IslandRules) -> list[Worth]:
    return [HelperWorth(rule) for rule in find_rules(rules, Roster)]
