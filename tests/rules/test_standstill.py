"""Every game ends, however its players stall."""

import pytest

import landnam
from landnam import catalogue
from tests.rules.base.positions import NORTH, SOUTH, build_up, ridge
from tests.rules.boxed import kinds
from tests.rules.cards import positions as cards
from tests.rules.dice import positions as dice
from tests.rules.pirate_islands.sea import Sea
from tests.table import Table, under_revision

NEAR = {"kind": "standstill_near", "seat": 0, "rounds": 10}
OVER = {"kind": "standstill", "seat": 0, "rounds": 50}


def idle(game, until=1000):
    """Everyone rolls and passes up to a turn, and otherwise takes the first thing on offer."""
    while not game.is_over and game.turn < until:
        if game.chance_outcomes():
            game.supply_chance()
            continue
        seat = game.waiting_for[0]
        actions = game.legal_actions(seat)
        passes = (action for action in actions if action.kind in ("roll", "end", "done"))
        game.play(seat, next(passes, actions[0]))
    return game


def pass_rounds(t, rounds):
    for _ in range(rounds):
        t.next_turn(0)


@pytest.mark.parametrize("name", catalogue.GAMES)
def test_every_game_ends_though_its_players_only_roll_and_pass(name):
    game = idle(landnam.new_game(name, 3, seed=1))
    assert game.is_over
    assert game.winners


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("base", 2, {}),
        ("base", 3, {"knights": True}),
        ("base", 5, {"extra_turn": "special-build"}),
        ("base", 6, {"extra_turn": "paired"}),
        ("cards", 2, {}),
        ("dice-plus", 4, {}),
    ],
)
def test_it_takes_fifty_whole_rounds_and_is_told_ten_before(name, players, options, tmp_path):
    game = idle(landnam.new_game(name, players, seed=1, **options))
    events = game.events(None)
    assert (game.turn, game.layout["standstill_rounds"]) == (50 * players, 50)
    assert [event for event in events if "standstill" in event["kind"]] == [NEAR, OVER]
    assert events[events.index(NEAR) + 1]["turn"] == 40 * players + 1
    assert kinds(events[events.index(OVER) + 1 :]) == ["won"] * len(game.winners)
    game.save(tmp_path / "game.jsonl")
    assert landnam.load(tmp_path / "game.jsonl").winners == game.winners


def test_the_dice_game_has_its_own_end_and_no_standstill():
    assert landnam.new_game("dice", 2).layout["standstill_rounds"] is None


def test_the_most_points_win_with_the_hidden_ones_and_a_tie_is_shared():
    t = Table(3)
    t.put(0, "settlement", NORTH[0])
    t.put(1, "city", SOUTH[0])
    t.give_cards(2, victory_point=2)
    pass_rounds(t, 50)
    assert not t.game.is_over
    pass_rounds(t, 1)
    assert t.game.winners == [1, 2]


def test_one_point_starts_the_count_again_but_a_hidden_one_does_not():
    t = Table(2)
    pass_rounds(t, 49)
    t.put(1, "settlement", NORTH[0])
    pass_rounds(t, 49)
    t.give_cards(0, victory_point=2)
    pass_rounds(t, 1)
    assert not t.game.is_over
    pass_rounds(t, 1)
    assert (t.game.turn, t.game.winners) == (200, [0])
    assert t.game.events(None).count(NEAR) == 2


def test_winning_back_the_longest_road_is_no_progress():
    t = Table(2)
    t.line(0, ridge("C", 5))
    pass_rounds(t, 1)
    t.line(1, ridge("E", 6))
    pass_rounds(t, 30)
    t.line(0, ridge("C", 7)[5:])
    assert t.holder("longest_road") == 0
    pass_rounds(t, 21)
    assert (t.game.turn, t.game.winners) == (104, [0])


def test_taking_one_road_from_each_other_ends_the_card_game():
    t = cards.CardTable(2)
    t.own(0, road=t.view["pools"]["road"] + 1)
    while not t.game.is_over and t.game.turn < 200:
        t.deal(1 - t.view["active"]).leave_in_deck()
        with t.editing() as s:
            s.deck[:], s.discards[:] = s.discards.copy(), s.deck.copy()
        t.buy("road", cards.ROAD)
        t.end()
    assert (t.game.turn, t.game.winners) == (100, [0])


def test_the_leader_wins_a_standstill_in_dice_plus():
    t = dice.plus(2).mark(1, "S3")
    assert idle(t.game).winners == [1]


def with_fortresses(fallen):
    """Seat 0 has the points to win and seat 1 has one more than seat 2, but it takes a fortress."""
    t = Sea(3, points_to_win=5)
    for seat in fallen:
        t.weaken(seat, 0)
    build_up(t, 0, 4, ("C6.N", "C6.S"))
    t.put(1, "settlement", "E6.N")
    assert t.game.scores == [5, 2, 1]
    return t


@pytest.mark.parametrize(("fallen", "winners"), [((), [0]), ((1, 2), [1]), ((2,), [2])])
def test_whoever_lacks_only_points_comes_before_those_who_lack_more(fallen, winners):
    assert idle(with_fortresses(fallen).game).winners == winners


def test_points_beyond_the_target_do_not_put_the_end_off():
    t = with_fortresses(())
    idle(t.game, 91)
    t.put(0, "settlement", "E6.S")
    assert (idle(t.game).turn, t.game.winners) == (153, [0])


@pytest.mark.parametrize("name", ["base", "cards", "dice-plus"])
def test_a_game_of_the_first_revision_goes_on(name):
    game = idle(under_revision(landnam.new_game(name, 2, seed=1), 1), 130)
    assert (game.turn, game.is_over, game.layout["standstill_rounds"]) == (130, False, None)
    assert NEAR not in game.events(None)
