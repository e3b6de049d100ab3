"""Starting land that is dealt among sea, and room for the harbours that players place."""

import pytest

import landnam
from landnam.island.maps import deal
from landnam.island.maps.source import InvalidMap
from landnam.island.setup.map_file import fixed_options, parse
from landnam.kernel.fault import Fault
from landnam.kernel.luck import Luck
from tests.maps.samples import start
from tests.rules.printed import faces

STRAIT = '''
players = {players}
grid = """
  all all all all
all all all all all
"""
[pools.all]
hexes = {{ {hexes} }}
tokens = {tokens}
[rules]
{rules}
'''
ROCK = '''
players = [2]
grid = """
   forest:5 hills:6
fields:4 pasture:9 mountains:8
"""
[rules]
harbour_stack = {{ any = {count} }}
{rest}
'''


def strait(players="[3]", hexes="sea = 6, forest = 3", tokens="[4, 5, 9]", rules=""):
    return STRAIT.format(players=players, hexes=hexes, tokens=tokens, rules=rules)


def faults(text):
    with pytest.raises(InvalidMap) as refusal:
        parse(text)
    return {fault.key: fault.values for fault in refusal.value.faults}


def islands(game):
    s = game.engine.state
    return s.rules.graph.islands(n for n, number in enumerate(s.numbers) if number)


def test_the_hexes_are_dealt_again_until_the_founding_has_room():
    """SIX-50: only three hexes that lie apart are sure to take six settlements."""
    games = [start(parse(strait()), seed=seed) for seed in range(30)]
    assert {len(islands(game)) for game in games} == {3}
    assert len({str(faces(game)) for game in games}) > 10
    assert faces(start(parse(strait()), seed=0)) == faces(games[0])
    roomy = [start(parse(strait("[2, 3]")), 2, seed=seed) for seed in range(30)]
    assert {len(islands(game)) for game in roomy} == {1, 2, 3}


def test_the_hexes_are_dealt_again_until_the_harbours_have_room():
    """SIX-50: three hexes that lie apart have 18 sides of coast."""
    plan = parse(strait("[2]", rules="harbour_stack = { any = 5, ore = 1 }"))
    assert min(len(islands(start(plan, seed=seed))) for seed in range(30)) == 2


def test_a_map_on_which_no_deal_has_room_is_refused():
    """SIX-50"""
    found = faults(strait("[3, 4]"))
    assert found["seldom_room"] == {"good": 0, "trials": 100}
    assert (found["little_room"]["players"], found["little_room"]["settlements"]) == (4, 8)
    assert set(faults(strait(hexes="sea = 6, desert = 3", tokens="[]"))) >= {"seldom_room"}
    found = faults(strait("[2]", rules="harbour_stack = { any = 7 }"))
    assert (found["seldom_room"]["good"], found["little_coast"]["harbours"]) == (0, 7)


def test_a_map_on_which_few_deals_have_room_is_refused():
    """Five hexes make three islands in only a few ways."""
    found = faults(strait("[2]", "sea = 4, forest = 5", "[3, 4, 5, 9, 10]", "least_islands = 3"))
    assert (0 < found["seldom_room"]["good"] < 5, found["few_islands"]["least"]) == (True, 3)


def test_the_hexes_are_dealt_again_until_there_are_islands_enough():
    """SCN-71"""
    plan = parse(strait("[2]", rules="least_islands = 2"))
    assert {len(islands(start(plan, seed=seed))) for seed in range(30)} == {2, 3}
    assert faults(ROCK.format(count=0, rest="least_islands = 2")) == {
        "few_islands": {"least": 2, "found": 1}
    }


def test_a_pool_that_does_not_add_up_is_named_and_not_dealt():
    assert set(faults(strait(hexes="sea = 5, forest = 3"))) == {"pool_count"}


def test_a_variable_map_needs_room_as_drawn_too():
    text = '''
players = [3]
grid = """
forest:4 forest:5 forest:9 ~ ~ ~ ~
"""
[pools.all]
over = ["A1", "A2", "A3", "A4", "A5", "A6", "A7"]
'''
    assert set(faults(text)) == {"little_room"}
    apart = text.replace("forest:5 forest:9 ~ ~ ~ ~", "~ ~ forest:5 ~ ~ forest:9")
    assert len(islands(start(parse(apart), board="balanced"))) == 3


def test_dealing_gives_up_with_the_reason():
    never = Fault("little_coast", "No room.", harbours=1, room=0)
    with pytest.raises(landnam.InvalidOptions, match="No room"):
        deal.deal(parse(strait()), {}, "random", None, 3, Luck(b""), lambda terrain: never)


def test_a_map_with_room_on_its_sure_land_is_never_dealt_again():
    assert not parse(ROCK.format(count=0, rest="")).judges_deals


def test_a_fixed_coast_must_have_room_for_the_stack():
    """Its 16 sides are sure to take six harbours, less those of the map."""
    plan = parse(ROCK.format(count=6, rest=""))
    assert start(plan).view(None)["piles"]["harbour_stack"] == 5
    assert faults(ROCK.format(count=7, rest="")) == {"little_coast": {"harbours": 7, "room": 6}}
    with_one = ROCK.format(count=6, rest='[harbours]\n"A1/NW" = "ore"')
    assert faults(with_one) == {"little_coast": {"harbours": 6, "room": 5}}


def test_the_stack_allows_the_harbourmaster_and_rules_out_towns():
    assert "harbourmaster" not in fixed_options(parse(ROCK.format(count=1, rest="")), 2)
    assert fixed_options(parse(ROCK.format(count=0, rest="")), 2)["harbourmaster"] is False
    excluded = {"name": "harbour_stack", "other": "towns"}
    assert faults(ROCK.format(count=1, rest="towns = true")) == {"rule_excludes": excluded}
    assert start(parse(ROCK.format(count=1, rest=""))).view(None)["ask"]["key"] == "place_harbour"
