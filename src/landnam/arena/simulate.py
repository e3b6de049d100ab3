"""A run of games, and its summary."""

import signal
import statistics
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from landnam.arena.match import Outcome, Plan, play_match
from landnam.bots.roster import find_bot
from landnam.kernel import luck
from landnam.kernel.errors import InvalidOptions
from landnam.kernel.event import Json


def outcomes(plan: Plan, games: int, jobs: int) -> Iterator[Outcome]:
    """In the order of the games, however many processes play them."""
    _check(plan)
    if jobs == 1 or games == 1:
        yield from (play_match(plan, number) for number in range(games))
        return
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, games), None, signal.signal, ignore_interrupts)
    try:
        batch = max(1, min(4, games // (8 * jobs)))
        yield from pool.map(partial(play_match, plan), range(games), chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _check(plan: Plan) -> None:
    """Find a mistake before any game starts."""
    plan.deal(luck.new_key(0))
    for name in plan.bots:
        find_bot(name)
    if plan.records is not None:
        try:
            plan.records.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidOptions(f"Cannot make {plan.records}: {error.strerror}.") from error
        if any(plan.records.glob("game-*.jsonl")):
            raise InvalidOptions(f"{plan.records} already holds records. Choose another folder.")


class Summary:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._games = 0
        self._turns: list[int] = []
        self._finished = 0
        self._actions: Counter[str] = Counter()
        self._totals = [[0.0] * 4 for _ in plan.bots]

    def add(self, outcome: Outcome) -> None:
        self._games += 1
        self._finished += outcome.finished
        self._turns.append(outcome.turns)
        self._actions += outcome.actions
        by_bot = zip(outcome.wins, outcome.scores, outcome.decisions, outcome.seconds, strict=True)
        for totals, figures in zip(self._totals, by_bot, strict=True):
            for index, figure in enumerate(figures):
                totals[index] += figure

    def to_json(self) -> Json:
        plan = self._plan
        return {
            "game": plan.game,
            "options": plan.options,
            "seed": plan.seed,
            "games": self._games,
            "finished": self._finished,
            "decisions": self._actions.total(),
            "median_turns": statistics.median(self._turns),
            "actions": dict(sorted(self._actions.items())),
            "bots": [
                {
                    "name": name,
                    "wins": int(wins) if wins.is_integer() else round(wins, 6),
                    "mean_score": round(score / self._games, 3),
                    "mean_decision_ms": round(1000 * seconds / max(1, decisions), 4),
                }
                for name, (wins, score, decisions, seconds) in zip(
                    plan.bots, self._totals, strict=True
                )
            ],
        }
