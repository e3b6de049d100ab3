"""What the dice games ask, show and tell."""

from tests.rules.dice.positions import KNIGHT, ROAD, DiceTable, plus


def choices(t, seat=0):
    return {choice["key"]: choice for choice in t.game.engine.choices(seat)}


def closed(t, seat=0):
    return {key: x["closed"]["key"] for key, x in choices(t, seat).items() if x["closed"]}


def test_the_question_and_the_rolls_that_are_left():
    t, seen = DiceTable(), []
    for move in (None, "reroll 1 gold", "reroll 2 gold"):
        seen.append((t.view["ask"], t.view["rolls_left"]))
        t.play(move) if move else t.roll(ROAD)
        t.chance("die", "gold " * int(move.split()[1]) if move else "")
    assert [*seen, (t.view["ask"], t.view["rolls_left"])] == [
        ({"key": key, "params": {"rolls": left}}, left)
        for key, left in (("roll", 3), ("reroll", 2), ("reroll", 1), ("build", 0))
    ]
    assert [(x["roll"], x["kept"].get("gold")) for x in t.told("threw")] == [
        (1, None),
        (2, 3),
        (3, 2),
    ]


def test_why_each_choice_is_closed():
    t = DiceTable()
    assert set(closed(t).values()) == {"roll_first"}
    assert set(closed(t, 1).values()) == {"not_your_move"}
    t.roll("ore ore ore ore ore gold")
    assert closed(t) == {
        "roll": "choose_dice",
        "gold": "two_gold",
        "joker": "no_joker",
        "road": "not_on_dice",
        "settlement": "not_on_dice",
        "city": "no_open_place",
        "knight": "not_on_dice",
    }


def test_the_prices_and_what_each_pick_gives():
    t = DiceTable().mark(0, "K1")
    t.roll("wool wool wool wool")
    shown = choices(t)
    assert (shown["city"]["cost"], shown["gold"]["cost"]) == ({"grain": 2, "ore": 3}, None)
    assert {"action": "reroll 2 wool 1 gold", "give": {"wool": 2, "gold": 1}} in shown["reroll"][
        "picks"
    ]
    assert shown["joker"]["picks"][0] == {
        "action": "joker K1 wool to ore",
        "target": "K1",
        "give": {"wool": 1},
        "get": {"ore": 1},
    }
    assert shown["gold"]["picks"][0] == {"action": "gold for lumber", "target": "lumber"}


def test_what_gold_a_joker_and_a_build_tell_and_leave_on_the_table():
    t = DiceTable().mark(0, "K1")
    t.roll("wool wool brick brick")
    t.play("gold for grain", "joker K1 wool to ore", "knight K2")
    assert t.told("gold_traded") == [{"seat": 0, "good": "grain"}]
    assert t.told("joker_used") == [{"seat": 0, "joker": "K1", "was": "wool", "good": "ore"}]
    assert t.told("built")[-1] == {"seat": 0, "piece": "knight", "at": "K2", "points": 2}
    assert (t.view["dice"], t.view["kept"]) == ({"brick": 2}, {})
    assert t.view["spent"] == {"wool": 1, "grain": 1, "ore": 1, "gold": 1}
    assert (t.standing(0)["jokers"], t.standing(0)["used_jokers"]) == (["K2"], ["K1"])


def test_only_an_empty_turn_counts_among_the_empty_turns():
    t = DiceTable(1)
    t.turn(ROAD, "road R0")
    t.turn()
    t.turn(KNIGHT, "knight K1")
    sources = {"roads": 1, "settlements": 0, "cities": 0, "knights": 1, "empty_turns": -2}
    assert t.standing(0)["sources"] == sources
    assert set(plus().standing(0)["sources"]) == {
        "settlements",
        "cities",
        "longest_road",
        "largest_army",
    }


def test_the_layout_says_how_each_game_ends():
    endings = ("turns", "target", "standstill_rounds", "in_order")
    assert [DiceTable().game.layout[x] for x in endings] == [15, None, None, True]
    assert [plus().game.layout[x] for x in endings] == [None, 10, 50, False]
