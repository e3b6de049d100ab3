"""A map's frame, in equal pieces or in pieces of given lengths."""

import pytest

import landnam

MAP = """
grid = "forest:5 hills:6 fields:9 pasture:4 mountains:8"
players = [2]
frame_pieces = {pieces}
[harbours]
"A1/NW" = "ore"
"A5/NW" = "wool"
"""


def dealt(tmp_path, pieces, seed=0):
    (tmp_path / "map.toml").write_text(MAP.format(pieces=pieces))
    game = landnam.new_game("base", 2, seed=seed, map=tmp_path / "map.toml", harbours="frame")
    return frozenset((each["link"], each["good"]) for each in game.view(None)["harbours"])


def test_only_the_longest_pieces_change_places(tmp_path):
    boards = {dealt(tmp_path, [8, 6, 8], seed) for seed in range(12)}
    assert len(boards) == 2
    assert frozenset.intersection(*boards) == {("A5/NW", "wool")}


@pytest.mark.parametrize("pieces", [3, -2, 10**12, [8, 8], [22, 0], [23, -1]], ids=str)
def test_pieces_that_do_not_fit_the_coast_are_refused(pieces, tmp_path):
    with pytest.raises(landnam.InvalidOptions, match="whose coast it divides exactly"):
        dealt(tmp_path, pieces)


@pytest.mark.parametrize("pieces", ['"six"', '[11, "11"]', "[21, true]"])
def test_pieces_that_are_no_numbers_are_refused(pieces, tmp_path):
    with pytest.raises(landnam.InvalidOptions, match="frame_pieces must be"):
        dealt(tmp_path, pieces)
