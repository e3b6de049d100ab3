"""Games with full hands, in which the auditor also checks the rolls and the ends of turns."""

from random import Random

import pytest

from tests.audit.auditor import Auditor
from tests.conformance.play import eager_move
from tests.rules.boxed import BoxedTable
from tests.table import Table

MOVES = 350
ISLANDS = [
    ("base", 4, {"roll_for_start": True, "dice": "deck", "friendly_robber": True}),
    ("base", 4, {"helpers": "tiles", "best_friends": "classic"}),
    ("base", 5, {"helpers": "cards", "best_friends": "big-box", "trade_then_build": True}),
    ("base", 4, {"knights": True, "nasty": True, "harbourmaster": True}),
    ("new-york", 4, {"erie_canal": True, "helpers": "all-tiles"}),
    ("fog-islands", 5, {"knights": True}),
    ("forgotten-tribe", 3, {}),
    ("cloth-trade", 4, {}),
    ("pirate-islands", 3, {}),
    ("wonders", 3, {}),
    ("new-world", 3, {}),
    ("treasure-islands", 3, {}),
    ("into-the-unknown", 3, {}),
    ("greater-catan", 3, {}),
    ("desert-dragons", 3, {}),
    ("great-canal", 3, {}),
    ("enchanted-land", 3, {}),
]


def play_on(t, family, each_turn=lambda random: None):
    """Returns the kinds of event that were told."""
    auditor, random, turn = Auditor(family, times=8, skipped=()), Random(0), 0
    for _ in range(MOVES):
        if t.game.is_over:
            break
        if odds := t.game.chance_outcomes():
            (outcome,) = random.choices(list(odds), list(odds.values()))
            with auditor.watching(t.game, None, outcome):
                t.game.supply_chance(outcome)
            continue
        if t.game.turn > turn:
            turn = t.game.turn
            each_turn(random)
        seat, action = eager_move(t.game, random)
        with auditor.watching(t.game, seat, str(action)):
            t.game.play(seat, action)
    return {event["kind"] for event in t.game.events(None)}


@pytest.mark.parametrize(("game", "players", "options"), ISLANDS, ids=str)
def test_on_an_island(game, players, options):
    t = Table(players, game, start="founding", **options)

    def fill_hand(random):
        view = t.view
        hand = {good: min(left, random.randrange(4)) for good, left in view["bank"].items()}
        t.deal(view["active"], **hand)

    assert {"built", "paid", "produced", "traded_with_bank"} <= play_on(t, "island", fill_hand)


@pytest.mark.parametrize(
    ("game", "players", "family"),
    [("cards", 2, "cards"), ("cards", 4, "cards"), ("dice", 2, "dice"), ("dice-plus", 3, "dice")],
)
def test_in_a_small_game(game, players, family):
    assert {"built", "turn_began"} <= play_on(BoxedTable(game, players), family)
