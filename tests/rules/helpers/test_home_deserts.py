"""Digur and Lin on a map whose robber keeps to the home island."""

from tests.table import Table

MAP = '''
players = [3]
grid = """
    forest:5 hills:6 fields:4 ~ ~
 fields:9 {second} pasture:4 hills:10 ~ desert
    mountains:10 fields:8 forest:3 ~ ~
"""
home = ["A1"]
robber = "A1"
[rules]
ships = 5
stay_home = {stay_home}
'''


def table(tmp_path, second, stay_home="true"):
    path = tmp_path / "map.toml"
    path.write_text(MAP.format(second=second, stay_home=stay_home))
    return Table(3, map=path, board="random", helpers="all-tiles")


def names(t):
    return {helper.kind for helper in t.rule_named("Roster").helpers}


def test_a_desert_that_the_robber_cannot_enter_is_of_no_use(tmp_path):
    """HELP-36"""
    assert "digur" not in names(table(tmp_path, "hills:2"))
    assert "digur" in names(table(tmp_path, "hills:2", stay_home="false"))


def test_the_robber_is_banished_only_to_a_desert_at_home(tmp_path):
    """HELP-30"""
    t = table(tmp_path, "desert")
    t.give_helper(0, "digur")
    t.play(0, "use digur")
    assert t.robber == "B2"
