"""What tokens are worth to a bot, and to whom it makes gifts."""

from typing import Final

from landnam.bots.island.value.weights import Weights
from landnam.bots.island.value.worth import Merit, Worth, find_rules
from landnam.island.ruleset import IslandRules
from landnam.island.state import Island
from landnam.kernel.action import Action
from landnam.kernel.event import Json
from landnam.scenarios.best_friends.tokens import TOKENS as NAMES
from landnam.scenarios.best_friends.tokens import Tokens

# One token and two, for the wagon, ship, shovel, book and compass. Each is a little less than its
# favour usually brings, so that the favour is taken.
TOKENS: Final[tuple[Weights, ...]] = (
    (0.1, 0.15),
    (0.12, 0.18),
    (0.15, 0.22),
    (0.12, 0.28),
    (0.3, 0.85),
)


class TokensWorth(Worth):
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens

    def holdings(self, s: Island, seat: int, is_own: bool) -> float:
        worth = 0.0
        for count, (single, pair) in zip(self._tokens.held(s, seat), TOKENS, strict=True):
            worth += count // 2 * pair + count % 2 * single
        return worth

    def is_unwelcome(self, seat: int, action: Action, recent: list[Json], safe: list[int]) -> bool:
        """It gives nothing to anyone about to win, and after a refusal only what was asked for."""
        if action.kind != "gift":
            return False
        wishes = [
            event["wish"]
            for event in recent
            if event["kind"] == "gift_declined"
            and (event["seat"], event["other"]) == (action.b, seat)
        ]
        good = self._tokens.rules.goods[action.a]
        return action.b not in safe or (bool(wishes) and wishes[-1] != good)

    def narrow(self, s: Island, seat: int, actions: list[Action]) -> list[Action]:
        """A gift goes to the weakest."""
        takers = [action.b for action in actions if action.kind == "gift"]
        if not takers:
            return actions
        weakest = min(takers, key=s.points.__getitem__)
        return [action for action in actions if action.kind != "gift" or action.b == weakest]

    def features(self) -> dict[str, float]:
        found: dict[str, float] = {}
        for name, (single, pair) in zip(NAMES, TOKENS, strict=True):
            found |= {f"{name} tokens": single, f"{name} pairs": pair - 2 * single}
        return found | {"tokens left": 0.0}

    def merits(self) -> list[Merit]:
        text = "It brings you nearer to a guild's favour."
        return [Merit("favours", text, [*self.features()])]

    def describe(self, s: Island, found: list[list[int]]) -> None:
        left = min(self._tokens.left(s), 5)
        for seat, own in enumerate(found):
            for count in self._tokens.held(s, seat):
                own += [count, count // 2]
            own.append(left)


def worths(rules: IslandRules) -> list[Worth]:
    return [TokensWorth(rule) for rule in find_rules(rules, Tokens)]
