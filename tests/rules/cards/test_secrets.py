"""Who sees a hand, and that nobody knows a settlement's city side."""

import pytest

import landnam
from tests.conformance.test_secrets import assert_alike
from tests.rules.boxed import saved_lines
from tests.rules.cards.positions import CITY, SETTLEMENT, CardTable, counted

OUTSIDERS = (2, 3, None)


def table(hand="1 wool 1 brick"):
    t = CardTable().own(0, library=1, merchant_guild=1, settlement=0).own(1, city=3)
    return t.deal(0, "1 ore 1 grain").deal(1, hand)


def test_card_7_a_hand_shows_only_its_size():
    t, other = table(), table("2 lumber")
    for seat in (0, *OUTSIDERS):
        assert_alike(t.game, other.game, seat)
    assert t.standing(1)["hand_size"] == 2
    assert t.hand(1) != other.hand(1)


def test_card_7_a_card_from_the_deck_is_seen_only_by_its_taker():
    t, other = table(), table()
    for each, cards in ((t, "ore ore"), (other, "wool brick")):
        each.play("end")
        each.chance("draw", cards)
    assert t.game.events(0)[0]["cards"] == {"ore": 1}
    for seat in (1, *OUTSIDERS):
        assert_alike(t.game, other.game, seat)


@pytest.mark.parametrize(
    ("move", "kind", "gives"), [("swap 1 with 1", "pulled", True), ("levy 1", "levied", False)]
)
def test_card_15_card_35_only_the_two_see_cards_that_pass_between_them(move, kind, gives):
    t, other = table(), table()
    for each, pulled, given in ((t, "wool", "ore"), (other, "brick", "grain")):
        each.play(move)
        each.chance("draw", pulled)
        each.play(*[f"give {given}"] * gives)
    for seat in (0, 1):
        first, *rest = t.game.events(seat)
        assert (first["kind"], first["cards"]) == (kind, {"wool": 1})
        assert [event["cards"] for event in rest] == [{"ore": 1}] * gives
    for seat in OUTSIDERS:
        assert_alike(t.game, other.game, seat)


@pytest.mark.parametrize("move", ["swap 1 with 1", "levy 1"])
def test_card_15_card_35_a_blind_draw_shows_nothing_of_the_rest_of_the_hand(move):
    t, other = table(), table("1 wool 1 lumber")
    for each in (t, other):
        each.play(move)
        each.chance("draw", "wool")
    assert_alike(t.game, other.game, 0)


def test_card_34_a_library_shows_one_hand_to_its_owner_alone():
    t, other = table(), table("2 lumber")
    assert t.play("browse 1")[0]["hand"] == counted("1 wool 1 brick")
    other.play("browse 1")
    for ours, theirs in (("take wool", "take lumber"), ("give ore", "give grain"), ("end", "end")):
        for seat in OUTSIDERS:
            assert_alike(t.game, other.game, seat)
        t.play(ours)
        other.play(theirs)


def test_card_34_it_shows_no_third_hand_and_the_look_ends_with_the_pick():
    t, other = table().deal(2, "1 ore"), table().deal(2, "1 wool")
    for each in (t, other):
        each.play("browse 1")
    assert_alike(t.game, other.game, 0)
    imagined = landnam.observe(t.game, 0).imagine(seed=1)
    assert imagined.view(1)["me"] == t.game.view(1)["me"]
    for each, cards in ((t, "ore ore"), (other, "wool brick")):
        each.play("take wool", "give ore", "end")
        each.chance("draw", "lumber lumber")
        each.play("end")
        each.chance("draw", cards)
    assert_alike(t.game, other.game, 0)


def test_card_7_either_city_side_can_follow_from_one_and_the_same_state():
    """So neither a view nor an observation, which are made from the state, can hold it."""
    t = CardTable(2)
    t.buy("settlement", SETTLEMENT)
    t.deal(0, CITY)
    observation = landnam.observe(t.game, 0)
    for future in (
        lambda seed: t.game.copy(seed=seed, manual_chance=False),
        lambda seed: observation.imagine(seed=seed),
    ):
        sides = {future(seed).play(0, f"city for {CITY}")[2]["event"] for seed in range(30)}
        assert sides == {"brigand_attack", "market_day"}


def test_card_7_a_records_header_lists_no_order_of_cards(tmp_path):
    """Only the key differs, from which all future chance follows, as in every game."""
    games = (landnam.new_game("cards", 4, seed=seed) for seed in (1, 2))
    first, second = (saved_lines(game, tmp_path / "game.jsonl")[0] for game in games)
    assert first.pop("chance") != second.pop("chance")
    assert first == second
