"""Masked PPO learns the base game against three `random`. It needs sb3-contrib and matplotlib."""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import landnam.rl

COPIES = 32
STEPS = 128
TEST_GAMES = 200


class PaidForPoints(gymnasium.Wrapper[Any, Any, Any, Any]):
    """A win comes once in hundreds of steps, so each point is paid for too. Counts are scaled."""

    def __init__(self) -> None:
        env = landnam.rl.gym_env("base", opponents=["random"] * 3)
        super().__init__(env)
        self._index, self._score = env.observation_names.index("score"), 0.0
        assert isinstance(env.observation_space, gymnasium.spaces.Box)
        self._scale = np.where(env.observation_space.high > 1, 0.2, 1).astype(np.float32)
        self.action_masks = env.action_masks

    def reset(self, **how: Any) -> tuple[Any, dict[str, Any]]:
        seen, info = self.env.reset(**how)
        self._score = seen[self._index]
        return seen * self._scale, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self.env.step(action)
        gain, self._score = seen[self._index] - self._score, seen[self._index]
        return seen * self._scale, float(reward) + 0.3 * gain, terminated, truncated, info


def win_rate(policy: Any, games: int) -> float:
    """On the same boards each time, which training never sees. Even is 0.25."""
    playing = [(env := PaidForPoints(), env.reset(seed=10**6 + n)[0]) for n in range(games)]
    wins = 0
    while playing:
        masks = np.array([env.action_masks() for env, _ in playing])
        actions, _ = policy.predict(np.array([seen for _, seen in playing]), action_masks=masks)
        steps = [(env, *env.step(x)) for (env, _), x in zip(playing, actions, strict=True)]
        wins += sum(terminated and reward > 0 for _, _, reward, terminated, _, _ in steps)
        playing = [(env, seen) for env, seen, _, over, late, _ in steps if not (over or late)]
    return wins / games


def main() -> None:
    import torch
    from matplotlib import pyplot
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--curve", type=Path, default="ppo.png")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    envs = DummyVecEnv([PaidForPoints] * COPIES)
    model = MaskablePPO(
        "MlpPolicy", envs, 1e-3, n_steps=STEPS, batch_size=512, n_epochs=3, ent_coef=0.005, seed=1
    )
    began, steps, rates = time.monotonic(), [], []
    for part in range(11):
        if part:
            model.learn(arguments.steps // 10, reset_num_timesteps=False)
        steps.append(model.num_timesteps / 1000)
        rates.append(100 * win_rate(model, TEST_GAMES))
        minutes = (time.monotonic() - began) / 60
        print(f"{model.num_timesteps:,} steps, {minutes:.1f} min: {rates[-1]:.1f}%", flush=True)
    axes = pyplot.figure(figsize=(6, 3.2), layout="constrained").gca()
    axes.plot(steps, rates, marker="o")
    axes.axhline(25, color="grey", linestyle="--")
    axes.set(xlabel="Thousands of steps", ylabel="Wins against three random, %", ylim=(0, 100))
    pyplot.savefig(arguments.curve)


if __name__ == "__main__":
    main()
