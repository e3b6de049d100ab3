"""Putting the rules of Best Friends together, for either edition."""

from typing import Final

from landnam.island.base.preset import Base
from landnam.scenarios.best_friends.gifts import Gifts
from landnam.scenarios.best_friends.guilds import Guilds
from landnam.scenarios.best_friends.harmless_robber import HarmlessRobber
from landnam.scenarios.best_friends.networks import Networks
from landnam.scenarios.best_friends.tokens import Tokens

EDITIONS: Final = ("classic", "big-box")

# BF-4: books in the classic edition, and as many compasses. The Big Box has four per player.
_CLASSIC_BOOKS: Final = {3: 13, 4: 17, 5: 21, 6: 26}


def assemble(base: Base, edition: str) -> None:
    rules, classic = base.rules, edition == "classic"
    rules.target += 1
    books = _CLASSIC_BOOKS[rules.players] if classic else 4 * rules.players
    tokens = Tokens(rules, [2 * rules.players] * 3 + [books] * 2)
    if base.robber is not None:
        HarmlessRobber(base.robber, tokens)
    Gifts(tokens, has_wishes=classic)
    Networks(tokens)
    Guilds(base, tokens, one_per_turn=not classic)
