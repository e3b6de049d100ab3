"""What the card game asks, shows and tells."""

import pytest

from tests.rules.cards.positions import (
    CITY,
    EXPANSION,
    KNIGHT,
    ROAD,
    SETTLEMENT,
    CardTable,
    counted,
)


def choices(t, seat=0):
    return {choice["key"]: choice for choice in t.game.engine.choices(seat)}


def closed(t, seat=0):
    return {key: x["closed"]["key"] for key, x in choices(t, seat).items() if x["closed"]}


def actions(picks):
    return [pick["action"] for pick in picks]


def asked(t):
    return t.view["ask"]["key"], t.view["ask"]["params"]


def test_the_choices_of_a_turn_with_their_prices_and_partners():
    t = CardTable(3).deal(0, ROAD).deal(2, "1 ore")
    shown = choices(t)
    assert {key: actions(x["picks"]) for key, x in shown.items() if x["picks"]} == {
        "swap_deck": ["swap 1 with deck"],
        "swap_market": ["swap 1 with market"],
        "swap_player": ["swap 1 with 2"],
        "road": [f"road for {ROAD}"],
        "end": ["end"],
    }
    assert shown["road"]["cost"] == shown["road"]["picks"][0]["give"] == {"lumber": 1, "brick": 1}
    assert (shown["city"]["cost"], shown["end"]["cost"]) == ({"grain": 2, "ore": 3}, None)
    assert set(closed(t, 1).values()) == {"not_your_move"}


def test_why_each_exchange_is_closed():
    t = CardTable().own(0, library=1, merchant_guild=1)
    assert {x: closed(t)[x] for x in ("swap_deck", "swap_market", "swap_player", "browse")} == (
        dict.fromkeys(("swap_deck", "swap_market", "swap_player", "browse"), "too_few_cards")
    )
    assert closed(t)["levy"] == "not_ahead"
    assert not {"browse", "levy"} & set(choices(t, 1))


def test_an_exchange_with_a_pile_carries_the_picks_that_follow():
    t = CardTable().deal(0, "2 ore").deal(1, "1 wool")
    (deck,), (market,), (player,) = (
        choices(t)[f"swap_{x}"]["picks"] for x in ("deck", "market", "player")
    )
    assert deck["then"] == [{"action": "discard ore", "target": "ore", "limit": 2, "then": None}]
    assert actions(market["then"])[:2] == ["take lumber", "take brick"]
    assert actions(market["then"][0]["then"]) == ["give ore"]
    assert player == {"action": "swap 1 with 1", "target": "1", "limit": 1}


def test_the_steps_of_an_exchange_with_the_market():
    t = CardTable().own(0, road=3).deal(0, "2 ore")
    t.play("swap 2 with market")
    assert (asked(t), t.view["exchanges"]) == (("take_from_market", {"count": 2, "other": None}), 0)
    t.play("take wool", "take brick")
    assert asked(t) == ("give_to_market", {"count": 2, "other": None})
    t.play("give ore", "give wool")
    assert t.told("took_from_market")[0] == {
        "giver": None,
        "taker": 0,
        "count": 1,
        "cards": {"wool": 1},
    }
    assert t.told("gave_to_market")[0] == {
        "giver": 0,
        "taker": None,
        "count": 1,
        "cards": {"ore": 1},
    }
    assert asked(t) == ("build", {})


def test_a_discard_for_the_deck_names_no_partner():
    t = CardTable().deal(0, "2 ore")
    t.play("swap 1 with deck")
    assert asked(t) == ("discard", {"count": 1, "other": None})
    t.play("discard ore")
    t.chance("draw", "wool")
    assert t.told("drew")[-1] == {"giver": None, "taker": 0, "count": 1}
    assert t.confided("drew")[-1] == {0: {"cards": {"wool": 1}}}


def test_an_exchange_with_seat_0_is_a_secret_of_the_two():
    t = CardTable()
    t.end()
    t.deal(0, "1 wool").deal(1, "1 ore").play("swap 1 with 0")
    t.chance("draw", "wool")
    assert asked(t) == ("give_back", {"count": 1, "other": 0})
    assert actions(choices(t, 1)["give_back"]["picks"]) == ["give wool", "give ore"]
    t.play("give ore")
    assert t.told("pulled") == [{"giver": 0, "taker": 1, "count": 1}]
    assert t.told("gave_back") == [{"giver": 1, "taker": 0, "count": 1}]
    assert t.confided("pulled") == [{seat: {"cards": {"wool": 1}} for seat in (0, 1)}]
    assert t.confided("gave_back") == [{seat: {"cards": {"ore": 1}} for seat in (0, 1)}]


