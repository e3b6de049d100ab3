"""`landnam.bot`."""

import pytest

import landnam
from landnam.bots.roster import BUILT_IN


@pytest.mark.parametrize("name", ["master", "my.py:Greedy", None, ["easy"]], ids=str)
def test_a_bot_that_is_not_built_in_is_refused_with_those_that_are(name):
    with pytest.raises(landnam.InvalidOptions, match="easy, normal, expert, random"):
        landnam.bot(name)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("played", ["base", "cards", "dice-plus"])
def test_a_bot_that_is_asked_out_of_turn_says_so(name, played):
    game = landnam.new_game(played, 3, seed=1)
    idle = (game.waiting_for[0] + 1) % 3
    with pytest.raises(landnam.LandnamError, match=f"not waiting for seat {idle}"):
        landnam.bot(name).choose(landnam.observe(game, idle))


def test_one_bot_plays_one_game_after_another_as_new_ones_would():
    def moves(bot, name, seed):
        game, made = landnam.new_game(name, 3, seed=seed), []
        while game.turn < 6:
            seat = game.waiting_for[0]
            player = bot if seat == 0 else landnam.bot("easy")
            made.append(str(player.choose(landnam.observe(game, seat))))
            game.play(seat, made[-1])
        return made

    games, used = [("base", 1), ("base", 2), ("cards", 1), ("base", 2)], landnam.bot("expert")
    assert [moves(used, *x) for x in games] == [moves(landnam.bot("expert"), *x) for x in games]
