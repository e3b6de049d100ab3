"""A scenario that the bots have never met tells them its worth through the registry alone."""

import json

import pytest

import landnam
from landnam.bots.island.value import board_analysis
from landnam.bots.island.value.game_worths import worths_of
from landnam.bots.roster import BUILT_IN
from tests.changed_copy import ChangedCopy

SCENARIO = """
    from landnam.island.base.awards import Award
    from landnam.island.setup.scenario import Scenario
    from landnam.kernel.options import FLAG, Option

    def at_harbour(s, site):
        return any(site in s.rules.graph.link_sites[link] for link, _ in s.placed_harbours())

    class Lighthouse(Award):
        def placed(self, s, seat, piece, at, moved):
            if piece.harvest and at_harbour(s, at):
                s.rows[self.counts][seat] += 1
                self.judge(s)

    class Lights(Scenario):
        options = (Option("lighthouse", FLAG, False),)

        def plays(self, game):
            return bool(game.options.get("lighthouse"))

        def add_rules(self, game):
            Lighthouse(game.rules, "lighthouse", "lights", 3)

    SCENARIO = Lights()
"""
WORTH = """
    from landnam.bots.island.value.award_race import SiteAwardRace
    from landnam.bots.island.value.worth import find_rules
    from landnam.scenarios.lighthouse.scenario import Lighthouse, at_harbour

    class Race(SiteAwardRace):
        def steps_for(self, s, site, building):
            return int(at_harbour(s, site))

    def worths(rules):
        return [Race(award) for award in find_rules(rules, Lighthouse)]
"""
PROGRAM = """
    import json
    import landnam
    from landnam.bots.island.features.players import Features
    from landnam.bots.island.value.game_worths import worths_of
    from landnam.bots.island.value.heuristic import HeuristicValue
    from landnam.bots.island.value.worth import find_rule
    from landnam.bots.roster import BUILT_IN
    from landnam.scenarios.lighthouse.scenario import Lighthouse, at_harbour

    def play(level, seed, turns):
        game = landnam.new_game("base", 3, seed=seed, lighthouse=True, player_trades=False)
        bots = [BUILT_IN[level]() for _ in range(3)]
        while not game.is_over and game.turn < turns:
            seat = game.waiting_for[0]
            game.play(seat, bots[seat].choose(landnam.observe(game, seat)))
        return game.engine.state

    def counts(s):
        return s.rows[find_rule(s.rules, Lighthouse).counts]

    found = {
        level: sum(sum(counts(play(level, seed, 50))) for seed in range(5))
        for level in ("normal", "expert")
    }
    s = play("normal", 0, 0)
    found["features"] = [name for name in Features(s).guesses if "light" in name]
    found["values"] = []
    for count in range(3):
        counts(s)[0] = count
        found["values"].append(HeuristicValue(s, 0).value(s))
    sites, settlement = range(len(s.site_piece)), s.rules.turn_choices["settlement"]
    found["liked"] = [x for x in sites if worths_of(s.rules).site_bonus(s, 0, x, settlement) > 0]
    found["harbours"] = [x for x in sites if at_harbour(s, x)]
    print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def lighthouse(tmp_path_factory):
    """How bots play a new award for buildings at harbours, without a worth and with one."""
    found = []
    for modules in ({}, {"worth": WORTH}):
        copy = ChangedCopy(tmp_path_factory.mktemp("copy"))
        copy.add_scenario("lighthouse", scenario=SCENARIO, **modules)
        found.append(json.loads(copy.evaluate(PROGRAM)))
    return found


def test_a_new_award_plays_without_a_worth_and_is_contested_with_one(lighthouse):
    untaught, taught = lighthouse
    assert taught["normal"] > untaught["normal"]
    assert taught["expert"] > untaught["expert"]
    assert taught["values"][0] < taught["values"][1] < taught["values"][2]
    assert taught["liked"] == taught["harbours"]
    assert untaught["features"] == ["plays lighthouse"]
    assert len(taught["features"]) > 1


def test_forgetting_boards_empties_every_cache_that_holds_their_rules():
    game = landnam.new_game("new-shores", seed=1)
    BUILT_IN["normal"]().choose(landnam.observe(game, 0))
    caches = [worths_of, *[x for x in vars(board_analysis).values() if hasattr(x, "cache_info")]]
    assert all(cache.cache_info().currsize for cache in caches)
    board_analysis.forget_boards()
    assert not any(cache.cache_info().currsize for cache in caches)
