"""The chances of winning the dice games, and `expert` at Dice Plus."""

import subprocess
import sys
from itertools import islice
from random import Random

import numpy as np
import pytest

import landnam
from landnam.bots import coach
from landnam.bots.dice import race, totals
from landnam.bots.dice.chances import chances
from landnam.bots.dice.odds import endings
from landnam.bots.dice.outlook import Outlook
from landnam.bots.dice.planner import Planner
from landnam.bots.dice.race_features import POINTS, measure
from landnam.bots.dice.whole_turns import end_turn
from landnam.bots.levels.expert import ExpertBot
from landnam.bots.levels.normal import NormalBot
from landnam.dice.faces import FACES
from landnam.dice.sheet import sheet_of
from scripts import train_dice
from tests.rules.dice.positions import CITY, COAST, KNIGHT, ROAD, DiceTable, plus


def read(game, seat=None):
    """Everyone's chances, and those after each of a seat's actions by their text."""
    s = game.engine.state
    seat = s.active if seat is None else seat
    by_seat, by_action = chances(s, seat, game.legal_actions(seat))
    return by_seat, {action.text: chance for action, chance in by_action.items()}


def decisions(game, seed):
    random = Random(seed)
    while not game.is_over:
        seat = game.waiting_for[0]
        yield seat
        sensible = NormalBot().choose(landnam.observe(game, seat))
        stray = random.choice(game.legal_actions(seat))
        game.play(seat, sensible if random.random() < 0.9 else stray)


def finish_turn(t):
    """`expert` plays on from the dice on the table, and any that it rolls again show gold."""
    turn, played = t.game.turn, []
    while t.game.turn == turn and not t.game.is_over:
        played.append(str(ExpertBot().choose(landnam.observe(t.game, t.game.waiting_for[0]))))
        t.play(played[-1])
        while t.game.chance_outcomes():
            t.chance("die", "gold")
    return played


def last_round():
    """Nobody has built anything, and seat 0 is about to roll for the last time."""
    t = DiceTable(2)
    for _ in range(28):
        t.turn()
    return t


@pytest.mark.parametrize(("name", "players"), [("dice-plus", 4), ("dice-plus", 2), ("dice", 3)])
def test_all_through_a_game_the_chances_add_up_and_the_best_action_keeps_them(name, players):
    game = landnam.new_game(name, players, seed=players)
    for seat in islice(decisions(game, 0), 0, None, 3):
        by_seat, by_action = read(game)
        assert sum(by_seat) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in [*by_seat, *by_action.values()])
        assert list(by_action) == [action.text for action in game.legal_actions(seat)]
        assert max(by_action.values()) == pytest.approx(by_seat[seat], abs=1e-5)
        assert read(game, (seat + 1) % players) == (by_seat, {})
    assert read(game) == ([float(seat in game.winners) for seat in range(players)], {})


@pytest.mark.parametrize("name", ["dice", "dice-plus"])
def test_a_build_a_joker_or_gold_leaves_the_chance_that_was_promised(name):
    game, kinds = landnam.new_game(name, 2, seed=5), set()
    for seat in islice(decisions(game, 5), 0, None, 4):
        by_action = read(game)[1]
        for kind, action in {each.kind: each for each in game.legal_actions(seat)}.items():
            if kind not in ("roll", "reroll", "end"):
                after = game.copy()
                after.play(seat, action)
                assert read(after)[0][seat] == pytest.approx(by_action[action.text], abs=1e-5)
                kinds.add(kind)
    assert kinds >= {"road", "knight", "joker", "gold"}


@pytest.mark.parametrize("table", [plus, DiceTable])
def test_while_a_die_rolls_the_chances_are_the_mean_of_what_it_may_show(table):
    t = table(3)
    t.roll("lumber brick wool grain ore")
    promised = read(t.game)[1]["reroll 1 gold"]
    t.play("reroll 1 gold")
    rolling, after = read(t.game)[0], []
    for face in FACES:
        fork = t.game.copy()
        fork.supply_chance(f"die {face}")
        after.append(read(fork)[0])
    assert rolling == pytest.approx(np.mean(after, axis=0), abs=1e-5)
    assert rolling[0] == pytest.approx(promised, abs=1e-5)


def test_the_chances_after_rerolls_are_the_planners_from_the_short_first_turns_on():
    game = landnam.new_game("dice-plus", 3, seed=2)
    s = game.engine.state
    for seat in islice(decisions(game, 2), 40):
        if s.rolls[0]:
            ends = endings(s.sheet, s.built[seat], s.used[seat])
            worth = dict(zip(ends, race.shipped().judge(s, ends)[:, seat], strict=True))
            rolls = [each for each in game.legal_actions(seat) if each.kind in ("roll", "reroll")]
            planned = Planner(lambda *end, worth=worth: worth[end]).values(s, rolls)
            assert chances(s, seat, rolls)[1] == pytest.approx(planned)


def test_the_net_counts_the_points_that_the_rules_would_give():
    """PLUS-9 to PLUS-12."""
    game, taken = landnam.new_game("dice-plus", 3, seed=1), 0
    s = game.engine.state
    for seat in decisions(game, 1):
        if s.rolls[0] == 3:
            ends = endings(s.sheet, s.built[seat], s.used[seat])
            for end, points in zip(ends, measure(s, ends)[:, :, POINTS].tolist(), strict=True):
                after = s.copy()
                end_turn(after, end)
                assert points == [after.score(each) for each in range(3)]
                taken += any(a < b for a, b in zip(points, game.scores, strict=True))
    assert taken


