import pytest

import landnam
from tests.rules.pirate_islands.sea import COURSES, GAME, Sea
from tests.rules.printed import assert_printed, harbour_set

SMALL = """
gold:11 mountains:6 ~ ~ fields:4 hills:5
hills:- ~ ~ desert ~ mountains:9 forest:10
fields:4 ~ ~ desert ~ forest:3 pasture:8 forest:5
~ mountains:8 ~ ~ fields:6 hills:9 pasture:12
fields:10 ~ ~ desert ~ pasture:11 forest:8 pasture:9
hills:- ~ ~ pasture:- ~ mountains:5 forest:2
gold:3 mountains:6 ~ ~ fields:10 hills:4
"""
LARGE = """
gold:3 ~ mountains:6 ~ ~ pasture:5 fields:4 hills:9
~ ~ ~ ~ desert ~ mountains:3 hills:10 forest:11
gold:11 desert mountains:8 ~ ~ ~ forest:12 forest:6 pasture:4 forest:10
~ ~ ~ desert ~ fields:6 fields:4 mountains:5 pasture:8
gold:11 desert mountains:6 ~ ~ ~ pasture:2 pasture:10 hills:3 pasture:5
~ ~ ~ ~ desert ~ fields:11 mountains:9 hills:8
gold:3 ~ mountains:8 ~ ~ forest:9 fields:5 forest:4
"""
FOUR = (
    "A5.S A5/SW A2.NE A1.N",
    "D5.N D5/NW D2.N B1.S",
    "D5.S D5/SW D2.S F1.N",
    "G5.N G5/NW G2.SE G1.S",
)
SIX = (
    "A6.NW A5/NE A3.NE A1.NW",
    "A6.S A6/SW A3.S A1.S",
    "D6.N D6/NW C3.SE C1.SE",
    "D6.S D6/SW E3.NE E1.NE",
    "G6.N G6/NW G3.N G1.N",
    "G6.SW G5/SE G3.SE G1.SW",
)


@pytest.mark.parametrize("players", [3, 4])
def test_the_board_for_three_and_four(players):
    """SCN-43."""
    ports = "A5/NW A6/E A6/NW B7/E D7/E E8/SE F7/SE G5/SE"
    assert_printed(GAME, players, SMALL, ports=ports, mix=harbour_set(3), robber=None, pirate=None)


@pytest.mark.parametrize("players", [5, 6])
def test_the_board_for_five_and_six(players):
    """SIX-36, SIX-37."""
    ports = "A7/NW A8/NW A8/E B9/E D9/E F9/E G8/E G8/SW G7/SW"
    assert_printed(GAME, players, LARGE, ports=ports, mix=harbour_set(4), robber=None, pirate=None)


@pytest.mark.parametrize("colours", [(FOUR[0], *FOUR[2:]), FOUR, SIX[:5], SIX])
def test_each_colour_has_its_printed_places(colours):
    """SCN-44, SCN-45, SIX-38: the fortress holds a settlement piece, and scores nothing."""
    t = Sea(len(colours), start="founding")
    for seat, places in enumerate(colours):
        shown = [t.pieces(seat, kind) for kind in ("settlement", "ship", "beachhead", "fortress")]
        assert shown == [t.ids(place) for place in places.split()]
        assert (t.standing(seat)["points"], t.counter(seat, "fortress")) == (1, 3)
        assert t.standing(seat)["stock"] == {"road": 15, "settlement": 3, "city": 4, "ship": 14}
        assert t.hand(seat) == {}


@pytest.mark.parametrize(("players", "knights", "others"), [(3, 14, 6), (4, 19, 6), (6, 25, 9)])
def test_the_deck_has_no_victory_cards_and_there_are_no_awards(players, knights, others):
    """SCN-42, SIX-36, SIX-41."""
    t = Sea(players)
    deck = t.layout["rules"]["deck"]
    assert (deck["knight"], deck["victory_point"]) == (knights, 0)
    assert (t.view["piles"]["development"], t.view["target"]) == (knights + others, 10)
    assert set(t.standing(0)["sources"]) == {"settlements", "cities"}


def lines_of(t, seat):
    """Every whole line that the seat could be led along."""
    ahead = t.campaign(seat)["ahead"]
    if not ahead:
        return {frozenset(t.pieces(seat, "ship"))}
    found, game = set(), t.game
    for link in ahead[0]:
        t.game = game
        t.put(seat, "ship", link)
        found |= lines_of(t, seat)
    return found


@pytest.mark.parametrize("seat", range(4))
def test_the_courses_are_all_the_shortest_ones(seat):
    """SCN-47."""
    t, (first, outs, ons) = Sea(), COURSES[seat]
    listed = {frozenset(t.ids(first, *out.split(), *on.split())) for out in outs for on in ons}
    assert {x for links in t.campaign(seat)["ahead"] for x in links} == set().union(
        *listed
    ) - t.ids(first)
    assert lines_of(t, seat) == listed


def test_the_lines_for_six_have_their_worked_out_lengths():
    """SIX-38."""
    t, found = Sea(6), []
    ends = {link["id"]: link["sites"] for link in t.layout["links"]}
    for seat, places in enumerate(SIX):
        ahead, goals = t.campaign(seat)["ahead"], map(t.at, places.split()[2:])
        found.append(
            [next(n for n, links in enumerate(ahead, 2) if x in ends[links[0]]) for x in goals]
        )
        assert len(ahead) == 9
    assert found == [[4, 10], [6, 10], [6, 10], [6, 10], [6, 10], [4, 10]]


@pytest.mark.parametrize("players", [4, 6])
def test_two_more_settlements_are_founded_at_home(players):
    """SCN-45, SIX-36: only the second pays."""
    t = Sea(players, start="founding")
    t.refuses(0, "settlement A2.NE" if players == 4 else "settlement A3.NE", "not_home")
    t.play(0, "settlement C8.N", "road C8/NE")
    assert t.hand(0) == {}
    while t.game.turn == 0:
        seat = t.game.waiting_for[0]
        t.play(seat, max(t.legal(seat)))
    for seat in range(players):
        assert (t.standing(seat)["points"], t.standing(seat)["stock"]["settlement"]) == (3, 1)
        assert 1 <= t.standing(seat)["hand_size"] <= 3


def test_what_does_not_combine_is_refused():
    """SCN-6, SCN-43."""
    with pytest.raises(landnam.InvalidOptions, match="do not combine with Cities & Knights"):
        landnam.new_game(GAME, 4, knights=True)
    for option in ({"friendly_robber": True}, {"board": "random"}):
        with pytest.raises(landnam.InvalidOptions):
            landnam.new_game(GAME, 4, **option)
