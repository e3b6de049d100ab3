"""What the editor offers: the rules and marks that are declared, and the shipped boards."""

from functools import cache
from pathlib import Path

from landnam import catalogue, registry
from landnam.island.maps.reader import PLAYERS
from landnam.island.setup import games, map_file, settings
from landnam.island.setup.setting import Setting, refuse
from landnam.kernel.event import Json


@cache
def shipped_boards() -> dict[str, tuple[str, str]]:
    """By the file's name: its game and its path, in the lobby's order."""
    island_games = {game.name: game for game in games.every_game()}
    return {
        Path(path).stem: (entry.name, path)
        for entry in catalogue.by_group()
        if entry.name in island_games
        for path in island_games[entry.name].maps.values()
    }


def shipped_path(game: str, players: int, options: Json) -> str | None:
    """The map file that a game of the catalogue is dealt from, if it is played on an island."""
    paths = [each.maps[players] for each in games.every_game() if each.name == game]
    for scenario in registry.scenarios().values():
        paths = [scenario.shipped_map(path, options) for path in paths]
    return paths[0] if paths else None


@cache
def parts() -> Json:
    scenarios = registry.scenarios()
    owners = {x.name: name for name, scenario in scenarios.items() for x in scenario.settings}
    needs = {kind: x for each in scenarios.values() for kind, x in each.mark_rules.items()}
    by_count = zip(*(settings.known(players) for players in PLAYERS), strict=True)
    return {
        "settings": [_described(each, owners.get(each[0].name)) for each in by_count],
        "marks": [
            {"kind": kind, **sign._asdict(), "rules": needs.get(kind, {})}
            for kind, sign in map_file.mark_signs().items()
        ],
        "boards": [
            {"name": name, "game": game, "players": list(map_file.shipped(path).players)}
            for name, (game, path) in shipped_boards().items()
        ],
    }


def _described(by_count: tuple[Setting, ...], scenario: str | None) -> Json:
    control = by_count[0].control()
    return {
        "name": by_count[0].name,
        "scenario": scenario,
        "control": control.kind,
        "values": list(control.values),
        "places": list(control.places),
        "defaults": {
            str(players): setting.read(None, players, refuse)
            for players, setting in zip(PLAYERS, by_count, strict=True)
        },
    }
