"""Twin tables differ only in their secrets and future dice, so a seat cannot tell them apart.

Both get the same commands: legal ones, illegal ones, and several actions at once. All replies and
updates must agree until a stored move reveals something, and that move cannot be taken back.
"""

import hashlib
import itertools
import json
import pickle
from functools import cache
from random import Random

import pytest

import landnam
from landnam import catalogue
from landnam.bots import coach
from landnam.kernel.luck import Luck
from landnam.server.bots.workers import Workers
from landnam.server.protocol.from_client import SetOrders
from landnam.server.protocol.refusals import Refusal
from landnam.server.storage.store import LASTING_ORDERS, Seat
from landnam.server.tables import moves, registry, standing_orders
from tests.conformance.play import caught_up, composed, eager_move
from tests.conformance.test_secrets import redealt
from tests.server.stored_games import store_game

OVERLAYS = (
    {"knights": True},
    {"helpers": "all-tiles", "best_friends": "big-box"},
    {"helpers": "cards", "best_friends": "classic", "dice": "deck"},
)
GAMES = [*((name, {}) for name in catalogue.GAMES), *(("base", each) for each in OVERLAYS)]
MOVES = 1200
MOVES_AT_A_POSITION = 3
ACTIONS_OF_A_KIND = 8
OTHER_COMMANDS = (
    ("say", {"text": "hm"}),
    ("set_orders", {"refuse_offers": False, "pass_building": False}),
    # Otherwise an order could decline an open offer, at a slightly different moment in each twin.
    ("pause", {"on": True}),
    *(("set_orders", {"refuse_from": seats}) for seats in ([0, 1], [1, 2], [0, 2], [9], [])),
    ("stand_in", {"seat": 0, "on": False}),
    ("seat_bot", {"seat": 1, "bot": "easy"}),
    ("answer_claim", {"code": "0000", "agree": True}),
    ("set_pace", {"pace": "slow"}),
    ("set_timer", {"timer": None}),
    ("set_bank", {"bank": 60}),
    ("set_orders", dict.fromkeys(LASTING_ORDERS, False)),
    ("set_colour", {"colour": "green"}),
    ("set_rules", {"game": "base", "options": {}, "players": 3, "hints": False}),
    ("arrange", {"order": [2, 1, 0]}),
    ("start", {}),
    ("rematch", {}),
    ("vacate", {"seat": 9}),
)
IDS = itertools.count()


@pytest.fixture
def arranged(monkeypatch):
    """No record leads to a redealt game, so each table is handed its game as it is loaded."""
    games = {}

    class Arranged(registry.Table):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.saved.game = games.pop(self.id)

    async def digest(self, observation):
        """Stands in for a hint, and differs if anything differs that its process is sent."""
        seen = hashlib.sha256(pickle.dumps(observation)).hexdigest()
        return [{"action": seen, "then": None, "cost": 0.0, "reason": None}]

    monkeypatch.setattr(registry, "Table", Arranged)
    monkeypatch.setattr(Workers, "hint", digest)
    monkeypatch.setattr(coach, "is_solved", lambda s: False)
    return games


@cache
def firsts(number):
    """From one random game: where each kind of action is first offered by each sort of decision."""
    name, options = GAMES[number]
    game, random, found = landnam.new_game(name, 3, seed=5, **options), Random(5), {}
    for _ in range(MOVES):
        if game.is_over:
            break
        seat, asked = game.waiting_for[0], game.engine.state.decision()
        for kind in sorted({action.kind for action in game.legal_actions(seat)}):
            if (type(asked), kind) not in found:
                found[type(asked), kind] = caught_up(game).copy(), seat, kind
        game.play(*eager_move(game, random))
    return found


def positions(number):
    """Those that no earlier game has had, and in every game a roll and the end of a turn."""
    met = {sort for earlier in range(number) for sort in firsts(earlier)}
    for sort, (game, seat, kind) in firsts(number).items():
        if sort not in met or kind in ("roll", "end"):
            yield game.copy(), seat, kind


def twin_of(game, seat, random):
    other = redealt(game, seat, random)
    other.engine.history.continue_from(other.engine.state)
    other.engine.luck = Luck(random.randbytes(32), game.engine.luck.drawn)
    return other


class Twins:
    def __init__(self, server, arranged, game, seat, random):
        self.server, self.seat = server, seat
        self.games = [game, twin_of(game, seat, random)]
        self.players = []
        for each in self.games:
            ticket = store_game(server.database, each, arranged=True, hints=True)[seat]
            arranged[ticket["table"]] = each.copy()
            self.players.append(server.sit(ticket["table"], ticket["token"]))
        assert self._heard(0) == self._heard(1)

    def leave(self):
        for player in self.players:
            player.leave()

    def _heard(self, side):
        """All that a player has been sent since the last time."""
        player = self.players[side]
        texts, player.texts[:] = player.texts.copy(), []
        return [json.loads(text.replace(player.table, "ID")) for text in texts]

    def send(self, kind, **fields):
        """What each of the two heard, with the reply last."""
        name = f"t{next(IDS)}"
        for player in self.players:
            if kind in ("act", "advise", "take_back"):
                fields["prompt"] = player.update["prompt"]["id"]
            player.send(kind, id=name, **fields)
        return self._heard(0), self._heard(1)

    def answer_alike(self, kind, **fields):
        ours, theirs = self.send(kind, **fields)
        assert ours == theirs, f"{kind} {fields}"
        return ours[-1]

    def get_alike(self, path):
        answers = [self.server.http.get(f"/api/tables/{x.table}{path}") for x in self.players]
        ours, theirs = (
            x.text.replace(y.table, "ID") for x, y in zip(answers, self.players, strict=True)
        )
        assert ours == theirs, path

    def play(self, actions):
        """Returns whether the two still look alike."""
        ours, theirs = self.send("act", actions=actions)
        assert ours[-1] == theirs[-1], actions
        assert ours[-1]["type"] == "done", f"{actions}: {ours[-1]}"
        drew = False
        for game in self.games:
            drawn = game.engine.luck.drawn
            for action in actions:
                game.play(self.seat, action)
            drew |= game.engine.luck.drawn > drawn
        is_over = any(game.is_over for game in self.games)
        told_apart = is_over or ours[-2]["events"] != theirs[-2]["events"]
        if drew or told_apart:
            assert not any(heard[-2]["may_take_back"] for heard in (ours, theirs)), actions
        else:
            assert ours == theirs, f"{actions} shows a secret without an event"
        return not (drew or told_apart)


