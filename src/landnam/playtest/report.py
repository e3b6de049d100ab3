"""The report of a playtest as JSON. docs/designing.md explains each field."""

from landnam.arena import evidence
from landnam.island.maps.map import Map
from landnam.kernel.event import Json
from landnam.playtest import place_findings, play_findings
from landnam.playtest.finding import ENOUGH, TONES
from landnam.playtest.games import Played

GAMES = 100
SEED = 1
USUAL_PLAYERS = 4


def usual_players(plan: Map) -> int:
    return min(plan.players, key=lambda count: abs(count - USUAL_PLAYERS))


def report(plan: Map, games: list[Played]) -> Json:
    """Of one game or more."""
    whole = [game for game in games if game.ending != "slow"]
    sites = place_findings.Sites(plan.graph, games)
    findings = [
        *play_findings.of_seats(games),
        *play_findings.of_endings(games),
        *play_findings.of_length(games),
        *play_findings.of_resources(plan, whole),
        *place_findings.of_start(games),
        *place_findings.of_reach(plan.graph, whole),
        *sites.findings(),
    ]
    by_seat = zip(*(game.wins for game in games), strict=True)
    return {
        "games": len(games),
        "finished": sum(any(game.wins) for game in games),
        "seats": [evidence.win_figures(sum(wins), len(games)) for wins in by_seat],
        "findings": sorted(findings, key=lambda each: TONES.index(each["tone"])),
        "heat": sites.heat() if len(whole) >= ENOUGH else {},
    }
