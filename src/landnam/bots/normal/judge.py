"""How good a position is for one seat. Points from any rule count without further code."""

from landnam.bots.normal import weights as w
from landnam.bots.normal.estate import Estate, Goal, Surveyor, combined
from landnam.island.rules.base.awards import Award, LargestArmy, LongestRoad
from landnam.island.rules.base.development import Development
from landnam.island.state import Island


class Judge:
    """Made afresh for each decision, which fixes how late it is and who the threats are."""

    def __init__(self, s: Island, seat: int) -> None:
        rules = s.rules
        self.seat = seat
        time_left = min(1.0, max(0.0, (rules.target - max(s.points) - 1) / 7))
        self._surveyor = Surveyor(s, w.PIP_LATE + (w.PIP_EARLY - w.PIP_LATE) * time_left)
        self._awards = [m for m in rules.modules if isinstance(m, Award)]
        self._cards = next((m for m in rules.modules if isinstance(m, Development)), None)
        threats = [0.0 if x == seat else w.PER_POINT**points for x, points in enumerate(s.points)]
        self.threats = [w.RIVALS * threat / sum(threats) for threat in threats]

    def value(self, s: Island) -> float:
        if s.winners:
            return w.WIN if self.seat in s.winners else -w.WIN
        total = 0.0
        for seat, estate in enumerate(self._surveyor.estates(s)):
            worth = s.score(seat) + estate.worth + self._prospects(s, seat)
            worth += self._hand(s, seat, s.hands[seat], estate)
            total += worth if seat == self.seat else -self.threats[seat] * worth
        return total

    def hand_values(self, s: Island, seat: int, hands: list[list[int]]) -> list[float]:
        """What each of several hands would be worth to a seat."""
        estate = self._surveyor.estates(s)[seat]
        return [self._hand(s, seat, hand, estate) for hand in hands]

    def _hand(self, s: Island, seat: int, hand: list[int], estate: Estate) -> float:
        rates = s.rates[seat]
        hopes = [
            goal.gain / (1 + _wait(goal, hand, rates, estate.waits) / w.WAIT)
            for goal in estate.goals + self._other_goals(s, seat)
        ]
        hopes.sort(reverse=True)
        size = sum(hand)
        worth = w.CARD * size - (w.CARD_AT_RISK * size if size > s.rules.hand_limit else 0)
        return worth + sum(share * hope for share, hope in zip(w.GOALS, hopes, strict=False))

    def _other_goals(self, s: Island, seat: int) -> list[Goal]:
        goals = []
        if self._cards is not None and self._cards.left(s):
            goals.append(Goal(w.DEVELOPMENT_GOAL, self._cards.buy.cost))
        road = self._surveyor.road
        for award in self._awards:
            if isinstance(award, LongestRoad) and award.holder(s) != seat:
                steps = _steps_to(award, s, seat)
                if steps <= min(2, s.rows[road.stock][seat]):
                    goals.append(Goal(1.2, combined((), road.cost, steps, len(s.bank))))
        return goals

    def _prospects(self, s: Island, seat: int) -> float:
        """Cards still to be played, and awards still to be won."""
        worth, knights = 0.0, 0
        cards = self._cards
        if cards is not None:
            for kind, name in enumerate(cards.names):
                held = cards.held(s, seat, kind)
                worth += held * w.DEVELOPMENT.get(name, w.OTHER_DEVELOPMENT)
                knights += held if name == "knight" else 0
        for award in self._awards:
            steps: float = _steps_to(award, s, seat)
            if isinstance(award, LargestArmy):
                worth += w.KNIGHT_PLAYED * s.rows[award.counts][seat]
                steps = max(0.5, steps - 0.7 * knights)
            if award.holder(s) != seat:
                worth += w.RACE * w.RACE_STEP ** (steps - 1)
        return worth


def _steps_to(award: Award, s: Island, seat: int) -> int:
    counts = s.rows[award.counts]
    return max(award.least, max(counts) + 1) - counts[seat]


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
