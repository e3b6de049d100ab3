"""A run's progress, and its schedule."""

from collections import Counter
from typing import Any

from scripts.training.games import Played, Recipe
from scripts.training.learner import Learner, untaught

LEAST_GAMES = 200
"""What fewer games teach about a feature is mostly luck, and plays worse than its guess."""


class Run:
    """All that a run has to keep between two generations, but for its games."""

    def __init__(self, subject: str, games: int) -> None:
        self.games = games
        self.generation = 0
        self.learner: Learner | None = None
        self.met = Counter[str]()
        """By feature: how many games have had it."""
        self.recipe = Recipe(subject, untaught(), {}, 0.02)
        """That of the generation to be fitted next."""

    def next_recipe(self) -> Recipe:
        if self.learner is None:
            return self.recipe
        spreads = dict(zip(self.learner.names, self.learner.spreads.tolist(), strict=True))
        blur = 0.02 / (1 + self.generation / 40)
        return Recipe(self.recipe.subject, self.learner.exported(), spreads, blur)

    def fit(self, games: list[Played], earlier: list[Played]) -> Learner:
        learner = self.learner = self.learner or Learner(games)
        rate, trace = 0.002 / (1 + self.generation / 20), 0.85 + 0.1 / (1 + self.generation / 2)
        # The first few thousand games would be learned by heart without a strong decay.
        decay = max(0.2, min(0.5, 10 / (1 + self.generation)))
        # Each part's targets come from what the parts before it have taught.
        every, parts = earlier + games, 1 + len(earlier) // len(games)
        for part in range(parts):
            learner.fit(every[part::parts], rate, trace, decay)
        self.met.update(name for game in games for name in game.guesses)
        self.generation += 1
        return learner

    def without_the_rare(self, weights: dict[str, Any]) -> dict[str, Any]:
        least = min(LEAST_GAMES, self.generation * self.games)
        return weights | {
            part: {name: each for name, each in weights[part].items() if self.met[name] >= least}
            for part in ("inputs", "means")
        }
