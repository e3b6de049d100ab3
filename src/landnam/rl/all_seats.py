"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from landnam.encoding.encoding import VERSION
from landnam.kernel.errors import LandnamError
from landnam.kernel.event import Json
from landnam.kernel.game import Game
from landnam.rl.course import MAX_TURNS, PLAYERS, RENDER_MODES, Course


class AllSeats(AECEnv[str, Json, Any]):
    metadata = {  # noqa: RUF012
        "name": f"landnam_v{VERSION}",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        players: int | None,
        *,
        max_turns: int = MAX_TURNS,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        players = PLAYERS if players is None else players
        self._course = course = Course(game, players, max_turns, render_mode, options)
        self._random = np.random.default_rng()
        self._seats = {f"player_{seat}": seat for seat in range(players)}
        self.render_mode = render_mode
        self.observation_names, self.action_names = course.observation_names, course.action_names
        self.possible_agents, self.agents = list(self._seats), []
        size = len(course.action_names)
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=course.observation_space(),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The referee's own, with every secret."""
        return self._course.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._course.deal(self._random)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Json:
        self._check_running()
        mask = self._mask if agent == self.agent_selection else self._course.mask(None)
        return {
            "observation": self._course.observation(self._seats[agent]),
            "action_mask": np.frombuffer(mask.copy(), np.int8),
        }

    def step(self, action: Any) -> None:
        self._check_running()
        agent, course = self.agent_selection, self._course
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        illegal = course.play(self._seats[agent], action, self._mask)
        if illegal is not None:
            self.infos[agent] = {"illegal": illegal}
            self._end(self.terminations, {agent: -1.0})
        elif course.game.is_over:
            self._end(self.terminations, {x: course.reward(n) for x, n in self._seats.items()})
        elif course.game.turn > course.max_turns:
            self._end(self.truncations, {})
        else:
            self._select()

    def render(self) -> str | None:
        return self._course.render(None)

    def close(self) -> None:
        """It holds nothing open."""

    def _check_running(self) -> None:
        if not hasattr(self, "agent_selection"):
            raise LandnamError("No episode is running. Call reset().")

    def _select(self) -> None:
        seat = self._course.game.waiting_for[0]
        self.agent_selection, self._mask = self.possible_agents[seat], self._course.mask(seat)

    def _end(self, how: dict[str, bool], rewards: dict[str, float]) -> None:
        how.update(dict.fromkeys(self.agents, True))
        self.rewards.update(rewards)
        self._accumulate_rewards()
        self._mask = self._course.mask(None)
