"""The report names a fault that is planted in a small map, and none where there is none."""

import json
from collections import Counter
from random import Random

import pytest

from landnam.island.setup import games, map_file
from landnam.playtest import games as playing
from landnam.playtest.games import Played, play
from landnam.playtest.report import report
from tests.playtest.planted import ISLAND_AFAR, NO_ORE, ONE_RICH_CORNER, SOUND, TOO_FAR, TREASURE

BASE = map_file.shipped(games.BASE.maps[4])


def problems(text, count):
    plan = map_file.parse(text)
    found = report(plan, [play(plan, 2, 1, number) for number in range(count)])["findings"]
    return {each["key"]: each for each in found if each["tone"] == "problem"}


def test_a_sound_map_has_no_problem():
    assert problems(SOUND, 10) == {}


def test_the_seat_that_gets_the_one_rich_corner_is_favoured():
    assert "The first seat is favoured" in problems(ONE_RICH_CORNER, 30)["favoured_seat"]["text"]


def test_a_map_without_mountains_lacks_ore():
    assert problems(NO_ORE, 1)["missing_resource"]["values"]["good"] == "ore"


def test_an_island_without_ships_to_reach_it_is_out_of_reach():
    assert problems(ISLAND_AFAR, 10)["unreached_island"]["places"] == ["B7", "C7"]


def test_more_points_than_there_are_is_a_target_out_of_reach():
    assert problems(TOO_FAR, 2)["target_out_of_reach"]["values"]["target"] == 30


def test_a_treasure_at_a_starting_place_is_free_and_one_at_sea_is_not():
    assert problems(TREASURE, 1)["free_at_start"]["places"] == ["A2.S"]


def made_up(winner, ending="won", early=()):
    wins = [float(seat == winner) for seat in range(4)]
    paid = Counter(lumber=5, brick=5, wool=5, grain=5, ore=1)
    return Played(ending, 60, wins, 10, 10, paid, {0}, {0}, list(early), set(), set())


def keys(played):
    return [each["key"] for each in report(BASE, played)["findings"]]


def test_luck_alone_seldom_looks_like_a_favoured_seat_however_often_one_looks():
    random, alarms = Random(1), 0
    for _ in range(60):
        played = [made_up(random.randrange(4)) for _ in range(150)]
        alarms += any("favoured_seat" in keys(played[:count]) for count in range(5, 151, 15))
    assert alarms <= 3


def test_a_few_games_are_too_few_to_tell_and_many_even_ones_are_even():
    assert {"too_few_games", "too_few_for_reach"} <= {*keys([made_up(0)] * 4)}
    assert {"even_seats", "scarce_resource"} <= {*keys([made_up(n % 4) for n in range(100)])}


def test_games_that_stall_or_end_short_are_counted():
    played = [made_up(0), made_up(1, "short"), made_up(None, "stalled")]
    assert keys(played)[:2] == ["ends_short", "stalls"]
    assert report(BASE, played)["finished"] == 2


def test_one_stalled_game_says_nothing_of_the_target_and_a_slow_one_did_not_end():
    assert "target_out_of_reach" not in keys([made_up(None, "stalled")])
    assert "all_won" not in keys([made_up(0), made_up(None, "slow")])


def test_the_corner_whose_owner_always_wins_decides_the_game_and_is_hottest():
    played = [
        made_up(n % 4, early=[(9, n % 4), *((seat, seat) for seat in range(4))]) for n in range(40)
    ]
    found = report(BASE, played)
    [deciding] = [each for each in found["findings"] if each["key"] == "deciding_places"]
    assert deciding["places"] == [*found["heat"]] == [BASE.graph.site_names[9]]


def test_a_game_that_takes_too_long_is_broken_off_and_judges_nothing(monkeypatch):
    monkeypatch.setattr(playing, "PATIENCE", -1)
    found = keys([play(BASE, 4, 1, number) for number in range(10)])
    assert "too_slow" in found
    assert not {"target_out_of_reach", "unreached_island", "scarce_resource"} & {*found}


def test_the_command_reports_in_words_and_in_json(command, tmp_path):
    (tmp_path / "map.toml").write_text(NO_ORE)
    asked = ("map", "test", "map.toml", "--games", 2, "--jobs", 1)
    found = json.loads(command(*asked, "--json")[1])
    assert (found["games"], found["finished"]) == (2, 2)
    assert [[*seat] for seat in found["seats"]] == [["wins", "win_rate", "win_interval"]] * 2
    assert f"! {found['findings'][0]['text']}\n" in command(*asked)[1]


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [(SOUND, ("--players", 5), "for 2 players, not 5"), ("grid = 3", (), "map.toml: Line 1")],
    ids=["players", "faulty"],
)
def test_the_command_names_what_keeps_it_from_playing(command, tmp_path, text, flags, cause):
    (tmp_path / "map.toml").write_text(text)
    code, said, errors = command("map", "test", "map.toml", *flags)
    assert (code != 0, said, cause in errors) == (True, "", True)
