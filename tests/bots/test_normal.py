"""Situations in which any sensible player would agree on the move."""

from random import Random

import pytest

import landnam
from landnam.bots.levels.normal import NormalBot
from landnam.island.goods import RESOURCES, pips
from tests.rules.base.positions import ridge
from tests.table import Table


def choice(game, seat):
    return str(NormalBot().choose(landnam.observe(game, seat)))


def play_turn(table, seat):
    """Let the bot play until its turn is over, and return what it did."""
    done = []
    while table.game.waiting_for == [seat] and done[-1:] != ["end"]:
        done.append(choice(table.game, seat))
        table.game.play(seat, done[-1])
        if table.game.chance_outcomes():
            table.game.supply_chance()
    return done


def in_turn(hands, **options):
    """The beginners' board with its pieces, after seat 0 has rolled a 2."""
    table = Table(start="dealt", **options)
    table.roll(2)
    if table.game.waiting_for != [0]:
        table.play(table.game.waiting_for[0], "done")  # A helper offers compensation.
    for seat in range(4):
        table.deal(seat)
    for seat, hand in hands.items():
        table.deal(seat, **hand)
    table.forget()
    return table


@pytest.mark.parametrize("seed", range(5))
def test_it_opens_on_one_of_the_richest_sites(seed):
    game = landnam.new_game(seed=seed)
    lands = game.view(0)["hexes"]
    odds = {
        site["id"]: sum(pips(lands[land]["number"] or 0) for land in site["hexes"])
        for site in game.layout["sites"]
    }
    assert odds[choice(game, 0).split()[1]] >= max(odds.values()) - 2


def test_it_trades_with_the_bank_to_pay_for_a_city():
    table = in_turn({0: {"wool": 4, "grain": 2, "ore": 2}})
    assert play_turn(table, 0)[0] == "bank 4 wool for ore"
    assert len(table.pieces(0, "city")) == 1


def test_it_builds_a_road_towards_a_site_and_settles_there():
    table = in_turn({0: {"lumber": 2, "brick": 2, "wool": 1, "grain": 1}})
    play_turn(table, 0)
    assert len(table.pieces(0, "settlement")) == 3


def test_it_robs_the_leader_and_spares_itself():
    table = in_turn({seat: {"wool": 2} for seat in range(4)})
    table.put(3, "city", *table.pieces(3, "settlement"))
    table.play(0, "end")
    table.roll(7)
    play_turn(table, 1)
    (theft,) = (event for event in table.game.events(None) if event["kind"] == "stole")
    (corners,) = (land["sites"] for land in table.layout["hexes"] if land["id"] == table.robber)
    assert theft["giver"] == 3
    assert not table.pieces(1, "settlement") & set(corners)


def test_it_keeps_the_price_of_a_city_when_it_discards():
    table = in_turn({1: {"ore": 3, "grain": 2, "wool": 4}})
    table.play(0, "end")
    table.roll(7)
    for _ in range(4):
        table.play(1, choice(table.game, 1))
    assert table.hand(1) == {"ore": 3, "grain": 2}


def test_it_plays_a_monopoly_on_what_it_saw_the_others_collect():
    table = in_turn({})
    table.give_cards(3, monopoly=1)
    for _ in range(3):
        table.play(table.active, "end")
        table.roll(3)  # ore for blue and orange, lumber for white
    assert "name ore" in play_turn(table, 3)


def test_it_takes_a_trade_that_pays_for_its_city_and_not_one_that_breaks_it():
    table = in_turn({0: {"ore": 1, "lumber": 1}, 1: {"ore": 2, "grain": 2, "wool": 1}})
    table.play(0, "offer 1 ore for 1 wool")
    assert choice(table.game, 1) == "accept 1"
    table.play(0, "withdraw 1", "offer 1 lumber for 2 ore")
    assert not choice(table.game, 1).startswith("accept")


def test_it_gives_nothing_to_a_player_about_to_win():
    hands = {0: {"ore": 1}, 1: {"ore": 2, "grain": 2, "wool": 1}}
    table = in_turn(hands, points_to_win=6)
    table.put(0, "city", *table.pieces(0, "settlement"))
    table.play(0, "offer 1 ore for 1 wool")
    assert choice(table.game, 1) == "decline 1"


def test_it_asks_at_most_twice_in_a_turn_and_not_again_in_the_next():
    game, bot = landnam.new_game(players=3, seed=4), NormalBot()
    while game.turn < 45:
        seat = game.waiting_for[0]
        refusals = [action for action in game.legal_actions(seat) if action.kind == "decline"]
        game.play(seat, refusals[0] if refusals else bot.choose(landnam.observe(game, seat)))
    offers = []
    for event in game.events(None):
        if event["kind"] == "turn_began":
            turn = event["turn"]
        elif event["kind"] == "offered":
            offers.append((turn, event["give"], event["want"]))
    assert offers
    for turn, *_ in offers:
        assert sum(other[0] == turn for other in offers) <= 2
        assert not any(other[0] == turn + 3 for other in offers)


def test_peeking_its_choice_to_buy_is_the_same_whatever_the_top_card_is():
    table = in_turn({0: {"wool": 1, "grain": 1, "ore": 1}}, player_trades=False)
    table.put(0, "city", *table.pieces(0, "settlement"))
    futures = [table.game.copy(seed=seed, manual_chance=False) for seed in range(12)]
    choices = {choice(future, 0) for future in futures}
    tops = {future.play(0, "buy development_card")[-1]["card"] for future in futures}
    assert len(tops) > 1
    assert choices == {"buy development_card"}


def test_it_beats_random_players():
    for seed in range(3):
        game, random = landnam.new_game(seed=seed), Random(seed)
        while not game.is_over:
            seat = game.waiting_for[0]
            legal = game.legal_actions(seat)
            game.play(seat, choice(game, seat) if seat == seed else random.choice(legal))
        assert game.winners == [seed]


def with_only_roads_left(idle_rounds):
    """The deck is empty, and seat 0's last road can reach neither a site nor the Longest Road."""
    table = Table(3, points_to_win=15, player_trades=False)
    table.give_cards(1, knight=14, victory_point=5, road_building=2, year_of_plenty=2, monopoly=2)
    table.put(0, "city", "A1.N")
    table.put(0, "road", "A1/NE")
    with table.editing() as s:
        s.rows[table.piece("road").stock][0] = 1
    table.put(2, "settlement", "A2.N", "A1.SE")
    table.line(2, ridge("E", 6))
    for _ in range(1 + idle_rounds):
        table.next_turn(0)
    table.roll()
    table.deal(0, lumber=1, brick=1)
    table.forget()
    return table


def test_with_nothing_else_to_save_for_it_lays_its_roads_so_that_the_game_can_end():
    assert choice(with_only_roads_left(2).game, 0).startswith("road")
    assert choice(with_only_roads_left(0).game, 0) == "end"


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_no_level_parks_the_robber_where_it_hurts_nobody(level):
    for seed in range(6):
        table, random = in_turn({}), Random(seed)
        for seat in range(4):
            table.deal(seat, **{random.choice(RESOURCES): random.randint(0, 3)})
        table.put_robber(random.choice(["A1", "B2", "C2", "D3", "E2"]))
        table.play(0, "end")
        table.roll(7)
        table.game.play(1, landnam.bot(level).choose(landnam.observe(table.game, 1)))
        (corners,) = (land["sites"] for land in table.layout["hexes"] if land["id"] == table.robber)
        assert table.face(table.robber)[1]
        assert any(table.pieces(rival, "settlement") & set(corners) for rival in (0, 2, 3))
