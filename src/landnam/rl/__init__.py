"""Every game as a PettingZoo or a Gymnasium environment. Only the names listed here are public."""

from collections.abc import Sequence
from typing import Any

from landnam.bots.bot import Bot
from landnam.encoding.encoding import VERSION as ENCODING_VERSION
from landnam.extras import requiring

with requiring("rl", "landnam.rl"):
    import gymnasium

    from landnam.rl.all_seats import AllSeats
    from landnam.rl.one_seat import OneSeat

__all__ = ["ENCODING_VERSION", "env", "gym_env"]

_ID = f"Landnam-v{ENCODING_VERSION}"
gymnasium.register(_ID, "landnam.rl.one_seat:OneSeat")


def env(game: str = "base", players: int | None = None, **options: Any) -> AllSeats:
    """A PettingZoo AEC environment, with an agent in every seat."""
    return AllSeats(game, players, **options)


def gym_env(
    game: str = "base", opponents: Sequence[str | type[Bot]] | None = None, **options: Any
) -> OneSeat:
    """A Gymnasium environment for one seat, against bots."""
    made = OneSeat(game, opponents, **options)
    arguments = {"game": game, "opponents": opponents, **options}
    made.spec = gymnasium.envs.registration.EnvSpec(
        _ID, gymnasium.spec(_ID).entry_point, kwargs=arguments
    )
    return made
