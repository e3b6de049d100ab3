"""Runs in the environment of an earlier release, and answers for its bots, a line at a time."""

import json
import sys
from typing import Any

import landnam
from landnam.bots.roster import BUILT_IN


class Mirror:
    def deal(self, path: str, name: str, seed: int, options: dict[str, Any], level: str) -> None:
        """The other side loads the record, and so plays by the same rules with the same dice."""
        self.game = landnam.new_game(name, 4, seed=seed, **options)
        self.game.save(path)
        self.bots = [BUILT_IN[level]() for _ in range(self.game.players)]

    def choose(self, moves: list[tuple[int, str]], seat: int) -> tuple[str, list[int]]:
        """After the moves since the last question. The scores show that both games are alike."""
        for mover, text in moves:
            self.game.play(mover, text)
        return str(self.bots[seat].choose(landnam.observe(self.game, seat))), self.game.scores


if __name__ == "__main__":
    mirror = Mirror()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(mirror, method)(*arguments)), flush=True)
