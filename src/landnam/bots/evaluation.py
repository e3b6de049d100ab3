"""The chances of winning, from what one seat may see."""

from dataclasses import dataclass
from random import Random

from landnam.bots.cards.chances import CardChances
from landnam.bots.dice.chances import chances
from landnam.bots.island.chances import IslandChances
from landnam.cards.state import CardState
from landnam.dice.state import Sheets
from landnam.kernel.errors import InvalidOptions, brief
from landnam.kernel.observation import Observation


@dataclass(frozen=True)
class Evaluation:
    win_chances: list[float]
    """By seat. They add up to 1."""
    actions: dict[str, float]
    """By the text of each legal action: the observer's chance after it."""


def evaluate(observation: Observation) -> Evaluation:
    """How `expert` sees a game. The same observation always gives the same answer."""
    if not isinstance(observation, Observation):
        raise InvalidOptions(
            f"evaluate takes what landnam.observe(game, seat) gives, not {brief(observation)}."
        )
    s, actions = observation.knowledge.blank, observation.legal_actions
    if s.winners:
        return Evaluation([(seat in s.winners) / len(s.winners) for seat in s.ruleset.seats], {})
    if isinstance(s, Sheets):
        by_seat, by_action = chances(s, observation.seat, actions)
        return Evaluation(by_seat, {action.text: by_action[action] for action in actions})
    kind = CardChances if isinstance(s, CardState) else IslandChances
    found = kind(observation, Random(0))
    return Evaluation(found.by_seat(), {action.text: found.after(action) for action in actions})
