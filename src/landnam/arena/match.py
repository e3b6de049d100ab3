"""One game between bots."""

import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from landnam import catalogue
from landnam.bots.bot import Bot, RandomBot
from landnam.bots.roster import find_bot
from landnam.kernel import luck
from landnam.kernel.action import NOBODY, Action
from landnam.kernel.errors import IllegalAction, LandnamError
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.observation import observe

MAX_DECISIONS_PER_TURN = 5000
"""Offers are unlimited, so a bot could otherwise haggle for ever."""


class BotFailed(LandnamError):
    """A bot raised an error, played illegally or would not end its turn."""


@dataclass(frozen=True)
class Plan:
    game: str
    bots: tuple[str, ...]
    options: Json
    seed: int
    max_turns: int
    records: Path | None = None

    def deal(self, key: bytes) -> Game:
        options, board = catalogue.split_map(self.options)
        return catalogue.deal_game(self.game, len(self.bots), options, key, False, board)


@dataclass
class Outcome:
    """Its lists are by bot, in the plan's order, wherever each sat."""

    finished: bool
    turns: int
    wins: list[float]
    scores: list[int]
    decisions: list[int]
    seconds: list[float]
    actions: Counter[str] = field(default_factory=Counter)


def play_match(plan: Plan, number: int) -> Outcome:
    """Game `number` of a run. It depends on nothing else, so any process may play it."""
    return play_and_keep(plan, number)[0]


def play_and_keep(plan: Plan, number: int) -> tuple[Outcome, Game]:
    count = len(plan.bots)
    key = luck.derive(luck.new_key(plan.seed), f"game {number}")
    game = plan.deal(key)
    names = [plan.bots[(seat - number) % count] for seat in range(count)]
    decisions, seconds = _play(game, names, Random(luck.derive(key, "random")), plan, number)
    if plan.records is not None:
        game.save(plan.records / f"game-{number + 1:05}.jsonl")
    seats = [(bot + number) % count for bot in range(count)]
    winners, scores = game.winners, game.scores
    outcome = Outcome(
        game.is_over,
        min(game.turn, plan.max_turns),
        [1 / len(winners) if seat in winners else 0.0 for seat in seats],
        [scores[seat] for seat in seats],
        [decisions[seat] for seat in seats],
        [seconds[seat] for seat in seats],
        Counter([action.kind for seat, action in game._history.moves if seat != NOBODY]),
    )
    return outcome, game


def _play(
    game: Game, names: list[str], random: Random, plan: Plan, number: int
) -> tuple[list[int], list[float]]:
    decisions, seconds = [0] * len(names), [0.0] * len(names)
    bots: dict[int, Bot] = {}
    # The random bot looks at nothing, so it is spared the cost of an observation.
    blind = [find_bot(name) is RandomBot for name in names]
    s, turn, streak = game._state, 0, 0
    action: Action | str
    while s.stack and s.turn <= plan.max_turns:
        seat = game.waiting_for[0]
        began = time.perf_counter()
        if blind[seat]:
            action = random.choice(game.legal_actions(seat))
        else:
            observation = observe(game, seat)
            try:
                if seat not in bots:
                    bots[seat] = find_bot(names[seat])()
                action = bots[seat].choose(observation)
            except (Exception, SystemExit) as error:
                raise _failure(names[seat], number, f"it raised {error!r}") from error
        seconds[seat] += time.perf_counter() - began
        decisions[seat] += 1
        try:
            game._play(seat, action)
        except IllegalAction as error:
            raise _failure(names[seat], number, str(error)) from error
        turn, streak = s.turn, streak + 1 if s.turn == turn else 0
        if streak > MAX_DECISIONS_PER_TURN:
            raise _failure(names[s.active], number, f"its turn took {streak} decisions.")
    return decisions, seconds


def _failure(name: str, number: int, what: str) -> BotFailed:
    return BotFailed(f"Bot {name} failed in game {number + 1}: {what}")