def test_a_solo_player_is_sure_to_win():
    """DICE-18."""
    assert read(landnam.new_game("dice", 1)) == ([1.0], {"roll": 1.0})


def test_equal_sheets_have_equal_chances_in_the_dice_game():
    assert read(landnam.new_game("dice", 4))[0] == pytest.approx([0.25] * 4, abs=0.01)


def test_in_the_last_turn_the_chances_are_exact_and_a_tie_is_shared():
    t = last_round()
    t.turn(ROAD, "road R0")
    t.roll("lumber wool wool wool wool wool")
    t.play("reroll 1 wool")
    t.chance("die", "wool")
    by_action = read(t.game)[1]
    assert by_action["end"] == 0
    # Only a brick helps, and the road that it builds ties the game.
    assert by_action["reroll 1 wool"] == pytest.approx(1 / 6 / 2)
    t.play("reroll 1 wool")
    t.chance("die", "brick")
    t.play("road R0", "end")
    assert read(t.game) == ([0.5, 0.5], {})


def test_a_rival_with_one_turn_left_has_no_chance_of_what_one_turn_cannot_score():
    t = DiceTable(2)
    t.turn(f"{ROAD} {ROAD}", "road R0", "road R1")
    t.turn()
    t.turn(CITY, "city C7")
    while t.game.turn < 29:
        t.turn()
    assert read(t.game)[0] == pytest.approx([1, 0])


def test_three_seats_that_may_tie_share_as_the_rules_say():
    odds = np.array([[[0.0, 1.0, 0.0], [0.5, 0.5, 0.0], [0.0, 0.5, 0.5]]])
    first, second = 0.25 / 2 + 0.25 / 3, 0.25 / 3
    assert totals.shares(odds)[0] == pytest.approx([first, second, 1 - first - second])


def test_the_final_score_has_the_solvers_mean_and_the_spread_of_real_games():
    """The standard deviation of `expert`'s scores in 2,000 solo games is about 16.5."""
    sheet = sheet_of("island-one")
    odds, scores = totals.final_odds(sheet, (0, 0), 15, 0), np.array(totals.scores(sheet))
    (mean,) = coach.values(landnam.observe(landnam.new_game("dice", 1), 0)).values()
    assert odds @ scores == pytest.approx(mean, abs=0.05)
    assert np.sqrt(odds @ (scores - mean) ** 2) == pytest.approx(16.5, abs=1.5)


def test_a_seat_far_ahead_in_the_race_is_the_favourite_wherever_it_sits():
    for leader in range(4):
        t = plus(4).mark(leader, *COAST[:4], "R1", "C7", "S3", "S4", "K1", "K2")
        assert read(t.game)[0][leader] > 0.7


def test_expert_spends_its_jokers_to_win_at_once():
    t = plus().mark(0, *COAST[:4], "R1", "S3", "S4", "K1", "K2", "K3", "R4", "C7")
    t.roll("grain ore ore wool wool wool")
    assert read(t.game)[0] == pytest.approx([1, 0])
    assert finish_turn(t)[-1] == "city C12"
    assert t.game.winners == [0]


def test_expert_takes_the_army_from_a_rival_who_is_about_to_win():
    t = plus().mark(1, *COAST[:4], "R1", "S3", "S4", "S5", "C7", "K1", "K2", "K3")
    t.mark(0, "K1", "K2", "K3")
    t.roll(f"{KNIGHT} lumber wool wool")
    finish_turn(t)
    assert t.game.scores[1] == 7


def test_expert_still_builds_when_it_is_far_behind():
    t = plus(4)
    for rival in (1, 2, 3):
        t.mark(rival, *COAST[:4], "R1", "R4", "S3", "S4", "S5", "C7", "C12")
    t.roll(f"{ROAD} {KNIGHT} ore")
    finish_turn(t)
    assert t.game.engine.state.built[0]


def test_expert_ends_no_turn_of_a_race_while_its_dice_pay_for_something(monkeypatch):
    def fears_roads(self, s, ends):
        return np.array([[0.4, 0.6] if built else [0.5, 0.5] for built, _ in ends])

    monkeypatch.setattr(race.Race, "judge", fears_roads)
    t = plus()
    t.roll(f"{ROAD} wool wool wool wool")
    assert finish_turn(t)[-2:] == ["road R0", "end"]


def test_a_joker_that_buys_nothing_is_never_better_than_keeping_it():
    t = plus().mark(0, "K1")
    t.roll("wool wool wool wool wool wool")

    def likes_waste(s, ends):
        return np.array([[0.5 + 0.1 * bool(used), 0.5 - 0.1 * bool(used)] for _, used in ends])

    after = Outlook(t.game.engine.state, likes_waste).by_action(t.game.legal_actions(0))
    by_text = {action.text: chance for action, chance in after.items()}
    assert by_text["joker K1 wool to ore"] < by_text["end"]


def test_the_training_script_learns_the_same_weights_from_the_same_seed(monkeypatch):
    monkeypatch.setattr(train_dice, "GAMES", 4)
    monkeypatch.setattr(train_dice, "STEPS", 20)
    first, again = (train_dice.learn_race(1, np.random.default_rng(0)) for _ in range(2))
    assert first == again
    shipped = race.shipped().layers
    assert np.shape(list(first["features"].values())) == np.column_stack(shipped[:2]).shape


def test_importing_the_chances_does_not_load_numpy():
    script = "import sys, landnam.bots.dice.chances; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
