"""Each test makes a change that a later version might, and then opens what version 0.1.0 stored."""

import gzip
import json

import pytest

from landnam.server.storage.store import ChatMessage
from landnam.server.tables.chat import places_among
from tests.changed_copy import ROOT, ChangedCopy

FROZEN = ROOT / "tests" / "promises" / "frozen" / "0.1.0"
SCENARIO = """
from landnam.island.hooks import Rule
from landnam.island.setup.scenario import Scenario
from landnam.island.setup.setting import flag
from landnam.kernel.options import FLAG, Option

class Change(Rule):
    def produced(self, s, paid):
        {on_production}

class Later(Scenario):
    settings = (flag("later"),)
    options = (Option("later_too", FLAG, False),)

    def plays(self, game):
        return {plays}

    def add_rules(self, game):
        Change(game.rules)
        {on_assembly}

SCENARIO = Later()
"""
A_NEW_ROLL = """
import json, landnam
game = landnam.new_game("base", 4, seed=2, board="beginner")
print(json.dumps(game.play(0, "roll")))
"""
ENCODINGS = """
import hashlib, landnam
from landnam import catalogue
from landnam.encoding.encoding import Encoding
for name in catalogue.GAMES:
    encoding = Encoding(game := landnam.new_game(name, 3, seed=1))
    whole = encoding.legend.names, encoding.actions.names, encoding.observation(game, 0)
    print(name, hashlib.sha256(repr(whole).encode()).hexdigest())
"""


@pytest.fixture
def later(tmp_path):
    return ChangedCopy(tmp_path)


def change(copy, plays="True", on_production="pass", on_assembly="pass", **modules):
    text = SCENARIO.format(plays=plays, on_production=on_production, on_assembly=on_assembly)
    copy.add_scenario("later", scenario=text, **modules)


def opens_whole(copy):
    """A record of each family, the map and the database, whose tables all play on."""
    chosen = "base.jsonl or knights.jsonl or cards.jsonl or dice.jsonl or a_map or a_database"
    flags = ["-q", "-p", "no:cacheprovider", "-k", chosen]
    run = copy.python("-m", "pytest", "tests/promises/test_frozen.py", *flags, folder=ROOT)
    assert run.returncode in (0, 1), run.stdout
    return run.returncode == 0 and "6 passed" in run.stdout


def test_a_new_setting_and_a_new_option_leave_old_games_and_their_proofs_whole(later):
    proven = """
    from landnam import audit, catalogue
    from landnam.kernel import proof
    for name in "base", "cards":
        sealed = proof.sealed("5e", ["a1", "b2"], [], None, None)
        game = catalogue.deal_game(name, 2, {}, proof.key_of(sealed), False)
        game.engine.luck.proof = sealed
        game.save(f"{name}.jsonl")
    """
    later.evaluate(proven)
    change(later, plays="game.settings['later'] or game.options['later_too']")
    later.replace("island/board.py", '"name": self.name,', '"name": self.name, "rivers": [],')
    later.replace("cards/box.toml", "\nmarket =", "\nlater = false\nmarket =")
    later.append("dice/island-one.toml", "\n[later]\n")
    assert (
        later.evaluate("import landnam; print(landnam.new_game().layout['rules']['later'])")
        == "False"
    )
    assert opens_whole(later)
    verdicts = later.python("-m", "landnam", "verify", "base.jsonl", "cards.jsonl").stdout
    assert verdicts.count("are proven") == 2


def test_a_new_kind_in_a_setting_that_counts_leaves_old_records_whole(later):
    change(later)
    counts = """
    from landnam.island.setup.setting import Counts
    Later.settings = (Counts("crops", ("rye",), (0,)),)
    """
    later.append("scenarios/later/scenario.py", counts)
    later.evaluate("import landnam; landnam.new_game().save('rye.jsonl')")
    later.replace("scenarios/later/scenario.py", '("rye",), (0,)', '("rye", "oats"), (0, 0)')
    crops = "import landnam; print(landnam.load('rye.jsonl').layout['rules']['crops'])"
    assert later.evaluate(crops) == "{'rye': 0, 'oats': 0}"


def test_a_stored_chat_line_keeps_its_place_among_new_kinds_of_event():
    kinds = ["rolled", "harvested", "produced", "harvested", "turn_began", "harvested"]
    lines = [ChatMessage(0, "c", "Hello", after) for after in range(4)]
    assert places_among([{"kind": kind} for kind in kinds], lines) == [0, 2, 4, 6]


def test_a_new_fact_in_an_event_leaves_old_games_whole(later):
    later.replace("island/base/events.py", "    total: int\n", "    total: int\n    weather: str\n")
    later.replace("island/base/turns.py", '"total": total', '"total": total, "weather": "fair"')
    assert json.loads(later.evaluate(A_NEW_ROLL))[0]["weather"] == "fair"
    assert opens_whole(later)


def test_a_new_kind_of_event_leaves_old_games_whole(later):
    events = """
    from typing import Literal
    from landnam.kernel.event_types import Event

    class Harvested(Event):
        kind: Literal["harvested"]
    """
    change(later, on_production="s.tell({'kind': 'harvested'})", events=events)
    assert json.loads(later.evaluate(A_NEW_ROLL))[-1] == {"kind": "harvested"}
    assert opens_whole(later)


def test_a_corrected_rule_holds_in_new_games_and_old_ones_go_on_as_they_began(later):
    change(later, on_assembly="game.rules.hand_limit -= 5")
    assert not opens_whole(later)
    later.append(
        "legacy.py",
        """
        def _larger_hands(rules):
            if hasattr(rules, "hand_limit"):
                rules.hand_limit += 5

        RULES_REVISION = 3
        FORMER_RULES[2] = (_larger_hands,)
        """,
    )
    assert opens_whole(later)
    (later.folder / "old.jsonl").write_bytes(
        gzip.decompress((FROZEN / "base.jsonl.gz").read_bytes())
    )
    limits_and_revisions = """
    import json, pickle, landnam
    for game in landnam.new_game(), pickle.loads(pickle.dumps(landnam.load("old.jsonl"))):
        game.save("again.jsonl")
        revision = json.loads(open("again.jsonl").readline())["rules"]
        print(landnam.load("again.jsonl").view(0)["players"][0]["hand_limit"], revision)
    """
    assert later.evaluate(limits_and_revisions).splitlines() == ["2 3", "7 1"]


def test_a_new_modules_decisions_and_fields_are_appended_only_where_it_plays(later):
    before = later.evaluate(ENCODINGS)
    encoding = """
    from landnam.encoding.fields import Number
    ASKS = ("pick_weather",)
    PARTS = {"weather": lambda to: to.fields.update(weather=Number(to.legend, "weather"))}
    """
    change(later, plays="game.options['later_too']", encoding=encoding)
    assert later.evaluate(ENCODINGS) == before
    added = """
    import landnam
    from landnam.encoding.encoding import Encoding
    games = (landnam.new_game(knights=True, later_too=is_on) for is_on in (False, True))
    old, new = (Encoding(game).legend.names for game in games)
    print(new[: len(old)] == old, new[len(old) :])
    """
    assert later.evaluate(added) == "True ['weather', 'ask pick_weather']"
