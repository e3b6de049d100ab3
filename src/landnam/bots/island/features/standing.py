"""The features of the race and of the table: points, the order of play, and the rules in force."""

from typing import Final

from landnam.bots.island.features.estates import Estate
from landnam.bots.island.value.board_analysis import BoardAnalysis
from landnam.bots.island.value.worth import find_rule
from landnam.island.base.extra_turns import PairedPlayers, SpecialBuilding
from landnam.island.base.founding import FoundBuilding
from landnam.island.base.player_trade import PlayerTrade
from landnam.island.base.robber import Robber
from landnam.island.base.turns import BeginTurn
from landnam.island.choice import END, ROLL, Act
from landnam.island.goods import has_resource
from landnam.island.state import Island
from landnam.kernel.action import NOBODY

_NEAR: Final = [1, 2, 3, 4, 6]
GUESSES: Final = {
    **{"points": 1.0, "to go": 0.0, "progress": 0.0, "hidden points": 0.0, "withheld": 0.0},
    **{f"within {points}": 0.0 for points in _NEAR},
    **{"rival to go": 0.0, "rival near": 0.0, "lead": 0.0, "round": 0.0},
    **{"acting": 0.0, "next": 0.0, "wait": 0.0, "founding": 1.8, "founds in": 0.0},
    **{"robbed": -0.03, "robbed share": 0.0},
}


def table_features(s: Island) -> dict[str, int]:
    """Those that are the same for every seat and for the whole game."""
    rules, robber = s.rules, find_rule(s.rules, Robber)
    return {
        "players": rules.players,
        "duel": int(rules.players == 2),
        "target": min(rules.target, 30),
        "hexes": min(len(rules.graph.cells), 80),
        "hand limit": min(rules.hand_limit, 15),
        "trades": int(find_rule(rules, PlayerTrade) is not None),
        "paired": int(find_rule(rules, PairedPlayers) is not None),
        "special building": int(find_rule(rules, SpecialBuilding) is not None),
        "robber": int(robber is not None),
        "friendly robber": int(robber is not None and robber.friendly),
        **{f"plays {name}": 1 for name in rules.scenarios},
        "one": 1,
    }


def standings(s: Island, acting: bool) -> list[list[int]]:
    """By seat. Unless it is still `acting`, the seat on turn is taken to have ended its part."""
    players, target = s.rules.players, s.rules.target
    scores = [s.score(seat) for seat in range(players)]
    roller, actor = _order_of_play(s)
    founders = [] if s.turn else _founders(s)
    found = []
    for seat, score in enumerate(scores):
        rival = 0
        for other in range(players):
            if other != seat and scores[other] > rival:
                rival = scores[other]
        points, rival = max(0, min(score, target)), min(rival, target)
        to_go = target - points
        own = [min(points, 30), min(to_go, 30), 20 * points // target, score - s.points[seat]]
        own.append(int(bool(s.rules.victory_conditions) and s.is_withheld(seat)))
        for near in _NEAR:
            own.append(int(to_go <= near))
        own += [min(target - rival, 30), max(0, 4 - target + rival)]
        own += [min(max(points - rival + 6, 0), 12), min(s.turn // players, 40)]
        wait = 0 if acting and seat == actor else (seat - roller) % players + 1
        own += [int(wait == 0), int(wait == 1), wait]
        own += [founders.count(seat), founders.index(seat) + 1] if seat in founders else [0, 0]
        found.append(own)
    return found


def _founders(s: Island) -> list[int]:
    """The seats that have yet to place a starting building, in order."""
    return [step.seat for step in s.stack[::-1] if isinstance(step, FoundBuilding)]


def _order_of_play(s: Island) -> tuple[int, int]:
    """Who rolls next, and who may still build before that."""
    roller, actor = s.active, NOBODY
    for step in s.stack:
        if isinstance(step, BeginTurn):
            roller = step.seat
        elif isinstance(step, Act):
            if step.allows & ROLL:
                roller = step.seat
            elif step.allows & END:
                actor = step.seat
    return roller, actor


def add_robbed(
    s: Island, land: int, board: BoardAnalysis, estates: list[Estate], found: list[list[int]]
) -> None:
    """The pips that each seat loses at the robber's hex, and their share of its income there."""
    lost = [0.0] * len(found)
    for site in [] if land == NOBODY else s.rules.graph.hex_sites[land]:
        if (owner := s.site_owner[site]) != NOBODY:
            lost[owner] += board.pips[land] * s.rules.pieces[s.site_piece[site]].harvest
    for seat, pips in enumerate(lost):
        share = 0
        if pips and has_resource(s.terrain[land]):
            share = min(10, int(20 * pips) // max(1, estates[seat].income.by_good[s.terrain[land]]))
        found[seat] += [int(pips + 0.5), share]
