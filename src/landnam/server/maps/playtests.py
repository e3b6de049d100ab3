"""Playtests, in a process that yields to all others.

Each request plays for a few seconds more, so a test stops as soon as nobody asks.
"""

import hashlib
import time
from concurrent.futures.process import BrokenProcessPool

from cachetools import TTLCache

from landnam.island.setup import map_file
from landnam.kernel.event import Json
from landnam.playtest.games import Played, play
from landnam.playtest.report import SEED, report
from landnam.server.bots.analyst import NICENESS
from landnam.server.bots.pool import Pool
from landnam.server.bots.workers import make_room_for
from landnam.server.limits import background, clients
from landnam.server.maps import editor
from landnam.server.protocol import refusals
from landnam.server.protocol.maps import NewPlaytest
from landnam.server.protocol.refusals import Refusal
from landnam.server.tables import dealing

PART_SECONDS = 2.0
KEPT_HEXES = 1_000_000
"""Of all tests together, since what is kept of a game grows with its board."""
KEPT_SECONDS = 3600


class Playtests:
    def __init__(self) -> None:
        self._pool = Pool(1, NICENESS)
        self._played: TTLCache[tuple[bytes, int], list[Played]] = TTLCache(
            KEPT_HEXES, KEPT_SECONDS, getsizeof=_size
        )

    async def go_on(self, wanted: NewPlaytest) -> Json:
        """The JSON of a `Playtest`, of the games so far."""
        text, points = await background.call(lambda: editor.written(wanted))
        key = hashlib.sha256(text.encode()).digest(), wanted.players
        # This keeps one address from filling the queue.
        async with clients.current().analysing:
            games = self._played.get(key, [])
            if not games:
                await background.call(lambda: dealing.trial("base", wanted.players, {}, text))
            if len(games) < wanted.games:
                numbers = range(len(games), wanted.games)
                try:
                    games = games + await self._pool.run(_part, text, wanted.players, numbers)
                except BrokenProcessPool:
                    raise Refusal(refusals.TOO_FAST) from None
                self._played[key] = games
        found = await background.call(lambda: report(map_file.parse(text), games[: wanted.games]))
        for finding in found["findings"]:
            finding["places"] = [points[place] for place in finding["places"]]
        return found | {"heat": {points[site]: gain for site, gain in found["heat"].items()}}

    def close(self) -> None:
        self._pool.close()


def _size(games: list[Played]) -> int:
    return min(KEPT_HEXES, sum(len(game.dry) + len(game.reached) + 50 for game in games))


def _part(text: str, players: int, numbers: range) -> list[Played]:
    """It runs in the playtests' process."""
    plan, until, played = map_file.parse(text), time.monotonic() + PART_SECONDS, []
    make_room_for(dealing.trial("base", players, {}, text).engine.state.ruleset)
    for number in numbers:
        played.append(play(plan, players, SEED, number))
        if time.monotonic() > until:
            break
    return played
