"""What the numbers mean at a table."""

import hashlib
from xml.etree import ElementTree

import numpy as np
import pytest

import landnam
from landnam import rl
from landnam.catalogue import GAMES
from landnam.encoding.encoding import Encoding
from tests.conformance.play import Setup, positions


def named(env, agent):
    seen = env.observe(agent)
    allowed = {name for name, bit in zip(env.action_names, seen["action_mask"], strict=True) if bit}
    return dict(zip(env.observation_names, seen["observation"], strict=True)), allowed


def play(env, *names):
    for name in names:
        env.step(env.action_names.index(name))
    assert not any(env.terminations.values())


def test_seats_are_counted_from_the_observer():
    env = rl.env("base", players=3)
    env.reset(seed=1)
    play(env, "settlement A1.N", "road A1/NE")
    for agent, seat in (("player_0", "+0"), ("player_1", "+2"), ("player_2", "+1")):
        seen, allowed = named(env, agent)
        assert seen[f"{seat} settlement A1.N"] == seen[f"{seat} road A1/NE"] == 1
        assert (seen[f"{seat} points"], seen[f"{seat} stock road"]) == (1, 14)
        assert bool(allowed) == (agent == "player_1")


def test_alm_27_a_trade_is_offered_accepted_and_confirmed_and_offers_run_out():
    env = rl.env("base", players=3, board="beginner", player_trades=True)
    env.reset(seed=3)
    play(env, "roll")
    own, other = (env.game.view(seat)["me"]["hand"] for seat in (0, 2))
    give = max(own, key=own.get)
    want = next(good for good in other if other[good] and good != give)
    play(env, f"offer 1 {give} for 1 {want}", "decline")
    seen, allowed = named(env, "player_2")
    assert allowed == {"accept", "decline"}
    assert seen[f"offer gives {give}"] == seen[f"offer wants {want}"] == seen["offer by +1"] == 1
    play(env, "accept", "confirm with +2")
    assert named(env, "player_0")[0][f"hand {want}"] == own[want] + 1
    play(env, *[f"offer 1 {want} for 2 {give}", "decline", "decline"] * 2)
    assert not [name for name in named(env, "player_0")[1] if name.startswith("offer")]


@pytest.mark.parametrize("options", [(), (("knights", True),)], ids=str)
def test_an_observation_agrees_with_the_view(options):
    setup = Setup("base", 4, options)
    encoding = Encoding(setup.start())
    for game in positions(setup)[:-1]:
        view = game.view(1)
        numbers = np.frombuffer(encoding.observation(game, 1), np.int8)
        seen = dict(zip(encoding.legend.names, numbers, strict=True))
        assert {good: seen[f"hand {good}"] for good in view["bank"]} == view["me"]["hand"]
        assert seen["+3 hand_size"] == view["players"][0]["hand_size"]
        for name, land in view["hexes"].items():
            assert (seen[f"{name} {land['terrain']}"], seen[f"{name} number"]) == (
                1,
                land["number"] or 0,
            )
        for piece in view["pieces"]:
            kind, at, seat = piece["kind"], piece["at"], f"+{((piece['seat'] or 0) - 1) % 4}"
            if kind == "knight":
                assert seen[f"knight {at} {seat}"] * seen[f"knight {at} level"] == piece["level"]
            elif kind in ("road", "settlement", "city"):
                assert seen[f"{seat} {kind} {at}"]
        for card in view["me"]["cards"]:
            parts = [
                f"cards {x}".format(card["kind"]) for x in ("ready {}", "fresh {}", "{} count")
            ]
            assert sum(seen.get(part, 0) for part in parts) == card["count"]


def digest(envs):
    names = repr([(env.observation_names, env.action_names) for env in envs])
    return hashlib.sha256(names.encode()).hexdigest()[:16]


def test_version_1_is_as_it_was_released():
    """A trained model depends on every place. A change needs a new version beside this one."""
    games = ["base", "corsica", "new-york", "new-shores", "treasure-islands", "into-the-unknown"]
    games += ["greater-catan", "desert-dragons", "great-canal", "enchanted-land"]
    games += ["dice", "dice-plus", "cards"]
    overlays = {"helpers": "tiles", "best_friends": "big-box", "player_trades": True}
    envs = [*map(rl.env, games), rl.env("base", 6, **overlays), rl.env("base", 3, knights=True)]
    assert rl.ENCODING_VERSION == 1
    assert digest(envs) == "2925d09905da2abc"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_shows_in_a_notebook(name):
    game = positions(Setup(name, 3))[-2]
    words = " ".join(ElementTree.fromstring(game._repr_svg_()).itertext())
    assert f"{name}, turn {game.turn}" in words
    assert "Seat 2" in words
    assert "hand:" not in words


def test_a_seat_is_shown_its_own_hand():
    env = rl.gym_env(board="beginner", seat=0, render_mode="ansi")
    env.reset(seed=1)
    assert "Your hand: lumber 1, brick 1, ore 1" in env.render()
    assert isinstance(env.game, landnam.Game)
