"""One game of a playtest, and the facts that are kept of it."""

import time
from collections import Counter
from typing import Literal, NamedTuple

from landnam import catalogue
from landnam.arena.play import Match
from landnam.bots.roster import find_bot
from landnam.island.base.founding import FoundBuilding
from landnam.island.goods import RESOURCES, SEA
from landnam.island.maps.map import Map
from landnam.island.state import Island
from landnam.kernel import luck
from landnam.kernel.action import NOBODY
from landnam.kernel.game import Game

BOT = "normal"
MAX_TURNS = 1000
PATIENCE = 60.0
"""In seconds of the processor. A game that takes longer, as on a vast map, is broken off."""

Ending = Literal["won", "short", "stalled", "slow"]
Lying = tuple[str, str]
"""The kind and the place of something that lies on a corner or a side, and belongs to nobody."""


class Played(NamedTuple):
    ending: Ending
    """It is `short` if the most points won, since nobody could go on to the target."""
    turns: int
    wins: list[float]
    best_score: int
    target: int
    produced: Counter[str]
    dry: set[int]
    """The hexes that were not known to be sea at the end."""
    reached: set[int]
    """The hexes that some player's piece touched."""
    early: list[tuple[int, int]]
    """The sites that were built on in the first half of the game, each with its owner."""
    unreached: set[Lying]
    free: set[Lying]
    """What a starting piece could take."""


def play(plan: Map, players: int, seed: int, number: int) -> Played:
    key = luck.derive(luck.new_key(seed), f"game {number}")
    game = catalogue.deal_game("base", players, {}, key, False, plan)
    s, lying, free = _island(game), _lying(game), _free_at_start(game) if number == 0 else set()
    match = Match(game, [find_bot(BOT)] * players, luck.derive(key, "random"))
    deadline, built_in = time.thread_time() + PATIENCE, dict[tuple[int, int], int]()
    while not game.is_over and game.turn <= MAX_TURNS and time.thread_time() < deadline:
        match.play(game.turn)
        for site, owner in enumerate(s.site_owner):
            if owner != NOBODY:
                built_in.setdefault((site, owner), game.turn)
    events, view, graph = game.events(None), game.view(None), s.rules.graph
    produced = Counter[str]()
    for cards in [event["cards"] for event in events if event["kind"] == "produced"]:
        produced.update({good: cards[good] for good in RESOURCES if good in cards})
    touched = _touched(game)
    return Played(
        _ending(game, {event["kind"] for event in events}),
        game.turn,
        [1 / len(game.winners) if seat in game.winners else 0.0 for seat in range(players)],
        max(game.scores),
        view["target"],
        produced,
        {land for land, terrain in enumerate(s.terrain) if terrain != SEA},
        {land for site in touched for land in graph.site_hexes[site]},
        [building for building, turn in built_in.items() if turn <= max(1, game.turn // 2)],
        {each for each in lying & _lying(game) if touched.isdisjoint(_sites_at(s, each[1]))},
        free,
    )


def _island(game: Game) -> Island:
    s = game.engine.state
    assert isinstance(s, Island)
    return s


def _ending(game: Game, events: set[str]) -> Ending:
    if not game.is_over:
        return "stalled" if game.turn > MAX_TURNS else "slow"
    return "short" if events & {"exhausted", "standstill"} else "won"


def _sites_at(s: Island, place: str) -> set[int]:
    """A corner itself, the two ends of a side, or none for a hex."""
    graph = s.rules.graph
    if place in graph.link_index:
        return set(graph.link_sites[graph.link_index[place]])
    return {graph.site_index[place]} if place in graph.site_index else set()


def _lying(game: Game) -> set[Lying]:
    s, pieces = _island(game), game.view(None)["pieces"]
    return {(x["kind"], x["at"]) for x in pieces if x["seat"] is None and _sites_at(s, x["at"])}


def _touched(game: Game) -> set[int]:
    s, pieces = _island(game), game.view(None)["pieces"]
    return {site for x in pieces if x["seat"] is not None for site in _sites_at(s, x["at"])}


def _free_at_start(dealt: Game) -> set[Lying]:
    """Tries each first settlement that is near something, with each of its roads and ships."""
    game = dealt.copy()
    s, lying, free = _island(game), _lying(game), set[Lying]()
    while game.turn == 0 and not isinstance(s.top, FoundBuilding):
        game.play(game.waiting_for[0], game.legal_actions(game.waiting_for[0])[0])
    near = {site for _, place in lying for site in _sites_at(s, place)}
    near |= {end for site in near for _, end in s.rules.graph.site_ways[site]}
    seat = game.waiting_for[0]
    for building in [x for x in game.legal_actions(seat) if game.turn == 0 and x.a in near]:
        settled = game.copy()
        settled.play(seat, building)
        for action in settled.legal_actions(seat):
            tried = settled.copy()
            tried.play(seat, action)
            free |= lying - _lying(tried)
    return free
