"""How good a position is for one seat. Points from any rule count without further code."""

from landnam.bots.island.value import weights as w
from landnam.bots.island.value.award_race import steps_to
from landnam.bots.island.value.evaluator import Evaluator
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.island.value.pieces import PieceValue, PieceValues
from landnam.bots.island.value.worth import Goal, Standing, find_rule
from landnam.island.base.awards import LongestRoad
from landnam.island.base.development import Development
from landnam.island.base.exhaustion import Exhaustion
from landnam.island.base.robber import Robber
from landnam.island.goods import combined
from landnam.island.state import Island
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.standstill import idle_rounds


class HeuristicValue(Evaluator):
    """One is made for each decision, and keeps that moment's view of time and of the rivals."""

    def __init__(self, s: Island, seat: int) -> None:
        super().__init__(seat)
        rules = s.rules
        time_left = min(1.0, max(0.0, (rules.target - max(s.points) - 1) / 7))
        self._pip = w.PIP_LATE + (w.PIP_EARLY - w.PIP_LATE) * time_left
        self._pieces = PieceValues(s, seat, self._pip)
        self._worths = worths_of(rules)
        self._on_links = {line.kind for line in rules.lines} | {"move"}
        """The kinds of action that put a piece on a link."""
        self._known_standings: dict[tuple[tuple[object, ...], ...], list[Standing]] = {}
        self._no_standings = [Standing(0.0, ())] * rules.players
        self._present: tuple[list[PieceValue], list[Standing]] | None = None
        self._route = find_rule(rules, LongestRoad)
        self._cards = find_rule(rules, Development)
        self._robber = find_rule(rules, Robber)
        self._hands: dict[tuple[int, ...], float] = {}
        threats = [0.0 if x == seat else w.PER_POINT**points for x, points in enumerate(s.points)]
        self._threats = [w.RIVALS * threat / sum(threats) for threat in threats]
        self._is_spent = self._has_only_lines_left(s)

    def _has_only_lines_left(self, s: Island) -> bool:
        """Then it lays them, as a game is not exhausted while one could still be laid."""
        if idle_rounds(s) < w.PATIENCE or self._cards is None or self._cards.left(s):
            return False
        if find_rule(s.rules, Exhaustion) is None:
            return False
        seat = self.seat
        return not (self._pieces.by_seat(s)[seat].goals or self._standings(s)[seat].goals)

    def value(self, s: Island) -> float:
        if s.winners:
            return w.WIN if self.seat in s.winners else -w.WIN
        blocked = NOBODY if self._robber is None else self._robber.at(s)
        total = 0.0
        standings = self._standings(s)
        for seat, pieces in enumerate(self._pieces.by_seat(s)):
            worth = s.score(seat) + pieces.worth + standings[seat].worth
            worth += self._hand(s, seat, s.hands[seat], pieces, standings[seat])
            if blocked != NOBODY:
                worth -= w.BLOCKED * self._pieces.from_hex(s, seat, pieces, blocked)
            for part in self._worths.with_holdings:
                worth += part.holdings(s, seat, seat == self.seat)
            total += worth if seat == self.seat else -self._threats[seat] * worth
        if self._is_spent:
            total -= w.SPARE_LINE * sum([s.rows[line.stock][self.seat] for line in s.rules.lines])
        return total

    def promising(self, s: Island, actions: list[Action]) -> list[Action]:
        """Leaves out the roads and ships that lead nowhere, if there are many."""
        placings = [action for action in actions if action.kind in self._on_links]
        if len(placings) <= w.FEW_LINES or self._is_spent:
            return actions
        seat, route = self.seat, self._route
        links = self._pieces.leads(s, seat)
        is_racing = route is not None and steps_to(route, s, seat) <= w.RACE_IN_SIGHT
        ends, tips = s.rules.graph.link_sites, _tips(s, seat) if is_racing else set()
        return [
            action
            for action in actions
            if action.kind not in self._on_links
            or action.a in links
            or not tips.isdisjoint(ends[action.a])
            or any(rule.rewards(s, seat, action) for rule in s.rules.rewarders)
        ] or actions

    def hand_values(self, s: Island, seat: int, hands: list[list[int]]) -> list[float]:
        if self._present is None:
            self._present = self._pieces.by_seat(s), self._standings(s)
        pieces, standing = self._present[0][seat], self._present[1][seat]
        return [self._hand(s, seat, hand, pieces, standing) for hand in hands]

    def threat(self, s: Island, rival: int) -> float:
        return self._threats[rival]

    def planning_for(self, s: Island, seat: int) -> Evaluator:
        return HeuristicValue(s, seat)

    def _standings(self, s: Island) -> list[Standing]:
        parts = self._worths.with_standings
        if not parts:
            return self._no_standings
        key = tuple([part.standing_facts(s, self.seat) for part in parts])
        found = self._known_standings.get(key)
        if found is None:
            found = self._no_standings
            for part in parts:
                pairs = zip(found, part.standings(s, self.seat, self._pip), strict=True)
                found = [Standing(a.worth + b.worth, a.goals + b.goals) for a, b in pairs]
            self._known_standings[key] = found
        return found

    def _hand(
        self, s: Island, seat: int, hand: list[int], pieces: PieceValue, standing: Standing
    ) -> float:
        rates, roads = s.rates(seat), self._roads_to_award(s, seat)
        key = (id(pieces), id(standing), roads, *hand, *rates)
        if key not in self._hands:
            goals = [*pieces.goals, *standing.goals]
            if self._cards is not None and self._cards.left(s):
                goals.append(Goal(w.DEVELOPMENT_GOAL, self._cards.buy.cost))
            if roads:
                cost = combined((), self._pieces.growth.road.cost, roads)
                goals.append(Goal(w.AWARD_GOAL, cost))
            hopes = [g.gain / (1 + _wait(g, hand, rates, pieces.waits) / w.WAIT) for g in goals]
            hopes.sort(reverse=True)
            size = sum(hand)
            worth = w.CARD * size - (w.CARD_AT_RISK * size if size > s.hand_limit(seat) else 0)
            for part in self._worths.with_hand_bonus:
                worth += part.hand_bonus(hand)
            worth += sum(share * hope for share, hope in zip(w.GOALS, hopes, strict=False))
            self._hands[key] = worth
        return self._hands[key]

    def _roads_to_award(self, s: Island, seat: int) -> int:
        """How many would take the Longest Road, if that is one or two. Otherwise none."""
        if self._route is None or s.rows[self._route.source][seat]:
            return 0
        steps = steps_to(self._route, s, seat)
        return steps if steps <= min(2, s.rows[self._pieces.growth.road.stock][seat]) else 0


def _tips(s: Island, seat: int) -> set[int]:
    """The sites at which just one of a seat's lines ends."""
    ways, owners = s.rules.graph.site_ways, s.link_owner
    return {x for x in s.reach[seat] if [owners[link] for link, _ in ways[x]].count(seat) == 1}


def _wait(goal: Goal, hand: list[int], rates: list[int], waits: list[float]) -> float:
    """About how many rolls until the goal can be paid for."""
    spare = hand.copy()
    missing = []
    for good, count in goal.cost:
        spare[good] -= count
        if spare[good] < 0:
            missing += [waits[good]] * -spare[good]
    if not missing:
        return 0.0
    missing.sort()
    # The bank can supply the scarcest, though having the card itself is better.
    swaps = sum(count // rate for count, rate in zip(spare, rates, strict=True) if count > 0)
    kept = max(0, len(missing) - swaps)
    return 0.7 * sum(missing[:kept]) + 1.5 * (len(missing) - kept) + 1
