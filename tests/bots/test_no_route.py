from pathlib import Path

import pytest

import landnam
from landnam.bots.roster import find_bot
from landnam.island.setup.games import BASE
from landnam.kernel.observation import observe


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_plays_a_map_without_the_longest_road(level, tmp_path):
    text = Path(BASE.maps[3]).read_text("utf-8")
    (tmp_path / "map.toml").write_text(
        text.replace("[rules]", "[rules]\nlongest_road = false"), "utf-8"
    )
    game = landnam.new_game("base", 3, seed=0, map=tmp_path / "map.toml", board="beginner")
    bot = find_bot(level)()
    while game.turn < 4:
        seat = game.waiting_for[0]
        game.play(seat, bot.choose(observe(game, seat)))
    assert "longest_road" not in game.view(None)["players"][0]["sources"]
