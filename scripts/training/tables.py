"""The tables at which the bots practise: every game of the catalogue, with its options."""

from random import Random
from typing import Any

import landnam
from landnam.catalogue import GAMES

SHARES = {"base": 100, "corsica": 5, "great-canal": 2.5, "enchanted-land": 2.5}
SHARES |= dict.fromkeys(("treasure-islands", "greater-catan", "desert-dragons"), 3)
SHARES |= dict.fromkeys(("cloth-trade", "pirate-islands", "wonders"), 4)
"""How often a game is played, where one that is not named has 1. `base` is much the quickest."""
PLAYERS = {2: 3, 3: 16, 4: 68, 5: 7, 6: 6}
OVERLAYS = {"knights": 0.17, "helpers": 0.14, "best_friends": 0.14, "harbourmaster": 0.05}
OVERLAYS |= {"erie_canal": 0.8}
"""The chance that a table has each, which is halved away from `base`."""
NO_TRADES = 0.35
OTHER_TARGET = 0.15
ANY_OPTION = 0.04
LEFT_ALONE = ("map", "points_to_win", "player_trades", "discard_limit", "board")


def island_table(random: Random) -> landnam.Game:
    entries = [entry for entry in GAMES.values() if entry.family.name == "island"]
    (entry,) = random.choices(entries, [SHARES.get(entry.name, 1) for entry in entries])
    (players,) = random.choices(entry.players, [PLAYERS[count] for count in entry.players])
    wishes: dict[str, Any] = {"player_trades": random.random() > NO_TRADES}
    for option in entry.options:
        chance = OVERLAYS.get(option.name, ANY_OPTION) / (1 if entry.name == "base" else 2)
        chance = max(chance, 0.4 * (option.name == "best_friends" and "helpers" in wishes))
        if option.name not in LEFT_ALONE and random.random() < chance:
            wishes[option.name] = random.choice([x for x in option.values if x != option.default])
    if random.random() < 0.3:
        wishes["board"] = "random"
    if random.random() < ANY_OPTION:
        wishes["discard_limit"] = random.randint(5, 12)
    if random.random() < OTHER_TARGET:
        usual = 13 if "knights" in wishes else 10 if entry.name == "base" else 12
        wishes["points_to_win"] = usual + random.choice((-4, -2, 1, 2, 2, 3, 3, 3, 5))
    return _with_most_of(entry.name, players, wishes, random.getrandbits(62))


def card_table(random: Random) -> landnam.Game:
    (players,) = random.choices(list(PLAYERS), list(PLAYERS.values()))
    return landnam.new_game("cards", players, seed=random.getrandbits(62))


def _with_most_of(name: str, players: int, wishes: dict[str, Any], seed: int) -> landnam.Game:
    """Options that do not go together are given up, the last first."""
    while True:
        try:
            return landnam.new_game(name, players, seed=seed, **wishes)
        except landnam.InvalidOptions:
            wishes.popitem()
