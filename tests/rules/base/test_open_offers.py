"""Offers with any card on one side, and offers to one player."""

from collections import Counter
from random import Random

import pytest

import landnam
from landnam.bots.island.search.card_counting import CardCounter
from landnam.encoding.encoding import Encoding
from tests.conformance.play import census, eager_move
from tests.rules.base.market import market


@pytest.fixture
def t():
    return market()


@pytest.mark.parametrize(
    ("terms", "facts"),
    [
        ("1 ore for 1 any", ({"ore": 1}, 0, {}, 1)),
        ("1 any for 1 wool", ({}, 1, {"wool": 1}, 0)),
        ("2 ore for 1 any 1 wool 1 any", ({"ore": 2}, 0, {"wool": 1}, 2)),
        ("5 any 1 ore for 2 wool", ({"ore": 1}, 5, {"wool": 2}, 0)),
    ],
)
def test_any_card_is_counted_apart_from_the_named_ones(t, terms, facts):
    (event,) = t.play(0, f"offer {terms}")
    for told in (event, *t.view["offers"]):
        assert (told["give"], told["give_any"], told["want"], told["want_any"]) == facts


def test_an_ordinary_offer_is_told_as_it_always_was(t):
    told = {"kind": "offered", "seat": 0, "offer": 1, "give": {"ore": 1}, "want": {"wool": 1}}
    assert t.play(0, "offer 1 ore 0 any for 1 wool") == [{**told, "counters": None}]
    (offer,) = t.view["offers"]
    assert (offer["give_any"], offer["want_any"], offer["to"]) == (0, 0, None)


@pytest.mark.parametrize("terms", ["1 ore for 1 any", "1 any for 1 wool", "1 ore for 1 wool 1 any"])
def test_alm_28_an_open_offer_is_countered_or_declined_but_never_accepted(t, terms):
    t.play(0, f"offer {terms}")
    assert t.legal(1) == {"decline 1"}
    t.refuses(1, "accept 1", "counter_only")
    assert t.choice(1, "accept")["closed"]["key"] == "counter_only"
    assert t.choice(1, "counter")["closed"] is None
    t.refuses(0, "confirm 1 with 1", "not_accepted")
    t.play(2, "decline 1")
    t.play(1, "counter 1 with 1 wool for 2 grain")
    t.play(0, "accept 2")
    assert (t.hand(0), t.view["offers"]) == ({"ore": 4, "wool": 1}, [])


def test_the_player_on_turn_counters_an_open_offer_and_has_the_last_word(t):
    t.play(3, "offer 1 lumber for 1 any")
    t.refuses(0, "accept 1", "counter_only")
    t.play(0, "counter 1 with 1 grain for 1 lumber")
    t.play(3, "accept 2")
    t.play(0, "confirm 2 with 3")
    assert t.hand(3) == {"lumber": 3, "grain": 1}


def test_an_ordinary_offer_can_be_accepted_beside_an_open_one(t):
    t.play(0, "offer 1 ore for 1 any", "offer 1 ore for 1 wool")
    assert t.legal(1) == {"decline 1", "accept 2", "decline 2"}


def test_an_offer_to_one_player_is_seen_by_all_and_answered_by_one(t):
    t.play(0, "offer 1 ore for 1 wool to 2")
    assert t.asked == ("answer_offer", [2])
    assert t.game.events(1)[-1]["to"] == t.view["offers"][0]["to"] == 2
    t.refuses(1, "accept 1", "not_asked")
    t.refuses(1, "counter 1 with 1 wool for 1 ore", "not_asked")
    t.play(2, "accept 1")
    t.play(0, "confirm 1 with 2")
    assert t.hand(2) == {"wool": 1, "ore": 1}


def test_the_same_terms_may_go_to_two_players_but_not_twice_to_one(t):
    t.play(0, "offer 1 ore for 1 any to 2", "offer 1 ore for 1 any to 1")
    t.refuses(0, "offer 1 ore for 1 any to 2", "already_offered")
    t.play(3, "offer 1 lumber for 1 ore")
    t.refuses(3, "offer 1 lumber for 1 ore to 0", "already_offered")


