"""The server words its refusals in English. The page must have each in the other languages."""

import ast
import random
import re
from pathlib import Path

import pytest

import landnam
from landnam.bots.island.value.game_worths import worths_of
from landnam.catalogue import GAMES
from landnam.legacy import ENCODED_ASKS

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web" / "src"
CHANCE = {"draw", "show"}
"""The verbs of outcomes that a ruleset lists among its actions."""


def reasons():
    """The verdicts on dice are not refusals, and have messages of their own."""
    sources = [path for path in (ROOT / "src").rglob("*.py") if path.name != "audit.py"]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text()))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    return {call.args[0].value for call in calls if getattr(call.func, "id", "") == "Reason"}


def worded(language, prefix="reason", rest=r"\w+"):
    paths = [*WEB.rglob(f"text/{language}.ts"), *WEB.rglob(f"text/{language}/*.ts")]
    text = "".join(path.read_text() for path in paths)
    return set(re.findall(rf'"{prefix}\.({rest})":', text))


@pytest.mark.parametrize("language", ["pl", "cs", "sk"])
def test_every_reason_has_a_message(language):
    assert worded(language) == reasons() | worded("en")


@pytest.mark.parametrize("language", ["pl", "cs", "sk"])
def test_every_reason_for_a_move_has_a_message(language):
    sources = (ROOT / "src" / "landnam" / "review").glob("*.py")
    keys = {key for path in sources for key in re.findall(r'Why\("([\w.]+)"', path.read_text())}
    for name, entry in GAMES.items():
        for options in editions(entry) if entry.family.name == "island" else ():
            worths = worths_of(landnam.new_game(name, 3, seed=0, **options).engine.state.rules)
            keys |= {merit.key for worth in worths.all for merit in worth.merits()}
    assert worded(language, "why", r"[\w.]+") == keys


def test_every_decision_on_an_island_has_a_message():
    assert set(ENCODED_ASKS["island"].split()) <= worded("en", "ask")


def test_every_action_on_an_island_has_words_for_a_hint():
    """A hint's message is `advice.VERB`, perhaps with the action's second word or the decision."""
    keys = worded("en", "advice", r"[\w.]+")
    unworded = set()
    for name, entry in GAMES.items():
        for options in editions(entry) if entry.family.name == "island" else ():
            game, chooser = landnam.new_game(name, 3, seed=0, **options), random.Random(0)
            rules = game.engine.state.rules
            verbs = {text.split()[0] for text in rules.actions} - CHANCE
            unworded |= verbs - {key.split(".")[0] for key in keys}
            while not game.is_over and game.turn < 60:
                seat, s = game.waiting_for[0], game.engine.state
                ask, actions = s.decision().ask(s)[0], game.legal_actions(seat)
                for verb, *rest in {tuple(str(action).split()[:2]) for action in actions}:
                    if not keys & {verb, *(f"{verb}.{word}" for word in (ask, *rest))}:
                        unworded.add(f"{verb} when asked {ask}")
                game.play(seat, chooser.choice(actions))
    assert unworded == set()


def editions(entry):
    yield {}
    for option in entry.options:
        if option.scenario:
            yield from ({option.name: value} for value in option.values if value)


@pytest.mark.parametrize("language", ["pl", "cs", "sk"])
@pytest.mark.parametrize("part", ["seats", "reasons"])
def test_no_refusal_or_notice_takes_a_player_for_a_man(language, part):
    text = (WEB / "shared" / "text" / language / f"{part}.ts").read_text()
    one_man = (
        r"\b(gracz|gracza|graczowi|graczem|hráč|hráča|hráčovi|hráčem)\b|hráče \{|je[gh]o karty"
    )
    assert re.findall(one_man, text, re.IGNORECASE) == []
