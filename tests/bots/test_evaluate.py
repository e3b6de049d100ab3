"""`landnam.evaluate`."""

import pytest

import landnam
from landnam.kernel.hidden import redeal
from landnam.kernel.luck import Luck, new_key
from tests.bots.test_normal import in_turn
from tests.conformance.play import every_setup, positions
from tests.table import Table


def evaluation(table, seat):
    return landnam.evaluate(landnam.observe(table.game, seat))


@every_setup
def test_every_game_has_chances_that_add_up_and_one_for_each_legal_action(setup):
    *_, game = positions(setup)
    for seat in game.waiting_for[:1]:
        found = landnam.evaluate(landnam.observe(game, seat))
        assert len(found.win_chances) == game.players
        assert sum(found.win_chances) == pytest.approx(1)
        assert list(found.actions) == [str(action) for action in game.legal_actions(seat)]
        assert all(0 <= chance <= 1 for chance in [*found.win_chances, *found.actions.values()])


@pytest.mark.parametrize(
    ("name", "options"), [("base", {}), ("base", {"knights": True}), ("cards", {})], ids=str
)
def test_no_secret_changes_the_chances(name, options):
    game, bot, redealt = landnam.new_game(name, seed=2, **options), landnam.bot("normal"), 0
    while not game.is_over and redealt < 3:
        seat = game.waiting_for[0]
        seen = landnam.observe(game, seat)
        if game.turn >= 30:
            other = game.copy()
            s = other.engine.state
            known = dict(zip(s.ruleset.hand_rows, seen.knowledge.known, strict=False))
            redeal(s, seat, Luck(new_key(1)), known)
            if s.rows != game.engine.state.rows:
                redealt += 1
                assert landnam.evaluate(landnam.observe(other, seat)) == landnam.evaluate(seen)
        game.play(seat, bot.choose(seen))
    assert redealt == 3


def test_two_more_cities_make_a_player_the_favourite_in_every_seats_eyes():
    table = in_turn({})
    table.put(2, "city", *table.pieces(2, "settlement"))
    for seat in range(4):
        chances = evaluation(table, seat).win_chances
        assert max(chances) == chances[2] > 0.4


def test_a_city_that_wins_is_sure_and_ending_the_turn_is_not():
    table = in_turn({0: {"ore": 3, "grain": 2}}, points_to_win=3)
    actions = evaluation(table, 0).actions
    assert min(chance for text, chance in actions.items() if text.startswith("city")) > 0.999
    assert actions["end"] < 0.99


def test_a_victory_card_raises_its_holders_chance_only_in_the_holders_own_eyes():
    found = []
    for card in ("victory_point", "knight"):
        table = in_turn({}, points_to_win=4)
        table.give_cards(1, **{card: 1})
        found.append([evaluation(table, seat).win_chances[1] for seat in (0, 1)])
    assert found[0][0] == found[1][0]
    assert found[0][1] > found[1][1]


def test_a_finished_game_gives_all_to_its_winner():
    table = in_turn({0: {"ore": 3, "grain": 2}}, points_to_win=3)
    table.play(0, f"city {min(table.pieces(0, 'settlement'))}")
    assert evaluation(table, 2) == landnam.Evaluation([1, 0, 0, 0], {})


def test_a_game_in_place_of_an_observation_is_refused():
    with pytest.raises(landnam.InvalidOptions, match=r"landnam\.observe\(game, seat\)"):
        landnam.evaluate(landnam.new_game())


def test_a_theft_that_may_bring_the_winning_card_counts_by_its_odds():
    """With twice the odds of stealing a wool, the thief is twice as likely to lose the game."""
    losses = []
    for theirs in ({"ore": 2, "wool": 1}, {"ore": 1, "wool": 2}):
        table = Table(start="dealt", points_to_win=3)
        for seat, hand in enumerate([{"ore": 2, "grain": 2}, theirs, {}, {}]):
            table.deal(seat, **hand)
        table.forget()
        table.roll(7)
        losses.append(1 - max(evaluation(table, 0).actions.values()))
    assert losses[1] / losses[0] == pytest.approx(2, rel=0.2)
