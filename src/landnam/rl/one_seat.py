"""The Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from landnam.arena.play import Match
from landnam.bots.bot import Bot
from landnam.bots.roster import find_bot
from landnam.kernel.errors import InvalidOptions, LandnamError, brief
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.rl.course import MAX_TURNS, PLAYERS, RENDER_MODES, Course

Vector = NDArray[np.float32]


class OneSeat(gymnasium.Env[Vector, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str = "base",
        opponents: Sequence[str | type[Bot]] | None = None,
        *,
        seat: int | None = None,
        max_turns: int = MAX_TURNS,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        count = options.pop("players", None)
        if opponents is None and (count is None or hasattr(count, "__index__")):
            opponents = ["random"] * ((count or PLAYERS) - 1)
        if not isinstance(opponents, list | tuple) or count not in (None, len(opponents) + 1):
            raise InvalidOptions("opponents is a list with a bot for each of the other seats.")
        if seat is not None and seat not in range(len(opponents) + 1):
            raise InvalidOptions(
                f"There is no seat {brief(seat)}: seats are 0 to {len(opponents)}."
            )
        self._opponents = [_bot(each) for each in opponents]
        self._course = course = Course(game, len(opponents) + 1, max_turns, render_mode, options)
        self._wanted_seat, self._seat = seat, 0
        self._mask = course.mask(None)
        self._is_running = False
        self.render_mode = render_mode
        self.observation_names, self.action_names = course.observation_names, course.action_names
        self.observation_space = course.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(course.action_names))

    @property
    def game(self) -> Game:
        """The referee's own, with every secret."""
        return self._course.game

    @property
    def seat(self) -> int:
        return self._seat

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Vector, Json]:
        super().reset(seed=seed)
        random, course, bots = self.np_random, self._course, self._opponents
        course.deal(random)
        wanted = self._wanted_seat
        self._seat = int(random.integers(len(bots) + 1) if wanted is None else wanted)
        # The opponents follow the agent's seat in the order given.
        kinds = [find_bot("random"), *bots]
        seated = [kinds[(seat - self._seat) % len(kinds)] for seat in range(len(kinds))]
        self._match = Match(course.game, seated, random.bytes(8))
        self._let_bots_play(MAX_TURNS)  # However low the limit, the agent gets a move.
        self._is_running = True
        return course.observation(self._seat), self._info()

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, Json]:
        if not self._is_running:
            raise LandnamError("No episode is running. Call reset().")
        course, seat = self._course, self._seat
        illegal = course.play(seat, action, self._mask)
        if illegal is not None:
            self._is_running = False
            return course.observation(seat), -1.0, True, False, self._info() | {"illegal": illegal}
        self._let_bots_play(course.max_turns)
        is_over = course.game.is_over
        is_late = not is_over and course.game.turn > course.max_turns
        self._is_running = not (is_over or is_late)
        reward = course.reward(seat) if is_over else 0.0
        return course.observation(seat), reward, is_over, is_late, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib asks for."""
        return np.frombuffer(self._mask, np.bool_).copy()

    def render(self) -> Any:
        return self._course.render(self._seat)

    def _let_bots_play(self, max_turns: int) -> None:
        match = self._match
        match.play(max_turns, self._seat)
        if match.faults:
            self._is_running = False
            seat, fault = next(iter(match.faults.items()))
            raise LandnamError(f"The opponent in seat {seat} failed. {fault}")
        # Vector wrappers ask for one more action after the end, so the mask is never left empty.
        if 1 in (mask := self._course.mask(self._seat)):
            self._mask = mask

    def _info(self) -> Json:
        return {"action_mask": np.frombuffer(self._mask.copy(), np.int8)}


def _bot(opponent: str | type[Bot]) -> type[Bot]:
    if isinstance(opponent, str):
        return find_bot(opponent)
    if not (isinstance(opponent, type) and issubclass(opponent, Bot)):
        raise InvalidOptions(f"An opponent is a bot's name or class, not {brief(opponent)}.")
    return opponent