def test_alm_27_out_of_turn_only_the_player_on_turn_can_be_named(t):
    t.refuses(3, "offer 1 lumber for 1 wool to 1", "not_on_turn")
    t.play(3, "offer 1 lumber for 1 ore to 0")
    assert t.asked == ("answer_offer", [0])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("offer 1 any for 1 any", "any_for_any"),
        ("offer 1 ore 1 any for 1 wool 1 any", "any_for_any"),
        ("offer 0 any for 1 wool", "no_gifts"),
        ("offer 1 any for nothing", "no_gifts"),
        ("offer 7 any for 1 wool", "not_held"),
        ("offer 4 ore 3 any for 1 wool", "not_held"),
        ("offer 1 wool for 1 any", "not_held"),
        ("offer 1 ore for 20 any", "too_much"),
        ("offer 1 ore for any", "malformed_offer"),
        ("counter 1 with 1 ore for 1 any", "plain_counter"),
        ("counter 1 with 1 any for 1 lumber", "plain_counter"),
        ("counter 1 with 1 ore for 1 wool to 2", "plain_counter"),
        ("offer 1 ore for 1 wool to 4", "no_such_seat"),
        ("offer 1 ore for 1 wool to -1", "no_such_seat"),
        ("offer 1 ore for 1 wool to 0", "with_oneself"),
        ("offer 1 ore for 1 wool to", "malformed_offer"),
        ("offer 1 ore for 1 wool to Bo", "malformed_offer"),
        ("offer 1 ore for 1 wool to 1 to 2", "malformed_offer"),
        ("offer 1 ore to 1 for 1 wool", "malformed_offer"),
        ("bank 4 ore for any", "not_a_good"),
        ("bank 4 any for wool", "not_a_good"),
        ("bank 4 ore for 1 wool to 2", "unknown_action"),
    ],
)
def test_a_faulty_offer_is_refused(t, text, reason):
    t.play(3, "offer 1 lumber for 1 grain")
    t.refuses(0, text, reason)


@pytest.mark.parametrize("terms", ["1 ore for 1 any", "1 any for 1 wool"])
def test_an_agent_can_only_decline_an_open_offer(t, terms):
    encoding = Encoding(t.game)
    t.play(0, f"offer {terms}")
    allowed = zip(encoding.actions.names, encoding.actions.mask(t.game, 1), strict=True)
    assert [name for name, is_allowed in allowed if is_allowed] == ["decline"]
    seen = dict(zip(encoding.legend.names, encoding.observation(t.game, 1), strict=True))
    assert seen["offer gives ore"] + seen["offer wants wool"] == 1


def wild_offer(game, random):
    """Of every form, and often a faulty one."""
    sides = [
        " ".join(
            f"{random.randint(1, 2)} {random.choice([*game.layout['goods'], 'any', 'any'])}"
            for _ in range(random.choice([1, 1, 2]))
        )
        for _ in range(2)
    ]
    verbs = ["offer", *(f"counter {x['id']} with" for x in game.view(None)["offers"])]
    to = random.choice(["", f" to {random.randrange(game.players + 1)}"])
    return f"{random.choice(verbs)} {sides[0]} for {sides[1]}{to}"


def willing_move(game, random):
    moves = [(seat, x) for seat in range(game.players) for x in game.legal_actions(seat)]
    deals = [move for move in moves if move[1].kind in ("accept", "confirm")]
    return random.choice(deals) if deals else eager_move(game, random)


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"knights": True})], ids=str)
def test_in_wild_haggling_only_named_cards_move_and_nobody_miscounts(seed, options, tmp_path):
    game, random = landnam.new_game("base", 4, seed=seed, **options), Random(seed)
    goods, cards, met = tuple(game.layout["goods"]), census(game), Counter()
    counter = CardCounter(4, goods)
    while game.turn < 30:
        seat = random.randrange(4)
        try:
            for _ in range(5):
                game.play(seat, wild_offer(game, random))
        except landnam.IllegalAction:
            if random.random() < 0.9:
                continue
        for offer in game.view(None)["offers"]:
            is_open = bool(offer["give_any"] or offer["want_any"])
            asked = [x for x, answer in enumerate(offer["answers"]) if answer]
            assert offer["to"] is None or asked == [offer["to"]]
            assert game.view(None)["active"] in (offer["maker"], *asked)
            legal = {x.text for each in range(4) for x in game.legal_actions(each)}
            assert not (is_open and f"accept {offer['id']}" in legal)
            met.update(open=is_open, addressed=offer["to"] is not None)
        for event in game.play(*willing_move(game, random)):
            if event["kind"] == "traded":
                assert event["cards"]
                assert event["back"]
                met["traded"] += 1
        assert census(game) == cards
        hands, seen = game.engine.state.hands, landnam.observe(game, 0)
        for known, hand in zip(seen.knowledge.known, hands, strict=True):
            assert all(0 <= least <= held for least, held in zip(known, hand, strict=True))
        counter.catch_up(seen.events)
        truth = [n for hand in hands for n in hand]
        assert tuple(a - b for a, b in zip(truth, counter.seen, strict=True)) in counter.worlds
    assert min(met["open"], met["addressed"], met["traded"]) > 0
    game.save(tmp_path / "game.jsonl")
    assert landnam.load(tmp_path / "game.jsonl").events(0) == game.events(0)
