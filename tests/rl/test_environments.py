import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import landnam
from landnam import rl
from landnam.catalogue import GAMES
from tests.maps.samples import COVE

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
every_game = pytest.mark.parametrize("name", GAMES)


def any_of(mask, random):
    return random.choice(np.flatnonzero(mask))


def play_out(env, seed):
    random, story = np.random.default_rng(seed), []
    _, info = env.reset(seed=seed)
    while not (story and any(story[-1][2:])):
        seen, *outcome, info = env.step(any_of(info["action_mask"], random))
        story.append((seen.tobytes(), *outcome))
    return story


@every_game
def test_pettingzoo_accepts_it(name):
    api_test(rl.env(name, players=GAMES[name].players[-1], max_turns=30), num_cycles=100)
    seed_test(lambda: rl.env(name, players=GAMES[name].players[0]), num_cycles=30)


@every_game
def test_gymnasium_accepts_it(name):
    check_env(rl.gym_env(name, opponents=["random"] * (GAMES[name].players[0] - 1)))


def test_both_are_accepted_with_trading():
    api_test(rl.env("base", players=3, player_trades=True, max_turns=60), num_cycles=500)
    check_env(rl.gym_env("base", opponents=["normal", "easy"], player_trades=True))


def test_the_winner_gets_one_and_the_others_minus_one():
    env, random, rewards = rl.env("base", players=3, points_to_win=4), np.random.default_rng(1), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, _, _ = env.last()
        env.step(None if terminated else any_of(seen["action_mask"], random))
    assert [rewards[f"player_{seat}"] for seat in range(3)] == [
        1 if [seat] == env.game.winners else -1 for seat in range(3)
    ]


def test_alone_the_reward_is_the_score():
    env = rl.gym_env("dice", opponents=[])
    *_, (_, reward, terminated, _) = play_out(env, 1)
    assert (terminated, reward) == (True, env.game.scores[0] / 100)


def test_a_seed_gives_the_same_episode_and_the_seat_varies():
    env, seats = rl.gym_env("base", ["easy", "random"], max_turns=20, player_trades=True), set()
    assert play_out(env, 1) == play_out(pickle.loads(pickle.dumps(env)), 1) != play_out(env, 2)
    for _ in range(15):
        env.reset()
        seats.add(env.seat)
    assert seats == {0, 1, 2}


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_with_the_episode_by_itself(twin_of, tmp_path):
    (cove := tmp_path / "cove.toml").write_text(COVE)
    alone = rl.gym_env("base", ["normal", "random"], map=cove, player_trades=np.True_)
    together = rl.env("cards")
    cove.unlink()

    def story(env):
        return [env.step(env.action_masks().argmax())[0].tobytes() for _ in range(15)]

    alone.reset(seed=1)
    story(alone)
    twin = twin_of(alone)
    assert story(twin) == story(alone)
    assert np.array_equal(twin.reset()[0], alone.reset()[0])
    together.reset(seed=1)
    play = together.last()[0]["action_mask"].argmax()
    (twin := twin_of(together)).step(play)
    assert twin.game.view(0) != together.game.view(0)
    together.step(play)
    assert twin.game.view(0) == together.game.view(0)


def test_the_bots_do_not_finish_a_game_past_the_limit():
    env = rl.gym_env("dice", ["random"] * 3, max_turns=57, seat=0)
    assert play_out(env, 0)[-1][1:] == (0, False, True)


def test_a_long_game_is_truncated_without_a_reward():
    env = rl.gym_env(max_turns=8, seat=0)
    assert play_out(env, 1)[-1][1:] == (0, False, True)
    assert env.game.turn == 9
    with pytest.raises(landnam.LandnamError, match="reset"):
        env.step(0)


def test_an_action_outside_the_mask_loses_the_episode_and_one_outside_the_space_raises():
    alone, together = rl.gym_env(seat=0), rl.env()
    for env in (alone, together):
        env.reset(seed=1)
        for junk in (-1, 10**6, "roll", 1.5):
            with pytest.raises(landnam.IllegalAction, match="action space"):
                env.step(junk)
    roll = alone.action_names.index("roll")
    _, *outcome, info = alone.step(roll)
    assert (*outcome, info["illegal"]) == (-1, True, False, "roll")
    together.step(roll)
    assert list(together.rewards.values()) == [-1, 0, 0, 0]
    assert all(together.terminations.values())
    assert alone.game.events(None) == together.game.events(None) == []


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_the_vector_wrappers_work(mode):
    envs = gymnasium.make_vec(
        "landnam.rl:Landnam-v1", 2, mode, {"context": "spawn"} if mode == "async" else {},
        game="cards", opponents=["random"], max_turns=4,
    )  # fmt: skip
    _, info = envs.reset(seed=1)
    random, endings = np.random.default_rng(1), 0
    for _ in range(60):
        _, rewards, _, truncated, info = envs.step([any_of(x, random) for x in info["action_mask"]])
        endings += truncated.sum()
        assert not rewards.any()
    assert np.array_equal(envs.call("action_masks"), info["action_mask"])
    envs.close()
    assert endings > 2


def test_an_opponent_of_ones_own_that_fails_is_named():
    class Clumsy(landnam.Bot):
        def choose(self, observation):
            return "fly"

    with pytest.raises(landnam.LandnamError, match="seat 0 failed. 'fly' is refused"):  # noqa: RUF043
        rl.gym_env(opponents=[Clumsy], seat=1).reset()


@pytest.mark.parametrize(
    "mistake",
    [
        {"game": "chess"},
        {"opponents": "random"},
        {"opponents": 3},
        {"players": "3"},
        {"opponents": ["nobody"]},
        {"opponents": [3]},
        {"opponents": ["random"], "players": 4},
        {"seat": 4},
        {"max_turns": 0},
        {"render_mode": "film"},
        {"helpers": "elves"},
    ],
    ids=str,
)
def test_a_mistake_is_refused_at_once(mistake):
    with pytest.raises(landnam.InvalidOptions):
        rl.gym_env(**mistake)


def test_a_missing_extra_is_named_with_its_command():
    script = "import sys; sys.modules['pettingzoo'] = None; import landnam.rl"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith("pip install '.[rl]'\n")
