"""Bots think in other processes, which are sent nothing but an observation."""

import asyncio
import faulthandler
import logging
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import TypeVar

from landnam.arena.processes import cores
from landnam.bots.island.features.lattice import lattice_of
from landnam.bots.island.value import board_analysis
from landnam.bots.roster import BUILT_IN, find_bot
from landnam.island.board import LARGE_HEXES
from landnam.island.ruleset import IslandRules
from landnam.kernel.errors import InvalidOptions, LandnamError, brief
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.kernel.observation import Observation
from landnam.kernel.ruleset import Ruleset
from landnam.review import hints
from landnam.server.bots import observations
from landnam.server.bots.observations import Packed
from landnam.server.bots.pool import Pool
from landnam.server.limits import background, clients
from landnam.server.protocol.fields import MAX_NAME
from landnam.server.settings import MAX_BOT_WORKERS
from landnam.server.tables.seating import SUBSTITUTE

log = logging.getLogger("landnam")
T = TypeVar("T")

THINKING_SECONDS = 1.2
"""A bot then takes the best move that it has found, which leaves it well within two seconds."""
CUSTOM_BOT_SECONDS = 10.0
RETRY_SECONDS = 0.1
_DOUBLINGS = 7
_LOSSES_BEFORE_SUSPICION = 3


def by_class_name(bots: list[str]) -> dict[str, str]:
    """The operator's own bots by their class names, which are all that the network ever sees."""
    custom_bots: dict[str, str] = {}
    for bot in dict.fromkeys(bots):
        find_bot(bot)
        name = bot.rpartition(":")[2]
        if name in custom_bots or name in BUILT_IN:
            raise InvalidOptions(f"There is already a bot called {brief(name)}.")
        if len(name) > MAX_NAME:
            raise InvalidOptions(f"The name {brief(name)} is longer than {MAX_NAME} letters.")
        custom_bots[name] = bot
    return custom_bots


class Workers:
    def __init__(self, custom_bots: dict[str, str]) -> None:
        self.bots = [*BUILT_IN, *custom_bots]
        self._custom_bots = custom_bots
        self._pool = Pool(min(MAX_BOT_WORKERS, cores()))
        # A position that may be crashing its process goes here, where it harms no other.
        self._suspects = Pool(1)
        # A custom bot may crash its process, so each has its own.
        self._custom_pools = {name: Pool(1) for name in custom_bots}

    async def think(self, bot: str, observation: Packed) -> str:
        return await self._run(_think, bot, observation)

    async def hint(self, observation: Packed) -> list[Json]:
        return await self._run(hint, observation)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        """It waits for as long as processes are lost or cannot be started."""
        losses = 0
        while True:
            pool = self._pool if losses < _LOSSES_BEFORE_SUSPICION else self._suspects
            try:
                # This keeps one address's bots and hints from filling the queue.
                async with clients.current().thinking:
                    return await pool.run(work, *arguments)
            except BrokenProcessPool:
                log.warning("A bots' process was lost, and its work waits for the next")
                await asyncio.sleep(RETRY_SECONDS * 2 ** min(losses, _DOUBLINGS))
                losses += 1

    async def move(self, bot: str, game: Game, seat: int) -> str:
        """The substitute answers for a custom bot that fails, or that this server lacks."""
        observation = await background.run(observations.for_bot(game, seat))
        if bot in self._custom_bots:
            try:
                async with clients.current().thinking:
                    ask = self._custom_pools[bot].run
                    action = await ask(
                        _ask_custom_bot, self._custom_bots[bot], observation, CUSTOM_BOT_SECONDS
                    )
                await background.call(lambda: game.copy().play(seat, action))
            except BrokenProcessPool:
                log.warning("A bot stalled or ended its process", extra={"bot": bot})
            except LandnamError as error:
                log.warning("A bot failed", extra={"bot": bot, "fault": str(error)})
            else:
                return action
        return await self.think(bot if bot in BUILT_IN else SUBSTITUTE, observation)

    def close(self) -> None:
        for pool in (self._pool, self._suspects, *self._custom_pools.values()):
            pool.close()


def _unpacked(packed: Packed) -> Observation:
    observation = packed.unpack()
    make_room_for(observation.knowledge.blank.ruleset)
    return observation


def make_room_for(rules: Ruleset) -> None:
    if isinstance(rules, IslandRules) and len(rules.graph.hex_names) > LARGE_HEXES:
        _keep_only(rules)


@lru_cache(maxsize=1)
def _keep_only(large: IslandRules) -> None:
    """Runs whenever another large board comes, so that the bots' caches never hold many."""
    board_analysis.forget_boards()
    lattice_of.cache_clear()


def _think(bot: str, packed: Packed) -> str:
    observation = _unpacked(packed)
    observation.knowledge.hurry(THINKING_SECONDS)
    return str(BUILT_IN[bot]().choose(observation))


def hint(packed: Packed) -> list[Json]:
    observation = _unpacked(packed)
    observation.knowledge.hurry(THINKING_SECONDS)
    return hints.hint(observation)


def _ask_custom_bot(bot: str, packed: Packed, seconds: float) -> str:
    kind, observation = find_bot(bot), _unpacked(packed)
    # This prints where the bot is stuck, and ends the process whatever it is doing.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return str(kind().choose(observation))
    except (Exception, SystemExit) as error:
        raise LandnamError(f"It raised {brief(error)}.") from None
    finally:
        faulthandler.cancel_dump_traceback_later()
