"""Which tests `make test` runs. `make test-all` runs them all, and CI runs both parts.

A test is in the quick part unless a rule here leaves it out. The rules name no game or option, and
they keep at least one test of a new file, so adding any of those needs no edit here.
"""

from collections import defaultdict
from fnmatch import fnmatchcase

import pytest

from landnam.catalogue import GAMES

SLOW = (
    "arena/*::test_a_cluster_*",
    "arena/*::test_the_sequential_test_*",
    "bots/*::test_a_new_award_plays_*",
    "browser/*::test_a_whole_game_*",
    "browser/*::test_a_solo_game_*",
    "browser/*::test_a_game_on_a_shared_screen_*",
    "browser/*::test_*_to_its_end*",
    "browser/test_other_browsers.py::*",
    "conformance/*::test_a_seed_gives_the_same_record_*",
    "conformance/*::test_the_forks_reach_*",
    "server/*::test_a_client_that_stops_reading_*",
    "server/*::test_a_slow_game_of_two_*",
    "server/*::test_a_bot_that_had_the_move_*",
    "server/*::test_a_damaged_table_keeps_no_other_*",
    "server/*::test_a_stand_in_plays_with_nobody_*",
    "server/*::test_each_order_covers_*",
    "server/*::test_a_backup_taken_during_play_*",
    "server/*::test_the_command_deletes_a_table_under_*",
    "server/*::test_the_record_of_a_table_at_the_move_limit_*",
    "test_examples.py::test_two_clients_*",
    "test_training.py::*",
)
"""Single tests that take many seconds. `test_a_whole_game` stays, as the browser's whole game."""

SIDE_FILES = (
    "browser/seafaring/*",
    "browser/test_club_tables.py*",
    "browser/test_declining.py*",
    "browser/test_personal_link.py*",
    "browser/test_presets.py*",
    "browser/test_room_layout.py*",
    "browser/test_slow_games.py*",
)
"""Each of these varies what another file of the quick part shows in the browser."""

FIRST_AND_LAST_CASE = ("arena/*", "bots/*", "cli/*", "importers/*", "rl/*", "server/*")
"""Here each case starts a server or plays games, so two cases stand for a test's others."""

FIRST_CASE = ("server/test_club*", "server/test_people.py*", "server/test_waiting_room.py*")
"""Here the cases play whole games and differ little, mostly in their kind of database."""

FIRST_TEST = ("browser/*", "promises/test_growth.py*")
"""Here every test takes seconds, so one stands for its file."""


def pytest_addoption(parser):
    parser.addoption(
        "--part",
        choices=("quick", "rest", "all"),
        default="all",
        help="the part of the suite to run. It is ignored if paths, -k or -m choose the tests.",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    option = config.option
    if option.part == "all" or option.file_or_dir or option.keyword or option.markexpr:
        return
    quick = quick_part(items)
    wanted = quick if option.part == "quick" else set(items) - quick
    config.hook.pytest_deselected(items=[item for item in items if item not in wanted])
    items[:] = [item for item in items if item in wanted]


def quick_part(items):
    items = [item for item in items if not _matches(item, SLOW + SIDE_FILES)]
    # Every test gets the same set-ups, because they share one random game of each.
    setups = representatives(_setups_of_most_tests(items))
    by_test = defaultdict(list)
    for item in items:
        by_test[item.nodeid.partition("[")[0]].append(item)
    quick, files = set(), set()
    for cases in by_test.values():
        first = cases[0]
        if _matches(first, FIRST_TEST):
            cases = [] if first.path in files else [first]
        elif _setup_of(first):
            cases = [case for case in cases if _setup_of(case) in setups] or [first]
        elif _matches(first, FIRST_CASE):
            cases = [first]
        elif _matches(first, FIRST_AND_LAST_CASE):
            cases = [first, cases[-1]]
        quick.update(cases)
        files.add(first.path)
    return quick


def representatives(setups):
    """A few set-ups with every game, option and player count, and each family's plain game."""
    missing = {feature for setup in setups for feature in features(setup)}
    chosen = set()
    while missing:
        # Of two that add as much, the smaller table plays the shorter game.
        best = max(setups, key=lambda x: (len(features(x) & missing), -x.players))
        chosen.add(best)
        missing -= features(best)
    return chosen


def features(setup):
    """What a set-up shows. An option counts only if it is on, and a scenario in each edition."""
    found = {("game", setup.game), ("players", setup.players)}
    options = {option.name: option for option in GAMES[setup.game].options}
    for name, value in setup.options:
        option = options[name]
        if value != option.default:
            found.add(("option", name, value if option.scenario else tuple(option.values)))
    first = next(name for name, entry in GAMES.items() if entry.family.name == setup.family)
    if setup.game == first and not setup.options:
        found.add(("plain", setup.game))
    return found


def _setups_of_most_tests(items):
    """Some cheap tests have further set-ups, which would not stand for the other tests."""
    uses = defaultdict(int)
    for setup in filter(None, map(_setup_of, items)):
        uses[setup] += 1
    most = max(uses.values(), default=0)
    return [setup for setup, count in uses.items() if 2 * count > most]


def _setup_of(item):
    """The `Setup` of tests/conformance/play.py that a case is for, if any."""
    setup = item.callspec.params.get("setup") if hasattr(item, "callspec") else None
    return setup if type(setup).__name__ == "Setup" else None


def _matches(item, patterns):
    return any(fnmatchcase(item.nodeid, f"tests/{pattern}") for pattern in patterns)
