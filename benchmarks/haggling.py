"""Whether a bot gains by spamming lopsided offers: the same games with the spam and without."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from wins import wins_and_interval

import landnam
from landnam.arena.processes import cores

MAX_TURNS = 1000


class Result(NamedTuple):
    has_won: bool
    cards: int
    """How many more its own offers brought in than they cost."""


class Haggler(landnam.Bot):
    """It plays as `normal` does, but accepts no offer."""

    def __init__(self, spams: bool) -> None:
        self._spams = spams
        self._normal = landnam.bot("normal")
        self._asked: set[tuple[int, str]] = set()

    def choose(self, observation: landnam.Observation) -> landnam.Action | str:
        by_kind = {action.kind: action for action in observation.legal_actions}
        if "decline" in by_kind:
            return by_kind["decline"]
        if self._spams and "confirm" in by_kind:
            return by_kind["confirm"]
        if self._spams and "end" in by_kind and "withdraw" not in by_kind:
            view = observation.view
            hand = view["me"]["hand"]
            pairs = [(give, want) for give in hand for want in hand if hand[give] and give != want]
            for text in [f"offer 1 {a} for {count} {b}" for count in (3, 2) for a, b in pairs]:
                if (view["turn"], text) not in self._asked:
                    self._asked.add((view["turn"], text))
                    return text
        return self._normal.choose(observation)


def play(rival: str, spams: bool, first_seed: int, number: int) -> Result:
    game, ours = landnam.new_game(seed=first_seed + number), number % 4
    bots = [Haggler(spams) if seat == ours else landnam.bot(rival) for seat in range(4)]
    while not game.is_over and game.turn <= MAX_TURNS:
        seat = game.waiting_for[0]
        game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
    trades = [x for x in game.events(None) if x["kind"] == "traded" and x["giver"] == ours]
    return Result(ours in game.winners, sum(sum(x["back"].values()) - x["count"] for x in trades))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=["normal", "expert"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    print("| Against three | Spam | Wins | 95% interval | Cards gained by its offers in a game |")
    with ProcessPoolExecutor(asked.jobs) as pool:
        for rival in asked.rivals:
            for spams in (False, True):
                results = list(
                    pool.map(partial(play, rival, spams, asked.seed), range(asked.games))
                )
                wins = sum(result.has_won for result in results)
                cells = (
                    *(f"`{rival}`", "yes" if spams else "no"),
                    *wins_and_interval(wins, asked.games),
                    f"{sum(result.cards for result in results) / asked.games:.1f}",
                )
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
