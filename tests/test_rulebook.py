"""Whatever the engine can show has a rule to link to. Vitest checks that those sections exist."""

import json
import random
import re
from pathlib import Path

import pytest

import landnam
from landnam.catalogue import GAMES

WEB = Path(__file__).parent.parent / "web" / "src"
TOPICS = {
    path.parent.name: {
        topic for each in json.loads(path.read_text("utf-8")).values() for topic in each
    }
    for path in WEB.rglob("links.json")
}
"""By family or scenario."""
EVERY_TOPIC = set().union(*TOPICS.values())
MOVES = 300


def editions(entry):
    yield {}
    for option in entry.options:
        if option.scenario:
            yield from ({option.name: value} for value in option.values if value)


def shown_in(game):
    """The topics of all that a tap may ask about: closed choices, pieces, marks and piles."""
    topics = {f"mark.{mark['kind']}" for mark in game.layout.get("marks", ())}
    chooser = random.Random(0)
    for move in range(MOVES):
        seat = game.waiting_for[0]
        if move % 5 == 0:
            view, choices = game.view(seat), game.engine.choices(seat)
            topics |= {f"choice.{choice['key']}" for choice in choices if choice["closed"]}
            topics |= {f"piece.{piece['kind']}" for piece in view.get("pieces", ())}
            topics |= {f"pile.{pile}" for pile in view.get("piles", ())}
        game.play(seat, chooser.choice(game.legal_actions(seat)))
        if game.is_over:
            break
    return topics


def test_every_game_has_its_chapter_and_every_option_its_rule():
    assert {f"game.{name}" for name in GAMES} <= EVERY_TOPIC
    options = {option.name for entry in GAMES.values() for option in entry.options}
    assert {x for x in options if not {f"option.{x}", f"scenario.{x}"} & EVERY_TOPIC} == set()


@pytest.mark.parametrize("name", GAMES)
def test_what_a_table_shows_has_a_rule_among_those_that_play_there(name):
    for options in editions(GAMES[name]):
        game = landnam.new_game(name, 3, seed=0, **options)
        owners = [game.layout["family"], *game.layout.get("scenarios", ())]
        linked = set().union(*(TOPICS[owner] for owner in owners))
        assert f"family.{owners[0]}" in linked
        # Random play never comes to hold most cards, whose choices are listed only then.
        standing = getattr(game.engine.state.ruleset, "turn_choices", {}).values()
        topics = shown_in(game) | {f"choice.{choice.kind}" for choice in standing}
        assert topics - linked == set(), options


def test_every_topic_that_the_page_names_has_a_rule():
    sources = [path for path in WEB.rglob("*.ts*") if ".test." not in path.name]
    code = "".join(path.read_text("utf-8") for path in sources)
    named = re.findall(r'(?:about\(|topic: )"(\w+\.[\w.-]+)"', code)
    named += re.findall(r'(?<!say\()"(help\.\w+)"', code)
    assert named
    assert set(named) - EVERY_TOPIC == set()
