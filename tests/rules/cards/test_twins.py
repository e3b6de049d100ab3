"""The ways to pay, against trying every handful of a hand."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from landnam.cards.box import GOODS
from tests.rules.cards.positions import (
    CITY,
    EXPANSION,
    KNIGHT,
    ROAD,
    SETTLEMENT,
    CardTable,
    counted,
)

PRICES = {
    "road": ROAD,
    "knight": KNIGHT,
    "settlement": SETTLEMENT,
    "city": CITY,
    "church": EXPANSION,
    "town_hall": "3 wool 3 ore",
}


def settles(cards, owed):
    """Whether the cards pay exactly, one required card at a time."""
    if not owed:
        return not any(cards.values())
    return any(
        settles({**cards, good: cards[good] - count}, owed[1:])
        for good in cards
        if cards[good] >= (count := 1 if good == owed[0] else 3)
    )


def spelled(cards):
    return " ".join(f"{count} {good}" for good, count in cards.items() if count)


@settings(max_examples=60)
@given(
    st.sampled_from(list(PRICES)),
    st.lists(st.integers(0, 7), min_size=5, max_size=5).filter(lambda hand: sum(hand) <= 18),
    st.booleans(),
)
def test_card_18_card_37_the_payments_offered_are_all_the_exact_ones(item, hand, university):
    t = CardTable().own(0, city=1, university=int(university))
    t.deal(0, spelled(dict(zip(GOODS, hand, strict=True))))
    owed = list(counted(PRICES[item]).elements())
    bills = [owed, *(owed[:n] + owed[n + 1 :] for n in range(len(owed)) if university)]
    counts = product(*(range(held + 1) for held in hand))
    handfuls = (dict(zip(GOODS, each, strict=True)) for each in counts)
    exact = (cards for cards in handfuls if any(settles(cards, bill) for bill in bills))
    assert t.legal(item) == {f"{item} for {spelled(cards)}" for cards in exact}
