"""A run's results. It keeps totals only, so it does not grow with the games."""

from collections import Counter
from dataclasses import dataclass

from landnam.arena import evidence
from landnam.arena.plan import Outcome, Plan
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json


@dataclass
class _Totals:
    wins: float = 0.0
    score: int = 0
    squares: int = 0
    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    faults: int = 0
    first_fault: str | None = None


class Summary:
    def __init__(self, plan: Plan, sequential: bool = False) -> None:
        self._plan = plan
        self.games = 0
        self.interrupted = False
        self._finished = 0
        self._turns = Counter[int]()
        self._actions = Counter[str]()
        self._bots = [_Totals() for _ in plan.bots]
        self._seats = [0.0] * len(plan.bots)
        self._rivals = list(dict.fromkeys(plan.bots))[:2] if sequential else []
        if len(self._rivals) == 1:
            raise InvalidOptions("--sequential needs two different bots to compare.")

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self._finished += outcome.finished
        self._turns[outcome.turns] += 1
        self._actions.update(outcome.actions)
        for bot, totals in enumerate(self._bots):
            seat = self._plan.seat(bot, outcome.number)
            self._seats[seat] += outcome.wins[seat]
            totals.wins += outcome.wins[seat]
            totals.score += outcome.scores[seat]
            totals.squares += outcome.scores[seat] ** 2
            totals.decisions += outcome.decisions[seat]
            totals.seconds += outcome.seconds[seat]
            totals.longest = max(totals.longest, outcome.longest[seat])
            if fault := outcome.faults.get(seat):
                totals.faults += 1
                totals.first_fault = totals.first_fault or f"Game {outcome.number + 1}: {fault}"

    def better(self) -> str | None:
        """The rival that is shown to be better. Only whole rounds of the seats can show that."""
        if not self._rivals or self.games % len(self._bots):
            return None
        names = self._plan.bots
        first, second = (
            sum(
                totals.wins for name, totals in zip(names, self._bots, strict=True) if name == rival
            )
            for rival in self._rivals
        )
        seats = [names.count(rival) for rival in self._rivals]
        if evidence.odds_of_a_difference(first, second, seats[0] / sum(seats)) < 1 / evidence.ERROR:
            return None
        return self._rivals[first / seats[0] < second / seats[1]]

    def to_json(self) -> Json:
        plan = self._plan
        found: Json = {
            "game": plan.game,
            "options": plan.options,
            "seed": plan.seed,
            "games": self.games,
            "finished": self._finished,
            "interrupted": self.interrupted,
            "decisions": self._actions.total(),
            "median_turns": self._turns_at(0.5),
            "turn_quartiles": [self._turns_at(quarter / 4) for quarter in range(5)],
            "actions": dict(sorted(self._actions.items())),
            "bots": [self._bot(*each) for each in zip(plan.bots, self._bots, strict=True)],
            "seats": [evidence.win_figures(wins, self.games) for wins in self._seats],
        }
        if self._rivals:
            found["sequential"] = {"bots": self._rivals, "better": self.better()}
        return found

    def _bot(self, name: str, totals: _Totals) -> Json:
        games = max(1, self.games)
        variance = (totals.squares - totals.score**2 / games) / max(1, games - 1)
        return {
            "name": name,
            **evidence.win_figures(totals.wins, self.games),
            "mean_score": round(totals.score / games, 3),
            "score_error": round((max(0.0, variance) / games) ** 0.5, 3),
            "mean_decision_ms": round(1000 * totals.seconds / max(1, totals.decisions), 4),
            "max_decision_ms": round(1000 * totals.longest, 3),
            "seconds_per_game": round(totals.seconds / games, 4),
            "faults": totals.faults,
            "first_fault": totals.first_fault,
        }

    def _turns_at(self, share: float) -> float:
        """A quantile, halfway between two games if it falls there."""
        place, ends = share * (self.games - 1), []
        for rank in (int(place), int(place + 0.999)):
            for turns in sorted(self._turns):
                rank -= self._turns[turns]
                if rank < 0:
                    ends.append(turns)
                    break
        return sum(ends) / 2 if sum(ends) % 2 else sum(ends) // 2
