"""What `expert` sees that a bot looking one move ahead does not."""

from random import Random

import pytest

import landnam
from landnam.bots.island.search.card_counting import CardCounter
from landnam.bots.island.trading.haggling import asks_for_more
from landnam.bots.levels.expert import ExpertBot
from landnam.bots.roster import BUILT_IN
from landnam.island.goods import RESOURCES
from tests.bots.test_knights import town
from tests.bots.test_normal import in_turn
from tests.conformance.play import Setup, eager_move


def choice(table, seat):
    return str(ExpertBot().choose(landnam.observe(table.game, seat)))


def test_it_finds_a_win_that_takes_a_card_the_bank_and_two_builds():
    table = in_turn({0: {"wool": 4, "grain": 2, "ore": 5}}, points_to_win=4, player_trades=False)
    table.give_cards(0, year_of_plenty=1)
    while table.game.waiting_for == [0]:
        table.game.play(0, choice(table, 0))
    assert table.game.winners == [0]


def test_it_gives_nothing_to_a_player_about_to_win():
    table = in_turn({0: {"ore": 1}, 1: {"ore": 2, "grain": 2, "wool": 1}}, points_to_win=6)
    table.put(0, "city", *table.pieces(0, "settlement"))
    table.play(0, "offer 1 ore for 1 wool")
    assert choice(table, 1) == "decline 1"


@pytest.mark.parametrize("spare", [{"brick": 1}, {"lumber": 1}, {"brick": 2, "wool": 1}], ids=str)
def test_it_asks_for_the_card_that_its_city_lacks(spare):
    theirs = {"ore": 2, "grain": 1}
    table = in_turn({0: {"ore": 2, "grain": 2, **spare}, 1: theirs, 2: theirs, 3: theirs})
    verb, _, wanted = choice(table, 0).partition(" for ")
    assert verb.startswith("offer")
    assert "ore" in wanted


def test_counting_works_out_a_stolen_card_from_what_is_spent_later():
    def passed(giver, taker, **cards):
        return {"giver": giver, "taker": taker, "cards": cards}

    table = in_turn({1: {"ore": 1}})
    counter = CardCounter(4, RESOURCES)
    theft = {"giver": 1, "taker": 2, "count": 1}
    counter.catch_up([passed(None, 1, ore=1, wool=1), theft, passed(2, None, wool=1)])
    for seed in range(10):
        assert counter.hands(table.game.engine.state, Random(seed))[1] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize("options", [(), (("knights", True),), (("helpers", "cards"),)], ids=str)
def test_counting_never_rules_the_true_hands_out(options):
    game, random = Setup("base", 4, options).start(), Random(0)
    counter = CardCounter(4, game.engine.state.ruleset.goods)
    for _ in range(30):
        for _ in range(15):
            if not game.is_over:
                game.play(*eager_move(game, random))
        counter.catch_up(game.events(0))
        truth = [count for hand in game.engine.state.hands for count in hand]
        assert tuple(a - b for a, b in zip(truth, counter.seen, strict=True)) in counter.worlds


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("options", [{}, {"knights": True}], ids=str)
def test_a_bot_that_is_out_of_time_still_moves(name, options):
    game = landnam.new_game(seed=1, **options)
    while game.turn < 12:
        seat = game.waiting_for[0]
        observation = landnam.observe(game, seat)
        observation.knowledge.deadline = 1e-9
        game.play(seat, BUILT_IN[name]().choose(observation))
    assert min(game.scores) >= 2


def test_it_builds_and_activates_a_knight_before_the_barbarians_land():
    table = town(wool=1, ore=1, grain=1)
    table.put_barbarians(distance=1)
    while table.game.waiting_for == [0] and table.active == 0:
        table.game.play(0, choice(table, 0))
    assert table.view["barbarians"]["contributions"][0] == 1


def offers_in_a_turn(table, answer):
    """Seat 0's turn, in which every rival gives the same answer if it can. Returns its offers."""
    while table.active == 0 and not table.game.is_over:
        if table.game.chance_outcomes():
            table.game.supply_chance()
            continue
        seat = table.game.waiting_for[0]
        if seat == 0:
            table.game.play(0, choice(table, 0))
        else:
            legal = table.legal(seat)
            wanted = [x for x in legal if x.startswith(answer)]
            table.game.play(seat, min(wanted or [x for x in legal if x.startswith("decline")]))
    return [x for x in table.game.events(0) if x["kind"] == "offered"]


def at_a_market():
    """Each rival has cards to spare, and lacks the wool that seat 0 has."""
    theirs = {"lumber": 1, "brick": 1, "grain": 2, "ore": 2}
    return in_turn({0: {"wool": 3, "ore": 1}, 1: theirs, 2: theirs, 3: theirs})


def test_it_stops_asking_after_three_refusals():
    assert 1 <= len(offers_in_a_turn(at_a_market(), "decline")) <= 3


def test_it_asks_for_two_cards_no_more_at_a_table_that_never_gives_them():
    game, bot = landnam.new_game(seed=4), ExpertBot()
    while game.turn < 40:
        seat = game.waiting_for[0]
        refusals = [x for x in game.legal_actions(seat) if seat and x.kind == "decline"]
        mover = bot if seat == 0 else landnam.bot("easy")
        game.play(seat, refusals[0] if refusals else mover.choose(landnam.observe(game, seat)))
    offers = [x for x in game.events(0) if x["kind"] == "offered" and x["seat"] == 0]
    assert 0 < sum(map(asks_for_more, offers)) <= 4 < len(offers)