def offered(game, seat, kind, random):
    """An action of this kind, with all that the prompt says to send together with it."""
    first = random.choice([x.text for x in game.legal_actions(seat) if x.kind == kind])
    listed = [(c, p) for c in game.engine.choices(seat) for p in c["picks"]]
    choice, pick = next(((c, p) for c, p in listed if p["action"] == first), (None, None))
    if choice and choice["count"] > 1:
        cards = [p["action"] for p in choice["picks"] for _ in range(p["limit"])]
        return random.sample(cards, choice["count"])
    actions, count = [first], (pick or {}).get("limit") or 1
    while pick and pick.get("then"):
        later = [p for p in pick["then"] for _ in range(p.get("limit") or 1)]
        *_, pick = chosen = random.sample(later, count)
        actions += [p["action"] for p in chosen]
    return actions


def probes(game, seat, first, random):
    """Runs of actions that begin with this one, and go on as only this game's secrets allow."""
    run, after = [first], game.copy()
    after.play(seat, first)
    yield [first, "xyzzy"]
    for _ in range(2):
        if after.is_over or not (legal := after.legal_actions(seat)):
            return
        run.append(composed(after, seat, random) or random.choice(legal).text)
        yield [*run, "xyzzy"]
        after.play(seat, run[-1])


def wrong_actions(game, seat, kind, random):
    rules, legal = game.engine.state.ruleset, set(game.legal_actions(seat))
    wrong = [action for action in rules.actions.values() if action not in legal]
    alike = [action for action in wrong if action.kind == kind]
    texts = [
        action.text for some in (wrong, alike) for action in random.sample(some, min(2, len(some)))
    ]
    good, other = random.sample(rules.goods, 2)
    return [*texts, f"offer 19 {good} for 1 {other}", f"confirm 9 {random.randrange(3)}"]


every_game = pytest.mark.parametrize("number", range(len(GAMES)), ids=lambda n: str(GAMES[n]))


def fate(game, seat, text):
    try:
        moves.played(game, seat, [text])
    except Refusal as refusal:
        return refusal.reason
    return "accepted"


@every_game
def test_no_seat_learns_anything_by_trying_every_action(number):
    random, fates = Random(number), set()
    for game, _, _ in positions(number):
        rules = game.engine.state.ruleset
        by_kind = itertools.groupby(rules.actions.values(), lambda action: action.kind)
        texts = [x.text for _, alike in by_kind for x in itertools.islice(alike, ACTIONS_OF_A_KIND)]
        texts += [f"offer 1 {x} for 1 {y}" for x, y in itertools.pairwise(rules.goods)]
        texts += [f"offer {x} to 1" for x in ("2 any for 1 ore", "1 ore for 1 any")]
        for seat in range(game.players):
            other = twin_of(game, seat, random)
            for is_given in (True, False):
                named = dict.fromkeys(("refuse_offers", "pass_building", *LASTING_ORDERS), is_given)
                command = SetOrders(type="set_orders", id="a", refuse_from=[0, 1], **named)
                orders = standing_orders.given(Seat(), game, seat, command)
                for ask in (standing_orders.answer, standing_orders.left_to_bot):
                    assert ask(orders, game, seat) == ask(orders, other, seat)
            for text in texts:
                found = fate(game, seat, text)
                assert found == fate(other, seat, text), (seat, text)
                fates.add(found)
    assert len(fates) > 2


@every_game
def test_no_reply_tells_twin_tables_apart(server, arranged, number):
    random, tried, revealed = Random(number), 0, 0
    for game, seat, kind in positions(number):
        twins = Twins(server, arranged, game, seat, random)
        for _ in range(MOVES_AT_A_POSITION):
            actions = offered(game, seat, kind, random)
            assert twins.answer_alike("advise")["type"] == "advice"
            wrong = [[text] for text in wrong_actions(game, seat, kind, random)]
            for run in [*wrong, *probes(game, seat, actions[0], random)]:
                assert twins.answer_alike("act", actions=run)["type"] == "refused"
                tried += 1
            if not twins.play(actions):
                revealed += 1
                break
            if seat not in game.waiting_for or twins.players[0].update["may_take_back"]:
                twins.answer_alike("take_back")
                for command, fields in OTHER_COMMANDS:
                    twins.answer_alike(command, **fields)
                for path in (
                    "",
                    "/preview",
                    "/record",
                    "/review",
                    "/review/0",
                    "/review/0/hint",
                    "/analysis",
                ):
                    twins.get_alike(path)
                break
            kind = random.choice(game.legal_actions(seat)).kind
        twins.leave()
    assert tried > 10
    assert revealed > 0
