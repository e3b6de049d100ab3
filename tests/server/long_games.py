"""Games that cost a server far more than any that people play."""

import landnam
from landnam import catalogue
from landnam.kernel import luck, record

_ROWS = "\n".join(" ".join((["forest:6", "hills:6"] * 4)[y % 2 :]) for y in range(7))
HONEYCOMB = f'''players = [2]
grid = """
{_ROWS}
"""
[rules]
roads = 80
points = 99
bank = 100
'''


def text_of(game):
    return record.text(game.engine.whole_record())


def roll_or_pass(game):
    actions = game.legal_actions(seat := game.waiting_for[0])
    game.play(seat, next((x for x in actions if x.kind in ("roll", "end")), actions[0]))


def idle_game(moves):
    """A game in which everyone only rolls and passes, under the rules that had no standstill."""
    options = {"board": "beginner"}
    game = catalogue.deal_game("base", 4, options, luck.new_key(1), False, revision=1)
    for _ in range(moves):
        roll_or_pass(game)
    return game


def honeycomb(folder, rings):
    """A game in which seat 0 has closed so many rings, and the roads that would close the next.

    It can pay for those. Every roll has been a 6, which every hex shows.
    """
    (folder / "honeycomb.toml").write_text(HONEYCOMB)
    game = landnam.new_game("base", 2, seed=1, manual_chance=True, map=folder / "honeycomb.toml")
    graph = game.engine.state.ruleset.graph
    while game.turn == 0:
        seat = game.waiting_for[0]
        game.play(seat, game.legal_actions(seat)[-seat])
    for land in _nearest_hexes(graph)[: rings + 1]:
        _fill_hand(game)
        before = game.copy(manual_chance=False)
        wanted = {f"road {graph.link_names[link]}" for link in graph.hex_links[land]}
        roads = []
        while road := next((x.text for x in game.legal_actions(0) if x.text in wanted), None):
            game.play(0, road)
            roads.append(road)
    return before, roads


def _nearest_hexes(graph):
    order = [0]
    for land in order:
        order += [other for other in graph.hex_neighbours[land] if other not in order]
    return order


def _fill_hand(game):
    """Plays on until seat 0 has rolled, and can pay for six roads."""
    while True:
        seat, view = game.waiting_for[0], game.view(0)
        if view["ask"]["key"] == "roll":
            game.play(seat, "roll")
            game.supply_chance("dice 3 3")
        elif seat == 0 and min(view["me"]["hand"][good] for good in ("lumber", "brick")) >= 6:
            return
        else:
            game.play(seat, "end")
