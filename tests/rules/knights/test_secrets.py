"""Two games that differ in one secret look the same to everyone who is not told it."""

import pytest

import landnam
from tests.conformance.test_secrets import assert_alike
from tests.rules.knights.positions import rolled, table, use


def drawn(card):
    t = table()
    t.improve(1, trade=1)
    t.throw(1, 1, "trade")
    t.chance(f"draw {card}")
    return t


def holding(seat, *cards):
    t = rolled()
    t.give_progress(seat, **dict.fromkeys(cards, 1))
    return t


def put_back(card):
    t = holding(0, "merchant", "merchant_fleet", "spy", "smith", "crane")
    t.play(0, "end", f"put back {card}")
    return t


def spied_on(card):
    t = holding(1, card)
    use(t, "spy", "target 1")
    return t


def stolen(card):
    t = holding(1, "merchant", "merchant_fleet")
    use(t, "spy", "target 1", f"steal {card}")
    return t


def with_goods():
    t = rolled()
    t.put(1, "settlement", "A1.N")
    t.deal(0, wool=1, ore=1)
    t.deal(1, cloth=2, coin=2)
    t.deal(2, grain=1)
    return t


def offered(good, to=1):
    t = with_goods()
    use(t, "commercial_harbor", f"barter {good} with {to}")
    return t


def kept(good):
    t = offered(good, to=2)
    t.play(2, "have none")
    return t


def bartered(good):
    t = offered("wool")
    t.play(1, f"give {good}")
    return t


def presented(good):
    t = with_goods()
    use(t, "wedding")
    t.play(1, f"give {good}", f"give {good}")
    return t


def taken(good):
    t = with_goods()
    use(t, "master_merchant", "target 1", f"take {good}")
    return t


CARDS = ("merchant", "merchant_fleet")


@pytest.mark.parametrize(
    ("story", "secrets", "told"),
    [
        (drawn, CARDS, {1}),
        (put_back, CARDS, {0}),
        (spied_on, CARDS, {0, 1}),
        (stolen, CARDS, {0, 1}),
        (offered, ("wool", "ore"), {0}),
        (kept, ("wool", "ore"), {0}),
        (bartered, ("cloth", "coin"), {0, 1}),
        (presented, ("cloth", "coin"), {0, 1}),
        (taken, ("cloth", "coin"), {0, 1}),
    ],
)
def test_ck_54_ck_72_ck_74_ck_75_ck_76_a_secret_reaches_nobody_else(story, secrets, told):
    one, other = (story(secret).game for secret in secrets)
    for seat in {0, 1, 2, 3, None} - told:
        assert_alike(one, other, seat)
    if story not in (offered, kept):
        assert all(
            (one.view(seat), one.events(seat)) != (other.view(seat), other.events(seat))
            for seat in told
        )


def test_ck_75_the_offered_card_varies_in_the_games_that_its_receiver_imagines():
    observation, received = landnam.observe(offered("wool").game, 1), set()
    for seed in range(20):
        game = observation.imagine(seed=seed)
        first, _ = game.play(1, "give coin")
        received |= {*first["cards"]}
    assert len(received) > 1