def test_card_34_a_library_shows_the_hand_while_a_card_is_picked():
    t = CardTable().own(0, library=1).deal(2, "1 wool 2 ore").deal(1, "3 brick")
    assert choices(t)["browse"]["widget"] == "player"
    t.play("browse 2")
    assert asked(t) == ("browse", {"count": 1, "other": 2})
    assert t.confided("hand_seen") == [{0: {"hand": {"wool": 1, "ore": 2}}}]
    s = t.game.engine.state
    assert s.peek == [0, s.ruleset.hand_rows[2]]
    t.play("take ore")
    assert s.peek == []


def test_building_ends_the_trading_in_the_view_too():
    t = CardTable().own(0, road=3)
    assert (asked(t), t.view["exchanges"]) == (("trade", {}), 2)
    t.buy("road", ROAD)
    assert (asked(t), t.view["exchanges"]) == (("build", {}), 0)
    t.play("end")
    assert t.view["exchanges"] == 0


@pytest.mark.parametrize("loser", [0, 2])
def test_card_24_the_view_and_the_event_name_who_loses_a_road(loser):
    t = CardTable(3)
    t.own(2, road=0).own(0, road=0).own(1, road=0)
    t.own(loser, road=t.view["pools"]["road"]).end()
    assert t.standing(1)["takes_from"] == {"road": loser}
    t.buy("road", ROAD)
    assert t.told("built")[-1] == {"seat": 1, "piece": "road", "other": loser}


def test_card_21_card_28_the_destiny_card_is_turned_by_a_builder_or_the_brigands():
    t = CardTable()
    t.buy("settlement", SETTLEMENT)
    assert (asked(t), list(choices(t))) == (("destiny", {}), ["flip", "done"])
    t.play("flip")
    assert t.told("destiny_flipped") == [{"seat": 0, "clockwise": False}]
    t.deal(2, "9 wool").buy("city", CITY)
    t.chance("event", "brigand_attack")
    assert t.told("destiny_flipped") == [{"seat": None, "clockwise": True}]
    assert (asked(t), t.game.waiting_for) == (("brigands", {"count": 2, "other": None}), [2])
    assert t.game.engine.state.destiny == [1]


def test_the_layout_has_each_card_with_its_price_and_points():
    layout = CardTable(6).game.layout
    assert (layout["target"], layout["hand_limit"], layout["standstill_rounds"]) == (10, 7, 50)
    items = {x["name"]: (x["cost"], x["points"], x["expansion"]) for x in layout["items"]}
    assert items == {
        "road": (counted(ROAD), 0, False),
        "knight": (counted(KNIGHT), 0, False),
        "settlement": (counted(SETTLEMENT), 1, False),
        "city": (counted(CITY), 2, False),
        "church": (counted(EXPANSION), 3, True),
        "citadel": (counted(EXPANSION), 3, True),
        "library": (counted(EXPANSION), 3, True),
        "merchant_guild": (counted(EXPANSION), 3, True),
        "town_hall": (counted("3 wool 3 ore"), 4, True),
        "university": (counted(EXPANSION), 3, True),
    }


@pytest.mark.parametrize("name", ["church", "citadel", "library", "merchant_guild", "university"])
def test_card_31_every_expansion_needs_a_city(name):
    assert CardTable(6).deal(0, EXPANSION).refusal(f"{name} for {EXPANSION}") == "needs_city"


def test_card_16_seat_0_may_be_drawn_from_with_an_empty_hand_like_any_other():
    t = CardTable()
    t.end()
    assert t.deal(0, "1 wool").deal(1).legal("swap") == {"swap 1 with 0"}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_card_12_the_largest_exchange_is_that_of_a_player_with_every_road(players):
    t = CardTable(players)
    for seat in range(players):
        t.own(seat, road=0)
    t.own(0, road=t.view["pools"]["road"]).deal(0, "8 ore")
    most = t.standing(0)["exchanges"]
    listed = [text for text in t.game.engine.state.ruleset.actions if text.endswith("with deck")]
    assert listed == [f"swap {count} with deck" for count in range(1, most + 1)]
    assert t.legal("swap") >= set(listed)
