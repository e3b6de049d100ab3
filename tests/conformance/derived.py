"""All that an island's state keeps up to date, worked out again from its board and its events."""

from collections import Counter

from landnam.island.base.awards import AWARD_POINTS, Award, BoardAward
from landnam.island.goods import GOLD
from landnam.island.state import BANK_RATE
from landnam.kernel.action import NOBODY

IN_HAND = {"move_ship", "move_road", "rebuild", "retreat"}
"""The decisions that are asked between lifting a piece and putting it down."""
EARNED = {
    "chit_taken": lambda e: ("crossings", [e["seat"]], 1),
    "island_settled": lambda e: ("islands", [e["seat"]], e["points"]),
    "treasure_kept": lambda e: ("treasures", [e["seat"]], e["count"] > 2),
    "gift_collected": lambda e: ("gifts", [e["seat"]], e["gift"] == "point"),
    "redeemed": lambda e: ("markers", [e["seat"]], e["guild"] == "master_builders"),
    "barbarians_attacked": lambda e: ("defender", e["heroes"], len(e["heroes"]) == 1),
    "victory_card_drawn": lambda e: ("progress_cards", [e["seat"]], 1),
    "dug": lambda e: ("canal", e["seats"], 2 // len(e["seats"])),
    "fought": lambda e: ("dragons", [e["seat"]], e["won"]),
}
"""By kind of event: the source that it pays, the seats, and the points for each."""
STANDING = {
    "settlement": ("settlements", 1),
    "city": ("cities", 2),
    "metropolis": ("metropolises", 2),
    "merchant": ("merchant", 1),
}
"""By kind of piece: its source and its points."""
ARMY = {"card_played": lambda e: e["card"] == "knight", "knight_given_up": lambda e: -1}


def assert_up_to_date(game):
    s, view, events = game.engine.state, game.view(None), game.engine.history.events
    assert_reach(s)
    assert_claims(s)
    assert_points(s, view, events)
    assert_awards(s, events)
    # A piece in a player's hand still counts where it stood.
    if not (view["ask"] and view["ask"]["key"] in IN_HAND):
        assert_rates(s)
        assert_counts(s)
    contender = s.contender[0]
    if not s.winners and contender != NOBODY:
        assert s.score(contender) < s.rules.target or s.is_withheld(contender)
        assert not any(rule.grants_victory(s, contender) for rule in s.rules.modules)


def assert_reach(s):
    for seat, reach in enumerate(s.reach):
        sites = {site for site, owner in enumerate(s.site_owner) if owner == seat}
        for ends, owner in zip(s.rules.graph.link_sites, s.link_owner, strict=True):
            sites.update(ends if owner == seat else ())
        assert sorted(reach) == sorted(sites)


def assert_claims(s):
    for number, cached in enumerate(s.claims):
        if cached is not None:
            lands = [land for land, token in enumerate(s.numbers) if token == number]
            claims = sorted(
                (s.site_owner[site], land, good, count)
                for land in lands
                for site in s.rules.graph.hex_sites[land]
                if s.site_owner[site] != NOBODY
                for good, count in s.rules.pieces[s.site_piece[site]].yields[s.terrain[land]]
            )
            assert cached.lands == lands
            assert cached.claims == [x for x in claims if s.terrain[x[1]] != GOLD]
            assert sorted(cached.gold) == [x for x in claims if s.terrain[x[1]] == GOLD]


def assert_rates(s):
    for seat in range(s.rules.players):
        rates = [BANK_RATE] * len(s.rules.goods)
        for rule in s.rules.modules:
            rule.harbour_rates(s, seat, rates)
        for rule in s.rules.modules:
            rule.improve_rates(s, seat, rates)
        assert s.rates(seat) == rates


def assert_points(s, view, events):
    """A new source that is no award needs a line in `EARNED` or `STANDING`."""
    due = Counter()
    for event in events:
        if event["kind"] in EARNED:
            source, seats, points = EARNED[event["kind"]](event)
            due.update({(source, seat): int(points) for seat in seats})
    due.update({("cloth", seat): count // 2 for seat, count in cloth_held(events).items()})
    lost = view.get("dragons", {}).get("blocked", ())
    for piece in view["pieces"]:
        if piece["kind"] in STANDING and piece["at"] not in lost:
            source, points = STANDING[piece["kind"]]
            due[source, piece["seat"]] += points
    awards = {rule.name for rule in awards_of(s)}
    for seat, total in enumerate(s.points):
        held = {source: s.rows[row][seat] for source, row in s.rules.sources.items()}
        assert total == sum(held.values())
        for source in held.keys() - awards:
            assert held[source] == due[source, seat], source


def cloth_held(events):
    held = Counter()
    for event in events:
        if event["kind"] == "partnered":
            held[event["seat"]] += event["cloth"]
        elif event["kind"] == "cloth_paid":
            held.update(event["seats"])
        elif event["kind"] == "cloth_stolen":
            held.update({event["seat"]: 1, event["other"]: -1})
    return held


def awards_of(s):
    return [rule for rule in s.rules.modules if isinstance(rule, Award)]


def assert_counts(s):
    """Such as the length of each route."""
    for rule in awards_of(s):
        if isinstance(rule, BoardAward):
            assert s.rows[rule.counts] == [rule.count(s, x) for x in range(s.rules.players)]


def assert_awards(s, events):
    for rule in awards_of(s):
        counts, seats = s.rows[rule.counts], range(s.rules.players)
        told = [event for event in events if event.get("award") == rule.name]
        holder = told[-1]["seat"] if told and told[-1]["kind"] == "award_taken" else None
        assert s.rows[rule.source] == [AWARD_POINTS * (seat == holder) for seat in seats]
        if holder is None:
            assert max(counts) < rule.least or counts.count(max(counts)) > 1
        else:
            assert counts[holder] == max(counts) >= rule.least
        if rule.name == "largest_army":
            own = [[e for e in events if e["kind"] in ARMY and e["seat"] == x] for x in seats]
            assert counts == [sum(ARMY[e["kind"]](e) for e in each) for each in own]
